"""The labelled lines of a TopCoder statement: class, signature and limits."""

import re

from arena.model.errors import InputError
from arena.model.problem import Limits, parse_megabytes, parse_seconds
from arena.model.signature import Parameter, Signature, parse_signature, parse_type

_PYTHON_TYPES = {"integer": "int", "long integer": "long", "float": "double", "string (char)": "char"}


def labelled(text: str, label: str) -> str:
    """What follows a label, on its line or the next. Old statements repeat labels in their prose: the last counts."""
    found = re.findall(rf"(?m)^[ \t]*(?:{label})(?::|[ \t]*$)\s*(\S.*)", text)
    return str(found[-1]).strip() if found else ""


def read_class(text: str) -> str:
    if name := labelled(text, "Class|Class Name"):
        return name
    raise InputError("the class is missing: there is no line 'Class:'")


def read_signature(text: str) -> Signature:
    """From the line that spells it, or else from the types, with the names of any signature on the page."""
    spelled = labelled(text, "Method signature")
    try:
        if spelled and not spelled.startswith("def "):
            return parse_signature(spelled)
        return _assembled(text)
    except ValueError as error:
        raise InputError(f"the signature cannot be read: {error}") from None


def _assembled(text: str) -> Signature:
    method, listed = labelled(text, "Method|Method Name"), labelled(text, "Parameters|Arg Types")
    returns = labelled(text, "Return Type") or labelled(text.partition("Method signature")[0], "Returns")
    if not (method and listed and returns):
        raise InputError("the signature is missing: there is no line 'Method signature:'")
    listed = listed[1:-1] if listed.startswith("(") else listed
    kinds = [_kind(part) for part in listed.split(",") if part.strip()]
    names = [f"arg{at}" for at in range(len(kinds))]
    for found in re.finditer(rf"\b{re.escape(method)} ?\(([^()]{{1,2000}})\)", text):
        parts = found[1].split(",")
        if in_python := parts[0] == "self":
            del parts[0]
        declared = [re.fullmatch(r"(.*[\s>\]&])([A-Za-z_]\w*)\s*", part) for part in parts]
        given = [each[2] for each in declared if each and (each[1].strip() or in_python)]
        if len(given) == len(declared) == len(kinds):
            names = given
    return parse_signature(str(Signature(method, tuple(map(Parameter, names, kinds)), _kind(returns))))


def _kind(text: str) -> str:
    text = text.strip()
    if found := re.fullmatch(r"tuple \((.*)\)", text):
        return parse_type(_PYTHON_TYPES.get(found[1], found[1])) + "[]"
    return parse_type(_PYTHON_TYPES.get(text, text))


def read_limits(text: str) -> Limits:
    seconds, megabytes = labelled(text, r"Time limit \(s\)"), labelled(text, r"Memory limit \(MB\)")
    if not seconds and (found := re.search(r"\b([\d.]{1,9}) s / (\d{1,9}) MB per case", text)):
        seconds, megabytes = found.groups()
    try:
        usual = Limits()
        return Limits(
            parse_seconds(seconds) if seconds else usual.seconds,
            parse_megabytes(megabytes) if megabytes else usual.megabytes,
        )
    except ValueError as error:
        raise InputError(f"the limits cannot be read: {error}") from None
