"""A practice archive's page as text: `Class Name:` and `Arg Types:` on top, parameter names in the coding area."""

import re

from arena.importers.definition import read_class, read_limits, read_signature
from arena.importers.examples import read_examples
from arena.importers.page import Page
from arena.importers.sections import items, split
from arena.importers.topcoder import statement

_FOOTER = re.compile(r"(?m)^[ \t]*(?:Submissions are judged against|Coding Area[ \t]*$)")


def recognises(text: str) -> bool:
    return bool(re.search(r"(?m)^[ \t]*(?:Arg Types|Return Type):", text)) and "Method signature:" not in text


def read(text: str) -> Page:
    name, signature = read_class(text), read_signature(text)
    top, notes, constraints, examples = split(_FOOTER.split(text)[0], "Notes", "Constraints", "Examples")
    contest = re.search(r"(?m)^([^·\n]+) · \d{4}-\d\d-\d\d", top)
    return Page(
        name,
        signature,
        read_examples(signature, examples),
        statement(top),
        items(notes),
        items(constraints),
        read_limits(text),
        f"TopCoder {contest[1].strip()}" if contest else "TopCoder",
    )
