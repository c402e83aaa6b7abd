"""The whole `submit` command after an edit of the solution, beside oj, a shell loop and plain pytest."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from benchmarks import judge, lambchop, peers, table, timing
from benchmarks.bench import Bench

_CONTENDERS = ("judge", "oj", "shell", "pytest")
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


def run(bench: Bench, rounds: int) -> str:
    stored, generated = lambchop.stored_cases(), lambchop.generated_cases(1000)
    rows = [
        Row("Python, 1 case", "py", stored[:1]),
        Row("Python, 71 cases", "py", stored, [Target("4x", 4), Target("1.5x pytest", 1.5, ("pytest",))]),
        Row("Python, 1,000 cases", "py", generated, [Target("8x", 8)]),
        Row("Python, 71 cases, empty cache", "py", stored, empty_cache=True),
        Row("C++, 71 cases", "cpp", stored, [Target("3x", 3)]),
        Row("C++, 1,000 cases", "cpp", generated, [Target("3x", 3)]),
        Row("C++, 71 cases, empty cache", "cpp", stored, [Target("within 20% of shell", 1 / 1.2, ("shell",))], True),
    ]
    header = ["work", *_CONTENDERS, "against oj or shell", "against pytest", "target"]
    cells = [_cells(row, _measure(bench, row, rounds)) for row in rows]
    memory_mb = timing.peak_memory_mb(judge.submit(bench, "py", stored))
    return (
        f"{table.markdown(header, cells)}\n\n"
        "Times are medians, in milliseconds. A ratio is the peer's time over the judge's; "
        "of oj and the shell loop, the faster counts.\n\n"
        f"Peak memory of the judge's largest process, for 71 Python cases: {memory_mb:.1f} MB "
        f"(target under {_MEMORY_TARGET_MB} MB: {_outcome(memory_mb < _MEMORY_TARGET_MB)})."
    )


def _measure(bench: Bench, row: Row, rounds: int) -> dict[str, float]:
    print(f"timing {row.work}", file=sys.stderr)
    contenders = [
        judge.submit(bench, row.language, row.cases, empty_cache=row.empty_cache),
        peers.oj(bench, row.language, row.cases),
        peers.shell(bench, row.language, row.cases),
    ]
    if row.language == "py":
        contenders.append(peers.pytest(bench, row.cases))
    return timing.race(contenders, rounds)


def _cells(row: Row, times: Mapping[str, float]) -> list[str]:
    def speedup(*rivals: str) -> float:
        return min(times[name] for name in rivals) / times["judge"]

    return [
        row.work,
        *(table.milliseconds(times.get(name)) for name in _CONTENDERS),
        table.ratio(speedup("oj", "shell")),
        table.ratio(speedup("pytest") if "pytest" in times else None),
        "; ".join(f"{target.words}: {_outcome(speedup(*target.rivals) >= target.speedup)}" for target in row.targets),
    ]


def _outcome(met: bool) -> str:
    return "met" if met else "MISSED"
