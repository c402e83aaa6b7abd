"""A solution's text, and what can be told from it without running it."""

import re
from typing import NamedTuple

from arena.languages import language
from arena.model.errors import InputError
from arena.model.verdict import Verdict

SOURCE_LIMIT = 1 << 20
_MARKER = rb"(?m)^[ \t]*(?://+|#+)[ \t]*(?:(BEGIN CUT HERE|CUT begin)|END CUT HERE|CUT end)\b.*"
_DIRECTIVE = rb"(?im)^[^\w\n]*+judge:[ \t]*(problem|expect)\b[ \t:]*([^\n]*)"
_KEYWORDS = """
    abstract and asm assert auto bool boolean break byte case catch char class compl const continue default delete do
    double else enum explicit export extends extern false final finally float for friend goto if implements import
    inline instanceof interface linux mutable namespace native new not null operator or package private protected public
    register return short signed sizeof static string struct super switch template this throw throws transient true try
    typedef typename typeof union unsigned using vector virtual void volatile while xor
"""


class Solution(NamedTuple):
    path: str
    language: str
    code: bytes  # as its author's plug-in would submit it, with line numbers kept
    classes: tuple[str, ...] = ()
    called: frozenset[str] = frozenset()  # its methods, and the functions that it calls by a bare name
    problem: str = ""  # from `judge: problem NAME`
    expect: str = ""  # from `judge: expect VERDICT`

    @property
    def declared(self) -> Verdict:
        """The verdict that it is meant to get."""
        try:
            return Verdict(self.expect.upper() or "AC")
        except ValueError:
            raise InputError(f"{self.path}: 'judge: expect {self.expect}' names none of {', '.join(Verdict)}") from None


def recognise(path: str, name: str, content: bytes) -> Solution:
    """Read the bytes of a solution in the language `name`."""
    code = cut_test_blocks(content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").replace(b"\r", b"\n"))
    words, comments = _separate(code, name)
    found = re.findall(_DIRECTIVE, comments) if b"judge:" in comments.lower() else []
    said = {key.lower(): value.decode(errors="replace").removesuffix("*/").strip() for key, value in reversed(found)}
    return Solution(
        path,
        name,
        code,
        tuple(dict.fromkeys(word.decode() for word in re.findall(language(name).CLASS, words))),
        frozenset(word.decode() for word in re.findall(rb"(?<![.:])(?<!->)\b(\w++)\s*+\(", words)),
        said.get(b"problem", ""),
        said.get(b"expect", "").partition(" ")[0].rstrip(".,;:"),
    )


def defined_classes(code: bytes, name: str) -> set[str]:
    return {word.decode() for word in re.findall(language(name).CLASS, bare(code, name))}


def bare(code: bytes, name: str) -> bytes:
    """The code without its strings and comments."""
    return _separate(code, name)[0]


def spelled(name: str) -> str:
    """A parameter's name, made legal in C++ and Java."""
    return name + "_" * (name in _KEYWORDS.split())


def _separate(code: bytes, name: str) -> tuple[bytes, bytes]:
    """The code without its strings and comments, line numbers kept; and the comments."""
    comments = []

    def blank(found: re.Match[bytes]) -> bytes:
        comments.append(found["comment"] or b"")
        return b" " + b"\n" * found[0].count(b"\n")

    return re.sub(language(name).NOT_CODE, blank, code), b"\n".join(filter(None, comments))


def cut_test_blocks(code: bytes) -> bytes:
    """Blank what lies between a plug-in's markers. It goes by line, since a comment may span two blocks."""
    if b"CUT" not in code:
        return code
    opened: list[int] = []
    blocks: list[tuple[int, int]] = []
    for marker in re.finditer(_MARKER, code):
        if marker[1]:
            opened.append(marker.start())
        elif opened:
            start = opened.pop()
            while blocks and blocks[-1][0] > start:
                blocks.pop()
            blocks.append((start, marker.end()))
    parts: list[bytes] = []
    kept_from = 0
    for start, end in blocks:
        parts += code[kept_from:start], b"\n" * code.count(b"\n", start, end)
        kept_from = end
    return b"".join([*parts, code[kept_from:]])
