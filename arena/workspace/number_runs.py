"""Takes long runs of numbers out of a YAML text. JSON's parser reads one in a fortieth of the time of a YAML event."""

import json
import os
import re
from typing import NamedTuple

_ITEMS = r"[-+0-9.eE, \t\r\n]"
_ROWS = rf"\[{_ITEMS}*+\](?:,\s{{0,40}}+\[{_ITEMS}*+\]){{7,}}"
_IN_BRACKETS = rf"([\[{{,]\s{{0,40}}+)(?:({_ROWS})|([-0-9]{_ITEMS}{{24,}}+)([\]}}]?))"
_A_LINE_EACH = r"(\n *- )([-+0-9.eE]++(?:\r?\1[-+0-9.eE]++(?=\r?\n)){7,})"
_NAME = f"run{os.urandom(6).hex()}-"


class Run(NamedTuple):
    source: str
    listed: str  # as the inside of a list in brackets, with the line breaks that it had
    items: list[object]  # numbers, or rows of them


def named(text: str) -> tuple[str, dict[str, Run]]:
    """The text with a name in place of each run, line numbers kept. A run may be in a string or a comment too."""
    runs: dict[str, Run] = {}

    def name(source: str, listed: str) -> str:
        if not listed or re.search(r"-0(?![.0-9])", listed):  # JSON would lose the sign, which a double keeps
            return source
        try:
            items = json.loads(f"[{listed}]")
        except ValueError:
            return source
        runs[word := f"{_NAME}{len(runs)}-"] = Run(source, listed, items)
        return word + "\n" * source.count("\n")

    def in_brackets(found: re.Match[str]) -> str:
        before, rows, items, closing = found.groups()
        if rows:
            return before + name(rows, rows)
        whole = (items if closing else items.rpartition(",")[0]).rstrip(", \t\r\n")  # else the last may go on
        return before + name(whole, whole) + items[len(whole) :] + closing

    def a_line_each(found: re.Match[str]) -> str:
        return found[1] + name(found[2], found[2].replace("\r", "").replace(found[1], ",\n"))

    return re.sub(_A_LINE_EACH, a_line_each, re.sub(_IN_BRACKETS, in_brackets, text)), runs


def put_back(text: str, runs: dict[str, Run]) -> str:
    """With these runs in place of their names again."""

    def source(found: re.Match[str]) -> str:
        run = runs.get(found[1])
        return run.source + found[2][run.source.count("\n") :] if run else found[0]

    return re.sub(rf"({_NAME}\d+-)(\n*)", source, text)
