"""The ways to submit a task to the judge from a shell. Each run follows an edit of the solution."""

import sys
from collections.abc import Callable
from dataclasses import replace

from benchmarks import judge
from benchmarks.bench import REPOSITORY, Bench
from benchmarks.task import Task
from benchmarks.timing import Contender, edit

_API_CALL = "import arena, sys; report = arena.submit(sys.argv[1]); print(report.verdict, report.passed)"


def command_line(bench: Bench, task: Task) -> Contender:
    solution, proof = task.stored_solution(), rf"\b{task.verdict} +{task.passed}/{task.cases} passed"
    contender = judge.contender(bench, task.root, ["submit", solution], proof)
    return replace(contender, before=lambda: edit(solution), status=int(task.verdict != "AC"))


def api(bench: Bench, task: Task) -> Contender:
    own = _through_python(bench, task, "-c", _API_CALL)
    return replace(own, name="API", proof=rf"\A{task.verdict} {task.passed}\n", status=0)


def plugin(bench: Bench, task: Task) -> Contender:
    (task.root / "pytest.ini").touch()
    own = _through_python(bench, task, "-m", "pytest", "-q", "-p", "arena.pytest_plugin", "--judge")
    return replace(own, name="plugin", proof=r"\b1 passed" if task.verdict == "AC" else own.proof)


def batch(bench: Bench, task: Task) -> Contender:
    proof = rf'(?s)"{task.verdict}":\s*1\b.*"judged":\s*1\b'
    own = judge.contender(bench, task.root, ["batch", task.stored_solution(), "--json"], proof)
    return replace(own, name="batch", before=command_line(bench, task).before)


def preceded(contender: Contender, work: Callable[[], None]) -> Contender:
    """With more to do before each run."""

    def before() -> None:
        work()
        contender.before()

    return replace(contender, before=before)


def _through_python(bench: Bench, task: Task, *arguments: str) -> Contender:
    own = command_line(bench, task)
    command = [sys.executable, *arguments, str(task.stored_solution())]
    return replace(own, command=command, environment={**own.environment, "PYTHONPATH": str(REPOSITORY)})
