"""Precompiles the includes that a C++ file begins with. People reuse a template, so the next file finds them ready."""

import re
from typing import NamedTuple

from arena import cache
from arena.languages import Setting, rare_headers, warming
from arena.languages.gcc import Gcc, find_gcc
from arena.languages.source import bare
from arena.sandbox.protocol import FILES

# One of the lines that a prelude is made of: nothing, a system header, or a macro that may steer a header.
_LEADING = re.compile(
    rb"[ \t]*+(?:(?P<include>\#[ \t]*include[ \t]*(?:<[\w+-]+(?:/[\w+-]+)*(?:\.h|\.hpp)?>|\"bits/stdc\+\+\.h\"))"
    rb"|(?P<macro>\#[ \t]*(?:define|undef)[ \t]+(?:_[A-Z_]\w*|NDEBUG)(?:[ \t]+\w+)?))?"
    rb"[ \t]*+(?://[^\n\\]*+|/\*(?>(?s:.*?)\*/)[ \t]*+)?\n"
)
_LEETCODE = b"#define __ARENA_HEADERS"


class Prelude(NamedTuple):
    text: bytes  # to be included before the solution
    rest: bytes  # the solution without it, line numbers kept
    links: dict[str, str]
    wanted: bytes = b""  # what to precompile for next time


def prelude(gcc: Gcc, plain: Prelude) -> Prelude:
    """With the file's own leading includes moved into it, and precompiled if the cache has them."""
    driver, code = plain.text, plain.rest
    lines, end = leading_includes(code)
    if not lines and _LEETCODE not in driver:
        return plain
    text = rare_headers.left_out(driver + lines, bare(code, "cpp"))
    path = cache.get_file(_key(gcc, text))
    rest = b"\n" * code.count(b"\n", 0, end) + code[end:]
    return Prelude(text, rest, {"prelude.hpp.gch": path}) if path else Prelude(text, rest, {}, text)


def prepare(gcc: Gcc, used: Prelude, setting: Setting) -> None:
    """Begin to precompile what a build went without. Call it after that build, which it would slow."""
    if used.wanted:
        warming.begin(_key(gcc, used.wanted), __name__, used.wanted, setting)


def _key(gcc: Gcc, text: bytes) -> str:
    return "pch-" + cache.key(gcc.version, text)


def leading_includes(code: bytes) -> tuple[bytes, int]:
    """The directives up to the last of the leading includes, and where they end."""
    lines: list[bytes] = []
    at = end = kept = 0
    while found := _LEADING.match(code, at):
        at = found.end()
        if directive := found["include"] or found["macro"]:
            lines.append(directive + b"\n")
        if found["include"]:
            end, kept = at, len(lines)
    return b"".join(lines[:kept]), end


def warm(text: bytes, setting: Setting) -> bytes:
    return find_gcc(_LEETCODE in text).run(["-x", "c++-header", f"{FILES}/prelude.hpp"], {"prelude.hpp": text}, setting)
