"""What LeetCode supplies to a Python solution: its node classes and its usual imports."""

from __future__ import annotations

import builtins

from arena.model.coercion import MismatchError
from arena.model.types import Value, element_type, is_array

# Later ones win, so `Counter` is the class and not its alias in `typing`.
_IMPLIED = "typing string re copy random operator math bisect heapq itertools functools collections"


class ListNode:
    def __init__(self, val: Value = 0, next: Value = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: Value = 0, left: Value = None, right: Value = None) -> None:
        self.val, self.left, self.right = val, left, right


def supply(imports: bool, shared: list[str]) -> None:
    """As built-in names, so that they cost a case nothing, and the solution's own names and Python's come first."""
    names: dict[str, Value] = {"ListNode": ListNode, "TreeNode": TreeNode}
    modules: dict[str, Value] = {}
    for name in (*_IMPLIED.split(), "sys", *shared) if imports else ():
        try:
            module = modules[name.partition(".")[0]] = __import__(name)
        except ImportError:
            continue
        if name in _IMPLIED.split() or name == "sortedcontainers":
            public = getattr(module, "__all__", None) or [each for each in vars(module) if each[0] != "_"]
            names |= {each: getattr(module, each) for each in public}
    vars(builtins).update(names | modules | vars(builtins))


def to_nodes(kind: str, value: Value, names: dict[str, Value]) -> Value:
    """Made of the solution's own node class, if it has one."""
    if is_array(kind):
        return [to_nodes(element_type(kind), item, names) for item in value]
    node = names.get(kind) or getattr(builtins, kind)
    nodes: list[Value] = [None if item is None else node(item) for item in value]
    if kind == "ListNode":
        for at in range(1, len(nodes)):
            nodes[at - 1].next = nodes[at]
    else:
        children = iter(nodes[1:])
        for parent in (each for each in nodes if each is not None):
            parent.left, parent.right = next(children, None), next(children, None)
    return nodes[0] if nodes else None


def from_nodes(kind: str, value: Value) -> Value:
    try:
        if is_array(kind):
            return [from_nodes(element_type(kind), item) for item in value]
        links = ("next",) if kind == "ListNode" else ("left", "right")
        if _has_cycle(value, links):
            raise MismatchError(value, kind, "has a cycle")
        order = [value]
        for node in order:
            order += () if node is None else [getattr(node, link) for link in links]
        return [None if node is None else node.val for node in (order[:-1] if kind == "ListNode" else order)]
    except (AttributeError, TypeError):
        raise MismatchError(value, kind) from None


def _has_cycle(root: Value, links: tuple[str, ...]) -> bool:
    """Brent's method on every path from the root. Sharing a subtree is no cycle."""
    pending = [(root, 1, None)]
    while pending:
        node, depth, anchor = pending.pop()
        if node is not None:
            if node is anchor:
                return True
            anchor = anchor if depth & (depth - 1) else node
            pending += [(getattr(node, link), depth + 1, anchor) for link in links]
    return False
