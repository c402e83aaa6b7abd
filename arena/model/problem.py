"""A problem and its cases."""

import re
from typing import NamedTuple

from arena.model import wire
from arena.model.constraints import Rule
from arena.model.signature import Signature
from arena.model.types import Value

MEGABYTE = 1 << 20
_SECONDS = {"": 1, "s": 1, "sec": 1, "secs": 1, "second": 1, "seconds": 1, "ms": 0.001}
_MEGABYTES = {"": 1, "m": 1, "mb": 1, "mib": 1, "g": 1024, "gb": 1024, "gib": 1024, "kb": 1 / 1024, "kib": 1 / 1024}


class Limits(NamedTuple):
    seconds: float = 2.0
    megabytes: float = 256.0

    def __str__(self) -> str:
        return f"{self.seconds:g} s / {self.megabytes:g} MB"


class Case(NamedTuple):
    args: list[Value]
    expect: Value
    note: str = ""
    file: str = ""  # relative to the workspace
    line: int = 0
    violation: str | None = None  # the constraint that it breaks


class Problem(NamedTuple):
    name: str
    class_name: str
    signature: Signature
    source: str = ""
    statement: str = ""
    leetcode: bool = False  # solutions get what that site supplies
    limits: Limits = Limits()
    tolerance: float = 1e-9
    any_order: bool = False
    constraints: dict[str, Rule] = {}
    unchecked: tuple[str, ...] = ()
    cases: tuple[Case, ...] = ()
    root: str = ""  # of its workspace, which no solution may read
    hooks: bytes = b""  # the source of problems/NAME.py

    @property
    def examples(self) -> tuple[Case, ...]:
        """The cases of the problem's own file, which come first."""
        return tuple(case for case in self.cases if case.file.startswith("problems/"))

    def identity(self, args: list[Value]) -> bytes:
        """The same for equal arguments, and for no others."""
        return wire.encode(self.signature.kinds, args)

    def named(self, args: list[Value]) -> dict[str, Value]:
        return dict(zip(self.signature.names, args, strict=True))


def parse_seconds(text: str) -> float:
    return _quantity(text, _SECONDS, 0.001, 600, "a time from 1ms to 600s, such as 2s or 500ms")


def parse_megabytes(text: str) -> float:
    return _quantity(text, _MEGABYTES, 8, 65536, "an amount of memory from 8MB to 64GB, such as 256MB")


def _quantity(text: str, units: dict[str, float], least: float, most: float, wanted: str) -> float:
    found = re.fullmatch(r"(\d+(?:\.\d*)?|\.\d+) *([a-z]*)", text.strip().lower())
    if not found or found[2] not in units or not least <= (amount := float(found[1]) * units[found[2]]) <= most:
        raise ValueError(f"'{text[:40]}' is not {wanted}")
    return amount
