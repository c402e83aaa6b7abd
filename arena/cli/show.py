"""judge show NAME"""

from argparse import ArgumentParser, Namespace

from arena.cli.console import ALL_WELL, emit
from arena.reports.problems import constraint_lines, render_problem
from arena.workspace.layout import find_workspace
from arena.workspace.problems import load_problem


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="a problem")


def execute(args: Namespace) -> int:
    problem = load_problem(find_workspace(args.root), args.name)
    data = {
        "problem": problem.name,
        "class": problem.class_name,
        "signature": str(problem.signature),
        "source": problem.source,
        "limits": problem.limits,
        "statement": problem.statement,
        "constraints": constraint_lines(problem),
        "examples": [{"args": case.args, "expect": case.expect, "note": case.note} for case in problem.examples],
        "cases": len(problem.cases),
    }
    emit(args.json, data, lambda _: render_problem(problem))
    return ALL_WELL
