"""Values as statements print them: `{1, 2}`, `["a", "b"]`, `'c'`, `[1,null,2]`. The type says what to look for."""

import re
from collections.abc import Sequence

from arena.model.notation import shortened
from arena.model.types import INTEGER_RANGE, NODES, Value, element_type, is_array

_SPACE = re.compile(r"\s*")
_COMMA = re.compile(r"\s*,?\s*")
_INTEGER = re.compile(r"([-+]?[0-9]{1,30})(?:LL?)?(?![\w.])")
_DOUBLE = re.compile(r"[-+]?(?:(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|Infinity|NaN)(?![\w.])")
_BOOLEAN = re.compile(r"(?i)(?:true|false)\b")
# Some plug-ins leave quotes and backslashes unescaped, so a quote ends a string only where a value can end.
_STRING = re.compile(r'"((?:\\.|[^\\\n])*?)"(?=[ \t]*(?:[,}\]\n]|\Z))')
_CHAR = re.compile(r"""(['"])(\\?.)\1|()([^\s,\]}])""")
_ESCAPE = re.compile(r"\\(u(?![dD][89a-fA-F])[0-9a-fA-F]{4}|[\\\"'nt])")
_CLOSING = {"{": "}", "[": "]"}


def skip_space(text: str, at: int) -> int:
    found = _SPACE.match(text, at)
    return found.end() if found else at


def scan(kind: str, text: str, at: int) -> tuple[Value, int]:
    """The value that begins here, and where it ends. Raises ValueError."""
    at = skip_space(text, at)
    if is_array(kind) or kind in NODES:
        if text[at : at + 1] in _CLOSING:
            return _array(kind, text, at)
    elif kind in INTEGER_RANGE:
        if (found := _INTEGER.match(text, at)) and int(found[1]) in INTEGER_RANGE[kind]:
            return int(found[1]), found.end()
    elif kind == "double":
        if found := _DOUBLE.match(text, at):
            return float(found[0]), found.end()
    elif kind == "boolean":
        if found := _BOOLEAN.match(text, at):
            return found[0].lower() == "true", found.end()
    elif kind == "char":
        if found := _CHAR.match(text, at):
            return _unescaped(found[2] or found[4]), found.end()
    elif found := _STRING.match(text, at):
        return _unescaped(found[1]), found.end()
    line = text[at : at + 80].partition("\n")[0]
    raise ValueError(f"{shortened(line, 40) if line else 'nothing'} stands where a value of type {kind} belongs")


def read_values(kinds: Sequence[str], text: str) -> list[Value]:
    """One value of each type, with or without commas between, and nothing else."""
    values, at = [], 0
    for kind in kinds:
        value, at = scan(kind, text, at)
        values.append(value)
        at = comma.end() if (comma := _COMMA.match(text, at)) else at
    if rest := text[at:].strip():
        raise ValueError(f"{shortened(rest, 40)} is left over")
    return values


def _array(kind: str, text: str, at: int) -> tuple[list[Value], int]:
    inner, closing = element_type(kind) if is_array(kind) else "int", _CLOSING[text[at]]
    items: list[Value] = []
    at = skip_space(text, at + 1)
    while not text.startswith(closing, at):
        if items:
            if not text.startswith(",", at):
                raise ValueError(f"an array has no closing {closing}")
            at = skip_space(text, at + 1)
        item, at = (None, at + 4) if kind == "TreeNode" and text.startswith("null", at) else scan(inner, text, at)
        items.append(item)
        at = skip_space(text, at)
    while items and items[-1] is None:
        items.pop()
    return items, at + 1


def _unescaped(text: str) -> str:
    if "\ufffd" in text:
        raise ValueError("a string is not UTF-8 text; save the page as UTF-8")
    return _ESCAPE.sub(_escaped, text)


def _escaped(found: re.Match[str]) -> str:
    return chr(int(found[1][1:], 16)) if len(found[1]) > 1 else {"n": "\n", "t": "\t"}.get(found[1], found[1])
