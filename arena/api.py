"""The judge from Python."""

import os
import warnings
from collections.abc import Callable, Iterable

from arena.judging.discovery import discover, read_solution
from arena.judging.options import Options
from arena.judging.submit import submit as judge
from arena.model.errors import InputError, JudgeError
from arena.model.problem import parse_megabytes, parse_seconds
from arena.model.verdict import CaseResult, Report, Verdict
from arena.sandbox import launch
from arena.workspace.layout import find_workspace

__all__ = ["CaseResult", "InputError", "JudgeError", "Report", "Verdict", "submit"]


def submit(
    path: str | os.PathLike[str],
    root: str | os.PathLike[str] | None = None,
    *,
    problem: str | None = None,
    cases: Iterable[int] | None = None,
    all: bool = False,
    jobs: int | None = None,
    time_limit: float | str | None = None,
    memory_limit: float | str | None = None,
    sanitize: bool = False,
    sandbox: bool = True,
) -> Report:
    """Judge a solution file as `judge submit` does, with its options as keywords. Safe to call from several threads.

    `root` is the workspace, by default the nearest one at or above the current folder. Limits are seconds and
    megabytes, or text such as "500ms". Raises InputError where the command exits with 2, and JudgeError where this
    machine cannot judge the solution.
    """
    chosen = None if cases is None else set(cases)
    if (chosen is not None and set(map(type, chosen)) != {int}) or (jobs is not None and jobs < 1):
        raise InputError("cases must be some numbers, and jobs must be at least 1")
    launch.start(sandbox)  # it loads while the problem is read
    workspace, solution = find_workspace(root), read_solution(os.fspath(path))
    options = Options(
        cases=tuple(sorted(chosen)) if chosen else None,
        all=all,
        jobs=jobs or 0,
        seconds=_limit(parse_seconds, time_limit),
        megabytes=_limit(parse_megabytes, memory_limit),
        sanitize=sanitize,
        confined=sandbox,
        on_warnings=lambda lines: warnings.warn("\n".join(lines), stacklevel=4),
    )
    return judge(solution, discover(workspace, solution, problem), options)


def _limit(parse: Callable[[str], float], value: float | str | None) -> float | None:
    try:
        return None if value is None else parse(str(value))
    except ValueError as error:
        raise InputError(str(error)) from None
