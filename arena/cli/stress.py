"""judge stress FILE"""

import math
import os
from argparse import ArgumentParser, Namespace

from arena.cli.arguments import (
    add_judging,
    add_reference,
    add_solution,
    command_line,
    count_up_to,
    judging_options,
    typed,
)
from arena.cli.console import ALL_WELL, FAILED, Progress, complain, emit
from arena.cli.restart import fix_hash_seed
from arena.judging.discovery import discover, read_solution
from arena.judging.stress import Plan, stress
from arena.model.notation import written
from arena.reports.searches import render
from arena.workspace.layout import find_workspace

_SECONDS, _LONGEST_COMMAND = 10, 1000


def configure(parser: ArgumentParser) -> None:
    add_solution(parser)
    parser.add_argument("--seconds", type=typed(_duration), metavar="S", help=f"stop then (default: {_SECONDS})")
    parser.add_argument("--runs", type=count_up_to(10**12), metavar="N", help="stop after this many inputs")
    parser.add_argument("--seed", type=int, metavar="N", help="(default: a new one)")
    parser.add_argument("--save", action="store_true", help="add the failing case to user.yaml")
    add_reference(parser)
    add_judging(parser)


def execute(args: Namespace) -> int:
    workspace = find_workspace(args.root)
    solution = read_solution(args.file)
    problem = discover(workspace, solution, args.problem)
    fix_hash_seed(problem)
    seed = int.from_bytes(os.urandom(3)) if args.seed is None else args.seed
    seconds = args.seconds or (math.inf if args.runs else _SECONDS)
    with Progress("runs") as progress:
        plan = Plan(
            seed, seconds, args.runs, args.against, args.save, lambda runs: progress.update(runs, args.runs or 0)
        )
        result = stress(workspace, solution, problem, plan, judging_options(args)._replace(pulse=progress.draw))
    repeat = command_line("run", args, args.file, *map(written, result.failure.args)) if result.failure else ""
    if len(repeat) > _LONGEST_COMMAND:
        repeat = command_line(
            "stress", args, args.file, "--seed", str(seed), *["--against", args.against] * bool(args.against)
        )
    emit(args.json, result, lambda terminal: render(result, problem, terminal, repeat))
    if result.message:
        complain(f"the case was not saved: {result.message}")
    return FAILED if result.failure else ALL_WELL


def _duration(text: str) -> float:
    seconds = float(text.removesuffix("s"))
    if not seconds > 0:
        raise ValueError(f"'{text}' is not a positive number of seconds")
    return seconds
