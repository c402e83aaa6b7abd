"""Adds a case to a problem."""

from typing import NamedTuple

from arena.judging.checker import Checker
from arena.judging.options import Options
from arena.judging.reference import Answer, Reference
from arena.model.errors import InputError
from arena.model.notation import shortened
from arena.model.problem import Case, Problem
from arena.model.types import Value
from arena.workspace.case_writer import append_case
from arena.workspace.layout import Workspace
from arena.workspace.problems import load_problem
from arena.workspace.saving import locked


class Added(NamedTuple):
    problem: str
    case: int
    file: str
    args: list[Value]
    expect: Value
    added: bool  # False if it was there already
    by: list[str]


def add(
    workspace: Workspace,
    problem: Problem,
    args: list[Value],
    expect: Value,
    options: Options,
    against: str | None = None,
    note: str = "",
) -> Added:
    """Without `expect`, the reference gives the answer. Raises InputError, and then no file has changed."""
    checker = Checker(problem)
    if reason := checker.invalid(args):
        raise InputError(f"this input breaks the constraints of {problem.name}: {reason}")
    if expect is not None:
        if objection := checker.wrong(args, expect, expect):
            raise InputError(f"the check hook refuses this answer: {objection}")
        return store(workspace, checker, args, Answer(expect, ["--expect"]), note)
    if known := _stored(checker, problem, args, None):
        return known
    with Reference(workspace, checker, options, against) as reference:
        reference.require_quorum(", or give the answer with --expect VALUE")
        return store(workspace, checker, args, agreed(reference, args), note)


def agreed(reference: Reference, args: list[Value]) -> Answer:
    (answer,) = reference.answers([args])
    if len(answer.by) < reference.quorum:
        raise InputError("the reference runs out of time on this input; raise --time-limit, or give --expect VALUE")
    return answer


def store(workspace: Workspace, checker: Checker, args: list[Value], answer: Answer, note: str = "") -> Added:
    name = checker.problem.name
    with locked(workspace):
        problem = load_problem(workspace, name)  # another process may have added to it
        if known := _stored(checker, problem, args, answer.value):
            return known
        file = append_case(workspace, problem, Case(args, answer.value, note), answer.by)
    number = sum(case.file.startswith("problems/") or case.file <= file for case in problem.cases)
    return Added(name, number, file, args, answer.value, True, answer.by)


def _stored(checker: Checker, problem: Problem, args: list[Value], expect: Value) -> Added | None:
    identity = problem.identity(args)
    for number, case in enumerate(problem.cases):
        if problem.identity(case.args) == identity:
            if expect is not None and checker.wrong(args, expect, case.expect):
                raise InputError(
                    f"case {number} ({case.file}:{case.line}) has these arguments and expects "
                    f"{shortened(case.expect)}, which contradicts {shortened(expect)}; "
                    "if the stored case is wrong, edit it there"
                )
            return Added(problem.name, number, case.file, args, case.expect, False, [])
    return None
