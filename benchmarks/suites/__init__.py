"""One module a suite. Each has `run(bench, rounds)`, which returns its report as Markdown."""

from collections.abc import Callable

from benchmarks.bench import Bench
from benchmarks.suites import submit

SUITES: dict[str, Callable[[Bench, int], str]] = {"submit": submit.run}
