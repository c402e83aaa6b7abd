"""`stress` and `compare` on LambChop, in the repository's own workspace, with every solution already built."""

import json
from dataclasses import replace
from statistics import median

from benchmarks import judge, peers, table, timing
from benchmarks.bench import REPOSITORY, Bench, Plan
from benchmarks.lambchop import SOLUTIONS
from benchmarks.timing import Contender

_STRESS_SECONDS, _SHELL_RUNS = 5, 20
_SPEEDUP_TARGET, _RATE_AIM, _TIME_TARGET_S = 10, 1000, 2

_NOTE = (
    "Figures are medians for whole commands, start-up included. The judge's reference is LambChop's other solutions. "
    "The shell loop runs a Python generator, two Python solutions and `cmp`, one at a time."
)


def run(bench: Bench, plan: Plan) -> str:
    rows = {
        "stress, runs a second": lambda: _stress_rate(bench, plan.rounds),
        "stress, find and shrink a bug, ms": lambda: _find_bug(bench, plan.rounds),
        "compare three solutions, ms": lambda: _compare(bench, plan.rounds),
    }
    return plan.report(["work", "judge", "shell", "ratio", "target"], rows, _NOTE)


def _stress_rate(bench: Bench, rounds: int) -> list[str]:
    def stress(*extent: str) -> Contender:
        arguments = ["stress", str(SOLUTIONS / "LambChop.py"), *extent, "--json"]
        return judge.contender(bench, REPOSITORY, arguments, r'"failure":\s*null')

    timing.run(stress("--runs", "1"))  # builds the reference
    timed, loop = stress("--seconds", str(_STRESS_SECONDS)), peers.stress_loop(bench, _SHELL_RUNS)
    rates, shell_rates = [], []
    for _ in range(rounds):
        elapsed_ms, output = timing.run(timed)
        rates.append(json.loads(output)["runs"] * 1000 / elapsed_ms)
        elapsed_ms, _output = timing.run(loop)
        shell_rates.append(_SHELL_RUNS * 1000 / elapsed_ms)
    rate, shell_rate = median(rates), median(shell_rates)
    targets = (
        table.outcome(f"{_SPEEDUP_TARGET}x", rate >= _SPEEDUP_TARGET * shell_rate),
        table.outcome(f"{_RATE_AIM:,} a second", rate >= _RATE_AIM),
    )
    return [f"{rate:,.0f}", f"{shell_rate:,.0f}", table.ratio(rate / shell_rate), "; ".join(targets)]


def _find_bug(bench: Bench, rounds: int) -> list[str]:
    """Each run takes a new seed, as a user's does."""
    arguments = ["stress", str(SOLUTIONS / "wrong" / "forgets_starter.py"), "--json"]
    contender = replace(judge.contender(bench, REPOSITORY, arguments, r'"verdict":\s*"WA"'), status=1)
    return judge.against_clock(contender, rounds, _TIME_TARGET_S)


def _compare(bench: Bench, rounds: int) -> list[str]:
    files = [SOLUTIONS / f"LambChop.{language}" for language in ("py", "cpp", "java")]
    all_ranked = rf'(?s)("rank":\s*\d.*?){{{len(files)}}}'
    contender = judge.contender(bench, REPOSITORY, ["compare", *files, "--json"], all_ranked)
    return judge.against_clock(contender, rounds, _TIME_TARGET_S)
