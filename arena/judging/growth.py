"""How the time of each solution grows with the size of its input."""

import math
from collections.abc import Callable
from contextlib import ExitStack
from statistics import linear_regression, median
from typing import NamedTuple

from arena.judging.checker import Checker
from arena.judging.compare import Comparison
from arena.judging.inputs import Inputs
from arena.judging.options import Options
from arena.judging.runner import Runner
from arena.judging.timing import method_ms
from arena.languages.source import Solution
from arena.model.drawing import Style
from arena.model.problem import Problem
from arena.model.types import Value
from arena.model.verdict import Verdict

_STEPS, _SAMPLES, _FITTED = 8, 3, 3


class Curve(NamedTuple):
    solution: str
    call_ms: list[float]  # for the first sizes, up to the one where it failed
    failure: Verdict | None = None
    exponent: float | None = None  # 1 is linear, 2 quadratic


class Growth(NamedTuple):
    sizes: list[int]  # elements in the input; without arrays and strings, the number with the most room to grow
    curves: list[Curve]


def worth_timing(solutions: list[Solution], comparison: Comparison) -> list[Solution]:
    """Those that are right, if perhaps too slow."""
    standings = zip(solutions, comparison.solutions, strict=True)
    return [solution for solution, standing in standings if standing.report.verdict in (Verdict.AC, Verdict.TLE)]


def growth(solutions: list[Solution], problem: Problem, options: Options) -> Growth:
    inputs = Inputs(Checker(problem), seed=1)
    ranges = inputs.ranges
    steps = sorted({max(1, round(inputs.greatest ** (step / _STEPS))) for step in range(1, _STEPS + 1)})
    sizes: list[int] = []
    curves = [Curve(solution.path, []) for solution in solutions]
    with ExitStack() as stack:
        runners = [stack.enter_context(Runner(each, problem, options._replace(timing=True))) for each in solutions]
        for step in steps:
            batch = [inputs.one(Style(step, "greatest")) for _ in range(_SAMPLES)]
            size = round(median(map(ranges.size_of, batch)))
            if ranges.only_numbers:  # the greatest of all may be no work, as with two ends of a range
                batch[1:] = (inputs.one(Style(step)) for _ in range(2 * _SAMPLES))
            if sizes and size <= sizes[-1]:
                continue
            sizes.append(size)
            for at, runner in enumerate(runners):
                if not curves[at].failure:
                    curves[at] = _extended(curves[at], runner, batch, max if ranges.only_numbers else median)
    return Growth(sizes, [curve._replace(exponent=_exponent(sizes, curve.call_ms)) for curve in curves])


def _extended(curve: Curve, runner: Runner, batch: list[list[Value]], typical: Callable[[list[float]], float]) -> Curve:
    times = []
    for call in runner.run(batch):
        if call.failure:
            return curve._replace(failure=call.failure)
        times.append(method_ms(call))
    return curve._replace(call_ms=[*curve.call_ms, typical(times)])


def _exponent(sizes: list[int], times: list[float]) -> float | None:
    """The slope over the largest sizes, where fixed costs matter least."""
    points = list(zip(map(math.log, sizes), map(math.log, times), strict=False))[-_FITTED:]
    return round(linear_regression(*zip(*points, strict=True)).slope, 2) if len(points) > 1 else None
