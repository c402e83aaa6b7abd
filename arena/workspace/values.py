"""Reads a YAML node as the type that the signature gives it."""

import math
import re
import struct

from arena.model import wire
from arena.model.errors import InputError, nearest
from arena.model.notation import shortened
from arena.model.trees import trimmed
from arena.model.types import INTEGER_RANGE, NUMBERS, Value, element_type, is_array, scalar_type
from arena.workspace.yaml_tree import FlawError, Node, items_of, parse

_INTEGER = re.compile(r"[+-]?[0-9]{1,40}")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
_NOT_FINITE = re.compile(r"([+-]?)\.?(inf|infinity|nan)", re.IGNORECASE)
_NULLS = ("null", "none", "~")
_BOOLEANS = {"true": True, "false": False, "yes": True, "no": False}


def read_value(kind: str, node: Node) -> Value:
    """Raises FlawError."""
    if is_array(kind):
        return _read_array(kind, node)
    if kind == "ListNode":
        return read_value("int[]", node)
    if kind == "TreeNode":
        items = elements(node, "TreeNode, in level order,")
        try:
            return trimmed([None if str(item.value).lower() in _NULLS else read_value("int", item) for item in items])
        except ValueError as error:
            raise FlawError(node.line, f"not a tree in level order: {error}") from None
    if kind in ("String", "char"):
        text = read_text(node)
        if kind == "char" and not (len(text) == 1 and text.isascii()):
            raise FlawError(node.line, f"{shortened(text)} is not a char, which is one ASCII character")
        return text
    text = node.value
    if type(text) is not str:
        raise FlawError(node.line, f"{_found(node)} where {_a(kind)} belongs")
    if node.form == "thousands":
        raise FlawError(node.line, "a comma ends a number in a list: write 1000, not 1,000")
    if kind in INTEGER_RANGE:
        if _INTEGER.fullmatch(text):
            if (number := int(text)) not in INTEGER_RANGE[kind]:
                raise FlawError(node.line, f"{text} does not fit in {_a(kind)}")
            return number
    elif kind == "boolean":
        if text.lower() in _BOOLEANS:
            return _BOOLEANS[text.lower()]
    elif _DECIMAL.fullmatch(text):
        if math.isinf(decimal := float(text)):
            raise FlawError(node.line, f"{text[:60]} does not fit in a double")
        return decimal
    elif special := _NOT_FINITE.fullmatch(text):
        return float(special[1] + special[2])
    raise FlawError(node.line, f"{shortened(text) if text else 'nothing'} is not {_a(kind)}")


def read_text(node: Node) -> str:
    """Text of which every character counts."""
    text = node.value
    if type(text) is not str:
        raise FlawError(node.line, f"{_found(node)} where text belongs; if it is text, quote it")
    if node.dropped:
        spaced = ", or put two spaces before a comment" if node.dropped.startswith("# ") else ""
        raise FlawError(node.line, f"YAML would drop '{node.dropped}' here; quote the value{spaced}")
    if node.plain and not text:
        raise FlawError(node.line, 'no value here; quote it if it begins with #, and write "" for an empty one')
    if node.plain and text[0] in "\u201c\u201d\u201e\u2018\u2019":
        raise FlawError(node.line, f"curly quotes around {shortened(text)}; use straight ones")
    return text


def _read_array(kind: str, node: Node) -> list[Value]:
    inner, values = element_type(kind), list[Value]()
    for item in _listed(node, kind, scalar_type(kind) in ("String", "char")):
        if item.form != "numbers":
            values.append(read_value(inner, item))
        elif inner.removesuffix("[]") in NUMBERS and (run := _at_once(kind, item)):
            values += run
        else:
            values += (read_value(inner, each) for each in items_of(item))
    return values


def elements(node: Node, wanted: str, of_text: bool = False) -> list[Node]:
    """The items of a list, or of `{a, b}`, which YAML takes for keys without values."""
    listed = _listed(node, wanted, of_text)
    return [each for item in listed for each in (items_of(item) if item.form == "numbers" else [item])]


def _listed(node: Node, wanted: str, of_text: bool) -> list[Node]:
    """With each run of numbers as one node."""
    if node.form not in ("list", "[]") and not in_braces(node):
        raise FlawError(node.line, f"{_found(node)} where {_a(wanted)} belongs, such as [a, b] or {{a, b}}")
    if of_text and node.dropped:
        raise FlawError(node.line, f"YAML would drop '{node.dropped}' from this array; quote its elements")
    return list(node.value[:: 2 if node.mapping else 1])


def _at_once(kind: str, run: Node) -> list[Value] | None:
    """A run's items as an array of this type. None if any is amiss, and reading them one by one then says which."""
    items: list[Value] = run.value.items
    try:
        encoded = wire.encode((kind,), [items])  # takes only numbers in range, at the right depth
    except (struct.error, TypeError, OverflowError):
        return None
    if scalar_type(kind) != "double":
        return items
    (doubles,) = wire.decode((kind,), encoded)
    return doubles if math.isfinite(sum(doubles if kind == "double[]" else map(sum, doubles))) else None


def in_braces(node: Node) -> bool:
    return node.mapping and node.flow and all(is_blank(value) for value in node.value[1::2])


def is_blank(node: Node) -> bool:
    return node.plain and not node.value


def fields(node: Node, known: tuple[str, ...], what: str, flaws: list[FlawError]) -> dict[str, Node]:
    """A mapping's values by key, in any letter case. Repeated and unknown keys are added to `flaws`."""
    if not node.mapping:
        raise FlawError(node.line, f"{_found(node)} where {what} belongs, with keys such as {', '.join(known[:3])}")
    found: dict[str, Node] = {}
    for key, value in zip(node.value[::2], node.value[1::2], strict=True):
        name = key.value if type(key.value) is str else _found(key)
        if name not in known:
            name = next((candidate for candidate in known if candidate.lower() == name.lower()), name)
        if name in found:
            flaws.append(FlawError(key.line, f"{name} is given twice"))
        elif name in known:
            found[name] = value
        else:
            hint = "; put a space after the colon" if ":" in name else nearest(name, known)
            hint = "; inside braces, write numbers without commas" if name.isdecimal() else hint
            hint = hint or f"; it takes {', '.join(known) or 'none'}"
            flaws.append(FlawError(key.line, f"unknown key '{name[:60]}' in {what}{hint}"))
    return found


def read_argument(kind: str, text: str, label: str) -> Value:
    """A value typed on the command line or in a form."""
    try:
        text.encode()
        node = parse(text)
        if not node and text.strip():
            raise FlawError(1, f"YAML would drop '{text}'; quote the value, inside the shell's own quotes")
        return read_value(kind, node or Node(text, 1))
    except UnicodeEncodeError:
        raise InputError(f"{label}: not valid UTF-8") from None
    except FlawError as flaw:
        raise InputError(f"{label}: {flaw}") from None


def _found(node: Node) -> str:
    if node.form == "numbers":
        return shortened(node.value.source)
    if type(node.value) is str:
        return shortened(node.value) if node.value else "nothing"
    return "a mapping" if node.mapping and not in_braces(node) else "a list"


def _a(kind: str) -> str:
    return f"an {kind}" if kind[0] in "ai" else f"a {kind}"
