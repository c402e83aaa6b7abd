"""The whole `submit` command after an edit of the solution, beside oj, a shell loop, plain pytest and DMOJ."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from benchmarks import interfaces, lambchop, peers, table, timing
from benchmarks.bench import Bench, BenchmarkError, Plan

_PEERS = ("oj", "shell", "pytest", "DMOJ")
_MEMORY_TARGET_MB = 50
_NOTE = (
    "Times are medians, in milliseconds. A ratio is the peer's time over the judge's; of oj and the shell loop, the "
    "faster counts. A peer's time with * is that of a single run. DMOJ's time includes the start of its judge, which a "
    "server pays only once."
)


@dataclass(frozen=True)
class Target:
    """The judge must be `speedup` times as fast as the fastest of `rivals`."""

    words: str
    speedup: float
    rivals: tuple[str, ...] = ("oj", "shell")


@dataclass(frozen=True)
class Row:
    work: str
    language: str
    cases: Sequence[lambchop.Case]
    targets: Sequence[Target] = ()
    peers_once: bool = False
    dmoj: bool = False


def run(bench: Bench, plan: Plan) -> str:
    stored, generated = lambchop.stored_cases(), lambchop.generated_cases(1000)
    ahead, twice = Target("ahead of pytest", 1, ("pytest",)), Target("2x pytest", 2, ("pytest",))
    rows = [
        Row("Python, 1 case", "py", stored[:1], [Target("2x oj", 2, ("oj",))], dmoj=True),
        Row("Python, 71 cases", "py", stored, [Target("4x", 4), twice], dmoj=True),
        Row("Python, 1,000 cases", "py", generated, [Target("8x", 8), ahead]),
        Row("C++, 71 cases", "cpp", stored, [Target("4x", 4)], dmoj=True),
        Row("C++, 1,000 cases", "cpp", generated, [Target("4x", 4)]),
        Row("Java, 71 cases", "java", stored, [Target("4x", 4)]),
        Row("Java, 1,000 cases", "java", generated, [Target("10x", 10)], peers_once=True),
    ]
    header = ["work", "judge", *_PEERS, "against oj or shell", "against pytest", "against DMOJ", "target"]
    has_dmoj = cache(lambda: _try_dmoj(bench))
    measures = {row.work: partial(_cells, bench, row, has_dmoj, plan.rounds) for row in rows}
    if not (report := plan.report(header, measures, _NOTE)):
        return ""
    memory_mb = timing.cost(interfaces.command_line(bench, lambchop.task(bench, "py", stored))).memory_mb
    return (
        f"{report}\n\nPeak memory of the judge's largest process, for 71 Python cases: {memory_mb:.1f} MB "
        f"({table.outcome(f'target under {_MEMORY_TARGET_MB} MB', memory_mb < _MEMORY_TARGET_MB)})."
    )


def _try_dmoj(bench: Bench) -> bool:
    """Whether it installs here and judges one case. If not, the reason is printed."""
    try:
        timing.run(peers.dmoj(bench, lambchop.task(bench, "py", lambchop.stored_cases()[:1])))
    except BenchmarkError as error:
        print(f"leaving DMOJ's column empty: {error}", file=sys.stderr)
        return False
    return True


def _cells(bench: Bench, row: Row, has_dmoj: Callable[[], bool], rounds: int) -> list[str]:
    task = lambchop.task(bench, row.language, row.cases)
    rivals = [peers.oj(bench, task), peers.shell(bench, task)]
    if row.language == "py":
        rivals.append(peers.pytest(bench, task, row.cases))
    if row.dmoj and has_dmoj():
        rivals.append(peers.dmoj(bench, task))
    own = interfaces.command_line(bench, task)
    times = timing.race([own, *(replace(rival, once=row.peers_once) for rival in rivals)], rounds)

    def speedup(*rivals: str) -> float:
        return min(times[name] for name in rivals) / times["judge"]

    return [
        table.milliseconds(times["judge"]),
        *(table.milliseconds(times.get(name)) + "*" * (row.peers_once and name in times) for name in _PEERS),
        table.ratio(speedup("oj", "shell")),
        *(table.ratio(speedup(name) if name in times else None) for name in ("pytest", "DMOJ")),
        "; ".join(table.outcome(target.words, speedup(*target.rivals) >= target.speedup) for target in row.targets),
    ]
