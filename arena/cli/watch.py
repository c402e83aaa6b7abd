"""judge submit --watch"""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from arena.cli.console import complain
from arena.judging.discovery import Finder, read_solution
from arena.model.errors import CancelledError, InputError, JudgeError
from arena.workspace.layout import Workspace
from arena.workspace.problems import problem_name
from arena.workspace.watching import Watcher


def watch(workspace: Workspace, args: Namespace, judge: Callable[[Callable[[], None]], int]) -> NoReturn:
    """Call `judge` after every save, until Ctrl-C. Its argument raises once there has been another save."""
    read_solution(args.file)  # a mistyped name should not be waited for
    watcher = Watcher(workspace, args.file, _problem(workspace, args))

    def pulse() -> None:
        if watcher.changed.is_set():
            raise CancelledError

    while not watcher.failure:
        watcher.changed.clear()
        if sys.stdout.isatty():
            print("\x1b[H\x1b[2J", end="", flush=True)
        with suppress(CancelledError):
            try:
                judge(pulse)
            except (InputError, JudgeError) as error:
                complain(str(error))
            watcher.problem = _problem(workspace, args)
            print("watching for changes; Ctrl-C ends it", file=sys.stderr, flush=True)
        watcher.changed.wait()
    raise watcher.failure


def _problem(workspace: Workspace, args: Namespace) -> str:
    try:
        if args.problem:
            return problem_name(workspace.problem_file(args.problem))
        return Finder(workspace).problem_of(read_solution(args.file))
    except InputError:
        return ""
