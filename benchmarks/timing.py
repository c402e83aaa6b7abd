"""Runs whole commands against the clock, and refuses to count a run that did not do the work."""

import re
import shlex
import statistics
import subprocess
import sys
import threading
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.bench import BenchmarkError

_PATIENCE_S = 30

# A program's ru_maxrss starts at its parent's size, so the parent has to be a bare interpreter.
_REPORT_COST = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - start, usage.ru_maxrss)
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
    status: int = 0  # the exit status of a run that did the work
    once: bool = False  # so slow that a race times it a single time, with no untimed run


@dataclass(frozen=True)
class Cost:
    time_ms: float
    memory_mb: float  # the resident peak of the largest among the command's process and those that it waited for


def edit(source: Path) -> None:
    """Append a unique comment, so that no cache has seen this file."""
    with source.open("a") as file:
        file.write(f"{'#' if source.suffix == '.py' else '//'} edit {uuid.uuid4().hex}\n")


def race(contenders: Sequence[Contender], rounds: int) -> dict[str, float]:
    """Each contender's median time in milliseconds, after one untimed run.

    They take turns, and each round has another one go first, so that a slow spell of the machine is shared.
    """
    for contender in contenders:
        if not contender.once:
            run(contender)
    times: dict[str, list[float]] = {contender.name: [] for contender in contenders}
    for number in range(rounds):
        first = number % len(contenders)
        for contender in (*contenders[first:], *contenders[:first]):
            if number == 0 or not contender.once:
                elapsed_ms, _ = run(contender)
                times[contender.name].append(elapsed_ms)
    return {name: statistics.median(samples) for name, samples in times.items()}


def medians(samples: Sequence[Callable[[], float]], rounds: int) -> list[float]:
    """Of what each of these gives as they take turns, after one round that does not count."""
    _, *counted = [[sample() for sample in samples] for _ in range(rounds + 1)]
    return [statistics.median(figures) for figures in zip(*counted, strict=True)]


@contextmanager
def running(command: Sequence[str], folder: Path, environment: Mapping[str, str]) -> Iterator[subprocess.Popen[str]]:
    """A program that lasts for the block, with its two outputs in one pipe, which it must not fill unread."""
    with subprocess.Popen(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def read_until(process: subprocess.Popen[str], pattern: str) -> re.Match[str]:
    """The match in the next line of its output that has one. A program that takes too long over it is killed."""
    patience, passed = threading.Timer(_PATIENCE_S, process.kill), ""
    patience.start()
    try:
        for line in process.stdout or ():
            if match := re.search(pattern, line):
                return match
            passed += line
    finally:
        patience.cancel()
    raise BenchmarkError(f"{process.args!r} must print a match for {pattern} in {_PATIENCE_S} s\n{passed[-2000:]}")


def discard_output(process: subprocess.Popen[str]) -> None:
    """From now until it ends, so that it never waits on a full pipe."""
    if process.stdout:
        threading.Thread(target=process.stdout.read, daemon=True).start()


def cost(contender: Contender) -> Cost:
    _, output = run(replace(contender, command=[sys.executable, "-I", "-S", "-c", _REPORT_COST, *contender.command]))
    seconds, kilobytes = output.split()[-2:]
    return Cost(float(seconds) * 1000, int(kilobytes) / 1024)


def run(contender: Contender) -> tuple[float, str]:
    """The time of one run in milliseconds, and its output."""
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
    if result.returncode != contender.status or not re.search(contender.proof, result.stdout):
        raise BenchmarkError(
            f"{contender.name} must exit with {contender.status} and print a match for {contender.proof}; "
            f"its status was {result.returncode}\n"
            f"$ {shlex.join(contender.command)}\n{result.stdout[-2000:]}{result.stderr[-2000:]}"
        )
    return elapsed_ms, result.stdout
