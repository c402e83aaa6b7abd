"""The reference: the solutions whose word is taken for an answer that is not stored."""

import os
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import cached_property
from typing import NamedTuple, Self

from arena.judging.checker import Checker
from arena.judging.discovery import read_solution, solutions_of
from arena.judging.hooks import HookError
from arena.judging.options import Options
from arena.judging.outcomes import Call
from arena.judging.runner import Runner
from arena.judging.submit import judge_cases
from arena.judging.tally import TIME_OUTS, Tally
from arena.languages import NAMES
from arena.languages.source import Solution
from arena.model.errors import CompileError, InputError, JudgeError
from arena.model.notation import shortened
from arena.model.types import Value
from arena.model.verdict import Verdict
from arena.workspace.layout import Workspace

TOO_SLOW = (Verdict.TLE, Verdict.MLE)
_GLANCE_SECONDS = 0.1


class Answer(NamedTuple):
    value: Value
    by: list[str]  # the files that gave it


class Member:
    """A solution that may serve. It is built when first asked, and tried on the stored cases when its word counts."""

    def __init__(self, solution: Solution, checker: Checker, options: Options, name: str, named: bool) -> None:
        self.name, self._named = name, named
        self.slow = not named and solution.declared == Verdict.TLE
        self._solution, self._checker, self._options = solution, checker, options
        self._runners: dict[bool, Runner | None] = {}
        self.stack = ExitStack()
        self.trouble: JudgeError | None = None
        self.fault = "does not build"  # why it is not sound, if it is not

    def runner(self, glance: bool = False) -> Runner | None:
        """None if it does not build here. A glance has a short time limit."""
        if glance not in self._runners:
            options = self._options._replace(seconds=_GLANCE_SECONDS) if glance else self._options
            self._runners[glance] = None
            try:
                self._runners[glance] = self.stack.enter_context(Runner(self._solution, self._checker.problem, options))
            except (CompileError, JudgeError) as error:
                if self._named:
                    kind = JudgeError if isinstance(error, JudgeError) else InputError
                    raise kind(f"the reference {self.name} does not build:\n{error}") from None
                self.trouble = error if isinstance(error, JudgeError) else None
        return self._runners[glance]

    def calls(
        self, inputs: list[list[Value]], glance: bool = False, go_on: Callable[[], bool] = lambda: True
    ) -> list[Call]:
        """Its calls on the first of these inputs: on all, unless it does not fit or is stopped."""
        calls: list[Call] = []
        time_outs = 0
        try:
            if runner := self.runner(glance):
                with closing(runner.run(inputs)) as running:
                    for call in running:
                        calls.append(call)
                        time_outs += call.failure == Verdict.TLE
                        if not go_on() or (glance and time_outs >= TIME_OUTS):
                            break
        except CompileError as error:
            if self._named:
                raise InputError(f"the reference {self.name} does not fit:\n{error}") from None
        return calls

    @cached_property
    def sound(self) -> bool:
        """Whether it passes the stored cases, or is only too slow for some."""
        problem, runner = self._checker.problem, self.runner(self.slow)
        if not runner or self._named or not problem.cases:
            return bool(runner)
        tally = Tally(self._solution, problem, Options())
        with suppress(CompileError):
            judge_cases(runner, self._checker, tally)
            report = tally.report()
            if broken := next((case for case in report.cases if case.verdict == Verdict.IE), None):
                raise HookError(broken.message)
            for result in report.cases:
                if result.verdict not in (Verdict.AC, Verdict.TLE, Verdict.SKIP):
                    case = problem.cases[result.case]
                    self.fault = f"gets {result.verdict} on case {result.case} ({case.file}:{case.line})"
                    return False
            return True
        return False


class Reference:
    def __init__(
        self,
        workspace: Workspace,
        checker: Checker,
        options: Options,
        against: str | None,
        tested: Solution | None = None,
    ) -> None:
        self._checker = checker
        self.quorum = 1 if against else 2  # words needed to store an answer
        solutions = [read_solution(against)] if against else _candidates(workspace, checker.problem.name, tested)
        if against and tested and os.path.samefile(against, tested.path):
            raise InputError(f"--against names {against} itself; name another solution")
        options = options._replace(sanitize=False)
        self.members = [
            Member(solution, checker, options, os.path.relpath(solution.path, workspace.root), bool(against))
            for solution in solutions
        ]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for member in self.members:
            member.stack.close()

    def first_sound(self, most: int) -> list[Member]:
        found: list[Member] = []
        for member in self.members:
            if len(found) < most and member.sound:
                found.append(member)
        if len(found) < most and (trouble := next((each.trouble for each in self.members if each.trouble), None)):
            raise trouble
        return found

    def require_quorum(self, other_way: str = "") -> None:
        if len(found := self.first_sound(self.quorum)) < self.quorum:
            has = f"only {found[0].name} can serve" if found else "no other can serve"
            raise InputError(
                f"an answer is stored only on the word of two solutions, and {has} for "
                f"{self._checker.problem.name}; add one under solutions/, or name one with --against FILE{other_way}"
                + "".join(f"\n  {member.name} {member.fault}" for member in self.members if not member.sound)
            )

    def answers(self, inputs: list[list[Value]], members: list[Member] | None = None) -> list[Answer]:
        """What the members, by default all, agree on. One that runs out of time has no say. Raises InputError."""
        answers = [Answer(None, []) for _ in inputs]
        for member in self.members if members is None else members:
            wanted = [at for at, answer in enumerate(answers) if len(answer.by) < self.quorum]
            asked = wanted or list(range(len(inputs)))
            if wanted and not member.sound:
                continue
            calls = member.calls([inputs[at] for at in asked], glance=not wanted)
            for at, call in zip(asked, calls, strict=False):
                if call.failure in TOO_SLOW:
                    continue
                value, by = answers[at]
                if not call.failure and not (by and self._checker.wrong(inputs[at], call.got, value)):
                    answers[at] = Answer(value if by else call.got, [*by, member.name] if wanted else by)
                elif member.sound:
                    raise InputError(_disagreement(inputs[at], answers[at], member, call))
        return answers


def _candidates(workspace: Workspace, problem: str, tested: Solution | None) -> list[Solution]:
    """Those that do not declare themselves wrong, quickest to build first. A copy is no second opinion."""
    unique = {solution.code.strip(): solution for solution in reversed(solutions_of(workspace, problem))}
    unique.pop(tested.code.strip() if tested else b"", None)
    kept = (solution for solution in unique.values() if solution.declared in (Verdict.AC, Verdict.TLE))
    return sorted(kept, key=lambda each: (each.declared == Verdict.TLE, NAMES.index(each.language), each.path))


def _disagreement(args: list[Value], answer: Answer, member: Member, call: Call) -> str:
    says = f"{call.failure}: {call.message}" if call.failure else shortened(call.got, 300)
    lines = [
        f"the references disagree on {shortened(args, 2000)}"
        if answer.by
        else f"the reference fails on {shortened(args, 2000)}"
    ]
    lines += [f"  {name}: {shortened(answer.value, 300)}" for name in answer.by]
    advice = "mend the wrong one, mark it with 'judge: expect WA', or name the right one with --against FILE"
    return "\n".join([*lines, f"  {member.name}: {says}", advice])
