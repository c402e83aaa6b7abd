"""Turns what Python code returned into a plain value of a declared type, or says why it is none."""

from __future__ import annotations

from arena.model.trees import trimmed
from arena.model.types import INTEGER_RANGE, Value, element_type, is_array

_PLAIN = {"int": int, "long": int, "double": float, "boolean": bool}


class MismatchError(Exception):
    def __init__(self, value: object, kind: str, why: str = "") -> None:
        simple = type(value) in (float, bool, str, type(None)) or (type(value) is int and value.bit_length() < 200)
        self.what = repr(value)[:60] if simple else f"a value of type {type(value).__name__}"
        self.why = why or f"is not {'an' if kind[0] == 'i' else 'a'} {kind}"
        self.path = ""

    def __str__(self) -> str:
        return f"{self.what}{' at ' * bool(self.path)}{self.path}, which {self.why}"


def coerce(kind: str, value: Value) -> Value:
    if type(value).__module__ == "numpy":
        value = value.tolist()
    if is_array(kind):
        return _array(kind, value)
    if kind == "ListNode":
        return _array("int[]", value)
    if kind == "TreeNode" and isinstance(value, list | tuple):
        try:
            return trimmed([item if item is None else coerce("int", item) for item in value])
        except ValueError:
            raise MismatchError(value, kind) from None
    if kind in INTEGER_RANGE:
        whole = isinstance(value, float) and value.is_integer()
        if not whole and not hasattr(value, "__index__"):
            raise MismatchError(value, kind)
        if (number := int(value)) not in INTEGER_RANGE[kind]:
            raise MismatchError(number, kind, f"does not fit in {32 if kind == 'int' else 64} bits")
        return number
    if kind == "double" and hasattr(value, "__float__") and not isinstance(value, bool):
        try:
            return float(value)
        except OverflowError:
            raise MismatchError(value, kind, "is too large for a double") from None
    if kind == "boolean" and type(value) is bool:
        return value
    if isinstance(value, str) and (kind == "String" or (kind == "char" and len(value) == 1 and value.isascii())):
        try:
            return value if type(value) is str and value.isascii() else str.encode(value).decode()
        except UnicodeEncodeError:
            raise MismatchError(value, kind, "holds half of a surrogate pair") from None
    raise MismatchError(value, kind)


def _array(kind: str, value: Value) -> list[Value]:
    inner = element_type(kind)
    if isinstance(value, dict) or (isinstance(value, str) and inner != "char"):
        raise MismatchError(value, kind)
    try:
        iterator = iter(value)
    except TypeError:
        raise MismatchError(value, kind) from None
    items = list(iterator)
    if set(map(type, items)) == {_PLAIN.get(inner)}:
        allowed = INTEGER_RANGE.get(inner)
        if not allowed or (min(items) in allowed and max(items) in allowed):
            return items
    for at, item in enumerate(items):
        try:
            items[at] = coerce(inner, item)
        except MismatchError as mismatch:
            mismatch.path = f"[{at}]{mismatch.path}"
            raise
    return items
