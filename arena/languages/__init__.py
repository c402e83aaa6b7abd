"""One module a language. Each recognises, builds and drives solutions, and is imported only when needed."""

import os
import sys
from collections.abc import Callable
from typing import NamedTuple, Protocol, cast

from arena.model.errors import InputError
from arena.model.problem import Problem
from arena.sandbox.job import Job

SUFFIXES = {".py": "py", ".cpp": "cpp", ".cc": "cpp", ".cxx": "cpp", ".java": "java"}
_MODULES = {"py": "python", "cpp": "cpp", "java": "java"}
NAMES = tuple(_MODULES)
_ALIASES = {"python": "py", "python3": "py", "c++": "cpp"}


class Setting(NamedTuple):
    """How and where a solution is built and run."""

    hidden: tuple[str, ...] = ()
    confined: bool = True
    sanitize: bool = False
    timing: bool = False  # the driver repeats a short call from a fresh state, and reports the quickest
    pulse: Callable[[], None] | None = None  # called often, and cancels by raising
    meanwhile: Callable[[], None] | None = None  # work to do while the sandbox is busy; may be called again

    def also(self, work: Callable[[], object]) -> "Setting":
        """With more to do meanwhile."""

        def both() -> None:
            work()
            if self.meanwhile:
                self.meanwhile()

        return self._replace(meanwhile=both)


class Language(Protocol):
    TITLE: str
    NOT_CODE: bytes  # a pattern for strings and, in a group `comment`, comments
    CLASS: bytes  # a pattern whose one group is the name of a class being defined
    COMMENT: str  # what begins a comment
    FILE: str  # what the solution is called in the sandbox

    def toolchain(self) -> str:
        """Which tools are used. Raises JudgeError, with how to install them, if there are none."""

    def declaration(self, problem: Problem) -> str:
        """The method's signature, as this language spells it."""

    def stub(self, problem: Problem) -> str:
        """A solution to start from, which builds and answers wrongly."""

    def build(self, code: bytes, problem: Problem, setting: Setting) -> Job:
        """A job that reads arguments and writes a reply as model/wire.py says. Raises CompileError."""


def language(name: str) -> Language:
    module = f"{__name__}.{_MODULES[name]}"
    __import__(module)
    return cast(Language, sys.modules[module])


def usual_name(text: str) -> str:
    """One of NAMES, if the text is a language as people call it."""
    name = text.strip().lower()
    return _ALIASES.get(name, name)


def language_of(path: str) -> str:
    suffix = os.path.splitext(path)[1].lower()
    if suffix not in SUFFIXES:
        raise InputError(f"{path}: a solution's name ends in one of {', '.join(SUFFIXES)}")
    return SUFFIXES[suffix]
