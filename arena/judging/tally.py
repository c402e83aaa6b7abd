"""Collects the results of one submission, in the order of its cases."""

from arena.judging.options import Options
from arena.judging.outcomes import Call
from arena.languages.source import Solution
from arena.model.errors import InputError
from arena.model.problem import Problem
from arena.model.verdict import CaseResult, Report, Verdict
from arena.workspace.problems import require_cases

TIME_OUTS = 3
# Bytes of answers and output kept of passing cases, and again of failing ones. Later cases keep only a small answer.
_KEPT, _SMALL_ANSWER = 32 << 20, 256


class Tally:
    def __init__(self, solution: Solution, problem: Problem, options: Options) -> None:
        require_cases(problem)
        self._solution, self._problem, self._options = solution, problem, options
        self._numbers = options.cases or range(len(problem.cases))
        if not 0 <= min(self._numbers) <= max(self._numbers) < len(problem.cases):
            raise InputError(f"{problem.name} has the cases 0 to {len(problem.cases) - 1}, and no other")
        self.cases = [problem.cases[number] for number in self._numbers]
        self.enough = False  # the rest is to be skipped
        self._results: list[CaseResult] = []
        self._room = dict.fromkeys((True, False), _KEPT)
        self._time_outs = 0

    def add(self, call: Call, verdict: Verdict, message: str) -> None:
        number, case = self._numbers[len(self._results)], self.cases[len(self._results)]
        passed, got, output = verdict == Verdict.AC, call.got, call.output
        got, size = (case.expect, 0) if got == case.expect else (got, call.answer_size)
        if self._room[passed] < 0:
            got, output = got if size < _SMALL_ANSWER else None, ""
        self._room[passed] -= len(output) + size
        result = CaseResult(number, verdict, call.time_ms, call.memory_mb, case.args, case.expect, got, message, output)
        self._results.append(result)
        self._time_outs += verdict == Verdict.TLE
        options = self._options
        self.enough = not options.all and (self._time_outs >= TIME_OUTS or (options.first_failure and not passed))
        if options.on_case:
            options.on_case(result)

    def report(self) -> Report:
        rest = list(zip(self._numbers, self.cases, strict=True))[len(self._results) :]
        skipped = (CaseResult(number, Verdict.SKIP, None, None, case.args, case.expect) for number, case in rest)
        first = next((result for result in self._results if result.failed), None)
        verdict, message = (first.verdict, first.message) if first else (Verdict.AC, "")
        return self._report(verdict, message, (*self._results, *skipped))

    def refusal(self, verdict: Verdict, message: str) -> Report:
        """The report on a submission whose cases could not be judged."""
        return self._report(verdict, message, ())

    def _report(self, verdict: Verdict, message: str, results: tuple[CaseResult, ...]) -> Report:
        solution, passed = self._solution, sum(result.verdict == Verdict.AC for result in results)
        return Report(
            self._problem.name, solution.path, solution.language, verdict, passed, len(self.cases), message, results
        )
