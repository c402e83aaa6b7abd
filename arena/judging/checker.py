"""Whether an answer is right, and whether an input is valid, by the problem's rules and hooks."""

from functools import cached_property

from arena.judging.hooks import Hooks
from arena.model.answers import difference
from arena.model.constraints import violation
from arena.model.problem import Case, Problem
from arena.model.types import Value


class Checker:
    """Its methods return an objection in words, or None. They raise HookError."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.hooks = problem, Hooks(problem)

    def wrong(self, args: list[Value], got: Value, expect: Value) -> str | None:
        if self.hooks.has("check"):
            return self.hooks.objection("check", args, got, expect)
        found = difference(self.problem, got, expect)
        return found.reason if found else None

    def invalid(self, args: list[Value]) -> str | None:
        return violation(self.problem.constraints, self.problem.named(args)) or self._refused(args)

    @cached_property
    def invalid_cases(self) -> list[str]:
        """A line on each stored case that is no valid input."""
        reasons = ((number, case, self._invalid_case(case)) for number, case in enumerate(self.problem.cases))
        return [f"{case.file}:{case.line}: case {at} breaks the constraints: {why}" for at, case, why in reasons if why]

    def _invalid_case(self, case: Case) -> str | None:
        return case.violation or self._refused(case.args)

    def _refused(self, args: list[Value]) -> str | None:
        return self.hooks.objection("valid", *args) if self.hooks.has("valid") else None
