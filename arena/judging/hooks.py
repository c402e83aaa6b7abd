"""A problem's own Python code: `valid`, `generate` and `check`. It is the workspace owner's, and runs in the judge."""

import marshal
import re
import sys
from functools import partial
from types import ModuleType

from arena.model.errors import JudgeError, nearest
from arena.model.problem import Problem
from arena.model.types import Value

_HOOKS = ("valid", "generate", "check")


class HookError(JudgeError):
    """A hook raised, or returned what it should not."""


class Hooks:
    def __init__(self, problem: Problem) -> None:
        self._file = f"problems/{problem.name}.py"
        module = ModuleType(f"arena_hooks_{problem.name}")
        self._names = module.__dict__
        if problem.hooks:
            sys.modules[module.__name__] = module  # dataclasses look for it
            self._names["print"] = partial(print, file=sys.stderr)  # standard output is for results
            self._guarded("loading it", lambda: exec(compile(problem.hooks, self._file, "exec"), self._names))
            self._refuse_misnamed(problem.hooks)

    def _refuse_misnamed(self, source: bytes) -> None:
        """A function that nothing uses, with a name like a hook's, was meant to be one."""
        for name in re.findall(r"(?m)^def (\w+)", text := source.decode(errors="replace")):
            unused = name not in _HOOKS and len(re.findall(rf"\b{name}\b", text)) == 1
            if unused and (hint := nearest(name, [hook for hook in _HOOKS if not self.has(hook)])):
                raise HookError(f"{self._file}: {name} is none of the hooks {', '.join(_HOOKS)}{hint}")

    def has(self, name: str) -> bool:
        return name in self._names

    def call(self, name: str, *args: Value) -> Value:
        return self._guarded(name, lambda: self._names[name](*args))

    def objection(self, name: str, *args: Value) -> str | None:
        """Why `valid` or `check` says no, or None if it says yes. It gets copies, and may change them."""
        answer = self.call(name, *marshal.loads(marshal.dumps(args, 2)))  # version 2 shares no list between two
        if answer is True:
            return None
        if answer is False or isinstance(answer, str):
            return answer or f"the {name} hook says no"
        raise HookError(f"{self._file}: {name} returned {repr(answer)[:60]}, not True, False or a reason")

    def _guarded(self, what: str, action: Value) -> Value:
        try:
            return action()
        except (Exception, SystemExit) as error:
            from traceback import extract_tb

            lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == self._file]
            where = f"{self._file}:{lines[-1]}" if lines else self._file
            raise HookError(f"{where}: {what} raised {type(error).__name__}: {error}") from error
