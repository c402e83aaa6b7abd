"""What the constraints allow of one value, given the parameters that are known so far."""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress

from arena.model.bounds import Bounds
from arena.model.constraints import Rule
from arena.model.problem import Problem
from arena.model.types import INTEGER_RANGE, NUMBERS, Value, element_type, flat_type, is_array

# Where the constraints are silent, and a `valid` hook has the last word.
_USUAL_RANGE, _USUAL_LENGTH = (-100, 100), (0, 50)
_USUAL_LETTERS = "abcdefghijklmnopqrstuvwxyz"


def _levels(rule: Rule | None) -> Iterator[Rule]:
    while rule:
        yield rule
        rule = rule.each


class Ranges:
    def __init__(self, problem: Problem) -> None:
        self.declared = dict(problem.signature.parameters)
        self.kinds = {name: flat_type(kind) for name, kind in self.declared.items()}
        self.rules = {name: problem.constraints.get(name, Rule()) for name in self.kinds}
        needs = {
            name: {
                other for at in _levels(rule) for bounds in (at.range, at.length) if bounds for other in bounds.names
            }
            for name, rule in self.rules.items()
        }
        self.order: list[str] = []  # each after those that its bounds name, as far as cycles allow
        while waiting := [name for name in needs if name not in self.order]:
            self.order.append(min(waiting, key=lambda name: len(needs[name] - {name, *self.order})))
        lengths = (at.length for rule in self.rules.values() for at in _levels(rule) if at.length)
        numbers = {name for name, kind in self.kinds.items() if kind in NUMBERS}
        self.only_numbers = not any(is_array(kind) or kind == "String" for kind in self.kinds.values())
        # The numbers that make an input large.
        self.sizing = numbers if self.only_numbers else numbers & {name for bounds in lengths for name in bounds.names}
        # Each is measured against the least that it can be, so a year or a modulus is never large.
        self.units = {
            name: max(1, int(abs(self.nearest_zero(self.kinds[name], self.rules[name], {})))) for name in self.sizing
        }

    def numbers(self, kind: str, rule: Rule, known: Mapping[str, Value]) -> tuple[Value, Value]:
        """Both ends are allowed. The low one is above the high one if nothing is."""
        low, high = self._resolve(rule.range, known) if rule.range else _USUAL_RANGE
        if kind == "double":
            return float(max(low, -1e300)), float(min(high, 1e300))
        whole = INTEGER_RANGE[kind]
        return math.ceil(max(low, whole[0])), math.floor(min(high, whole[-1]))

    def nearest_zero(self, kind: str, rule: Rule, known: Mapping[str, Value]) -> Value:
        low, high = self.numbers(kind, rule, known)
        return min(max(low, type(low)(0)), high)

    def lengths(self, rule: Rule, known: Mapping[str, Value]) -> tuple[int, int]:
        low, high = self.numbers("int", Rule(range=rule.length), known) if rule.length else _USUAL_LENGTH
        return max(low, 0), high

    def letters(self, kind: str, rule: Rule) -> str:
        letters = rule.chars.letters if rule.chars else _USUAL_LETTERS
        return "".join(filter(str.isascii, letters)) if kind == "char" else letters

    def _resolve(self, bounds: Bounds, known: Mapping[str, Value], depth: int = 0) -> tuple[Value, Value]:
        """An end that names an unknown number takes that number's own end, as in `a: 1..b` with `b: a..10`."""
        with suppress(KeyError, TypeError):  # or it names an element of the array that is being drawn
            return bounds.resolve(known)
        ends = list[Value](_USUAL_RANGE)
        for side in (0, 1):
            guesses = dict(known)
            for name in bounds.names - known.keys():
                if (own := self.rules[name].range) and depth < 3:
                    guesses[name] = self._resolve(own, known, depth + 1)[side]
                elif (own := self.rules[name].length) and depth < 3:
                    guesses[name] = range(max(0, int(self._resolve(own, known, depth + 1)[side])))
            with suppress(KeyError, TypeError, ValueError):
                ends[side] = bounds.resolve(guesses)[side]
        return ends[0], ends[1]

    def greatest_size(self) -> int:
        """The greatest length allowed anywhere; without arrays and strings, the greatest number, in its units."""
        sizes = [self._span(name) for name in self.sizing if self.rules[name].range]
        sizes += [self.lengths(at, {})[1] for rule in self.rules.values() for at in _levels(rule) if at.length]
        return max(1, int(max(sizes, default=_USUAL_LENGTH[1])))

    def _span(self, name: str) -> int:
        farthest = int(max(map(abs, self.numbers(self.kinds[name], self.rules[name], {}))))
        return -(-farthest // self.units[name])

    def size_of(self, args: list[Value]) -> int:
        """The elements in an input; without arrays and strings, the number that has the most room to grow."""
        if not self.only_numbers or not self.sizing:
            return weight_of(args)
        widest = max(sorted(self.sizing), key=self._span)
        return max(1, int(abs(args[list(self.kinds).index(widest)])))

    def unbounded(self) -> list[str]:
        """What the constraints leave without a range or a length."""
        missing = []
        for name, kind in self.kinds.items():
            rule, what = self.rules[name], name
            while True:
                if kind in NUMBERS and not rule.range:
                    missing.append(f"a range for {what}")
                if (is_array(kind) or kind == "String") and not rule.length:
                    missing.append(f"a length for {what}")
                if not is_array(kind):
                    break
                kind, rule, what = element_type(kind), rule.each or Rule(), f"each of {what}"
        return missing


def weight(value: Value) -> int:
    """How many numbers, characters and arrays a value is made of."""
    if isinstance(value, list):
        return 1 + (sum(map(weight, value)) if value and isinstance(value[0], list | str) else len(value))
    return len(value) + 1 if isinstance(value, str) else 1


def weight_of(args: list[Value]) -> int:
    return sum(map(weight, args))
