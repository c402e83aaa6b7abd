"""TopCoder's examples as text: a number, the arguments, `Returns:` with the answer, and perhaps a note.

Notes hold numbered lists, and pasting may lose the examples' own numbers. So each example is found by its `Returns:`,
and begins at the nearest line above from which all its arguments can be read.
"""

import re

from arena.importers.literals import read_values, scan
from arena.importers.sections import prose
from arena.model.errors import InputError
from arena.model.problem import Case
from arena.model.signature import Signature
from arena.model.types import Value

_RETURNS = re.compile(r"(?m)^[ \t]*Returns:")
_NUMBER = re.compile(r"[ \t]*\d{1,4}(?:\)|\.(?=\s))")
_BARE_NUMBER = re.compile(r"(?m)^[ \t]*\d{1,4}[.)][ \t]*$")
_MOST_LINES = 2000


def read_examples(signature: Signature, text: str) -> tuple[Case, ...]:
    cases: list[Case] = []
    end, numbered = 0, False
    for returns in _RETURNS.finditer(text):
        above = text[end : returns.start()]
        try:
            expect, stop = scan(signature.returns, text, returns.end())
            if text[stop : stop + 80].partition("\n")[0].strip():
                raise ValueError("more than its answer follows 'Returns:'")
        except ValueError as error:
            if cases and not _BARE_NUMBER.search(above) and not _arguments(signature, above):
                continue  # a note's own words
            raise InputError(f"example {len(cases)}: {error}") from None
        found = _arguments(signature, above)
        if not found or (numbered and not found[2]):
            raise InputError(f"example {len(cases)}: its arguments do not fit {signature}")
        args, note, numbered = found
        if cases:
            cases[-1] = _noted(cases, note, signature)
        elif note.strip() and not numbered:
            raise InputError(f"example 0: its arguments do not fit {signature}")
        cases.append(Case(args, expect))
        end = stop
    if cases:
        cases[-1] = _noted(cases, text[end:], signature)
    return tuple(cases)


def _arguments(signature: Signature, above: str) -> tuple[list[Value], str, bool] | None:
    """The arguments at the end of this text, what stands before the example, and whether it has a number."""
    start = len(above)
    for _ in range(_MOST_LINES):
        start = above.rfind("\n", 0, max(start - 1, 0)) + 1
        number = _NUMBER.match(above, start)
        try:
            args = read_values(signature.kinds, above[number.end() if number else start :])
        except ValueError:
            if not start:
                break
            continue
        before, _, last = above[:start].rstrip().rpartition("\n")
        if not number and _BARE_NUMBER.match(last):
            return args, before, True
        return args, above[:start], bool(number)
    return None


def _noted(cases: list[Case], note: str, signature: Signature) -> Case:
    """The last case with its note, in which no example that lacks its answer may hide."""
    if cut := re.search(rf"(?m)^[ \t]*{len(cases)}\)[ \t]*$", note):
        try:
            scan(signature.kinds[0], note, cut.end())
        except (ValueError, IndexError):
            pass
        else:
            raise InputError(f"example {len(cases)}: 'Returns:' is missing")
    return cases[-1]._replace(note=prose(note))
