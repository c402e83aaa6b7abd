"""judge submit FILE"""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from arena.cli.arguments import add_judging, add_junit, add_solution, command_line, judging_options, typed
from arena.cli.console import Progress, complain, emit, load_tables, status_of
from arena.judging.discovery import discover, read_solution
from arena.judging.submit import submit
from arena.reports.submission import render
from arena.workspace.layout import Workspace, find_workspace

_MOST_WARNINGS = 5


def configure(parser: ArgumentParser) -> None:
    add_solution(parser)
    parser.add_argument("--case", type=typed(_case_numbers), metavar="3,7-9", help="only these cases")
    parser.add_argument("--all", action="store_true", help="do not skip the rest after three time-outs")
    parser.add_argument(
        "--watch", action="store_true", help="judge again whenever the solution or its problem is saved"
    )
    add_junit(parser)
    add_judging(parser)


def execute(args: Namespace) -> int:
    workspace = find_workspace(args.root)
    if args.watch:
        from arena.cli.watch import watch

        watch(workspace, args, lambda pulse: _judge(workspace, args, pulse))
    return _judge(workspace, args, lambda: None)


def _judge(workspace: Workspace, args: Namespace, pulse: Callable[[], None]) -> int:
    solution = read_solution(args.file)
    problem = discover(workspace, solution, args.problem)
    with Progress("cases", len(args.case or problem.cases)) as progress:

        def beat() -> None:
            pulse()
            progress.draw()

        options = judging_options(args)._replace(
            cases=args.case,
            all=args.all,
            on_warnings=_warn,
            on_case=progress.advance,
            pulse=beat,
            meanwhile=None if args.json else load_tables,
        )
        report = submit(solution, problem, options)

    def repeat(number: int) -> str:
        return command_line("submit", args, "./" * args.file.startswith("-") + args.file, "--case", str(number))

    if args.junit:
        from arena.reports.junit import of_submission
        from arena.workspace.saving import save

        save(args.junit, of_submission(report))
    emit(args.json, report, lambda terminal: render(report, problem, terminal, repeat))
    return status_of([report.verdict])


def _warn(warnings: list[str]) -> None:
    for warning in warnings[:_MOST_WARNINGS]:
        complain(warning, "warning")
    if len(warnings) > _MOST_WARNINGS:
        complain(f"and {len(warnings) - _MOST_WARNINGS} more, which `judge check` lists", "warning")


def _case_numbers(text: str) -> tuple[int, ...]:
    numbers: set[int] = set()
    for part in text.split(","):
        found = re.fullmatch(r"\s*([0-9]{1,6})\s*(?:(?:-|\.\.)\s*([0-9]{1,6})\s*)?", part)
        if not found or int(found[1]) > int(found[2] or found[1]):
            raise ValueError(f"'{text}' is not a list of cases such as 3,7-9")
        numbers.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return tuple(sorted(numbers))
