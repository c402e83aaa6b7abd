"""`batch` beside a shell loop and HumanEval, its memory as the submissions grow, and the cost of a cluster."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from benchmarks import judge, lambchop, peers, table, timing
from benchmarks.bench import Bench, Plan
from benchmarks.cluster import open_cluster
from benchmarks.timing import Contender

_SUBMISSIONS, _SHELL_SUBMISSIONS = 200, 10
_FEW, _MANY = 1000, 10_000
_SPEEDUP_TARGET, _MOST_GROWTH, _CLUSTER_SHARE = 10, 1.2, 0.8


@dataclass(frozen=True)
class Row:
    work: str
    measure: Callable[[], list[str]]


def run(bench: Bench, plan: Plan) -> str:
    cases = lambchop.stored_cases()
    local_ms = cache(lambda: _time(_batch(bench, _SUBMISSIONS, cases)))
    rows = [
        Row("beside the shell loop, ms", lambda: _beside_shell(bench, cases, local_ms())),
        Row("beside HumanEval, ms", lambda: _beside(local_ms(), _time(peers.human_eval(bench, _SUBMISSIONS, cases)))),
        Row(f"peak memory, {_FEW:,} beside {_MANY:,}, MB", lambda: _memory(bench, cases[:1])),
        Row("beside a cluster, ms", lambda: _beside_cluster(bench, cases, local_ms())),
    ]
    cells = [[row.work, *row.measure()] for row in plan.chosen(rows)]
    if not cells:
        return ""
    return (
        f"{table.markdown(['work', 'batch', 'other', 'ratio', 'target'], cells)}\n\n"
        f"Times are for {_SUBMISSIONS} different Python submissions of {len(cases)} cases. Each figure is that of a "
        "single run, whatever the rounds, and a ratio is the other figure over the first. The shell loop is timed on "
        f"{_SHELL_SUBMISSIONS} submissions and scaled. HumanEval runs all of a sample's cases in one process, with no "
        "sandbox. Memory is that of the judge's largest process, on a problem of one case. The cluster is a scheduler "
        "and one worker on loopback, on the same cores; the scheduler's CPU time includes its idle upkeep."
    )


def _batch(bench: Bench, submissions: int, cases: Sequence[lambchop.Case], *options: str) -> Contender:
    root = bench.new_folder("batch")
    lambchop.write_workspace(root, cases)
    records = (
        {"id": f"sample-{number}", "problem": "LambChop", "language": "py", "source": source}
        for number, source in enumerate(lambchop.sources(submissions))
    )
    lambchop.write_json_lines(root / "samples.jsonl", records)
    arguments = ["batch", "samples.jsonl", "--out", "results.jsonl", "--json", *options]
    return judge.contender(bench, root, arguments, rf'(?s)"AC":\s*{submissions}\b.*"judged":\s*{submissions}\b')


def _time(contender: Contender) -> float:
    return timing.run(contender)[0]


def _beside(local_ms: float, other_ms: float, target: str = "") -> list[str]:
    return [*map(table.milliseconds, (local_ms, other_ms)), table.ratio(other_ms / local_ms), target]


def _beside_shell(bench: Bench, cases: Sequence[lambchop.Case], local_ms: float) -> list[str]:
    shell_ms = _time(peers.shell_for_each(bench, _SHELL_SUBMISSIONS, cases)) * _SUBMISSIONS / _SHELL_SUBMISSIONS
    return _beside(local_ms, shell_ms, table.outcome(f"{_SPEEDUP_TARGET}x", shell_ms >= _SPEEDUP_TARGET * local_ms))


def _memory(bench: Bench, cases: Sequence[lambchop.Case]) -> list[str]:
    few, many = (timing.cost(_batch(bench, count, cases)).memory_mb for count in (_FEW, _MANY))
    target = table.outcome(f"flat (at most {_MOST_GROWTH}x)", many <= _MOST_GROWTH * few)
    return [f"{few:.1f}", f"{many:.1f}", table.ratio(many / few), target]


def _beside_cluster(bench: Bench, cases: Sequence[lambchop.Case], local_ms: float) -> list[str]:
    with open_cluster(bench) as cluster:
        warm_up, timed = (_batch(bench, count, cases, "--cluster", cluster.address) for count in (1, _SUBMISSIONS))
        timing.run(warm_up)
        start_ms = cluster.scheduler_cpu_ms()
        cluster_ms = _time(timed)
        each_ms = (cluster.scheduler_cpu_ms() - start_ms) / _SUBMISSIONS
    share = local_ms / cluster_ms
    target = table.outcome(f"{_CLUSTER_SHARE:.0%} of the local rate", share >= _CLUSTER_SHARE)
    return _beside(local_ms, cluster_ms, f"{target} ({share:.0%}); scheduler CPU {each_ms:.1f} ms a submission")
