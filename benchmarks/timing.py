"""Runs whole commands against the clock, and refuses to count a run that did not do the work."""

import re
import shlex
import statistics
import subprocess
import sys
import time
import uuid
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.bench import BenchmarkError

# A program's ru_maxrss starts at its parent's size, so the parent has to be a bare interpreter.
_REPORT_PEAK = """
import os, sys
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print(usage.ru_maxrss)
sys.exit(os.waitstatus_to_exitcode(status))
"""


@dataclass(frozen=True)
class Contender:
    name: str
    command: Sequence[str]
    folder: Path
    environment: Mapping[str, str]
    proof: str  # a regular expression that the output matches only if all the work was done
    before: Callable[[], None] = lambda: None  # off the clock, as is `after`
    after: Callable[[], None] = lambda: None


def edit(source: Path) -> None:
    """Append a unique comment, so that no cache has seen this file."""
    with source.open("a") as file:
        file.write(f"{'#' if source.suffix == '.py' else '//'} edit {uuid.uuid4().hex}\n")


def race(contenders: Sequence[Contender], rounds: int) -> dict[str, float]:
    """Each contender's median time in milliseconds, after one untimed run.

    They take turns, and each round has another one go first, so that a slow spell of the machine is shared.
    """
    for contender in contenders:
        _run(contender)
    times: dict[str, list[float]] = {contender.name: [] for contender in contenders}
    for number in range(rounds):
        first = number % len(contenders)
        for contender in (*contenders[first:], *contenders[:first]):
            elapsed_ms, _ = _run(contender)
            times[contender.name].append(elapsed_ms)
    return {name: statistics.median(samples) for name, samples in times.items()}


def peak_memory_mb(contender: Contender) -> float:
    """The peak resident memory of the largest among the command's process and those that it waited for."""
    _, output = _run(replace(contender, command=[sys.executable, "-I", "-S", "-c", _REPORT_PEAK, *contender.command]))
    return int(output.split()[-1]) / 1024


def _run(contender: Contender) -> tuple[float, str]:
    contender.before()
    try:
        start = time.perf_counter()
        result = subprocess.run(
            contender.command,
            cwd=contender.folder,
            env=contender.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )
        elapsed_ms = (time.perf_counter() - start) * 1000
    finally:
        contender.after()
    if result.returncode != 0 or not re.search(contender.proof, result.stdout):
        raise BenchmarkError(
            f"{contender.name} must exit with 0 and print a match for {contender.proof}; its status was "
            f"{result.returncode}\n$ {shlex.join(contender.command)}\n{result.stdout[-2000:]}{result.stderr[-2000:]}"
        )
    return elapsed_ms, result.stdout
