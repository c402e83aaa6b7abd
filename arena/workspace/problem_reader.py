"""Reads a problem from the content of its files."""

import re
from functools import partial

from arena.model.problem import Limits, Problem, parse_megabytes, parse_seconds
from arena.model.signature import Signature, parse_signature
from arena.model.types import is_array
from arena.workspace.case_reader import case_list, read_cases, read_prose
from arena.workspace.constraint_reader import read_constraints
from arena.workspace.document import Document, raise_flaws
from arena.workspace.values import elements, fields, is_blank, read_value
from arena.workspace.yaml_tree import FlawError, Node

PROBLEM_KEYS = (
    *("signature", "class", "cases", "source", "statement", "limits"),
    *("tolerance", "order", "constraints", "unchecked", "dialect", "result"),
)
LIMIT_KEYS = ("time", "memory")


def read_problem(name: str, files: dict[str, bytes]) -> Problem:
    """`files` has the problem's own first, then those of its cases. Raises InputError with all their flaws."""
    (own_file, own_content), *case_files = files.items()
    own = Document(own_file, own_content)
    problem, found = read_heading(name, own)
    signature = problem.signature
    problem = problem._replace(
        statement=own.attempt(read_prose, found.get("statement"), "", "statement"),
        tolerance=own.attempt(_tolerance, found.get("tolerance"), problem.tolerance, "tolerance"),
        any_order=own.attempt(partial(_any_order, signature), found.get("order"), False, "order"),
        constraints=own.attempt(partial(read_constraints, own, signature), found.get("constraints"), {}),
        unchecked=own.attempt(_unchecked, found.get("unchecked"), (), "unchecked"),
    )
    cases = read_cases(own, found.get("cases"), problem)
    documents = [own]
    for file, content in case_files:
        documents.append(document := Document(file, content))
        cases += read_cases(document, case_list(document), problem)
        document.root = None  # one file's tree at a time
    raise_flaws(*documents)
    return problem._replace(cases=tuple(cases))


def read_heading(name: str, own: Document) -> tuple[Problem, dict[str, Node]]:
    """What is needed to find and list a problem, and the file's top-level nodes. Raises if it has no signature."""
    found: dict[str, Node] = own.attempt(lambda root: fields(root, PROBLEM_KEYS, "a problem", own.flaws), own.root, {})
    found = {key: node for key, node in found.items() if not is_blank(node)}
    if "signature" not in found and not own.flaws:
        own.flaws.append(FlawError(1, "no signature; write one such as 'signature: int cardsLeft(String deck)'"))
    result = own.attempt(read_prose, found.get("result"), "", "result")
    leetcode = own.attempt(_is_leetcode, found.get("dialect"), False, "dialect")
    signature = own.attempt(
        lambda node: parse_signature(read_prose(node), result), found.get("signature"), None, "signature"
    )
    if not signature:
        raise_flaws(own)
    assert signature
    problem = Problem(
        name,
        own.attempt(_class_name, found.get("class", Node("Solution" if leetcode else name, 1)), name, "class"),
        signature,
        leetcode=leetcode,
        tolerance=1e-5 if leetcode else 1e-9,
        source=own.attempt(read_prose, found.get("source"), "", "source"),
        limits=own.attempt(partial(_limits, own), found.get("limits"), Limits()),
    )
    return problem, found


def _is_leetcode(node: Node) -> bool:
    dialect = read_prose(node).lower()
    if dialect not in ("leetcode", "topcoder"):
        raise ValueError(f"'{dialect}' is neither leetcode nor topcoder")
    return dialect == "leetcode"


def _class_name(node: Node) -> str:
    name = read_prose(node)
    if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
        raise ValueError(f"'{name}' cannot be the name of a class; give one with 'class: Name'")
    return name


def _limits(document: Document, node: Node) -> Limits:
    found, usual = fields(node, LIMIT_KEYS, "limits", document.flaws), Limits()
    return Limits(
        document.attempt(lambda node: parse_seconds(read_prose(node)), found.get("time"), usual.seconds, "time"),
        document.attempt(
            lambda node: parse_megabytes(read_prose(node)), found.get("memory"), usual.megabytes, "memory"
        ),
    )


def _tolerance(node: Node) -> float:
    tolerance: float = read_value("double", node)
    if not 0 <= tolerance < 1:
        meant = re.sub(r"(?i)e\+?(?=\d)", "e-", node.value).lstrip("-")
        hint = f"; did you mean {meant}?" if 0 <= read_value("double", Node(meant, 0)) < 1 else ""
        raise ValueError(f"{node.value} is not from 0 to below 1{hint}")
    return tolerance


def _any_order(signature: Signature, node: Node) -> bool:
    order = read_prose(node).lower()
    if order not in ("any", "exact"):
        raise ValueError(f"'{order}' is neither any nor exact")
    if order == "any" and not is_array(signature.returns):
        raise ValueError("only an array can come in any order")
    return order == "any"


def _unchecked(node: Node) -> tuple[str, ...]:
    return tuple(read_prose(item) for item in elements(node, "list of rules"))
