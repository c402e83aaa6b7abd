"""What ten times the cases, or a case ten times the size, costs `submit` in time and memory."""

import random
from dataclasses import dataclass
from functools import partial
from statistics import median

from benchmarks import judge, table, timing
from benchmarks.bench import Bench, Plan
from benchmarks.timing import Contender, Cost

_MOST_GROWTH = 11
_NOTE = (
    "Figures are medians, for a Python solution that sums its input. A first run reads the YAML, and a later one finds "
    "it in the cache. Memory is that of the judge's largest process."
)

# The solution does next to nothing, so the cost is the judge's.
_PROBLEM = "signature: long total(int[] numbers)\nconstraints:\n  numbers: {length: 1..10^6, each: 0..10^6}\n"
_SOLUTION = "class Total:\n    def total(self, numbers):\n        return sum(numbers)\n"


@dataclass(frozen=True)
class Load:
    cases: int
    numbers: int  # in each case


_STEPS = {
    "1,000 to 10,000 cases": (Load(1000, 20), Load(10_000, 20)),
    "10^5 to 10^6 numbers in a case": (Load(1, 10**5), Load(1, 10**6)),
}


def run(bench: Bench, plan: Plan) -> str:
    rows = {
        f"{step}, {'first' if first else 'later'} run": partial(_measure, bench, loads, first, plan.rounds)
        for step, loads in _STEPS.items()
        for first in (True, False)
    }
    return plan.report(["work", "time, ms", "ratio", "peak memory, MB", "ratio", "target"], rows, _NOTE)


def _measure(bench: Bench, loads: tuple[Load, Load], first: bool, rounds: int) -> list[str]:
    def cost(contender: Contender) -> Cost:
        judge.clear_cache(bench)
        if not first:
            timing.run(contender)
        return timing.cost(contender)

    small, large = (_submit(bench, load) for load in loads)
    pairs = [(cost(small), cost(large)) for _ in range(rounds)]
    return _cells([pair[0] for pair in pairs], [pair[1] for pair in pairs])


def _submit(bench: Bench, load: Load) -> Contender:
    rng, root = random.Random(1), bench.new_folder("judge")
    inputs = (rng.choices(range(10**6), k=load.numbers) for _ in range(load.cases))
    cases = "".join(f"  - args: [{numbers}]\n    expect: {sum(numbers)}\n" for numbers in inputs)
    (root / "problems").mkdir()
    (root / "problems" / "Total.yaml").write_text(f"{_PROBLEM}cases:\n{cases}")
    (root / "Total.py").write_text(_SOLUTION)
    return judge.contender(bench, root, ["submit", "Total.py"], rf"\b{load.cases}/{load.cases} passed")


def _cells(small_runs: list[Cost], large_runs: list[Cost]) -> list[str]:
    small, large = (
        Cost(median(cost.time_ms for cost in runs), median(cost.memory_mb for cost in runs))
        for runs in (small_runs, large_runs)
    )
    time_ratio, memory_ratio = large.time_ms / small.time_ms, large.memory_mb / small.memory_mb
    return [
        f"{table.milliseconds(small.time_ms)} to {table.milliseconds(large.time_ms)}",
        table.ratio(time_ratio),
        f"{small.memory_mb:.0f} to {large.memory_mb:.0f}",
        table.ratio(memory_ratio),
        table.outcome(f"at most {_MOST_GROWTH}x", max(time_ratio, memory_ratio) <= _MOST_GROWTH),
    ]
