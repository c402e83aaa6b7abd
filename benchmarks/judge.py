"""The judge as a contender, and the care of its cache between runs."""

import fcntl
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from benchmarks import table
from benchmarks.bench import REPOSITORY, Bench, BenchmarkError
from benchmarks.timing import Contender, race


def contender(bench: Bench, root: Path, arguments: Sequence[str | Path], proof: str) -> Contender:
    """Any command of the judge, in the workspace at `root`."""
    if sys.prefix == sys.base_prefix:
        raise BenchmarkError("run this from the project's virtual environment: .venv/bin/python -m benchmarks")
    command = [sys.executable, *map(str, [REPOSITORY / "judge.py", *arguments, "--root", root])]
    return Contender("judge", command, root, bench.environment, proof, after=lambda: wait_for_warming(bench))


def against_clock(command: Contender, rounds: int, target_s: float) -> list[str]:
    """The cells of a row with no rival: the time, no rival's time, no ratio, and the outcome."""
    time_ms = race([command], rounds)[command.name]
    return [table.milliseconds(time_ms), "", "", table.outcome(f"{target_s} s", time_ms <= target_s * 1000)]


def clear_cache(bench: Bench) -> None:
    with suppress(FileNotFoundError):
        shutil.rmtree(bench.cache / "arena-judge")


def forget_problems(bench: Bench) -> None:
    for problem in (bench.cache / "arena-judge").glob("problem-*"):
        problem.unlink()


def wait_for_warming(bench: Bench) -> None:
    """Wait out the background build of a precompiled header, which would take a core from the next contender."""
    with suppress(FileNotFoundError), (bench.cache / "arena-judge" / "warming.lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
