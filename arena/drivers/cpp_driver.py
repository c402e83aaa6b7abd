"""Hands a fork of the supervisor to runtime.cpp, which loads the solution as a library. That spares an `exec`."""

from __future__ import annotations

import ctypes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def load(runtime: str, solution: str) -> Callable[[], Callable[[], None]]:
    enter, path = ctypes.PyDLL(runtime)["__arena_load"], solution.encode()
    return lambda: lambda: enter(path)
