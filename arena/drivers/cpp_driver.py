"""Hands a fork of the supervisor to runtime.cpp, which loads the solution as a library. That spares an `exec`."""

from __future__ import annotations

import ctypes

from arena.model import wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def load(runtime: str, solution: str, timing: bool) -> Callable[[], Callable[[], None]]:
    enter, path = ctypes.PyDLL(runtime)["__arena_load"], solution.encode()
    repeats = wire.REPEATS if timing else 1
    return lambda: lambda: enter(path, repeats, wire.REPEAT_NANOSECONDS)
