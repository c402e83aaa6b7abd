"""The whole `submit` command after an edit of the solution, beside oj, a shell loop, plain pytest and DMOJ."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from benchmarks import judge, lambchop, peers, table, timing
from benchmarks.bench import Bench, BenchmarkError, Plan

_PEERS = ("oj", "shell", "pytest", "DMOJ")
_MEMORY_TARGET_MB = 50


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
    empty_cache: bool = False
    peers_once: bool = False
    dmoj: bool = False


def run(bench: Bench, plan: Plan) -> str:
    stored, generated = lambchop.stored_cases(), lambchop.generated_cases(1000)
    rows = [
        Row("Python, 1 case", "py", stored[:1], dmoj=True),
        Row("Python, 71 cases", "py", stored, [Target("4x", 4), Target("1.5x pytest", 1.5, ("pytest",))], dmoj=True),
        Row("Python, 1,000 cases", "py", generated, [Target("8x", 8)]),
        Row("Python, 71 cases, empty cache", "py", stored, empty_cache=True),
        Row("C++, 71 cases", "cpp", stored, [Target("3x", 3)], dmoj=True),
        Row("C++, 1,000 cases", "cpp", generated, [Target("3x", 3)]),
        Row("C++, 71 cases, empty cache", "cpp", stored, [Target("within 20% of shell", 1 / 1.2, ("shell",))], True),
        Row("Java, 71 cases", "java", stored, [Target("2.5x", 2.5)]),
        Row("Java, 1,000 cases", "java", generated, [Target("10x", 10)], peers_once=True),
    ]
    header = ["work", "judge", *_PEERS, "against oj or shell", "against pytest", "against DMOJ", "target"]
    cells, dmoj_works = [], True
    for row in plan.chosen(rows):
        if row.dmoj and dmoj_works:
            dmoj_works = _try_dmoj(bench, row)
        cells.append(_cells(row, _measure(bench, replace(row, dmoj=row.dmoj and dmoj_works), plan.rounds)))
    if not cells:
        return ""
    memory_mb = timing.cost(judge.submit(bench, "py", stored)).memory_mb
    return (
        f"{table.markdown(header, cells)}\n\n"
        "Times are medians, in milliseconds. A ratio is the peer's time over the judge's; "
        "of oj and the shell loop, the faster counts. A peer's time with * is that of a single run. "
        "DMOJ's time includes the start of its judge, which a server pays only once.\n\n"
        f"Peak memory of the judge's largest process, for 71 Python cases: {memory_mb:.1f} MB "
        f"({table.outcome(f'target under {_MEMORY_TARGET_MB} MB', memory_mb < _MEMORY_TARGET_MB)})."
    )


def _try_dmoj(bench: Bench, row: Row) -> bool:
    """Whether it installs here and judges one case. If not, the reason is printed."""
    try:
        timing.run(peers.dmoj(bench, row.language, row.cases[:1]))
    except BenchmarkError as error:
        print(f"leaving DMOJ's column empty: {error}", file=sys.stderr)
        return False
    return True


def _measure(bench: Bench, row: Row, rounds: int) -> dict[str, float]:
    own = judge.submit(bench, row.language, row.cases, empty_cache=row.empty_cache)
    rivals = [peers.oj(bench, row.language, row.cases), peers.shell(bench, row.language, row.cases)]
    if row.language == "py":
        rivals.append(peers.pytest(bench, row.cases))
    if row.dmoj:
        rivals.append(peers.dmoj(bench, row.language, row.cases))
    return timing.race([own, *(replace(rival, once=row.peers_once) for rival in rivals)], rounds)


def _cells(row: Row, times: Mapping[str, float]) -> list[str]:
    def speedup(*rivals: str) -> float:
        return min(times[name] for name in rivals) / times["judge"]

    return [
        row.work,
        table.milliseconds(times["judge"]),
        *(table.milliseconds(times.get(name)) + "*" * (row.peers_once and name in times) for name in _PEERS),
        table.ratio(speedup("oj", "shell")),
        *(table.ratio(speedup(name) if name in times else None) for name in ("pytest", "DMOJ")),
        "; ".join(table.outcome(target.words, speedup(*target.rivals) >= target.speedup) for target in row.targets),
    ]
