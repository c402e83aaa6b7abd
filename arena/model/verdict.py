"""Verdicts, and the report on a submission."""

from enum import StrEnum
from typing import NamedTuple

from arena.model.types import Value


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    RE = "RE"
    CE = "CE"
    IE = "IE"
    SKIP = "SKIP"


class CaseResult(NamedTuple):
    """One case of a submission. `got` is None where the method returned nothing of the declared type."""

    case: int
    verdict: Verdict
    time_ms: float | None
    memory_mb: float | None
    args: list[Value]
    expect: Value
    got: Value = None
    message: str = ""
    output: str = ""

    @property
    def failed(self) -> bool:
        return self.verdict not in (Verdict.AC, Verdict.SKIP)


class Report(NamedTuple):
    """A judged submission. Its verdict and message are those of the lowest-numbered failing case."""

    problem: str
    solution: str
    language: str
    verdict: Verdict
    passed: int
    total: int
    message: str
    cases: tuple[CaseResult, ...]

    @property
    def slowest_ms(self) -> float | None:
        """None, as is the next, if no case was run."""
        return max((result.time_ms for result in self.cases if result.time_ms is not None), default=None)

    @property
    def peak_mb(self) -> float | None:
        return max((result.memory_mb for result in self.cases if result.memory_mb is not None), default=None)
