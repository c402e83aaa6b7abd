"""judge run FILE ARG..."""

import sys
from argparse import ArgumentParser, Namespace

from arena.cli.arguments import add_judging, add_solution, judging_options, read_arguments
from arena.cli.console import ALL_WELL, FAILED, complain, emit
from arena.judging.discovery import discover, read_solution
from arena.judging.runner import Runner
from arena.model.errors import CompileError
from arena.model.notation import printable, written
from arena.workspace.layout import find_workspace


def configure(parser: ArgumentParser) -> None:
    add_solution(parser)
    parser.add_argument("args", nargs="*", metavar="ARG", help="an argument, written as in a case file")
    add_judging(parser)


def execute(args: Namespace) -> int:
    workspace = find_workspace(args.root)
    solution = read_solution(args.file)
    problem = discover(workspace, solution, args.problem)
    values = read_arguments(problem, args.args)
    result = {"problem": problem.name, "args": values} | dict.fromkeys(("got", "time_ms", "memory_mb"))
    try:
        with Runner(solution, problem, judging_options(args)) as runner:
            call = runner.call(values)
        result |= {"got": call.got, "time_ms": call.time_ms, "memory_mb": call.memory_mb}
        failure, message, output = call.failure and str(call.failure), call.message, call.output
    except CompileError as error:
        failure, message, output = "CE", str(error), ""
    if output and not args.json:
        print(printable(output, keep="\n\t").removesuffix("\n"), file=sys.stderr)
    if failure and not args.json:
        complain(message, failure)
    else:
        result |= {"verdict": failure, "message": message, "output": output}
        emit(args.json, result, lambda _: written(result["got"]))
    return FAILED if failure else ALL_WELL
