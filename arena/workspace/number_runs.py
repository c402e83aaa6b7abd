"""Takes long runs of numbers out of a YAML text. JSON's parser reads one in a fortieth of the time of a YAML event."""

import json
import os
import re
from typing import NamedTuple

_IN_BRACKETS = r"([\[{,]\s{0,40}+)([-0-9][-0-9., \r\n]{24,}+)([\]}]?)"
_A_LINE_EACH = r"(\n *- )([-0-9.]++(?:\r?\1[-0-9.]++(?=\r?\n)){7,}+)"


class Run(NamedTuple):
    text: str  # with commas between the numbers, and the line breaks that it had
    numbers: list[int | float]


def named(text: str) -> tuple[str, dict[str, Run]]:
    """The text with a name in place of each run, line numbers kept. A run may be in a string or a comment too."""
    runs: dict[str, Run] = {}
    mark = os.urandom(6).hex()

    def name(items: str) -> str:
        if re.search(r"-0(?!\.)", items):  # JSON would lose its sign, which a double keeps
            return ""
        try:
            numbers = json.loads(f"[{items}]")
        except ValueError:
            return ""
        runs[word := f"run{mark}{len(runs)}"] = Run(items, numbers)
        return word + "\n" * items.count("\n")

    def in_brackets(found: re.Match[str]) -> str:
        before, items, closing = found.groups()
        whole = (items.rstrip(", \r\n") if closing else items.rpartition(",")[0]).rstrip()  # else the last may go on
        return before + (whole and (name(whole) or whole)) + items[len(whole) :] + closing

    def a_line_each(found: re.Match[str]) -> str:
        return found[1] + (name(found[2].replace(found[1], ",\n")) or found[2])

    return re.sub(_A_LINE_EACH, a_line_each, re.sub(_IN_BRACKETS, in_brackets, text)), runs
