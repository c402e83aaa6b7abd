"""Reads cases, in a problem's file or under testdata/."""

import re
from functools import partial

from arena.model.constraints import violation
from arena.model.notation import counted
from arena.model.problem import Case, Problem
from arena.model.signature import Signature
from arena.model.types import Value, flat_type, is_array
from arena.workspace.document import Document
from arena.workspace.values import elements, fields, in_braces, is_blank, read_value
from arena.workspace.yaml_tree import FlawError, Node

CASE_KEYS = ("args", "expect", "note")


def case_list(document: Document) -> Node | None:
    """The list in a file of cases, which may stand under `cases:`."""
    root = document.root
    if not root or not root.mapping:
        return root
    if any(str(key.value).lower() in CASE_KEYS for key in root.value[::2]):
        document.flaws.append(FlawError(root.line, "cases form a list: begin each with '- args:'"))
        return None
    return fields(root, ("cases",), "a file of cases", document.flaws).get("cases")


def case_nodes(document: Document, listed: Node | None) -> list[Node]:
    if not listed or is_blank(listed):
        return []
    if listed.mapping or type(listed.value) is str:
        document.flaws.append(FlawError(listed.line, "cases form a list: begin each with '- args:'"))
        return []
    return list(listed.value)


def read_cases(document: Document, listed: Node | None, problem: Problem) -> list[Case]:
    read = partial(_read_case, document, problem)
    cases = (document.attempt(read, node, None) for node in case_nodes(document, listed))
    return [case for case in cases if case]


def _read_case(document: Document, problem: Problem, node: Node) -> Case:
    signature, flaws = problem.signature, document.flaws
    before = len(flaws)
    found = fields(node, CASE_KEYS, "a case", flaws)
    if len(flaws) == before:
        needed = ("args", "expect") if signature.parameters else ("expect",)
        flaws += [FlawError(node.line, f"this case has no {key}") for key in needed if key not in found]
    nodes: list[Node] = document.attempt(partial(_argument_nodes, document, signature), found.get("args"), [])
    args: list[Value] = [
        document.attempt(partial(read_value, kind), argument, None, name)
        for (name, kind), argument in zip(signature.parameters, nodes, strict=False)
    ]
    expect = document.attempt(partial(read_value, signature.returns), found.get("expect"), None, "expect")
    note = document.attempt(read_prose, found.get("note"), "", "note")
    broken = violation(problem.constraints, problem.named(args)) if len(flaws) == before else None
    return Case(args, expect, note, document.file, node.line, broken)


def _argument_nodes(document: Document, signature: Signature, node: Node) -> list[Node]:
    names, kinds = signature.names, signature.kinds
    if node.mapping and not in_braces(node):
        before = len(document.flaws)
        named = fields(node, names, "args", document.flaws)
        missing = [name for name in names if name not in named]
        if missing and len(document.flaws) == before:
            raise FlawError(node.line, f"args has no {', '.join(missing)}")
        if node.dropped.startswith("#"):
            raise FlawError(node.line, f"YAML would drop '{node.dropped}' from args; quote the value")
        return [] if missing else [named[name] for name in names]
    if type(node.value) is str:
        given = [] if is_blank(node) and not names else [node]
    else:
        given = elements(node, "list of arguments", "String" in kinds or "char" in kinds)
    lone_array = len(names) == 1 and is_array(flat_type(kinds[0]))
    if lone_array and (len(given) != 1 or type(given[0].value) is str):
        raise FlawError(node.line, f"args lists the arguments, so the array {names[0]} needs its own brackets: [[...]]")
    if len(given) != len(names):
        raise FlawError(node.line, f"{counted(len(given), 'argument')}, but {signature} takes {len(names)}")
    return given


def read_prose(node: Node) -> str:
    if type(node.value) is not str:
        raise FlawError(node.line, "this should be text; quote it")
    if re.match(r"#\d", node.dropped):  # as in "player #1"; anything else after prose is taken for a comment
        raise FlawError(node.line, f"YAML would drop '{node.dropped}' here; quote the text")
    return str(node.value)
