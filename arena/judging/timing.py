"""Times methods, finely enough to rank calls that take microseconds.

A first call in a new process mostly measures page faults. So the driver repeats a short call, each time with the
solution loaded anew and new arguments, and reports the quickest. Solutions take turns, round after round, so that a
slow spell of the machine falls on all.
"""

import time
from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

from arena.judging.options import Options
from arena.judging.outcomes import Call
from arena.judging.runner import Runner
from arena.languages.source import Solution
from arena.model.problem import Problem
from arena.model.types import Value

_LEAST_ROUNDS, _MOST_ROUNDS = 4, 12
_SECONDS = 1.0


class Timing(NamedTuple):
    rounds: list[list[float]]  # milliseconds, by round and input

    @property
    def typical_ms(self) -> list[float]:
        """For each input, the median of the quicker half of the rounds: noise only ever adds."""
        return [median(sorted(times)[: (len(times) + 1) // 2]) for times in zip(*self.rounds, strict=True)]

    def mean_ms(self, shares: list[float]) -> float:
        return _weighted(self.typical_ms, shares)

    def rounds_ms(self, shares: list[float]) -> list[float]:
        return [_weighted(times, shares) for times in self.rounds]


def _weighted(times: list[float], shares: list[float]) -> float:
    return sum(value * share for value, share in zip(times, shares, strict=True))


def method_ms(call: Call) -> float:
    """The driver's clock also runs while the process waits for a core, and the kernel's counts more than the method."""
    return max(1e-6, call.time_ms if call.failure else min(call.method_ms, call.time_ms or call.method_ms))


def time_calls(
    solutions: list[Solution], problem: Problem, inputs: list[list[Value]], options: Options
) -> list[Timing]:
    timings = [Timing([]) for _ in solutions]
    with ExitStack() as stack:
        runners = [stack.enter_context(Runner(each, problem, options._replace(timing=True))) for each in solutions]
        turns, began = list(zip(runners, timings, strict=True)), time.monotonic()
        for number in range(_MOST_ROUNDS):
            if number >= _LEAST_ROUNDS and time.monotonic() - began > _SECONDS:
                break
            for runner, timing in turns[:: -1 if number % 2 else 1]:
                timing.rounds.append([method_ms(call) for call in runner.run(inputs)])
    return timings
