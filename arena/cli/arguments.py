"""The options that several commands share."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import TypeVar

from arena.judging.options import Options
from arena.languages import SUFFIXES
from arena.model.errors import InputError
from arena.model.notation import counted
from arena.model.problem import Problem, parse_megabytes, parse_seconds
from arena.model.types import Value

T = TypeVar("T")


def typed(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Makes argparse show the parser's own message."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def count_up_to(most: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not text.isdecimal() or len(text) > 20 or not 1 <= int(text) <= most:
            raise ArgumentTypeError(f"'{text}' is not a whole number from 1 to {most:,}")
        return int(text)

    return convert


def output_file(path: str) -> str:
    """Refuses before the work, and not after it, a place that cannot take a report or holds somebody's source."""
    if os.path.exists(path) and (not os.path.isfile(path) or path.lower().endswith((*SUFFIXES, ".yaml", ".yml"))):
        raise ArgumentTypeError(f"{path} exists and is no earlier report")
    return path


def add_junit(parser: ArgumentParser) -> None:
    parser.add_argument("--junit", type=output_file, metavar="FILE", help="also write the results as JUnit XML")


def add_solution(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a solution")
    parser.add_argument("--problem", metavar="NAME", help="the problem (default: found by class and method)")


def add_reference(parser: ArgumentParser) -> None:
    parser.add_argument("--against", metavar="FILE", help="the reference (default: the problem's other solutions)")


def add_judging(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-j", "--jobs", type=count_up_to(256), default=0, metavar="N", help="runs at once (default: one a core)")
    add("--time-limit", type=typed(parse_seconds), metavar="TIME", help="such as 2s or 500ms")
    add("--memory-limit", type=typed(parse_megabytes), metavar="SIZE", help="such as 256MB")
    add("--sanitize", action="store_true", help="build C++ with the address and undefined-behaviour sanitizers")
    add("--no-sandbox", action="store_true", help="keep the limits but confine nothing; for code that you trust")


def judging_options(args: Namespace) -> Options:
    return Options(
        jobs=args.jobs,
        seconds=args.time_limit,
        megabytes=args.memory_limit,
        sanitize=args.sanitize,
        confined=not args.no_sandbox,
    )


def read_arguments(problem: Problem, texts: list[str]) -> list[Value]:
    from arena.workspace.values import read_argument

    parameters = problem.signature.parameters
    if len(texts) != len(parameters):
        advice = "; put an array in the shell's quotes, as in '[1, 2]'" * (len(texts) > len(parameters))
        raise InputError(f"{problem.signature} takes {counted(len(parameters), 'argument')}, not {len(texts)}{advice}")
    return [read_argument(kind, text, name) for (name, kind), text in zip(parameters, texts, strict=True)]


def command_line(command: str, args: Namespace, *words: str) -> str:
    """A command to paste into a shell, with those of the present options that bear on a verdict."""
    from shlex import join

    script = os.path.basename(sys.argv[0])
    program = {"judge.py": ["python", sys.argv[0]], "__main__.py": ["python", "-m", "arena"]}.get(script, ["judge"])
    kept = []
    for name in ("root", "problem", "time_limit", "memory_limit", "sanitize", "no_sandbox"):
        if value := getattr(args, name, None):
            kept += [f"--{name.replace('_', '-')}", *([] if value is True else [str(value)])]
    return join([*program, command, *words, *kept])
