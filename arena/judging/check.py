"""Checks a workspace: its problems and cases are sound, and every solution gets the verdict that it declares."""

from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from arena.judging.checker import Checker
from arena.judging.discovery import Finder, read_solution, solution_files
from arena.judging.options import Options
from arena.judging.parallel import each
from arena.judging.submit import submit
from arena.judging.tally import Tally
from arena.languages.source import Solution
from arena.model.errors import InputError, JudgeError
from arena.model.problem import Limits
from arena.model.verdict import Report, Verdict
from arena.workspace.layout import Workspace
from arena.workspace.problems import load_problem, problem_name, require_cases


class Trial(NamedTuple):
    solution: Solution
    declared: Verdict
    checker: Checker


class Checked(NamedTuple):
    declared: Verdict
    report: Report

    @property
    def ok(self) -> bool:
        return self.report.verdict == self.declared


class Findings(NamedTuple):
    problems: list[str]
    solutions: list[Checked]
    errors: list[str]  # input files that are wrong
    warnings: list[str]
    failures: list[str]  # what the judge could not do


def check(
    workspace: Workspace, names: list[str], options: Options, progress: Callable[[int, int], None] | None = None
) -> Findings:
    """Check the named problems, or all."""
    wanted = dict.fromkeys(problem_name(workspace.problem_file(name)) for name in names) or workspace.problem_files()
    findings = Findings(list(wanted), [], [], [], [])
    if not wanted:
        findings.errors.append(f"there is no problem in {workspace.path('problems')}")
    checkers = {name: checker for name in wanted if (checker := _checker_if_sound(workspace, name, findings))}
    findings.warnings.extend(
        f"{file} is not read: cases belong in testdata/NAME/*.yaml" for file in workspace.stray_files()
    )
    finder, work = Finder(workspace), []
    for path in solution_files(workspace):
        name = ""
        try:
            solution = read_solution(path)
            if (name := finder.problem_of(solution)) in checkers:
                work.append(Trial(solution, solution.declared, checkers[name]))
        except InputError as error:
            if name or not names:
                findings.errors.append(str(error))
    with closing(each(as_declared, work, options._replace(first_failure=True))) as results:
        for checked in results:
            findings.solutions.append(checked)
            if progress:
                progress(len(findings.solutions), len(work))
    findings.solutions.sort(key=lambda checked: (checked.report.problem, checked.report.solution))
    for _, report in findings.solutions:
        findings.warnings.extend(_near_limits(report, options.limits(checkers[report.problem].problem)))
    return findings


def _checker_if_sound(workspace: Workspace, name: str, findings: Findings) -> Checker | None:
    try:
        problem = load_problem(workspace, name)
        require_cases(problem)
        checker = Checker(problem)
        findings.errors.extend(checker.invalid_cases)
        _note_repeats(checker, findings)
        return checker
    except InputError as error:
        findings.errors.append(str(error))
    except JudgeError as error:
        findings.failures.append(str(error))
    return None


def _note_repeats(checker: Checker, findings: Findings) -> None:
    problem, firsts = checker.problem, dict[bytes, int]()
    for number, case in enumerate(problem.cases):
        if (first := firsts.setdefault(problem.identity(case.args), number)) != number:
            said = f"{case.file}:{case.line}: case {number} repeats case {first}"
            if checker.wrong(case.args, case.expect, problem.cases[first].expect):
                findings.errors.append(f"{said}, but expects another answer")
            else:
                findings.warnings.append(said)


def _near_limits(report: Report, limits: Limits) -> list[str]:
    """An accepted solution that needs over half of a limit may fail on another machine."""
    if report.verdict != Verdict.AC:
        return []
    slowest = max(report.cases, key=lambda result: result.time_ms or 0)
    largest = max(report.cases, key=lambda result: result.memory_mb or 0)
    uses = (
        (slowest.case, (slowest.time_ms or 0) / 1000, limits.seconds, "s", "time"),
        (largest.case, largest.memory_mb or 0, limits.megabytes, "MB", "memory"),
    )
    return [
        f"{report.solution} comes within half of the {what} limit: {used:.3g} of {limit:g} {unit} on case {number}"
        for number, used, limit, unit, what in uses
        if used > limit / 2
    ]


def as_declared(trial: Trial, options: Options) -> Checked:
    """Where this machine cannot judge it, its verdict is IE."""
    solution, problem = trial.solution, trial.checker.problem
    try:
        report = submit(solution, problem, options, trial.checker)
    except JudgeError as error:
        report = Tally(solution, problem, options).refusal(Verdict.IE, str(error))
    return Checked(trial.declared, report)
