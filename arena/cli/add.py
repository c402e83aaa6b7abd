"""judge add NAME ARG..."""

from argparse import ArgumentParser, Namespace

from arena.cli.arguments import add_judging, add_reference, judging_options, read_arguments
from arena.cli.console import ALL_WELL, emit
from arena.judging.add import add
from arena.reports.searches import render_added
from arena.workspace.layout import find_workspace
from arena.workspace.problems import load_problem
from arena.workspace.values import read_argument


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="a problem")
    parser.add_argument("args", nargs="*", metavar="ARG", help="an argument, written as in a case file")
    parser.add_argument("--expect", metavar="VALUE", help="the answer (default: the reference's)")
    parser.add_argument("--note", default="", metavar="TEXT", help="what the case is about")
    add_reference(parser)
    add_judging(parser)


def execute(args: Namespace) -> int:
    workspace = find_workspace(args.root)
    problem = load_problem(workspace, args.name)
    values = read_arguments(problem, args.args)
    expect = None if args.expect is None else read_argument(problem.signature.returns, args.expect, "--expect")
    added = add(workspace, problem, values, expect, judging_options(args), args.against, args.note)
    emit(args.json, added, lambda _: render_added(added))
    return ALL_WELL
