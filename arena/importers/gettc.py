"""gettc's Markdown, and a pair of its data files."""

import re

from arena.importers.definition import read_class, read_limits, read_signature
from arena.importers.literals import read_values
from arena.importers.page import Page
from arena.importers.sections import items, prose, split
from arena.model.errors import InputError
from arena.model.problem import Case
from arena.model.signature import Signature


def recognises(text: str) -> bool:
    return bool(re.search(r"(?m)^## Definitions[ \t]*$", text)) and "*Class*" in text


def read(text: str) -> Page:
    top, statement, definition, notes, constraints, examples = split(
        text, "Statement", "Definitions", "Notes", "Constraints", "Examples"
    )
    definition = re.sub(r"(?m)^- |[*`]", "", definition)
    name, signature = read_class(definition), read_signature(definition)
    contest = re.search(r"(?m)^\*(.+)\*$", top)
    blocks = re.split(r"(?m)^### Example \d+[ \t]*$", examples)[1:]
    return Page(
        name,
        signature,
        tuple(_example(signature, number, block) for number, block in enumerate(blocks)),
        prose(statement),
        items(notes),
        tuple(re.sub(r"(?<!\w)\*([A-Za-z_]\w*)\*(?!\w)", r"\1", item) for item in items(constraints)),
        read_limits(definition),
        f"TopCoder {contest[1]}" if contest else "TopCoder",
    )


def _example(signature: Signature, number: int, block: str) -> Case:
    _, given, answer, reason = split(block, "Input", "Output", "Reason")
    given, answer = (
        part.strip().removeprefix("<c>").removesuffix("</c>").replace("<br />", "\n") for part in (given, answer)
    )
    return read_case(signature, given, answer, f"example {number}")._replace(note=prose(reason))


def read_case(signature: Signature, given: str, answer: str, label: str) -> Case:
    try:
        return Case(read_values(signature.kinds, given), read_values([signature.returns], answer)[0])
    except ValueError as error:
        raise InputError(f"{label}: {error}") from None
