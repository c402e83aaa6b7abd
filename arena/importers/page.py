"""What a statement says, whatever its layout."""

from typing import NamedTuple

from arena.model.errors import InputError
from arena.model.problem import Case, Limits
from arena.model.signature import Signature


class NoStatementError(InputError):
    """The text is no statement at all, as opposed to one with a part missing."""


class Page(NamedTuple):
    name: str
    signature: Signature
    examples: tuple[Case, ...]
    statement: str = ""
    notes: tuple[str, ...] = ()
    constraints: tuple[str, ...] = ()  # in the page's words
    limits: Limits = Limits()
    source: str = ""
    leetcode: bool = False
    tests: tuple[Case, ...] = ()  # from data files beside the page
    warnings: tuple[str, ...] = ()  # of what was left out, or cannot be judged as the site does
