"""The ways in which judging stops short of running a solution."""


class InputError(Exception):
    """The call or an input file is wrong. The message says where and why."""


class JudgeError(Exception):
    """The judge could not do its job. Says nothing about the solution."""


class CancelledError(Exception):
    """Nobody wants the result any more."""


class CompileError(Exception):
    """The solution does not build."""

    def __init__(self, message: str, at_limit: bool = False) -> None:
        super().__init__(message)
        self.at_limit = at_limit


class UnfitError(CompileError):
    """The solution's class or method is not as the signature asks."""


def closest(word: str, known: "list[str] | tuple[str, ...]") -> str | None:
    from difflib import get_close_matches

    by_lower = {name.lower(): name for name in known}
    return next((by_lower[match] for match in get_close_matches(word.lower(), by_lower, n=1)), None)


def nearest(word: str, known: "list[str] | tuple[str, ...]") -> str:
    """A "did you mean" clause for a message, or nothing."""
    return f"; did you mean {name}?" if (name := closest(word, known)) else ""
