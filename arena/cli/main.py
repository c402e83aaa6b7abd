"""Chooses the command, and turns what goes wrong into a message and an exit status."""

import argparse
import os
import re
import sys
from contextlib import suppress
from functools import partial

from arena.cli.console import BAD_INPUT, CANNOT_JUDGE, FAILED, complain
from arena.model.errors import CompileError, InputError, JudgeError, nearest
from arena.reports.terminal import standard_output

COMMANDS = {
    "submit": "judge a solution on its problem's cases",
    "run": "call a solution's method once, and print what it returns",
    "compare": "show solutions side by side: verdicts, answers that differ, speed",
    "stress": "run random valid inputs until a solution fails, and shrink that input",
    "add": "add a case to user.yaml",
    "generate": "write system.yaml from the constraints",
    "check": "validate problems and cases, and judge every solution",
    "batch": "judge many submissions, resumably, here or on a cluster",
    "serve": "serve the arena as a page for a browser",
    "list": "list the problems",
    "show": "print a problem's statement, constraints and examples",
    "import": "make problems from saved or pasted statements",
    "new": "write a solution stub, and with --signature its problem",
    "init": "make a workspace with the sample problems",
    "doctor": "say what this machine can build and confine",
}
_MODULES = {"import": "import_pages", "list": "list_problems", "run": "run_once"}
_OPTIONS_WITH_VALUE = ("--root", "--problem", "--case", "-j", "--jobs", "--time-limit", "--memory-limit", "--junit")


def main(arguments: list[str]) -> int:
    try:
        if not sys.stdout or not sys.stderr:
            return CANNOT_JUDGE
        sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
        try:
            status = _dispatch(arguments)
        except SystemExit as stop:  # from argparse
            status = int(stop.code or 0)
        sys.stdout.flush()
        return status
    except (InputError, CompileError, JudgeError) as error:
        status = {InputError: BAD_INPUT, CompileError: FAILED}.get(type(error), CANNOT_JUDGE)
        message = str(error)
    except (OSError, MemoryError) as error:
        status, message = CANNOT_JUDGE, str(error) or "out of memory"
    except Exception:  # a fault of ours, which must not pass for a failed solution
        from traceback import format_exc

        status, message = CANNOT_JUDGE, f"this is a bug in the judge\n{format_exc()}"
    with suppress(OSError):
        complain(message)
        sys.stdout.flush()
    return status


def _dispatch(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"], ["help"]):
        lines = [f"  {name:<9} {purpose}" for name, purpose in COMMANDS.items()]
        usage = "usage: judge COMMAND ...\n       judge FILE    means submit FILE\n       judge         means check\n"
        print(usage, *lines, "\n`judge COMMAND --help` gives a command's options.", sep="\n")
        return 0
    if arguments == ["--version"]:
        from importlib.metadata import version

        print("arena-judge", version("arena-judge"))
        return 0
    name, rest = _command(arguments)
    module = f"arena.cli.{_MODULES.get(name, name)}"
    __import__(module)
    formatter = partial(argparse.HelpFormatter, width=min(100, standard_output().width))  # else it imports shutil
    parser = argparse.ArgumentParser(f"judge {name}", description=COMMANDS[name], formatter_class=formatter)
    parser.add_argument("--root", metavar="DIR", help="the workspace (default: the nearest folder with problems/)")
    parser.add_argument("--json", action="store_true", help="print one JSON value")
    sys.modules[module].configure(parser)
    # A file may be called -x.py, and an argument -1e9: a word with one dash is an option only if it is one of ours.
    parser._negative_number_matcher = re.compile(r"-[^-]*[\d. ]|-inf|-Inf")
    args = parser.parse_args(rest) if "--" in rest else parser.parse_intermixed_args(rest)
    return int(sys.modules[module].execute(args))


def _command(arguments: list[str]) -> tuple[str, list[str]]:
    """The command and its arguments. Options may stand before it."""
    at = 0
    while at < len(arguments) and arguments[at].startswith("-") and "." not in arguments[at].partition("=")[0]:
        at += 2 if arguments[at] in _OPTIONS_WITH_VALUE else 1
    if at >= len(arguments):
        return "check", arguments
    word = arguments[at]
    if word in COMMANDS:
        return word, arguments[:at] + arguments[at + 1 :]
    if "." not in word and not os.path.exists(word):
        raise InputError(f"there is no command or file '{word}'{nearest(word, list(COMMANDS)) or '; see judge --help'}")
    return "submit", arguments
