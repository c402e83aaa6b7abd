"""Solutions side by side: their verdicts, where their answers differ, and which is faster."""

from contextlib import closing
from math import ceil
from typing import NamedTuple

from arena.judging.checker import Checker
from arena.judging.options import Options
from arena.judging.parallel import each
from arena.judging.submit import submit
from arena.judging.timing import Timing, time_calls
from arena.languages.source import Solution
from arena.model.answers import difference
from arena.model.problem import Problem
from arena.model.verdict import CaseResult, Report, Verdict

_SLOWEST_CASES, _OTHER_CASES = 20, 60
_TELLING_RATIO, _TELLING_SHARE = 1.2, 0.75


class Standing(NamedTuple):
    """Only an accepted solution is timed and ranked."""

    report: Report
    call_ms: float | None = None  # in the method itself, for the average case
    spread_ms: float | None = None  # half the range of the rounds
    rank: int | None = None
    case_ms: dict[int, float] = {}  # for each of the cases that were timed


class Comparison(NamedTuple):
    problem: str
    solutions: list[Standing]
    differ: list[int]


def compare(solutions: list[Solution], problem: Problem, options: Options) -> Comparison:
    checker = Checker(problem)

    def judged(at: int, options: Options) -> tuple[int, Report]:
        return at, submit(solutions[at], problem, options, checker)

    with closing(each(judged, range(len(solutions)), options)) as results:
        reports = [report for _, report in sorted(results)]
    standings = [Standing(report) for report in reports]
    if accepted := [at for at, report in enumerate(reports) if report.verdict == Verdict.AC]:
        weights = _timed_cases([reports[at] for at in accepted])
        inputs = [problem.cases[number].args for number in weights]
        timings = time_calls([solutions[at] for at in accepted], problem, inputs, options)
        shares = [weight / len(problem.cases) for weight in weights.values()]
        for at, timing, rank in zip(accepted, timings, _ranks(timings, shares), strict=True):
            rounds = timing.rounds_ms(shares)
            case_ms = dict(zip(weights, timing.typical_ms, strict=True))
            standings[at] = Standing(
                reports[at], timing.mean_ms(shares), (max(rounds) - min(rounds)) / 2, rank, case_ms
            )
    by_case = zip(*(report.cases for report in reports if report.cases), strict=True)
    return Comparison(problem.name, standings, [results[0].case for results in by_case if _differ(results, checker)])


def _timed_cases(reports: list[Report]) -> dict[int, float]:
    """Each with the number of cases that it stands for: the slowest for themselves, and a sample for the rest."""
    slowest = [
        max(result.time_ms or 0 for result in results)
        for results in zip(*(each.cases for each in reports), strict=True)
    ]
    order = sorted(range(len(slowest)), key=lambda number: -slowest[number])
    top, rest = order[:_SLOWEST_CASES], order[_SLOWEST_CASES:]
    sample = rest[:: max(1, ceil(len(rest) / _OTHER_CASES))]
    return dict(sorted([*((number, 1.0) for number in top), *((number, len(rest) / len(sample)) for number in sample)]))


def _ranks(timings: list[Timing], shares: list[float]) -> list[int]:
    """A solution is behind the first of a rank only if it is clearly slower, and was so in most rounds."""
    order = sorted(range(len(timings)), key=lambda at: timings[at].mean_ms(shares))
    ranks, leader = dict.fromkeys(order, 1), order[0]
    for place, at in enumerate(order, 1):
        ours, theirs = timings[at], timings[leader]
        lost = [a > b for a, b in zip(ours.rounds_ms(shares), theirs.rounds_ms(shares), strict=True)]
        if ours.mean_ms(shares) > _TELLING_RATIO * theirs.mean_ms(shares) and sum(lost) >= _TELLING_SHARE * len(lost):
            leader, ranks[at] = at, place
        ranks[at] = ranks[leader]
    return [ranks[at] for at in range(len(timings))]


def _differ(results: tuple[CaseResult, ...], checker: Checker) -> bool:
    """Two right answers never differ; two wrong ones do unless they are the same, as do an answer and a crash."""
    first, *others = [result for result in results if result.verdict != Verdict.SKIP] or [results[0]]
    return any(
        other.verdict != first.verdict or (first.verdict == Verdict.WA and not _same(other, first, checker))
        for other in others
    )


def _same(left: CaseResult, right: CaseResult, checker: Checker) -> bool:
    if left.got is None or right.got is None:
        return left.got is right.got
    return not difference(checker.problem, left.got, right.got)
