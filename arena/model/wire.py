"""The one encoding in which arguments reach a driver and its answer comes back.

All is little-endian. int: 4 bytes. long, double: 8. boolean, char: 1. String: a 4-byte size, then UTF-8. An array: a
4-byte length, then its elements. A ListNode is an int[]. A TreeNode is a long[] in level order, with the least long for
null. Arguments follow one another. The types are known at both ends and are not sent.
"""

from __future__ import annotations

import struct

from arena.model.trees import trimmed
from arena.model.types import Value, element_type

# A driver's reply: one of the statuses below, nanoseconds in the method, and bytes of memory where the driver knows
# better than the kernel (else 0). After RETURNED comes the value; after the others, a message.
REPLY = struct.Struct("<cQQ")
RETURNED, WRONG_TYPE, RAISED, NO_MEMORY, UNFIT, STOPPED = b"R", b"W", b"E", b"M", b"U", b"S"

# For timing, a driver repeats a call that took under five times REPEAT_NANOSECONDS, from a fresh state, until it has
# made REPEATS calls or spent that long on the repeats. The reply has the first answer and the quickest time.
REPEATS, REPEAT_NANOSECONDS = 12, 1_000_000

_CODES = {"int": "i", "long": "q", "double": "d", "boolean": "?"}
_FIXED = {kind: struct.Struct("<" + code) for kind, code in _CODES.items()}
_ROWS = {f"{kind}[]": code for kind, code in _CODES.items()}
_NULL = -(2**63)
_SIZE = struct.Struct("<I")


def encode(kinds: tuple[str, ...], values: list[Value]) -> bytes:
    """Encode values that are known to be of these types."""
    parts: list[bytes] = []
    for kind, value in zip(kinds, values, strict=True):
        _encode(kind, value, parts)
    return b"".join(parts)


def _encode(kind: str, value: Value, parts: list[bytes]) -> None:
    if kind in _FIXED:
        parts.append(_FIXED[kind].pack(value))
    elif kind == "char":
        parts.append(value.encode("ascii"))
    elif kind == "ListNode":
        _encode("int[]", value, parts)
    elif kind == "TreeNode":
        _encode("long[]", [_NULL if item is None else item for item in value], parts)
    elif kind == "String":
        text = value.encode()
        parts += _SIZE.pack(len(text)), text
    else:
        inner = element_type(kind)
        parts.append(_SIZE.pack(len(value)))
        if inner in _CODES:
            parts.append(struct.Struct(f"<{len(value)}{_CODES[inner]}").pack(*value))
        elif code := _ROWS.get(inner):  # as in a list of edges, without a call a row
            parts += [struct.pack(f"<I{len(row)}{code}", len(row), *row) for row in value]
        elif inner == "char":
            parts.append("".join(value).encode("ascii"))
        else:
            for item in value:
                _encode(inner, item, parts)


def decode(kinds: tuple[str, ...], content: bytes, at: int = 0) -> list[Value]:
    """Decode untrusted bytes, or raise ValueError."""
    values = []
    try:
        for kind in kinds:
            value, at = _decode(kind, content, at)
            values.append(value)
    except (struct.error, IndexError):
        raise ValueError("it is cut short") from None
    except UnicodeDecodeError as error:
        raise ValueError(f"it holds the byte 0x{error.object[error.start]:02X}, which is no {error.encoding}") from None
    if at != len(content):
        raise ValueError("it has bytes left over")
    return values


def _decode(kind: str, content: bytes, at: int) -> tuple[Value, int]:
    if kind in _FIXED:
        return _FIXED[kind].unpack_from(content, at)[0], at + _FIXED[kind].size
    if kind == "char":
        return content[at : at + 1].decode("ascii")[0], at + 1
    if kind == "ListNode":
        return _decode("int[]", content, at)
    if kind == "TreeNode":
        tree, at = _decode("long[]", content, at)
        return trimmed([None if item == _NULL else item for item in tree]), at
    (length,) = _SIZE.unpack_from(content, at)
    at += 4
    if length > len(content) - at:
        raise IndexError
    if kind == "String":
        return content[at : at + length].decode(), at + length
    inner = element_type(kind)
    if inner in _CODES:
        return list(struct.unpack_from(f"<{length}{_CODES[inner]}", content, at)), at + length * _FIXED[inner].size
    if inner == "char":
        return list(content[at : at + length].decode("ascii")), at + length
    items: list[Value] = []
    if inner == "String":  # the commonest array, without a call an element
        for _ in range(length):
            start = at + 4
            at = start + _SIZE.unpack_from(content, at)[0]
            items.append(content[start:at].decode())
        if at > len(content):
            raise IndexError
        return items, at
    if code := _ROWS.get(inner):
        return _decode_rows(code, length, content, at)
    for _ in range(length):
        item, at = _decode(inner, content, at)
        items.append(item)
    return items, at


def _decode_rows(code: str, count: int, content: bytes, at: int) -> tuple[Value, int]:
    rows, width, shape = [], -1, _SIZE
    for _ in range(count):
        if (length := _SIZE.unpack_from(content, at)[0]) != width:
            width, shape = length, struct.Struct(f"<4x{length}{code}")
        rows.append(list(shape.unpack_from(content, at)))
        at += shape.size
    return rows, at
