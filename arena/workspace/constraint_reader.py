"""Reads the `constraints:` of a problem."""

from functools import partial

from arena.model.bounds import Bounds, parse_bounds
from arena.model.constraints import Rule, parse_alphabet
from arena.model.signature import Signature
from arena.model.types import NODES, NUMBERS, element_type, is_array
from arena.workspace.case_reader import read_prose
from arena.workspace.document import Document
from arena.workspace.values import fields, read_text, read_value
from arena.workspace.yaml_tree import FlawError, Node


def read_constraints(document: Document, signature: Signature, node: Node) -> dict[str, Rule]:
    declared = dict(signature.parameters)
    kinds = {name: kind.replace("ListNode", "int[]") for name, kind in declared.items()}
    found = fields(node, signature.names, "constraints", document.flaws)
    return {
        name: document.attempt(partial(_rule, document, kinds, declared[name]), rule, Rule(), name)
        for name, rule in found.items()
    }


def rule_keys(kind: str) -> tuple[str, ...]:
    if is_array(kind):
        has_rows = is_array(element_type(kind)) or element_type(kind) == "String"
        has_order = not kind.startswith("TreeNode")
        return ("length", "each", "distinct", *["sorted"] * has_order, *["rectangular"] * has_rows)
    return {"String": ("length", "chars"), "char": ("chars",)}.get(kind, ())


def _rule(document: Document, kinds: dict[str, str], kind: str, node: Node) -> Rule:
    def bounds(node: Node) -> Bounds:
        if type(node.value) is not str:
            raise FlawError(node.line, "a range is written LOW..HIGH")
        return parse_bounds(read_prose(node), kinds)

    if kind in NODES:
        return _rule(document, kinds, "int[]", node)._replace(tree=kind == "TreeNode")
    if kind in NUMBERS:
        return Rule(range=bounds(node))
    if kind == "boolean":
        raise FlawError(node.line, "a boolean takes no constraints")
    found = fields(node, rule_keys(kind), f"the constraints on {kind}", document.flaws)
    if node.dropped.startswith("#"):
        raise FlawError(node.line, f"YAML would drop '{node.dropped}' here; quote the value")

    def flag(key: str) -> bool:
        return bool(document.attempt(partial(read_value, "boolean"), found.get(key), False, key))

    return Rule(
        length=document.attempt(bounds, found.get("length"), None, "length"),
        chars=document.attempt(lambda node: parse_alphabet(read_text(node)), found.get("chars"), None, "chars"),
        each=document.attempt(partial(_rule, document, kinds, element_type(kind)), found.get("each"), None, "each"),
        distinct=flag("distinct"),
        sorted=flag("sorted"),
        rectangular=flag("rectangular"),
    )
