"""TopCoder's own page as text, pasted or taken from its HTML: the statement, then Definition, and so on."""

import re

from arena.importers.definition import read_class, read_limits, read_signature
from arena.importers.examples import read_examples
from arena.importers.page import Page
from arena.importers.sections import items, prose, split

_DEFINITION = re.compile(r"(?m)^[ \t]*(?:(?:Definition|DEFINITION)\s+)?Class:")
_TITLE = re.compile(r"(?mi)^[ \t]*Problem Statement(?: for .*)?[ \t]*$")
_FOOTER = re.compile(r"(?m)^[ \t]*This problem statement is the exclusive")


def recognises(text: str) -> bool:
    signs = (r"Class:", r"Method signature:", r"(?:Definition|DEFINITION)[ \t]*$", r"Returns:")
    found = [bool(re.search(rf"(?m)^[ \t]*{sign}", text)) for sign in signs]
    return sum(found) + bool(_TITLE.search(text)) >= 2


def read(text: str) -> Page:
    text = _FOOTER.split(text)[0]
    start = max((found.start() for found in _DEFINITION.finditer(text)), default=0)
    definition, notes, constraints, examples = split(text[start:], "Notes", "Constraints", "Examples")
    name, signature = read_class(definition), read_signature(definition)
    return Page(
        name,
        signature,
        read_examples(signature, examples),
        statement(text[:start]),
        items(notes),
        items(constraints),
        read_limits(definition),
        "TopCoder",
    )


def statement(text: str) -> str:
    """What follows the page's title, which may be there twice."""
    begin = 0
    for title in _TITLE.finditer(text):
        if begin and text[begin : title.start()].strip():
            break
        begin = title.end()
    return prose(text[begin:])
