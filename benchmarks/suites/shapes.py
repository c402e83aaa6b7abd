"""The whole `submit` after an edit, on inputs and solutions of many shapes, and through the Python API and pytest."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from benchmarks import judge, lambchop, peers, table, timing, workloads
from benchmarks.bench import REPOSITORY, Bench, BenchmarkError, Plan
from benchmarks.lambchop import Case
from benchmarks.timing import Contender
from benchmarks.workloads import Workload

_LANGUAGES = {"py": "Python", "cpp": "C++", "java": "Java"}
_PEERS = ("oj", "shell", "pytest")
_OTHER_INCLUDES = "#include <algorithm>\n#include <iostream>\n#include <map>\n#include <string>\n#include <vector>"
_API_CALL = "import arena; report = arena.submit('LambChop.py', root='.'); print(report.passed, 'passed')"
_XARGS_FAILED = 123


@dataclass(frozen=True)
class Row:
    work: str
    contenders: Callable[[], Sequence[Contender]]  # the judge first


def run(bench: Bench, plan: Plan) -> str:
    cells = [_cells(row, plan.rounds) for row in plan.chosen(_rows(bench))]
    if not cells:
        return ""
    return (
        f"{table.markdown(['work', 'judge', *_PEERS, *(f'against {name}' for name in _PEERS)], cells)}\n\n"
        "Times are medians, in milliseconds. A ratio is the peer's time over the judge's. With one round, the peers "
        "have no untimed run. A first run reads the YAML, and every other finds it in the cache. Out of time, the "
        "judge has `--all`, so that it runs every case as the peers do."
    )


def _rows(bench: Bench) -> Iterator[Row]:
    stored, root_of = lambchop.stored_cases(), cache(lambda workload: workload.write_cases(bench))

    def shaped(workload: Workload, language: str, verdict: str = "AC", first: bool = False) -> list[Contender]:
        return _shaped(bench, root_of(workload), workload, language, verdict, first)

    for language, title in _LANGUAGES.items():
        yield Row(f"{title}, 1 case", partial(_lambchop, bench, language, stored[:1]))
        yield Row(f"{title}, 10^6 numbers, first run", partial(shaped, workloads.NUMBERS, language, first=True))
        yield Row(f"{title}, 10^6 numbers, later", partial(shaped, workloads.NUMBERS, language))
        yield Row(f"{title}, 1,000 by 1,000 grid", partial(shaped, workloads.GRID, language))
        yield Row(f"{title}, answer of 10^6 numbers", partial(shaped, workloads.LARGE_ANSWER, language))
        yield Row(f"{title}, 71 cases, all wrong", partial(shaped, workloads.WRONG, language, "WA"))
        yield Row(f"{title}, 6 cases, all out of time", partial(shaped, workloads.ENDLESS, language, "TLE"))
    yield Row("C++, 71 cases, other includes", lambda: _other_includes(bench, stored))
    yield Row("Python, 10,000 cases", lambda: _beside_pytest(bench, lambchop.generated_cases(10_000)))
    yield Row("Python, 71 cases, arena.submit", lambda: _through(bench, stored, "-c", _API_CALL))
    yield Row("Python, 71 cases, pytest --judge", lambda: _plugin(bench, stored))
    yield Row("Java, 71 cases, empty cache", lambda: _lambchop(bench, "java", stored, empty_cache=True))


def _cells(row: Row, rounds: int) -> list[str]:
    own, *rivals = row.contenders()
    times = timing.race([own, *(replace(rival, once=rounds == 1) for rival in rivals)], rounds)
    return [
        row.work,
        *(table.milliseconds(times.get(name)) for name in (own.name, *_PEERS)),
        *(table.ratio(times[name] / times[own.name] if name in times else None) for name in _PEERS),
    ]


def _lambchop(bench: Bench, language: str, cases: Sequence[Case], *, empty_cache: bool = False) -> list[Contender]:
    own = judge.submit(bench, language, cases, empty_cache=empty_cache)
    return [own, peers.oj(bench, language, cases), peers.shell(bench, language, cases)]


def _other_includes(bench: Bench, cases: Sequence[Case]) -> list[Contender]:
    contenders = _lambchop(bench, "cpp", cases)
    for contender in contenders:
        source = contender.folder / "LambChop.cpp"
        source.write_text(_swapped(source.read_text(), "#include <bits/stdc++.h>", _OTHER_INCLUDES))
    return contenders


def _beside_pytest(bench: Bench, cases: Sequence[Case]) -> list[Contender]:
    return [judge.submit(bench, "py", cases), peers.pytest(bench, cases)]


def _through(bench: Bench, cases: Sequence[Case], *arguments: str) -> list[Contender]:
    """The judge is started by these arguments of Python's."""
    own, rival = _beside_pytest(bench, cases)
    environment = {**own.environment, "PYTHONPATH": str(REPOSITORY)}
    command = [sys.executable, *arguments]
    return [replace(own, command=command, environment=environment, proof=rf"\b{len(cases)} passed"), rival]


def _plugin(bench: Bench, cases: Sequence[Case]) -> list[Contender]:
    own, rival = _through(bench, cases, "-m", "pytest", "-q", "-p", "arena.pytest_plugin", "--judge")
    (own.folder / "pytest.ini").touch()
    (own.folder / "solutions").mkdir()
    solution = (own.folder / "LambChop.py").rename(own.folder / "solutions" / "LambChop.py")
    return [replace(own, proof=r"\b1 passed", before=lambda: timing.edit(solution)), rival]


def _shaped(bench: Bench, root: Path, workload: Workload, language: str, verdict: str, first: bool) -> list[Contender]:
    solution, failing = workload.write_solution(root, language), verdict != "AC"

    def before() -> None:
        timing.edit(solution)
        if first:
            for problem in (bench.cache / "arena-judge").glob("problem-*"):
                problem.unlink()

    proof = rf"\b{verdict} +{0 if failing else workload.cases}/{workload.cases} passed"
    own = replace(judge.contender(bench, root, ["submit", solution, "--all"], proof), before=before, status=failing)
    _, oj, shell = _lambchop(bench, language, lambchop.stored_cases()[: workload.cases])
    if failing:
        oj = replace(oj, status=1, proof=rf"(?s)\b{verdict}\b.*test failed: 0 AC / {workload.cases} cases")
        shell = replace(shell, status=_XARGS_FAILED, proof=r"\A\Z")
    return [own, _moved(oj, "--tle", root, workload, language), _moved(shell, "timeout", root, workload, language)]


def _moved(peer: Contender, limit_word: str, root: Path, workload: Workload, language: str) -> Contender:
    """The peer's own command, turned from LambChop to the workload."""
    folder = peer.folder / "shape"
    folder.mkdir()
    (folder / "test").symlink_to(root / "test")
    solution = workload.write_solution(folder, language, with_main=True)
    *shell, script = peer.command
    script = _swapped(script, f"LambChop.{language}", solution.name)
    script = _swapped(script, f"{limit_word} 2 ", f"{limit_word} {workload.time_limit_s} ")
    return replace(peer, command=[*shell, script], folder=folder, before=lambda: timing.edit(solution))


def _swapped(text: str, old: str, new: str) -> str:
    if old not in text:
        raise BenchmarkError(f"expected `{old}` in:\n{text}")
    return text.replace(old, new)
