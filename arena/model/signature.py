"""A method's signature, and its spellings."""

import re
from typing import NamedTuple

from arena.model.errors import nearest
from arena.model.types import MAX_DEPTH, SCALARS, element_type, is_array

_ALIASES = {name.lower(): name for name in SCALARS} | {
    "long long": "long",
    "long long int": "long",
    "int64_t": "long",
    "bool": "boolean",
}
_CPP_NAMES = {"long": "long long", "boolean": "bool", "String": "string"}


class Parameter(NamedTuple):
    name: str
    kind: str


class Signature(NamedTuple):
    method: str
    parameters: tuple[Parameter, ...]
    returns: str

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(parameter.name for parameter in self.parameters)

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(parameter.kind for parameter in self.parameters)

    def __str__(self) -> str:
        return f"{self.returns} {self.method}({', '.join(f'{kind} {name}' for name, kind in self.parameters)})"


def cpp_type(kind: str, namespace: str = "") -> str:
    if is_array(kind):
        return f"{namespace}vector<{cpp_type(element_type(kind), namespace)}>"
    return namespace * (kind == "String") + _CPP_NAMES.get(kind, kind)


def parse_signature(text: str) -> Signature:
    """Read a Java or C++ spelling, or raise ValueError."""
    text = " ".join(text.split())
    head, _, rest = text.partition("(")
    listed, closed, tail = rest.partition(")")
    if not closed or len(text) > 4000 or tail.strip(" ;{}") not in ("", "const"):
        raise ValueError("a signature looks like: int[] scoring(String[] cards, int numPlayers)")
    method, returns = _declaration(head)
    parameters = tuple(_declaration(part) for part in listed.split(",")) if listed.strip() else ()
    signature = Signature(method, parameters, returns)
    for name in signature.names:
        if signature.names.count(name) > 1:
            raise ValueError(f"two parameters are called {name}")
    return signature


def _declaration(text: str) -> Parameter:
    text = re.sub(r"\b(?:public|static|final|const)\b:?|\bstd ?::|&", " ", text).strip()
    found = re.fullmatch(r"(.*[\s>\]])([A-Za-z_]\w*)((?: ?\[ ?\])*)", text, re.ASCII)
    if not found or found[2] in ("int", "long"):
        raise ValueError(f"'{text}' needs both a type and a name")
    return Parameter(found[2], parse_type(found[1] + found[3]))


def parse_type(text: str) -> str:
    depth, rest = 0, text.strip()
    while found := re.fullmatch(r"(.*)\[ ?\]|vector ?<(.*)>", rest, re.IGNORECASE):
        depth, rest = depth + 1, (found[1] or found[2] or "").strip()
        if depth > MAX_DEPTH:
            raise ValueError(f"arrays nest at most {MAX_DEPTH} deep")
    scalar = _ALIASES.get(" ".join(rest.lower().split()))
    if not scalar:
        known = nearest(rest, SCALARS) or f"; the types are {', '.join(SCALARS)} and arrays of them"
        raise ValueError(f"unknown type '{rest}'{known}")
    return scalar + "[]" * depth
