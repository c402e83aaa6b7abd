"""Values as text. What is written here reads back unchanged from a case file, and is harmless in a terminal."""

from arena.model.types import Value

_ESCAPES = {"\n": "\\n", "\t": "\\t", "\r": "\\r"}
_NOT_FINITE = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}


def printable(text: str, keep: str = "") -> str:
    """The text with escapes for every control and invisible character but those in `keep`."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() or letter in keep else _escape(letter) for letter in text)


def _escape(letter: str) -> str:
    code = ord(letter)
    return _ESCAPES.get(letter) or (
        f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"
    )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def written(value: Value) -> str:
    if isinstance(value, list):
        return repr(value) if set(map(type, value)) == {int} else f"[{', '.join(map(written, value))}]"
    if isinstance(value, str):
        return '"' + printable(value.replace("\\", "\\\\").replace('"', '\\"')) + '"'
    if isinstance(value, bool):
        return "true" if value else "false"
    text = "null" if value is None else repr(value)
    return _NOT_FINITE.get(text, text)


def shortened(value: Value, width: int = 60) -> str:
    """At most `width` characters of the value, at a cost that does not depend on its size."""
    text = _beginning(value, width + 1)
    return text if len(text) <= width else text[: width - 1] + "…"


def _beginning(value: Value, width: int) -> str:
    if not isinstance(value, list):
        return written(value[:width] if isinstance(value, str) else value)
    text = "["
    for at, item in enumerate(value):
        text += ", " * bool(at)
        if len(text) >= width:
            return text
        text += _beginning(item, width - len(text))
    return text + "]"
