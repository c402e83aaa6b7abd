"""The terms in which constraints speak: a place in the arguments, and an amount."""

import re
from typing import NamedTuple

from arena.model.bounds import parse_bounds, without_thousands
from arena.model.types import NODES, NUMBERS, element_type, is_array

SIZE_OF = r"(?:the )?(?:number of (?:the )?(?:elements|characters) (?:in|of)|length of|size of)"


class Place(NamedTuple):
    """A parameter, or all its elements at some depth."""

    name: str
    depth: int
    kind: str

    @property
    def is_sequence(self) -> bool:
        return is_array(self.kind) or self.kind in NODES

    def inside(self) -> "Place":
        if not self.is_sequence:
            raise ValueError(f"{self.name} has no elements")
        return Place(self.name, self.depth + 1, "int" if self.kind in NODES else element_type(self.kind))


class Fact(NamedTuple):
    """`key` is a rule's. A range or a length has ends, of which one may be empty; `chars` has its text in `low`."""

    place: Place
    key: str
    low: str = ""
    high: str = ""


class Terms:
    """Every method raises ValueError for words that it does not understand."""

    def __init__(self, kinds: dict[str, str]) -> None:
        self.kinds = kinds
        self.symbols: dict[str, Place] = {}  # letters that stand for a length, such as N

    def place(self, text: str) -> Place:
        """`grid`, `grid[i][j]`, `Node.val`, `each element of grid`."""
        if text in ("Node.val", "node.val"):
            return self.nodes().inside()
        found = re.fullmatch(r"(\w+)((?:\[[ijk]\])*)", text)
        if not found or found[1] not in self.kinds:
            raise ValueError(text)
        indices = re.findall(r"\w", found[2])
        if len(set(indices)) < len(indices) or self.kinds.keys() & indices:  # a diagonal, or one element
            raise ValueError(text)
        place = Place(found[1], 0, self.kinds[found[1]])
        for _ in indices:
            place = place._replace(kind="letter") if place.kind == "String" else place.inside()
        return place

    def nodes(self) -> Place:
        """The list or the tree, if there is one only."""
        (place,) = (Place(name, 0, kind) for name, kind in self.kinds.items() if kind in NODES)
        return place

    def measured(self, text: str) -> tuple[Place, str]:
        """What a bound on these words is a bound on: a place's `range` or its `length`."""
        if text in self.symbols:
            return self.symbols[text], "length"
        if re.fullmatch(r"(?i)the number of (?:the )?nodes in the (?:linked |binary )?(?:list|tree)", text):
            return self.nodes(), "length"
        if found := re.fullmatch(rf"(?i){SIZE_OF} (\w+)|(\S+)\.(?:length|size)(?:\(\))?", text):
            place = self.place(found[1] or found[2])
            if (place.is_sequence and "characters" not in text) or place.kind == "String":
                return place, "length"
        elif (place := self.place(text)).kind in NUMBERS:
            return place, "range"
        raise ValueError(text)

    def amount(self, text: str) -> str:
        """A bound as a problem file writes it."""
        text = without_thousands(text.strip())
        if gloss := re.fullmatch(r"([-\d^*+ ]*\d) \(=?([-\d^*+ ]+)\)", text):
            if len({parse_bounds(f"{each}..{each}", {}).resolve({}) for each in gloss.groups()}) > 1:
                raise ValueError(text)
            return min(self.amount(gloss[1]), self.amount(gloss[2]), key=len)
        text = re.sub(rf"{SIZE_OF} (\w+)|\b(\w+)\.(?:length|size)\b(?:\(\))?", self._length, text)
        text = re.sub(r"[A-Za-z_]\w*", self._symbol, text)
        # Whether a division rounds, and which way, is not said.
        if "/" in text or "%" in text or ".." in text:
            raise ValueError(text)
        parse_bounds(f"{text}..{text}", self.kinds)
        return text.replace(" ", "")

    def _length(self, found: re.Match[str]) -> str:
        return f"len({self.measured(found[0])[0].name})"

    def _symbol(self, found: re.Match[str]) -> str:
        if place := self.symbols.get(found[0]):
            return f"len({place.name}{'[0]' * place.depth})"
        numbers = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
        return str(numbers.index(found[0])) if found[0] in numbers and found[0] not in self.kinds else found[0]
