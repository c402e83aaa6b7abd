"""Tells which layout a text has, and reads it."""

import re

from selectolax.lexbor import LexborHTMLParser

from arena.importers import archive, gettc, greed, leetcode, plugin, topcoder
from arena.importers.markup import is_html, text_of
from arena.importers.page import NoStatementError, Page

# Every layout has one of these words. Most files of a folder have none, and need no closer look.
_SIGNS = ("Class", "Method", "Input", "Problem Statement")


def read_page(text: str) -> Page:
    """Raises InputError, or NoStatementError if the text has none of the layouts."""
    return _read(re.sub(r"[\ud800-\udfff]", "\ufffd", re.sub(r"\r+\n?", "\n", text.removeprefix("\ufeff"))))


def _read(text: str) -> Page:
    if any(sign in text for sign in _SIGNS):
        if is_html(text):
            tree = LexborHTMLParser(text)
            if greed.recognises(tree):
                return greed.read(tree)
            text = text_of(tree.body)
        else:
            text = text.replace("\xa0", " ")
            if plugin.recognises(text) and not re.search(r"(?m)^[ \t]*Definition[ \t]*$", text):
                return plugin.read(text)
        for layout in (gettc, archive, topcoder, leetcode):
            if layout.recognises(text):
                page: Page = layout.read(text)
                return page
    raise NoStatementError(
        "no statement found: it has neither TopCoder's 'Class:' and 'Method signature:' "
        "nor LeetCode's 'Example 1:' with 'Input:' and 'class Solution'"
    )
