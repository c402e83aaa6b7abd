"""judge new NAME --lang cpp"""

import os
from argparse import ArgumentParser, Namespace

from arena.cli.console import ALL_WELL, emit
from arena.judging.stubs import new_problem, new_solution
from arena.languages import NAMES, usual_name
from arena.model.notation import printable
from arena.workspace.layout import find_workspace
from arena.workspace.problems import load_problem


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("name", metavar="NAME", help="a problem")
    add("--lang", type=usual_name, choices=NAMES, default="py")
    add("--signature", metavar="TEXT", help="write the problem too, with this signature")
    add("--leetcode", action="store_true", help="with --signature: class Solution, and what that site supplies")


def execute(args: Namespace) -> int:
    workspace = find_workspace(args.root)
    files = [new_problem(workspace, args.name, args.signature, args.leetcode)] if args.signature else []
    problem = load_problem(workspace, args.name)
    files.append(new_solution(workspace, problem, args.lang))
    lines = [f"wrote {printable(os.path.relpath(workspace.path(file)))}" for file in files]
    emit(args.json, {"problem": problem.name, "files": files}, lambda _: "\n".join(lines))
    return ALL_WELL
