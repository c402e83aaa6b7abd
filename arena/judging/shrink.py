"""Makes a failing input as small as it can, keeping it valid and failing in the same way."""

import time
from collections.abc import Callable, Iterator
from itertools import islice

from arena.judging.checker import Checker
from arena.judging.inputs import Inputs
from arena.judging.options import Options
from arena.model.drawing import Style
from arena.model.simpler import complexity, simpler
from arena.model.types import Value
from arena.model.verdict import CaseResult

_SECONDS = 10
_FRESH_DRAWS = 150

Attempt = Callable[[list[list[Value]], CaseResult], CaseResult | None]


def shrink(failure: CaseResult, inputs: Inputs, checker: Checker, attempt: Attempt, options: Options) -> CaseResult:
    """`attempt` gives the first of some inputs that fails as the failure does."""
    deadline, number = time.monotonic() + _SECONDS, failure.case
    tried: set[int] = set()

    def worth_trying(candidates: Iterator[list[Value]], bar: tuple[int, float]) -> Iterator[list[Value]]:
        for args in candidates:
            if time.monotonic() > deadline:
                return
            if complexity(args) < bar and (key := hash(repr(args))) not in tried and not checker.invalid(args):
                tried.add(key)
                yield args

    def improved(candidates: Iterator[list[Value]]) -> CaseResult | None:
        worthy, size = worth_trying(candidates, complexity(failure.args)), max(2, options.width)
        while batch := list(islice(worthy, size)):
            if found := attempt(batch, failure):
                tried.difference_update(hash(repr(args)) for args in batch)  # the others may fail too
                return found
            size = min(2 * size, 32)
        return None

    def drawn() -> Iterator[list[Value]]:
        """New inputs of rising size. They get past a local minimum, and are all that a generate hook alone allows."""
        most = min(inputs.ranges.size_of(failure.args), inputs.greatest)
        sizes = (max(1, round(most ** (step / _FRESH_DRAWS))) for step in range(_FRESH_DRAWS))
        return (inputs.one(Style(size, values=inputs.any_style(size).values)) for size in sizes)

    def edited() -> Iterator[list[Value]]:
        return simpler(inputs.ranges, failure.args) if inputs.can_validate else iter(())

    while found := improved(edited()) or improved(drawn()):
        failure = found
    return failure._replace(case=number)
