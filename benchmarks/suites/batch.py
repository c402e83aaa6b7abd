"""`batch` beside a shell loop and HumanEval, its memory as the submissions grow, and the cost of a cluster."""

from collections.abc import Sequence
from dataclasses import replace

from benchmarks import judge, lambchop, peers, table, timing
from benchmarks.bench import Bench, Plan
from benchmarks.cluster import open_cluster
from benchmarks.timing import Contender

_SUBMISSIONS, _SHELL_SUBMISSIONS = 200, 10
_FEW, _MANY = 1000, 10_000
_SPEEDUP_TARGET, _MOST_GROWTH, _CLUSTER_SHARE = 10, 1.2, 0.8

_NOTE = (
    f"Times are for {_SUBMISSIONS} different Python submissions of 71 cases, and a ratio is the other figure over the "
    f"first. The shell loop is timed on {_SHELL_SUBMISSIONS} submissions and scaled. Memory is that of the judge's "
    "largest process in a single run, on a problem of one case; the rest are medians. HumanEval runs all of a sample's "
    "cases in one process, with no sandbox. The cluster is a scheduler and one worker on loopback, on the same cores; "
    "the scheduler's CPU time includes its idle upkeep."
)


def run(bench: Bench, plan: Plan) -> str:
    cases = lambchop.stored_cases()
    rows = {
        "shell loop, ms": lambda: _beside_shell(bench, cases, plan.rounds),
        "HumanEval, ms": lambda: _beside(
            *_race(bench, cases, peers.human_eval(bench, _SUBMISSIONS, cases), plan.rounds)
        ),
        f"peak memory at {_FEW:,} and {_MANY:,}, MB": lambda: _memory(bench, cases[:1]),
        "cluster, ms": lambda: _beside_cluster(bench, cases, plan.rounds),
    }
    return plan.report(["beside", "batch", "other", "ratio", "target"], rows, _NOTE)


def _batch(bench: Bench, submissions: int, cases: Sequence[lambchop.Case], *options: str) -> Contender:
    root = lambchop.task(bench, "py", cases).root
    records = (
        {"id": f"sample-{number}", "problem": "LambChop", "language": "py", "source": source}
        for number, source in enumerate(lambchop.sources(submissions))
    )
    lambchop.write_json_lines(root / "samples.jsonl", records)
    arguments = ["batch", "samples.jsonl", "--out", "results.jsonl", "--json", *options]
    proof = rf'(?s)"AC":\s*{submissions}\b.*"judged":\s*{submissions}\b'

    def before() -> None:
        (root / "results.jsonl").unlink(missing_ok=True)
        judge.clear_cache(bench)

    return replace(judge.contender(bench, root, arguments, proof), before=before)


def _race(bench: Bench, cases: Sequence[lambchop.Case], other: Contender, rounds: int) -> tuple[float, float]:
    local_ms, other_ms = timing.race([_batch(bench, _SUBMISSIONS, cases), other], rounds).values()
    return local_ms, other_ms


def _beside(local_ms: float, other_ms: float, target: str = "") -> list[str]:
    return [*map(table.milliseconds, (local_ms, other_ms)), table.ratio(other_ms / local_ms), target]


def _beside_shell(bench: Bench, cases: Sequence[lambchop.Case], rounds: int) -> list[str]:
    loop = peers.shell_for_each(bench, _SHELL_SUBMISSIONS, lambchop.task(bench, "py", cases))
    local_ms, loop_ms = _race(bench, cases, loop, rounds)
    shell_ms = loop_ms * _SUBMISSIONS / _SHELL_SUBMISSIONS
    return _beside(local_ms, shell_ms, table.outcome(f"{_SPEEDUP_TARGET}x", shell_ms >= _SPEEDUP_TARGET * local_ms))


def _memory(bench: Bench, cases: Sequence[lambchop.Case]) -> list[str]:
    few, many = (timing.cost(_batch(bench, count, cases)).memory_mb for count in (_FEW, _MANY))
    target = table.outcome(f"flat (at most {_MOST_GROWTH}x)", many <= _MOST_GROWTH * few)
    return [f"{few:.1f}", f"{many:.1f}", table.ratio(many / few), target]


def _beside_cluster(bench: Bench, cases: Sequence[lambchop.Case], rounds: int) -> list[str]:
    with open_cluster(bench) as cluster:
        remote = replace(_batch(bench, _SUBMISSIONS, cases, "--cluster", cluster.address), name="cluster")
        local_ms, cluster_ms = _race(bench, cases, remote, rounds)
        start_ms = cluster.scheduler_cpu_ms()
        timing.run(remote)
        each_ms = (cluster.scheduler_cpu_ms() - start_ms) / _SUBMISSIONS
    share = local_ms / cluster_ms
    target = table.outcome(f"{_CLUSTER_SHARE:.0%} of the local rate", share >= _CLUSTER_SHARE)
    return _beside(local_ms, cluster_ms, f"{target} ({share:.0%}); scheduler CPU {each_ms:.1f} ms a submission")
