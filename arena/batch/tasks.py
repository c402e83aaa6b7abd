"""One submission's judging, as it is done on this machine or sent to another."""

from functools import cached_property
from typing import NamedTuple

from arena import cache
from arena.batch.results import FORMAT, Row
from arena.judging.checker import Checker
from arena.judging.options import Options
from arena.judging.submit import submit
from arena.languages.source import Solution
from arena.model import wire
from arena.model.errors import InputError, JudgeError
from arena.model.problem import Problem
from arena.model.verdict import Verdict

_MESSAGE_LIMIT = 2000


class Prepared:
    """A problem, with what all its submissions share."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    @cached_property
    def checker(self) -> Checker:
        return Checker(self.problem)

    @cached_property
    def digest(self) -> str:
        """Of all that bears on a verdict, and so not of the statement or the notes."""
        problem = self.problem
        rules = problem.name, problem.class_name, str(problem.signature), problem.signature.result, *problem.limits
        kinds = (*problem.signature.kinds, problem.signature.returns)
        cases = (wire.encode(kinds, [*case.args, case.expect]) for case in problem.cases)
        return cache.key(repr((*rules, problem.tolerance, problem.any_order, problem.leetcode)), problem.hooks, *cases)


class Task(NamedTuple):
    blank: Row  # its row, but for the outcome
    solution: Solution
    prepared: Prepared


def blank_row(identity: str | int, problem: Problem | None, language: str, fingerprint: str) -> Row:
    row: Row = {"id": identity, "problem": problem and problem.name, "verdict": None, "passed": 0}
    row |= {"total": len(problem.cases) if problem else 0, "language": language, "message": ""}
    return row | dict.fromkeys(("failed_case", "time_ms", "memory_mb")) | {"fingerprint": fingerprint, "format": FORMAT}


def refused(blank: Row, verdict: Verdict, message: str) -> Row:
    return blank | {
        "verdict": verdict.value,
        "passed": None if verdict == Verdict.IE else 0,
        "message": message[:_MESSAGE_LIMIT],
    }


def attempt(task: Task, options: Options) -> Row:
    """Raises JudgeError if this machine cannot judge it."""
    report = submit(task.solution, task.prepared.problem, options, task.prepared.checker)
    ran = [result for result in report.cases if result.verdict != Verdict.SKIP]
    if not ran or report.verdict == Verdict.IE:
        return refused(task.blank, report.verdict, report.message)
    return refused(task.blank, report.verdict, report.message) | {
        "passed": report.passed if len(ran) == report.total else None,
        "failed_case": next((result.case for result in ran if result.failed), None),
        "time_ms": report.slowest_ms,
        "memory_mb": report.peak_mb,
    }


def judged(task: Task, options: Options) -> Row:
    """With a second try after IE."""
    for _ in range(2):
        try:
            row = attempt(task, options)
        except (JudgeError, InputError) as error:
            row = refused(task.blank, Verdict.IE, str(error))
        if row["verdict"] != Verdict.IE:
            break
    return row
