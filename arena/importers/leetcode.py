"""A LeetCode description, as text or Markdown, with its starter code before or after it."""

import re

from arena.importers.declarations import declarations
from arena.importers.literals import read_values, scan, skip_space
from arena.importers.page import Page
from arena.importers.sections import items, prose
from arena.model.errors import InputError
from arena.model.problem import Case
from arena.model.signature import Signature, parse_signature
from arena.model.types import SCALARS, Value

_EXAMPLE = re.compile(r"(?m)^[ \t#]*Example ?\d*:?[ \t]*$")
_CONSTRAINTS = re.compile(r"(?m)^[ \t#]*Constraints:?[ \t]*$")
_CODE = re.compile(r"(?m)^[ \t]*(?:(?:public )?class Solution\b|/\*\*|# Definition for|from typing )")
_AFTER = re.compile(
    r"(?mi)^[ \t#]*(?:Follow[- ]?up|Seen this question|Accepted\b|Discussion\b|(?:Java|C\+\+|Python3?|Code)$)"
)
_PARTS = re.compile(r"(?s)Input:?(.*?)\n[ \t]*Output:?(.*)")
_SEVERAL = re.compile(
    r"(?i)also (?:an? )?(?:valid|accepted|correct)|any (?:one )?of them|any (?:valid|possible|such) \w+"
)
_BUTTONS = re.compile(
    r"(?m)^(?:Easy|Medium|Hard|Solved|Attempted|Topics|Companies|Hint|Description|premium lock icon)$"
)


def recognises(text: str) -> bool:
    signs = (_EXAMPLE, _CONSTRAINTS, re.compile(r"\bclass Solution\b"))
    plain = _plain(text)
    return bool(re.search(r"(?m)^[ \t>]*Input:", plain)) and sum(bool(sign.search(plain)) for sign in signs) >= 2


def read(text: str) -> Page:
    text = _plain(text)
    first = _EXAMPLE.search(text) or re.search(r"(?m)^[ \t]*Input:", text)
    top, rest = (text[: first.start()], text[first.start() :]) if first else (text, "")
    if _CODE.search(top):  # the code comes first, and ends with its last indented line or brace
        top = re.split(r"(?m)^(?:\};?|[ \t]+def .*(?:\n[ \t]+.*)*)[ \t]*$", top)[-1]
    examples, *constraints = _CONSTRAINTS.split(_CODE.split(rest)[0], maxsplit=1)
    title, statement = _titled(prose(_BUTTONS.sub("", top)))
    signature = _signature(text, statement)
    blocks = [block for block in _EXAMPLE.split(_AFTER.split(examples)[0]) if block.strip()]
    words = re.findall(r"[A-Za-z0-9]+", re.sub(r"^\d+\. |'", "", title)) or [signature.method]
    cases = tuple(_example(signature, number, block) for number, block in enumerate(blocks))
    return Page(
        "".join(word[0].upper() + word[1:] for word in words),
        _with_boards(signature, cases) if "def " in declarations("Solution", text)[0] else signature,
        cases,
        statement,
        constraints=items(_AFTER.split("".join(constraints))[0]),
        source=f"LeetCode {title}".strip(),
        leetcode=True,
        warnings=_doubts(text, signature),
    )


def _with_boards(signature: Signature, cases: tuple[Case, ...]) -> Signature:
    """Python has no char, so a grid of single letters is spelled as one of strings. Java and C++ take it as chars."""

    def is_board(at: int) -> bool:
        cells = [cell for case in cases for row in case.args[at] for cell in row]
        return bool(cells) and all(len(cell) == 1 and cell.isascii() for cell in cells)

    parameters = tuple(
        each._replace(kind="char[][]") if each.kind == "String[][]" and is_board(at) else each
        for at, each in enumerate(signature.parameters)
    )
    returns = dict(parameters).get(signature.result, signature.returns)
    return signature._replace(parameters=parameters, returns=returns)


def _doubts(text: str, signature: Signature) -> tuple[str, ...]:
    """The site compares some answers with code that the page does not have."""
    remedy = "a right solution may get WA until the problem has a check hook"
    if found := _SEVERAL.search(text):
        return (f"the page says '{found[0]}': {remedy}",)
    if signature.returns.endswith("[][]") and "any order" in text:
        return (f"only the outer list may come in any order; if the inner ones may too, {remedy}",)
    return ()


def _plain(text: str) -> str:
    """Without Markdown's marks, except on the lines of values, where they may be part of a string."""
    text = re.sub(r"(?m)^[ \t]*```.*\n?", "", text)
    text = re.sub(
        r"(?m)^[ \t>]*\*\*((?:Input|Output|Explanation|Constraints|Example|Follow)[\w -]*:?)\*\*", r"\1", text
    )
    return "\n".join(
        line if '"' in line else re.sub(r"<sup>(-?\d+)</sup>", r"^\1", re.sub(r"`|</?code>", "", line))
        for line in text.split("\n")
    )


def _titled(top: str) -> tuple[str, str]:
    first, _, rest = top.partition("\n")
    if found := re.fullmatch(r"#* ?((?:\d+\. )?[A-Z0-9][^.:]{0,80})", first):
        numbered = found[1][0].isdigit() or first.startswith("#")
        if numbered or all(word[0].isupper() or len(word) <= 4 for word in found[1].split()):
            return found[1], rest.strip()
    return "", top


def _signature(text: str, statement: str) -> Signature:
    heads = declarations("Solution", text)
    if not heads:
        raise InputError("the starter code is missing: paste 'class Solution' with its method after the description")
    head = heads[0]
    try:
        if not re.search(r"^(?:\w+ )*void\b|-> *None\b", head):
            return parse_signature(head)
        return parse_signature(head, result=_changed(head, f"{statement}\n{text.partition('class Solution')[2]}"))
    except ValueError as error:
        raise InputError(f"the starter code's signature cannot be read: {error}") from None


def _changed(head: str, text: str) -> str:
    """The parameter in which a void method leaves its answer."""
    parameters = parse_signature(re.sub(r"\bvoid\b|(?<=->) *None\b", " int", head)).parameters
    names = [name for name, kind in parameters if kind not in SCALARS]
    if len(names) > 1:
        said = re.findall(r"(?:modify|stored inside the array) (\w+)", text)
        names = [name for name in names if name in said]
    if len(names) != 1:
        raise InputError("the method returns nothing, and the page does not say which parameter holds the answer")
    return names[0]


def _example(signature: Signature, number: int, block: str) -> Case:
    try:
        if not (parts := _PARTS.search(block)):
            raise ValueError("'Input:' or 'Output:' is missing")
        answer = parts[2].replace("`", "", 2) if parts[2].lstrip().startswith("`") else parts[2]
        expect, end = scan(signature.returns, answer, 0)
        rest, _, note = answer[end:].partition("\n")
        if rest.strip():
            raise ValueError("more than its answer follows 'Output:'; a custom judge is not supported")
        given = parts[1].strip().strip("`")
        return Case(_arguments(signature, given), expect, prose(re.sub(r"^\s*Explanation:? *", "", note)))
    except ValueError as error:
        raise InputError(f"example {number}: {error}") from None


def _arguments(signature: Signature, text: str) -> list[Value]:
    """By name where the names are the signature's, and otherwise in order."""
    label, kinds = re.compile(r",?\s*(\w+) *="), dict(signature.parameters)
    if not label.match(text):
        return read_values(signature.kinds, text)
    values: dict[str, Value] = {}
    at = 0
    while at < len(text):
        found = label.match(text, at)
        if not found or len(values) == len(kinds):
            raise ValueError(f"its input has more than {signature} takes, which is not supported")
        name = found[1] if found[1] in kinds else signature.names[len(values)]
        if name in values:
            raise ValueError(f"{name} is given twice")
        values[name], at = scan(kinds[name], text, found.end())
        at = skip_space(text, at)
    if missing := [name for name in kinds if name not in values]:
        raise ValueError(f"its input has no {missing[0]}")
    return [values[name] for name in kinds]
