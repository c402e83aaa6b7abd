"""`submit` and `list` in a workspace of thousands of files, and `submit --watch` beside a fresh `submit`."""

import shutil
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from statistics import median

from benchmarks import judge, lambchop, table, timing
from benchmarks.bench import REPOSITORY, Bench, Plan
from benchmarks.timing import Contender

_PROBLEMS, _SOLUTIONS = 2000, 5000
_MOST_SLOWDOWN, _LIST_TARGET_S = 1.2, 1
_SUFFIXES = (".py", ".cpp", ".java")
_SETTLE_S = 0.5  # for the watcher to become idle, as it is between a user's saves


@dataclass(frozen=True)
class Row:
    work: str
    measure: Callable[[], list[str]]


def run(bench: Bench, plan: Plan) -> str:
    sample, large = cache(lambda: _sample(bench)), cache(lambda: _enlarge(_sample(bench)))
    rounds = plan.rounds
    rows = [
        Row("submit, named after its class", lambda: _slowdown(bench, large(), sample(), "LambChop.py", rounds)),
        Row("submit, named otherwise", lambda: _slowdown(bench, large(), sample(), "answer.py", rounds)),
        Row("list, first run", lambda: _list(bench, large(), rounds, lambda: judge.clear_cache(bench))),
        Row("list, later", lambda: _list(bench, large(), rounds, lambda: None)),
        Row("watch, from a save to its table", lambda: _watch(_submit(bench, sample(), "LambChop.py"), rounds)),
    ]
    cells = [[row.work, *row.measure()] for row in plan.chosen(rows)]
    if not cells:
        return ""
    return (
        f"{table.markdown(['work', 'judge', 'sample submit', 'ratio', 'target'], cells)}\n\n"
        f"Times are medians, in milliseconds. `submit` and `list` work among {_PROBLEMS:,} problems and "
        f"{_SOLUTIONS:,} solutions, and `--watch` in the sample workspace. A ratio is the time over that of a fresh "
        "`submit` of the same Python LambChop in the sample workspace. A first run has an empty cache."
    )


def _sample(bench: Bench) -> Path:
    root = bench.new_folder("workspace")
    for name in ("problems", "testdata", "solutions"):
        shutil.copytree(REPOSITORY / name, root / name)
    shutil.copy(lambchop.SOLUTIONS / "LambChop.py", root / "solutions" / "LambChop" / "answer.py")
    return root


def _enlarge(root: Path) -> Path:
    """Fill it up with LambChop and its solutions under other names."""
    names = [f"Filler{number}" for number in range(_PROBLEMS - len(list(root.glob("problems/*.yaml"))))]
    copies = [(lambchop.PROBLEM, name, root / "problems") for name in names]
    solutions = [
        (lambchop.SOLUTIONS / f"LambChop{suffix}", name, root / "solutions" / name)
        for suffix in _SUFFIXES
        for name in names
    ]
    copies += solutions[: _SOLUTIONS - sum(path.suffix in _SUFFIXES for path in root.glob("solutions/**/*"))]
    for original, name, folder in copies:
        folder.mkdir(exist_ok=True)
        (folder / f"{name}{original.suffix}").write_text(original.read_text().replace("LambChop", name))
    return root


def _submit(bench: Bench, root: Path, name: str) -> Contender:
    solution = root / "solutions" / "LambChop" / name
    contender = judge.passing(bench, root, solution, len(lambchop.stored_cases()))
    return replace(contender, name=str(root), before=lambda: timing.edit(solution))


def _slowdown(bench: Bench, large: Path, sample: Path, name: str, rounds: int) -> list[str]:
    large_ms, sample_ms = timing.race([_submit(bench, root, name) for root in (large, sample)], rounds).values()
    return _beside(large_ms, sample_ms, f"at most {_MOST_SLOWDOWN}x", _MOST_SLOWDOWN)


def _list(bench: Bench, root: Path, rounds: int, before: Callable[[], None]) -> list[str]:
    contender = judge.contender(bench, root, ["list"], rf"\A.*\n-.*\n(\w+ +\d+ .*\n){{{_PROBLEMS}}}")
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
