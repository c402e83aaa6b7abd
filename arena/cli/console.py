"""What every command does with its streams: results go to standard output, progress and errors to standard error."""

import os
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Self

from arena.model.errors import JudgeError
from arena.model.notation import printable
from arena.model.verdict import Verdict
from arena.reports.terminal import Terminal, standard_output

ALL_WELL, FAILED, BAD_INPUT, CANNOT_JUDGE = range(4)
_QUIET_SECONDS = 0.7


def status_of(verdicts: Iterable[Verdict]) -> int:
    return max(({Verdict.AC: ALL_WELL, Verdict.IE: CANNOT_JUDGE}.get(each, FAILED) for each in verdicts), default=0)


def emit(as_json: bool, data: Any, render: Callable[[Terminal], str]) -> None:
    if as_json:
        from arena.reports.as_json import dumps

        text = dumps(data)
    else:
        text = render(standard_output())
    try:
        print(text, flush=True)
    except BrokenPipeError:  # as after `| head`: the reader has seen enough, and the exit status still holds
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def complain(message: str, label: str = "error") -> None:
    with suppress(BrokenPipeError):
        print(f"{label}: {printable(message, keep=chr(10) + chr(9))}", file=sys.stderr, flush=True)


def require_extra(extra: str, module: str) -> None:
    from importlib.util import find_spec

    if not find_spec(module):
        raise JudgeError(f"this needs the extra '{extra}': in the judge's source folder, run pip install '.[{extra}]'")


def load_tables() -> None:
    """For `Options.meanwhile`: this import is slow, and can be done while cases run."""
    import tabulate  # noqa: F401


class Progress:
    """A line on the terminal, once a run has turned out to be long."""

    def __init__(self, noun: str, total: int = 0) -> None:
        self._noun, self.done, self.total = noun, 0, total
        self._began = time.monotonic()
        self._due = self._began + _QUIET_SECONDS if sys.stderr.isatty() else float("inf")
        self._shown = False
        self.skipped = 0  # of those done, the ones that took no time

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def clear(self) -> None:
        if self._shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    def update(self, done: int, total: int) -> None:
        self.done, self.total = done, total
        self.draw()

    def advance(self, _: object = None) -> None:
        self.update(self.done + 1, self.total)

    def draw(self) -> None:
        if (now := time.monotonic()) < self._due:
            return
        self._due, self._shown, spent = now + 0.1, True, now - self._began
        filled = 20 * self.done // self.total if self.total else 0
        line = f"[{'#' * filled:<20}] {self.done}/{self.total} " if self.total else f"{self.done} " * bool(self.done)
        line += f"{self._noun}, {spent:.0f} s"
        if self.skipped < self.done < self.total:
            line += f", about {spent / (self.done - self.skipped) * (self.total - self.done):.0f} s left"
        print(f"\r\x1b[K{line[: standard_output().width - 1]}", end="", file=sys.stderr, flush=True)
