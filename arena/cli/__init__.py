"""The command line: one module a command, each with `configure(parser)` and `execute(args)`."""

import gc
import os
import sys

from arena.sandbox import launch

_NO_SANDBOX_NEEDED = ("list", "show", "init", "import", "new", "-h", "--help")


def run() -> None:
    """The program's entry. It starts the sandbox first, which then loads on another core while the judge does."""
    gc.set_threshold(200_000)  # cases are many small lists with no cycles
    arguments = sys.argv[1:]
    try:
        if not arguments or arguments[0] not in _NO_SANDBOX_NEEDED:
            launch.start("--no-sandbox" not in arguments)
        from arena.cli.main import main

        status = main(arguments)
    except KeyboardInterrupt:
        status = 130
    os._exit(status)  # all is flushed, and taking the interpreter apart would cost as much as ten cases
