"""Whether two answers are the same, and where they first differ."""

import math
from collections import Counter
from typing import NamedTuple

from arena.model.constraints import hashable
from arena.model.notation import shortened
from arena.model.problem import Problem
from arena.model.types import Value, scalar_type


class Difference(NamedTuple):
    reason: str
    path: tuple[int, ...] | None = None  # indices down to the first element or character that differs


def difference(problem: Problem, got: Value, expect: Value) -> Difference | None:
    if got == expect:
        return None
    if not problem.any_order:
        return _first_difference(got, expect, problem.tolerance, ())
    if len(got) != len(expect):
        return Difference(f"the answer has length {len(got)}, not {len(expect)}")
    if scalar_type(problem.signature.returns) == "double":
        extra = _unmatched(got, expect, problem.tolerance)
    else:
        surplus = Counter(map(hashable, got)) - Counter(map(hashable, expect))
        extra = next((at for at, item in enumerate(got) if hashable(item) in surplus), None)
    if extra is None:
        return None
    return Difference(f"[{extra}] is {shortened(got[extra])}, one too many in any order")


def _close(got: float, expect: float, tolerance: float) -> bool:
    if not math.isfinite(expect):
        return got == expect or (math.isnan(expect) and math.isnan(got))
    return abs(got - expect) <= tolerance * max(1.0, abs(expect))


def _first_difference(got: Value, expect: Value, tolerance: float, path: tuple[int, ...]) -> Difference | None:
    if got == expect or (isinstance(expect, float) and _close(got, expect, tolerance)):
        return None
    place = "".join(f"[{at}]" for at in path) or "the answer"
    if isinstance(expect, list):
        for at, (left, right) in enumerate(zip(got, expect, strict=False)):
            if left != right and (found := _first_difference(left, right, tolerance, (*path, at))):
                return found
        if len(got) == len(expect):
            return None
        return Difference(f"{place} has length {len(got)}, not {len(expect)}", (*path, min(len(got), len(expect))))
    if isinstance(expect, str):
        pairs = enumerate(zip(got, expect, strict=False))
        at = next((at for at, (left, right) in pairs if left != right), min(len(got), len(expect)))
        return Difference(f"{place} differs at character {at}", (*path, at))
    return Difference(f"{place} is {shortened(got)}, not {shortened(expect)}", path)


def _sort_key(value: Value) -> Value:
    return (
        [_sort_key(item) for item in value] if isinstance(value, list) else (value != value, value == value and value)
    )


def _unmatched(got: list[Value], expect: list[Value], tolerance: float) -> int | None:
    """An element of `got` that is left over when each is paired with a close one of `expect`.

    Merging the two in sorted order pairs all that can be of plain numbers. It can cross rows whose first columns are
    close, and augmenting paths mend that.
    """

    def close(left: int, right: int) -> bool:
        return not _first_difference(got[left], expect[right], tolerance, ())

    ours, theirs = (sorted((_sort_key(item), at) for at, item in enumerate(side)) for side in (got, expect))
    owner: dict[int, int] = {}
    while ours and theirs:
        if close(ours[-1][1], theirs[-1][1]):
            owner[theirs.pop()[1]] = ours.pop()[1]
        else:
            (ours if ours[-1] > theirs[-1] else theirs).pop()
    partner = {left: right for right, left in owner.items()}
    free = [right for right in range(len(expect)) if right not in owner]
    for start in (left for left in range(len(got)) if left not in partner):
        if not isinstance(got[start], list):
            return start
        reached_from: dict[int, int] = {}
        frontier, unreached = [start], list(owner)
        for left in frontier:
            end = next((right for right in free if close(left, right)), None)
            if end is not None:
                free.remove(end)
                break
            for right in unreached:
                if close(left, right):
                    reached_from[right] = left
                    frontier.append(owner[right])
            unreached = [right for right in unreached if right not in reached_from]
        else:
            return start
        while end is not None:
            owner[end], given_up = left, partner.get(left)
            partner[left], end = end, given_up
            left = left if end is None else reached_from[end]
    return None
