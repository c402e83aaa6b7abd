"""What ten times the cases, or a case ten times the size, costs `submit` in time and memory."""

import random
from dataclasses import dataclass
from statistics import median

from benchmarks import judge, table, timing
from benchmarks.bench import Bench, Plan
from benchmarks.timing import Contender, Cost

_MOST_GROWTH = 11
_RUNS = ("first", "later")

# The solution does next to nothing, so the cost is the judge's.
_PROBLEM = "signature: long total(int[] numbers)\nconstraints:\n  numbers: {length: 1..10^6, each: 0..10^6}\n"
_SOLUTION = "class Total:\n    def total(self, numbers):\n        return sum(numbers)\n"


@dataclass(frozen=True)
class Load:
    cases: int
    numbers: int  # in each case


@dataclass(frozen=True)
class Row:
    work: str
    small: Load
    large: Load


_ROWS = (
    Row("1,000 to 10,000 cases", Load(1000, 20), Load(10_000, 20)),
    Row("10^5 to 10^6 numbers in a case", Load(1, 10**5), Load(1, 10**6)),
)


def run(bench: Bench, plan: Plan) -> str:
    cells = [line for row in plan.chosen(_ROWS) for line in _measure(bench, row, plan.rounds)]
    if not cells:
        return ""
    header = ["work", "run", "time, ms", "ratio", "peak memory, MB", "ratio", "target"]
    return (
        f"{table.markdown(header, cells)}\n\n"
        "Figures are medians, for a Python solution that sums its input. A first run reads the YAML, and a later one "
        "finds it in the cache. Memory is that of the judge's largest process."
    )


def _measure(bench: Bench, row: Row, rounds: int) -> list[list[str]]:
    contenders = {load: _submit(bench, load) for load in (row.small, row.large)}
    costs: dict[tuple[Load, str], list[Cost]] = {(load, which): [] for load in contenders for which in _RUNS}
    for _ in range(rounds):
        for load, contender in contenders.items():
            judge.clear_cache(bench)
            for which in _RUNS:
                costs[load, which].append(timing.cost(contender))
    return [[row.work, which, *_cells(costs[row.small, which], costs[row.large, which])] for which in _RUNS]


def _submit(bench: Bench, load: Load) -> Contender:
    rng, root = random.Random(1), bench.new_folder("judge")
    inputs = (rng.choices(range(10**6), k=load.numbers) for _ in range(load.cases))
    cases = "".join(f"  - args: [{numbers}]\n    expect: {sum(numbers)}\n" for numbers in inputs)
    (root / "problems").mkdir()
    (root / "problems" / "Total.yaml").write_text(f"{_PROBLEM}cases:\n{cases}")
    (root / "Total.py").write_text(_SOLUTION)
    return judge.passing(bench, root, root / "Total.py", load.cases)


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
