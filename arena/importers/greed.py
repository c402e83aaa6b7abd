"""The Greed plug-in's HTML, and its `.sample` file: one value a line, an array's length before its elements."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from arena.importers.definition import read_class, read_limits, read_signature
from arena.importers.literals import read_values
from arena.importers.markup import text_of
from arena.importers.page import Page
from arena.model.errors import InputError
from arena.model.problem import Case
from arena.model.signature import Signature
from arena.model.types import Value, element_type, is_array


def recognises(tree: LexborHTMLParser) -> bool:
    return bool(tree.css_first(".problem-intro, .problem-definition"))


def read(tree: LexborHTMLParser) -> Page:
    rows = (
        [" ".join(span.text().split()) for span in row.css("span")] for row in tree.css(".definition-line, .limit-line")
    )
    definition = "\n".join(": ".join(row) for row in rows)
    name, signature = read_class(definition), read_signature(definition)

    def listed(selector: str) -> tuple[str, ...]:
        return tuple(
            " ".join(text_of(item).removeprefix("* ").replace("```", "").split()) for item in tree.css(selector)
        )

    return Page(
        name,
        signature,
        tuple(_example(signature, number, node) for number, node in enumerate(tree.css(".testcase"))),
        text_of(tree.css_first(".problem-intro")),
        listed("ul.notes > li"),
        listed("ul.constraints > li"),
        read_limits(definition),
        f"TopCoder {text_of(tree.css_first('#contest-name'))}".strip(),
    )


def _example(signature: Signature, number: int, node: LexborNode) -> Case:
    values = (
        value.text().replace("\xa0", " ") for value in node.css(".testcase-input .value, .testcase-output .value")
    )
    try:
        *args, expect = read_values([*signature.kinds, signature.returns], "\n".join(values))
    except ValueError as error:
        raise InputError(f"example {number}: {error}") from None
    return Case(args, expect, text_of(node.css_first(".testcase-comment")))


def sample_blocks(text: str) -> list[str]:
    return re.split(r"(?m)^-- Example\b.*\n", text)[1:]


def read_case(signature: Signature, block: str) -> Case:
    """Raises ValueError."""
    lines = iter(block.split("\n"))
    args = [_value(kind, lines) for kind in signature.kinds]
    if _line(lines).strip():
        raise ValueError("no blank line stands before its answer")
    case = Case(args, _value(signature.returns, lines))
    if "".join(lines).strip():
        raise ValueError("lines are left over after its answer")
    return case


def _value(kind: str, lines: Iterator[str]) -> Value:
    if is_array(kind):
        return [_value(element_type(kind), lines) for _ in range(_value("int", lines))]
    return _line(lines) if kind in ("String", "char") else read_values([kind], _line(lines))[0]


def _line(lines: Iterator[str]) -> str:
    if (line := next(lines, None)) is None:
        raise ValueError("it is cut short")
    return line
