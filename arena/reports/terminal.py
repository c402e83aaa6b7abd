"""Width, colour and tables, for whatever standard output is."""

import os
import sys
from collections.abc import Sequence
from typing import NamedTuple

from arena.model.notation import printable

_COLOURS = {"AC": 32, "ok": 32, "WA": 31, "RE": 31, "FAIL": 31, "TLE": 33, "MLE": 33, "CE": 35, "IE": 35, "SKIP": 2}
_GAP = 2
_NARROWEST = 6
_FILLER = "\0"  # follows a wide character, so that the length of a cell is its width


class Terminal(NamedTuple):
    width: int = 120
    colour: bool = False

    def paint(self, text: str, like: str = "") -> str:
        """The text in the colour of a verdict: its own, or `like`."""
        code = _COLOURS.get(like or text)
        return f"\x1b[{code}m{text}\x1b[0m" if self.colour and code else text

    def table(self, headers: Sequence[str], rows: Sequence[Sequence[str]], align: str) -> str:
        """A table no wider than the terminal. `align` has a letter a column.

        `r` is set right and `l` left. `v` holds verdicts, and is coloured. `c` may be cut short, and dropped from the
        right when there is no room. `p` is as `c`, but holds paths, and loses its beginning.
        """
        from tabulate import tabulate

        cells = [[_measured(cell) for cell in row] for row in (headers, *rows)]
        widths = self._fitted([max(map(len, column)) for column in zip(*cells, strict=True)], align)
        cells = [[_clipped(*column) for column in zip(row, widths, align, strict=False)] for row in cells]
        sides = ["right" if letter == "r" else "left" for letter in align[: len(widths)]]
        # The headers go in as a row, since tabulate would pad them.
        cells.insert(1, ["-" * width for width in widths])
        lines = tabulate(cells, tablefmt="plain", colalign=sides, disable_numparse=True).split("\n")
        for column in reversed(range(len(widths)) if self.colour else ()):
            if align[column] == "v":
                start = sum(widths[:column]) + _GAP * column
                lines = [
                    line[:start] + self.paint(row[column]) + line[start + len(row[column]) :]
                    for line, row in zip(lines, cells, strict=True)
                ]
        return "\n".join(lines).replace(_FILLER, "")

    def _fitted(self, widths: list[int], align: str) -> list[int]:
        def total(most: int) -> int:
            cut = (min(width, most) if letter in "cp" else width for width, letter in zip(widths, align, strict=False))
            return sum(cut) + _GAP * (len(widths) - 1)

        while len(widths) > 2 and total(_NARROWEST) > self.width:
            widths = widths[:-1]
        most = next((most for most in range(self.width, _NARROWEST, -1) if total(most) <= self.width), _NARROWEST)
        return [min(width, most) if letter in "cp" else width for width, letter in zip(widths, align, strict=False)]


def standard_output() -> Terminal:
    is_terminal = sys.stdout.isatty()
    columns = os.environ.get("COLUMNS", "")
    width = int(columns) if columns.isdecimal() else os.get_terminal_size(1).columns if is_terminal else 0
    colour = is_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return Terminal(min(width, 1000) or Terminal().width, colour)


def display_width(text: str) -> int:
    return len(_measured(text))


def _measured(text: str) -> str:
    text = printable(text)
    if text.replace("…", "").isascii():
        return text
    from unicodedata import east_asian_width

    return "".join(letter + _FILLER * (east_asian_width(letter) in "WF") for letter in text)


def _clipped(text: str, width: int, letter: str) -> str:
    if len(text) <= width:
        return text
    if letter == "p":
        return "…" + text[1 - width :].lstrip(_FILLER)
    return text[: width - 1 - (text[width - 1] == _FILLER)] + "…"
