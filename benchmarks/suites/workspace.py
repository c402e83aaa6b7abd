"""`submit` and `list` in a workspace of thousands of files, and `submit --watch` beside a fresh `submit`."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from statistics import median

from benchmarks import interfaces, judge, lambchop, table, timing
from benchmarks.bench import Bench, Plan
from benchmarks.task import Task
from benchmarks.timing import Contender

_MOST_SLOWDOWN, _LIST_TARGET_S = 1.2, 1
_SETTLE_S = 0.5  # for the watcher to become idle, as it is between a user's saves

_NOTE = (
    f"Times are medians, in milliseconds. `submit` and `list` work among {lambchop.MANY_PROBLEMS:,} problems and "
    f"{lambchop.MANY_SOLUTIONS:,} solutions, and `--watch` with LambChop alone. A ratio is the time over that of a "
    "fresh `submit` of the same Python solution with LambChop alone. A first run has an empty cache."
)


def run(bench: Bench, plan: Plan) -> str:
    small = cache(lambda: lambchop.task(bench, "py", lambchop.stored_cases()))
    large, rounds = cache(lambda: lambchop.among_many(bench, "py")), plan.rounds
    rows = {
        "submit, named after its class": lambda: _slowdown(bench, large(), small(), "LambChop", rounds),
        "submit, named otherwise": lambda: _slowdown(bench, large(), small(), "answer", rounds),
        "list, first run": lambda: _list(bench, large(), rounds, lambda: judge.clear_cache(bench)),
        "list, later": lambda: _list(bench, large(), rounds, lambda: None),
        "watch, from a save to its table": lambda: _watch(interfaces.command_line(bench, small()), rounds),
    }
    return plan.report(["work", "judge", "small submit", "ratio", "target"], rows, _NOTE)


def _slowdown(bench: Bench, large: Task, small: Task, stem: str, rounds: int) -> list[str]:
    contenders = [
        replace(interfaces.command_line(bench, replace(task, problem=stem)), name=str(task.root))
        for task in (large, small)
    ]
    large_ms, sample_ms = timing.race(contenders, rounds).values()
    return _beside(large_ms, sample_ms, f"at most {_MOST_SLOWDOWN}x", _MOST_SLOWDOWN)


def _list(bench: Bench, task: Task, rounds: int, before: Callable[[], None]) -> list[str]:
    contender = judge.contender(bench, task.root, ["list"], rf"\A.*\n-.*\n(\w+ +\d+ .*\n){{{lambchop.MANY_PROBLEMS}}}")
    return judge.against_clock(replace(contender, before=before), rounds, _LIST_TARGET_S)


def _watch(fresh: Contender, rounds: int) -> list[str]:
    fresh_ms, times = timing.race([fresh], rounds)[fresh.name], []
    with timing.running([*fresh.command, "--watch"], fresh.folder, fresh.environment) as watcher:
        timing.read_until(watcher, fresh.proof)
        for _ in range(rounds):
            time.sleep(_SETTLE_S)
            start = time.perf_counter()
            fresh.before()
            timing.read_until(watcher, fresh.proof)
            times.append((time.perf_counter() - start) * 1000)
    return _beside(median(times), fresh_ms, "sooner", 1)


def _beside(time_ms: float, sample_ms: float, target: str, most: float) -> list[str]:
    ratio = time_ms / sample_ms
    return [*map(table.milliseconds, (time_ms, sample_ms)), table.ratio(ratio), table.outcome(target, ratio <= most)]
