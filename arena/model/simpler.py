"""Simpler inputs to try in place of a failing one, boldest first. Callers validate them."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import product

from arena.model.constraints import Rule
from arena.model.ranges import Ranges, weight_of
from arena.model.trees import in_order, planted
from arena.model.types import NUMBERS, Value, element_type, is_array

Arguments = dict[str, Value]


def complexity(args: list[Value]) -> tuple[int, float]:
    """Shrinking goes down this order, and so it ends."""
    return weight_of(args), _magnitude(args)


def _magnitude(value: Value) -> float:
    if isinstance(value, list):
        return sum(map(_magnitude, value))
    if value is None or isinstance(value, str):
        return sum(map(ord, value or ""))
    return 2 * abs(value) + (value < 0) + (len(repr(value)) if isinstance(value, float) else 0)  # type: ignore[no-any-return]


def simpler(ranges: Ranges, args: list[Value]) -> Iterator[list[Value]]:
    kinds = list(ranges.declared.values())
    named = dict(zip(ranges.kinds, map(_flattened, kinds, args), strict=True))
    for changed in _changes(ranges, named):
        with suppress(ValueError):
            yield list(map(_replanted, kinds, _repaired(ranges, named | changed), args))


def _flattened(kind: str, value: Value) -> Value:
    """With each tree as its values from left to right."""
    if kind == "TreeNode":
        return [item for item, _ in in_order(value)]
    return [_flattened(element_type(kind), item) for item in value] if kind.startswith("TreeNode") else value


def _replanted(kind: str, flat: Value, old: Value) -> Value:
    """The reverse, keeping as much of the old shape as is left after a run of values was cut out."""
    if kind != "TreeNode":
        return list(map(partial(_replanted, element_type(kind)), flat, old)) if kind.startswith("TreeNode") else flat
    nodes = in_order(old)
    cut = next((at for at, (item, (was, _)) in enumerate(zip(flat, nodes, strict=False)) if item != was), len(flat))
    if len(flat) > len(nodes):
        raise ValueError("it was made from another tree")
    return planted(flat, [place for _, place in nodes[:cut] + nodes[cut + len(nodes) - len(flat) :]])


def _changes(ranges: Ranges, named: Arguments) -> Iterator[Arguments]:
    sequences = {name: value for name, value in named.items() if _is_sequence(ranges.kinds[name])}
    for length in sorted({len(value) for value in sequences.values()}, reverse=True):
        # Arrays of one length often must stay so, and a number may have to follow their length.
        alike = [name for name, value in sequences.items() if len(value) == length]
        groups = [alike, *([name] for name in alike if len(alike) > 1)]
        for (start, stop), group in product(_slices(length), groups):
            cut = {name: named[name][:start] + named[name][stop:] for name in group}
            if ranges.sizing:
                yield cut | {name: named[name] - (stop - start) for name in ranges.sizing}
            yield cut
    for inner in (_shorter, _plainer):
        for name, kind in sorted(ranges.kinds.items(), key=lambda item: item[0] in sequences):
            yield from ({name: value} for value in inner(ranges, kind, ranges.rules[name], named[name], named))


def _is_sequence(kind: str) -> bool:
    return is_array(kind) or kind == "String"


def _slices(length: int) -> Iterator[tuple[int, int]]:
    """The whole, then halves, quarters and so on. In a short sequence, every run of neighbours."""
    size = length
    while size:
        yield from ((start, min(start + size, length)) for start in range(0, length, 1 if length <= 8 else size))
        size = size - 1 if length <= 8 else size // 2


def _shorter(ranges: Ranges, kind: str, rule: Rule, value: Value, named: Arguments) -> Iterator[Value]:
    """With shorter rows, at any depth."""
    if not is_array(kind) or not value or not _is_sequence(element_type(kind)):
        return
    if len(set(map(len, value))) == 1 and len(value) > 1:
        yield from ([row[:start] + row[stop:] for row in value] for start, stop in _slices(len(value[0])))
    for at, row in enumerate(value):
        cuts = () if rule.rectangular and len(value) > 1 else (row[:a] + row[b:] for a, b in _slices(len(row)))
        for group in (cuts, _shorter(ranges, element_type(kind), rule.each or Rule(), row, named)):
            yield from ([*value[:at], item, *value[at + 1 :]] for item in group)


def _plainer(ranges: Ranges, kind: str, rule: Rule, value: Value, named: Arguments) -> Iterator[Value]:
    """With a number nearer to zero, or an earlier letter."""
    if is_array(kind):
        inner, each = element_type(kind), rule.each or Rule()
        if inner in ("int", "long") and len(value) > 1:  # all at once, keeping their order and which are equal
            yield _ranked(value, ranges.nearest_zero(inner, each, named))
        for at, item in enumerate(value):
            yield from ([*value[:at], new, *value[at + 1 :]] for new in _plainer(ranges, inner, each, item, named))
    elif kind in NUMBERS:
        zero = ranges.nearest_zero(kind, rule, named)
        if kind == "double":
            yield from (zero, *(float(round(value, digits)) for digits in (0, 1, 3)), float(round(value / 2)))
            return
        gap = abs(value - zero)
        steps = [*(gap - near for near in range(min(gap, 3))), *(gap >> shift for shift in range(1, gap.bit_length()))]
        yield from (value - step * (1 if value > zero else -1) for step in steps)
    elif kind == "boolean":
        yield False
    elif first := min(ranges.letters(kind, rule), default=""):
        yield from (value[:at] + first + value[at + 1 :] for at in range(len(value)))


def _ranked(numbers: list[int], first: int) -> list[int]:
    ranks = {number: rank for rank, number in enumerate(sorted(set(numbers)), first)}
    return [ranks[number] for number in numbers]


def _repaired(ranges: Ranges, named: Arguments) -> list[Value]:
    """After one parameter has shrunk, fit those whose bounds name it."""
    for name in ranges.order:
        named[name] = _fitted(ranges, ranges.kinds[name], ranges.rules[name], named[name], named)
    return list(named.values())


def _fitted(ranges: Ranges, kind: str, rule: Rule, value: Value, named: Arguments) -> Value:
    if rule.range:
        low, high = ranges.numbers(kind, rule, named)
        return min(max(value, low), high)
    if rule.length:
        value = value[: ranges.lengths(rule, named)[1]]
    if rule.each and _depends(rule.each):
        if rule.distinct and kind in ("int[]", "long[]"):  # a permutation stays one
            low, high = ranges.numbers(element_type(kind), rule.each, named)
            value = _ranked(value, low) if max(value, default=high) > high else value
        value = [_fitted(ranges, element_type(kind), rule.each, item, named) for item in value]
    return sorted(value) if rule.sorted else value


def _depends(rule: Rule) -> bool:
    return any(bounds and bounds.names for bounds in (rule.range, rule.length)) or bool(
        rule.each and _depends(rule.each)
    )
