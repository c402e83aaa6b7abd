"""Draws arguments from the constraints, in a given style. Rarely they still break one, so callers validate them."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from arena.model.constraints import Rule, hashable
from arena.model.ranges import Ranges
from arena.model.trees import planted
from arena.model.types import NUMBERS, Value, element_type, is_array

VALUES = ("least", "greatest", "equal", "sorted", "reversed", "few", "extreme", "small", "random")
MOST_ELEMENTS = 1_000_000
# Of a tree's nodes, by their place from the left: they make a chain to one side, one to the other, and a balanced tree.
_PRIORITIES: list[Callable[[int], float]] = [lambda at: at, lambda at: -at, lambda at: -(at & -at)]


class Style(NamedTuple):
    size: int  # no length goes past this unless it must; nor does a number that sizes the input, in its units
    lengths: str = "random"  # or "least", or "greatest"
    values: str = "random"  # one of VALUES
    corner: int = 0  # three bits, which the sizing numbers take in turn: greatest where set, else least


def draw(ranges: Ranges, style: Style, rng: Random) -> list[Value]:
    """Raises ValueError if a bound leaves no value, given what was drawn before it."""
    drawing = _Drawing(ranges, style, rng)
    for name in ranges.order:
        drawing.parameter(name)
    return [_shaped(kind, drawing.known[name], rng) for name, kind in ranges.declared.items()]


def _shaped(kind: str, value: Value, rng: Random) -> Value:
    """Gives trees a shape: mostly a random one, sometimes a chain or a balanced one."""
    if not kind.startswith("TreeNode"):
        return value
    if is_array(kind):
        return [_shaped(element_type(kind), item, rng) for item in value]
    places, shape = range(1, len(value) + 1), rng.randrange(8)
    if shape < len(_PRIORITIES):
        return planted(value, [_PRIORITIES[shape](at) for at in places])
    return planted(value, [rng.random() for _ in places])


class _Drawing:
    def __init__(self, ranges: Ranges, style: Style, rng: Random) -> None:
        self._ranges, self._style, self._rng = ranges, style, rng
        self.known: dict[str, Value] = {}
        self._name = ""

    def parameter(self, name: str) -> None:
        self._name = name
        kind, rule = self._ranges.kinds[name], self._ranges.rules[name]
        if name in self._ranges.sizing and kind != "double":
            self.known[name] = self._sizing(name, kind, rule)
        elif is_array(kind):
            length = self._length(*self._ranges.lengths(rule, self.known), MOST_ELEMENTS)
            self._require(length <= 4 * MOST_ELEMENTS)
            self.known[name] = range(length)  # for a bound on its elements that names its own length
            self.known[name] = self._array(kind, rule, length, MOST_ELEMENTS)
        else:
            (self.known[name],) = self._many(kind, rule, 1, MOST_ELEMENTS, self._style.values)

    def _sizing(self, name: str, kind: str, rule: Rule) -> int:
        ranges, style = self._ranges, self._style
        low, high = ranges.numbers(kind, rule, self.known)
        self._require(low <= high)
        near, reach = ranges.nearest_zero(kind, rule, self.known), style.size * ranges.units[name]
        least, greatest = sorted((min(near, max(low, -reach)), max(near, min(high, reach))), key=abs)
        if style.lengths != "random":
            return int(least if style.lengths == "least" else greatest)
        if style.corner:
            return int(greatest if style.corner >> ranges.order.index(name) % 3 & 1 else least)
        return self._rng.randint(*sorted((least, greatest)))

    def _length(self, low: int, high: int, room: int) -> int:
        self._require(low <= high)
        high = max(low, min(high, self._style.size, room))
        if self._style.lengths == "random":
            return self._rng.randint(low, high)
        return low if self._style.lengths == "least" else high

    def _require(self, possible: bool) -> None:
        if not possible:
            raise ValueError(f"the constraints on {self._name} leave it no value")

    def _array(self, kind: str, rule: Rule, length: int, room: int) -> list[Value]:
        inner, each, values = element_type(kind), rule.each or Rule(), self._style.values
        room //= max(1, length)
        row = self._length(*self._ranges.lengths(each, self.known), room) if rule.rectangular and length else None
        if rule.distinct:
            items = self._distinct(inner, each, length, room, row)
            if len(items) < self._ranges.lengths(rule, self.known)[0]:
                raise ValueError(f"there are too few distinct elements for the length of {self._name}")
        elif values in ("equal", "few") and length:
            pool = self._many(inner, each, 1 if values == "equal" else 3, room, values, row)
            items = self._rng.choices(pool, k=length)
        else:
            items = self._many(inner, each, length, room, values, row)
        if rule.sorted or values in ("sorted", "reversed"):
            items.sort(reverse=values == "reversed" and not rule.sorted)
        return items

    def _distinct(self, kind: str, rule: Rule, count: int, room: int, row: int | None) -> list[Value]:
        """Fewer than `count` if there are no more."""
        if kind in ("int", "long") and count:
            low, high = self._ranges.numbers(kind, rule, self.known)
            if self._style.values in ("least", "small", "few"):
                high = min(high, low + count - 1)
            elif self._style.values == "greatest":
                low = max(low, high - count + 1)
            if high - low < 2**62:
                return self._rng.sample(range(low, high + 1), max(0, min(count, high - low + 1)))
        found: dict[Value, Value] = {}
        style, self._style = self._style, self._style._replace(values="random")
        for attempt in range(20):
            if len(found) < count:
                found |= {hashable(item): item for item in self._many(kind, rule, count, room, "random", row)}
                self._style = self._style._replace(lengths="random", size=style.size + attempt)
        self._style = style
        return list(found.values())[:count]

    def _many(self, kind: str, rule: Rule, count: int, room: int, values: str, row: int | None = None) -> list[Value]:
        rng = self._rng
        if not count:
            return []
        if kind in NUMBERS:
            return self._numbers(kind, rule, count, values)
        if kind == "boolean":
            return rng.choices({"least": [False], "greatest": [True]}.get(values, [False, True]), k=count)
        if kind == "char":
            return rng.choices(self._alphabet(kind, rule, values), k=count)
        low, high = self._ranges.lengths(rule, self.known)
        self._require(low * count <= 4 * MOST_ELEMENTS)
        lengths = [self._length(low, high, room) if row is None else row for _ in range(count)]
        if is_array(kind):
            return [self._array(kind, rule, length, room) for length in lengths]
        letters = self._alphabet(kind, rule, values)
        words = (rng.choices(letters, k=length) for length in lengths)
        if values in ("sorted", "reversed"):
            words = (sorted(word, key=letters.index, reverse=values == "reversed") for word in words)
        return ["".join(word) for word in words]

    def _alphabet(self, kind: str, rule: Rule, values: str) -> str:
        letters = self._ranges.letters(kind, rule)
        self._require(bool(letters))
        if values in ("equal", "few"):
            return "".join(self._rng.choices(letters, k=1 if values == "equal" else 3))
        narrowed = {
            "least": letters[0],
            "greatest": letters[-1],
            "extreme": letters[0] + letters[-1],
            "small": letters[:4],
        }
        return narrowed.get(values, letters)

    def _numbers(self, kind: str, rule: Rule, count: int, values: str) -> list[Value]:
        rng = self._rng
        low, high = self._ranges.numbers(kind, rule, self.known)
        self._require(low <= high)
        zero = self._ranges.nearest_zero(kind, rule, self.known)
        if ends := {"least": [low], "greatest": [high], "extreme": [low, high, zero]}.get(values):
            return rng.choices(ends, k=count)
        if values == "small":
            low, high = max(low, zero - self._style.size), min(high, zero + self._style.size)
        if kind == "double":
            digits = rng.choice((1, 3, 12)) - math.floor(math.log10(min(high - low, 1) or 1))
            return [min(max(round(rng.uniform(low, high), digits), low), high) for _ in range(count)]
        if high - low < 2**40:  # `choices` is quick, but has only the 53 bits of a float
            return rng.choices(range(low, high + 1), k=count)
        return [rng.randint(low, high) for _ in range(count)]
