"""judge import FILE_OR_FOLDER... | -"""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter

from arena.cli.console import ALL_WELL, BAD_INPUT, Progress, complain, emit
from arena.importers.job import Failure, Imported, import_paths
from arena.model.errors import InputError
from arena.model.notation import counted
from arena.workspace.layout import Workspace, find_workspace


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "pages", nargs="+", metavar="FILE", help="a statement, a folder of them, or - for standard input"
    )
    parser.add_argument("--force", action="store_true", help="replace a problem that exists and differs")


def execute(args: Namespace) -> int:
    workspace = _workspace(args.root)
    problems: list[Imported] = []
    failures: list[Failure] = []
    with Progress("pages") as progress:
        for outcome in import_paths(workspace, args.pages, _standard_input, args.force):
            if isinstance(outcome, Failure):
                progress.clear()
                complain(f"{'standard input' if outcome.page == '-' else outcome.page}: {outcome.message}")
                failures.append(outcome)
            else:
                problems.append(outcome)
                for warning in outcome.warnings:
                    progress.clear()
                    complain(warning, "warning")
            progress.advance()
    data = {
        "root": workspace.root,
        "problems": [problem._asdict() for problem in problems],
        "errors": [failure._asdict() for failure in failures],
    }
    if problems or args.json:
        emit(args.json, data, lambda _: _report(problems, len(failures)))
    return BAD_INPUT if failures else ALL_WELL


def _workspace(root: str | None) -> Workspace:
    """Where there is none yet, the first problem makes one."""
    try:
        return find_workspace(root)
    except InputError:
        return Workspace(os.path.abspath(root or "."))


def _standard_input() -> bytes:
    if not sys.stdin:
        raise InputError("it is closed")
    if sys.stdin.isatty():
        complain("paste the statement, then press Ctrl-D", "note")
    return sys.stdin.buffer.read()


def _report(problems: list[Imported], failed: int) -> str:
    lines = list(map(_line, problems))
    if len(problems) + failed > 1:
        counts = Counter(problem.status for problem in problems) + Counter(failed=failed)
        lines.append(", ".join(f"{count:,} {status}" for status, count in counts.items()))
    return "\n".join(lines)


def _line(problem: Imported) -> str:
    if problem.status == "unchanged":
        return f"unchanged {problem.file}: already imported"
    parts = [counted(problem.examples, "example")]
    parts += [f"{counted(problem.tests, 'more case')} in testdata/{problem.name}/"] * bool(problem.tests)
    parts += [f"{counted(len(problem.unchecked), 'constraint')} left under unchecked"] * bool(problem.unchecked)
    return f"{problem.status} {problem.file}: {', '.join(parts)}"
