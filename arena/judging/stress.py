"""Runs a solution on random valid inputs until it fails, and shrinks that input."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from arena.judging.add import Added, agreed, store
from arena.judging.checker import Checker
from arena.judging.inputs import Inputs
from arena.judging.options import Options
from arena.judging.outcomes import Call
from arena.judging.reference import TOO_SLOW, Member, Reference
from arena.judging.runner import Runner
from arena.judging.shrink import shrink
from arena.languages.source import Solution
from arena.model.errors import InputError
from arena.model.problem import Problem
from arena.model.ranges import weight_of
from arena.model.types import Value
from arena.model.verdict import CaseResult, Verdict
from arena.workspace.layout import Workspace

_LARGEST_BATCH, _BATCH_WEIGHT = 256, 1_000_000
_RUNS_BEFORE_TURNS = 500


class Plan(NamedTuple):
    seed: int
    seconds: float = 10
    runs: int | None = None
    against: str | None = None
    save: bool = False
    on_runs: Callable[[int], None] | None = None


class Stressed(NamedTuple):
    problem: str
    runs: int
    seconds: float  # of searching, without building and shrinking
    seed: int
    failure: CaseResult | None  # its `case` is the number of the run
    skipped: int  # inputs on which the reference ran out of time
    reference: list[str]
    saved: Added | None = None
    message: str = ""  # why it was not saved


def stress(workspace: Workspace, solution: Solution, problem: Problem, plan: Plan, options: Options) -> Stressed:
    """Raises CompileError if the solution does not build, and InputError if the references disagree."""
    checker = Checker(problem)
    inputs = Inputs(checker, plan.seed)
    with (
        Runner(solution, problem, options) as runner,
        Reference(workspace, checker, options, plan.against, solution) as reference,
    ):
        if plan.save:
            reference.require_quorum()
        trial = _Trial(runner, checker, reference)
        result = _search(trial, inputs, plan)
        if not result.failure:
            return result
        failure = trial.confirmed(shrink(result.failure, inputs, checker, trial.first_alike, options)) or result.failure
        result = result._replace(failure=failure)
        if plan.save:
            try:
                return result._replace(saved=store(workspace, checker, failure.args, agreed(reference, failure.args)))
            except InputError as error:
                return result._replace(message=str(error))
        return result


class _Trial:
    """The solution beside one member of the reference at a time, or alone if there is none."""

    def __init__(self, runner: Runner, checker: Checker, reference: Reference) -> None:
        self._runner, self.checker, self.reference = runner, checker, reference
        self.member: Member | None = next(iter(reference.first_sound(1)), None)

    def results(self, batch: list[list[Value]], go_on: Callable[[], bool] = lambda: True) -> Iterator[CaseResult]:
        """One for each of the first inputs. It is SKIP if the member ran out of time, and IE if it failed."""
        expected: list[Call | None] = [*self.member.calls(batch, go_on=go_on)] if self.member else [None] * len(batch)
        wanted = [args for args, call in zip(batch, expected, strict=False) if not (call and call.failure)]
        with closing(self._runner.run(wanted)) as calls:
            for args, theirs in zip(batch, expected, strict=False):
                if theirs and theirs.failure:
                    yield CaseResult(
                        0, Verdict.SKIP if theirs.failure in TOO_SLOW else Verdict.IE, None, None, args, None
                    )
                else:
                    yield self._result(args, next(calls), theirs.got if theirs else None)

    def _result(self, args: list[Value], call: Call, expect: Value) -> CaseResult:
        wrong = None if call.failure or expect is None else self.checker.wrong(args, call.got, expect)
        verdict, message = call.failure or (Verdict.WA if wrong else Verdict.AC), wrong or call.message
        return CaseResult(0, verdict, call.time_ms, call.memory_mb, args, expect, call.got, message, call.output)

    def first_alike(self, batch: list[list[Value]], failure: CaseResult) -> CaseResult | None:
        """The first of these inputs on which the solution fails in the same way."""
        alike = (result for result in self.results(batch) if _manner(result) == _manner(failure))
        if failure.verdict == Verdict.TLE:  # each costs the whole limit
            return next(alike, None)
        return next(iter(list(alike)), None)  # letting the batch finish is quicker than starting the sandbox anew

    def confirmed(self, result: CaseResult) -> CaseResult | None:
        """The failure, if a second member agrees with the first. Raises InputError if they disagree."""
        if not self.member:
            return result
        if not self.member.sound:
            return None
        members = list(dict.fromkeys([*self.reference.first_sound(2), self.member]))
        (answer,) = self.reference.answers([result.args], members)
        return result if answer.by and result.verdict != Verdict.IE else None


def _manner(result: CaseResult) -> tuple[Verdict, str]:
    """The verdict; for RE, with the exception or the signal."""
    return result.verdict, result.message.partition(":")[0].partition(" at ")[0] if result.verdict == Verdict.RE else ""


def _search(trial: _Trial, inputs: Inputs, plan: Plan) -> Stressed:
    began, stream = time.monotonic(), islice(inputs.for_stress(), plan.runs)
    runs = skipped = 0
    failure = None
    turns = _turns(trial.reference, began)
    used = {}

    def in_time() -> bool:
        return time.monotonic() - began < plan.seconds

    while not failure and in_time() and (batch := _batch(stream, min(_LARGEST_BATCH, 16 + runs))):
        if trial.member and runs > _RUNS_BEFORE_TURNS:
            trial.member = next(turns, trial.member)
        used[trial.member] = True
        for result in trial.results(batch, in_time):
            skipped += result.verdict == Verdict.SKIP
            runs += result.verdict != Verdict.SKIP
            if result.failed:
                failure = trial.confirmed(result._replace(case=runs))
            if failure or not in_time():
                break
        if plan.on_runs:
            plan.on_runs(runs)
    names = [member.name for member in used if member]
    if skipped and not runs:
        raise InputError(f"{names[0]} ran out of time on every input; name a quicker reference with --against FILE")
    return Stressed(
        trial.checker.problem.name, runs, round(time.monotonic() - began, 3), plan.seed, failure, skipped, names
    )


def _turns(reference: Reference, began: float) -> Iterator[Member]:
    """Members take turns, so that their disagreements come to light. Building them gets a tenth of the time."""
    waiting, ready, spent = [member for member in reference.members if not member.slow], list[Member](), 0.0
    while waiting or ready:
        if waiting and (not ready or spent < (time.monotonic() - began) / 10):
            member, before = waiting.pop(0), time.monotonic()
            if member.sound:
                ready.insert(0, member)
            spent += time.monotonic() - before
        if ready:
            ready.append(ready.pop(0))
            yield ready[-1]


def _batch(stream: Iterator[list[Value]], most: int) -> list[list[Value]]:
    batch, weight = [], 0
    for args in stream:
        batch.append(args)
        weight += weight_of(args)
        if len(batch) >= most or weight > _BATCH_WEIGHT:
            break
    return batch
