"""Binary trees as LeetCode writes them: in level order, with None for a missing child and none at the end."""

from __future__ import annotations

Tree = list[int | None]


def trimmed(tree: Tree) -> Tree:
    """Without its last nulls. Raises ValueError if a value has no parent."""
    end = len(tree)
    while end and tree[end - 1] is None:
        end -= 1
    places = 1
    for at in range(end):
        if at >= places:
            raise ValueError("it has a value with no parent")
        places += 2 * (tree[at] is not None)
    return tree[:end]


def in_order(tree: Tree) -> list[tuple[int, int]]:
    """Each value from left to right, with its place in level order."""
    nodes = [at for at, value in enumerate(tree) if value is not None]
    left = {at: 2 * rank + 1 for rank, at in enumerate(nodes)}  # the right child follows the left one
    found: list[tuple[int, int]] = []
    path: list[int] = []
    at = 0
    while path or at in left:
        if at in left:
            path.append(at)
            at = left[at]
        else:
            at = path.pop()
            found.append((tree[at] or 0, at))
            at = left[at] + 1
    return found


def planted(values: list[int], depths: list[float]) -> Tree:
    """The tree with these values from left to right, in which the one of least depth is above those around it."""
    children = [[-1, -1] for _ in values]
    spine: list[int] = []
    for at, depth in enumerate(depths):
        while spine and depths[spine[-1]] > depth:
            children[at][0] = spine.pop()
        if spine:
            children[spine[-1]][1] = at
        spine.append(at)
    order = spine[:1]
    for at in order:
        order += children[at] if at >= 0 else ()
    return trimmed([values[at] if at >= 0 else None for at in order])
