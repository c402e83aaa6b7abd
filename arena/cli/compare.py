"""judge compare NAME, or judge compare FILE..."""

import os
from argparse import ArgumentParser, Namespace

from arena.cli.arguments import add_judging, judging_options
from arena.cli.console import Progress, emit, status_of
from arena.judging.compare import compare
from arena.judging.discovery import discover, read_solution, solutions_of
from arena.judging.growth import growth, worth_timing
from arena.languages import SUFFIXES
from arena.languages.source import Solution
from arena.model.errors import InputError
from arena.model.problem import Problem
from arena.reports.comparison import as_data, render
from arena.workspace.layout import Workspace, find_workspace
from arena.workspace.problems import load_problem


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("what", nargs="+", metavar="NAME|FILE", help="a problem, for all its solutions; or some files")
    parser.add_argument("--problem", metavar="NAME", help="the files' problem (default: found by class and method)")
    parser.add_argument("--growth", action="store_true", help="also time them on generated inputs of rising size")
    add_judging(parser)


def execute(args: Namespace) -> int:
    workspace = find_workspace(args.root)
    problem, solutions = _chosen(workspace, args.what, args.problem)
    with Progress("comparing") as progress:
        options = judging_options(args)._replace(pulse=progress.draw)
        comparison = compare(solutions, problem, options)
        verdicts = [standing.report.verdict for standing in comparison.solutions]
        grown, refusal = None, None
        try:
            grown = growth(worth_timing(solutions, comparison), problem, options) if args.growth else None
        except InputError as error:
            refusal = InputError(f"--growth: {error}")
    emit(args.json, as_data(comparison, grown), lambda terminal: render(comparison, grown, terminal))
    if refusal:
        raise refusal
    return status_of(verdict for each, verdict in zip(solutions, verdicts, strict=True) if verdict != each.declared)


def _chosen(workspace: Workspace, words: list[str], name: str | None) -> tuple[Problem, list[Solution]]:
    if len(words) == 1 and os.path.splitext(words[0])[1].lower() not in SUFFIXES:
        problem = load_problem(workspace, words[0])
        if not (solutions := solutions_of(workspace, problem.name)):
            raise InputError(f"no file under solutions/ solves {problem.name}; name the files to compare")
        return problem, solutions
    solutions = [read_solution(word) for word in dict.fromkeys(words)]
    problem = discover(workspace, solutions[0], name)
    for solution in solutions[1:]:
        if (other := discover(workspace, solution, name).name) != problem.name:
            raise InputError(f"{solutions[0].path} solves {problem.name}, but {solution.path} solves {other}")
    return problem, solutions
