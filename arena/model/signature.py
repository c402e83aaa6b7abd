"""A method's signature, and its spellings."""

import re
from typing import NamedTuple

from arena.model.errors import nearest
from arena.model.types import MAX_DEPTH, NODES, SCALARS, element_type, is_array

_ALIASES = {name.lower(): name for name in SCALARS + NODES} | {
    "long long": "long",
    "long long int": "long",
    "int64_t": "long",
    "bool": "boolean",
    "integer": "int",
    "character": "char",
    "float": "double",
    "str": "String",
}
_CPP_NAMES = {"long": "long long", "boolean": "bool", "String": "string"}


class Parameter(NamedTuple):
    name: str
    kind: str


class Signature(NamedTuple):
    method: str
    parameters: tuple[Parameter, ...]
    returns: str  # the type of the answer
    result: str = ""  # for a void method, the parameter in which it leaves the answer

    @property
    def result_index(self) -> int:
        return self.names.index(self.result) if self.result else -1

    @property
    def has_nodes(self) -> bool:
        return any(kind.startswith(NODES) for kind in (*self.kinds, self.returns))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(parameter.name for parameter in self.parameters)

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(parameter.kind for parameter in self.parameters)

    def __str__(self) -> str:
        returns = "void" if self.result else self.returns
        return f"{returns} {self.method}({', '.join(f'{kind} {name}' for name, kind in self.parameters)})"


def cpp_type(kind: str, namespace: str = "") -> str:
    if is_array(kind):
        return f"{namespace}vector<{cpp_type(element_type(kind), namespace)}>"
    return namespace * (kind == "String") + _CPP_NAMES.get(kind, kind) + "*" * (kind in NODES)


def parse_signature(text: str, result: str = "") -> Signature:
    """Read a Java, C++ or typed Python spelling, or raise ValueError. `result` is for a void method."""
    text = " ".join(text.split())
    head, _, rest = text.partition("(")
    listed, closed, tail = rest.partition(")")
    parts = [part for part in listed.split(",") if part.strip() not in ("", "self")]
    if closed and len(text) <= 4000 and head.startswith("def "):
        typed = [part.partition(":") for part in parts]
        returned = tail.partition(":")[0].strip().removeprefix("->")
        if not returned or not all(kind for _, _, kind in typed):
            raise ValueError("a def needs every type, as in: def f(self, nums: list[int]) -> int")
        head, parts = f"{returned} {head[4:]}", [f"{kind} {name.strip()}" for name, _, kind in typed]
    elif not closed or len(text) > 4000 or tail.strip(" ;{}") not in ("", "const"):
        raise ValueError("a signature looks like: int[] scoring(String[] cards, int numPlayers)")
    method, returns = _declaration(head, may_be_void=True)
    parameters = tuple(map(_declaration, parts))
    kinds = dict(parameters)
    if len(kinds) < len(parameters):
        raise ValueError("two parameters have the same name")
    if returns != "void":
        if result:
            raise ValueError("only a void method has a result")
        return Signature(method, parameters, returns)
    holders = [name for name, kind in parameters if is_array(kind) or kind in NODES]
    if result not in holders:
        raise VoidError(holders)
    return Signature(method, parameters, kinds[result], result)


class VoidError(ValueError):
    def __init__(self, holders: list[str]) -> None:
        example = f"such as 'result: {holders[0]}'" if holders else "which must be an array, a list or a tree"
        super().__init__(f"a void method names the parameter that holds its answer, {example}")
        self.holders = holders


def _declaration(text: str, may_be_void: bool = False) -> Parameter:
    text = re.sub(r"""\b(?:public|static|final|const|struct)\b:?|\bstd ?::|\| ?None|[&*'"]""", " ", text).strip()
    found = re.fullmatch(r"(.*[\s>\]])([A-Za-z_]\w*)((?: ?\[ ?\])*)", text, re.ASCII)
    if not found or found[2] in ("int", "long"):
        raise ValueError(f"'{text}' needs both a type and a name")
    if may_be_void and found[1].strip() in ("void", "None"):
        return Parameter(found[2], "void")
    return Parameter(found[2], parse_type(found[1] + found[3]))


def parse_type(text: str) -> str:
    depth, rest = 0, re.sub(r"Optional\[ *(\w+Node) *\]", r"\1", text).strip()
    while found := re.fullmatch(r"(.*)\[ ?\]|(?:vector|list) ?[<\[](.*)[>\]]", rest, re.IGNORECASE):
        depth, rest = depth + 1, (found[1] or found[2] or "").strip()
        if depth > MAX_DEPTH:
            raise ValueError(f"arrays nest at most {MAX_DEPTH} deep")
    scalar = _ALIASES.get(" ".join(rest.lower().split()))
    if not scalar:
        hint = nearest(rest, (*SCALARS, *NODES)) or f"; the types are {', '.join(SCALARS + NODES)} and arrays of them"
        raise ValueError(f"unknown type '{rest}'{hint}")
    return scalar + "[]" * depth
