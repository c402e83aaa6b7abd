"""What valid input is, and whether some arguments are."""

import re
from collections.abc import Mapping
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from arena.model.bounds import Bounds
from arena.model.notation import shortened
from arena.model.trees import in_order
from arena.model.types import Value


class Alphabet(NamedTuple):
    text: str
    letters: str


class Rule(NamedTuple):
    """The constraints on one value. Only those that suit its type are set."""

    range: Bounds | None = None
    length: Bounds | None = None
    chars: Alphabet | None = None
    each: "Rule | None" = None
    distinct: bool = False
    sorted: bool = False
    rectangular: bool = False
    tree: bool = False  # the rest is about its values from left to right


def parse_alphabet(text: str) -> Alphabet:
    """Read characters and ranges such as `A2-9TJQK`. A `-` at either end stands for itself."""
    letters: list[str] = []
    for first, last, single in re.findall(r"(.)-(.)|(.)", text, re.DOTALL):
        if first > last:
            raise ValueError(f"the range {first}-{last} runs backwards; put a plain - first or last")
        letters += single or (chr(code) for code in range(ord(first), ord(last) + 1) if code >> 11 != 0xD800 >> 11)
    if not letters:
        raise ValueError("it names no character")
    return Alphabet(text, "".join(dict.fromkeys(letters)))


def violation(constraints: Mapping[str, Rule], args: Mapping[str, Value]) -> str | None:
    """The first constraint that the arguments break, in words."""
    try:
        for name, rule in constraints.items():
            if reason := _broken(rule, [args[name]], args):
                return name + reason[1]
    except ValueError as error:
        return str(error)
    return None


def _broken(rule: Rule, values: list[Value], args: Mapping[str, Value]) -> tuple[int, str] | None:
    """Which of these values breaks the rule, and how. Taking many at once evaluates each bound once."""
    if not values:
        return None
    if rule.tree:
        values = [[value for value, _ in in_order(tree)] for tree in values]
    for bounds, measures, verb in (rule.range, values, "is"), (rule.length, map(len, values), "has length"):
        if bounds:
            low, high = bounds.resolve(args)
            if measures is values and type(values[0]) is int and low <= min(values) and max(values) <= high:
                continue  # a million numbers at once
            for at, measure in enumerate(measures):
                if not low <= measure <= high:
                    return at, f" {verb} {measure}, {'outside' if '..' in bounds.text else 'not'} {bounds.text}"
    if rule.chars:
        allowed = set(rule.chars.letters)
        for at, value in enumerate(values):
            if not allowed.issuperset(value):
                return at, f" has {shortened(min(set(value) - allowed))}, which is not among {rule.chars.text}"
    if rule.each and (found := _broken(rule.each, list(chain.from_iterable(values)), args)):
        starts = list(accumulate(map(len, values), initial=0))
        at = sum(start <= found[0] for start in starts) - 1
        return at, f"[{found[0] - starts[at]}]{found[1]}"
    if rule.distinct or rule.sorted or rule.rectangular:
        for at, value in enumerate(values):
            if reason := _broken_array(rule, value):
                return at, reason
    return None


def _broken_array(rule: Rule, items: list[Value]) -> str | None:
    if rule.distinct and len(set(map(hashable, items))) < len(items):
        return " has equal elements, but must be distinct"
    if rule.sorted and any(left > right for left, right in pairwise(items)):
        return " is not sorted"
    if rule.rectangular and len(set(map(len, items))) > 1:
        return " has rows of different lengths"
    return None


def hashable(value: Value) -> Value:
    return tuple(map(hashable, value)) if isinstance(value, list) else value


def describe(rule: Rule) -> str:
    """The rule in words."""
    parts = [rule.range.text] if rule.range else []
    parts += [f"length {rule.length.text}"] if rule.length else []
    parts += [f"characters {rule.chars.text}"] if rule.chars else []
    parts += [flag for flag in ("distinct", "sorted", "rectangular") if getattr(rule, flag)]
    parts += [f"each: {describe(rule.each)}"] if rule.each else []
    return ", ".join(parts)
