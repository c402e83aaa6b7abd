"""How a submission is judged."""

import os
from collections.abc import Callable
from typing import NamedTuple

from arena.model.problem import Limits, Problem
from arena.model.verdict import CaseResult


class Options(NamedTuple):
    cases: tuple[int, ...] | None = None  # all of them if None
    all: bool = False  # go on after three time-outs
    first_failure: bool = False  # stop there: the verdict is known
    jobs: int = 0  # cases at once; 0 is one a core
    seconds: float | None = None
    megabytes: float | None = None
    sanitize: bool = False
    timing: bool = False  # repeat short calls, to time them well
    confined: bool = True
    hidden: tuple[str, ...] = ()  # more to keep from the solution, even if it lies among the system's libraries
    on_warnings: Callable[[list[str]], None] | None = None
    on_case: Callable[[CaseResult], None] | None = None
    pulse: Callable[[], None] | None = None  # called at least ten times a second, and cancels by raising
    meanwhile: Callable[[], None] | None = None  # work to do while the sandbox is busy

    @property
    def width(self) -> int:
        return self.jobs or len(os.sched_getaffinity(0))

    def limits(self, problem: Problem) -> Limits:
        return Limits(self.seconds or problem.limits.seconds, self.megabytes or problem.limits.megabytes)
