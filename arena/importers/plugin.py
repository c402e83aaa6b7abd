"""The comment that an editor plug-in puts in a source file: TopCoder's page with its headings in capitals."""

import re

from arena.importers import topcoder
from arena.importers.page import Page

_TITLE = re.compile(r"(?m)^[ \t/*#]*PROBLEM STATEMENT[ \t]*$")
_CLASS = re.compile(r"(?m)^([ \t]*(?://|#|\*)?) ?DEFINITION[ \t]*\n[ \t/*#]*Class:")
_END = re.compile(r"""(?m)^[ \t]*(?:\*/|\"\"\"|'''|(?://|#) ?END CUT HERE|#endif)""")


def recognises(text: str) -> bool:
    return bool(_CLASS.search(text))


def read(text: str) -> Page:
    definition = list(_CLASS.finditer(text))[-1]
    title = _TITLE.search(text, 0, definition.start())
    end = _END.search(text, definition.end())
    comment = text[title.end() if title else definition.start() : end.start() if end else None]
    if mark := definition[1].strip():
        lines = re.match(rf"(?:[ \t]*(?:{re.escape(mark)}.*)?(?:\n|\Z))*", comment)
        comment = re.sub(rf"(?m)^[ \t]*{re.escape(mark)} ?", "", lines[0] if lines else "")
    return topcoder.read(re.sub(r"\A\s*// ?", "", comment))
