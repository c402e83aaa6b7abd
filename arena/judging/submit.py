"""The main job: build a solution, run its cases, compare the answers, report."""

from contextlib import closing

from arena.judging.checker import Checker
from arena.judging.hooks import HookError
from arena.judging.options import Options
from arena.judging.outcomes import Call
from arena.judging.runner import Runner
from arena.judging.tally import Tally
from arena.languages.source import Solution
from arena.model.errors import CompileError
from arena.model.problem import Case, Problem
from arena.model.verdict import Report, Verdict


def submit(solution: Solution, problem: Problem, options: Options, checker: Checker | None = None) -> Report:
    """Raises InputError if there is no case to judge, and JudgeError if this machine cannot do it."""
    tally = Tally(solution, problem, options)
    try:
        checker = checker or Checker(problem)
        if checker.invalid_cases and options.on_warnings:
            options.on_warnings(checker.invalid_cases)
        with Runner(solution, problem, options) as runner:
            judge_cases(runner, checker, tally)
    except CompileError as error:
        return tally.refusal(Verdict.CE, str(error))
    except HookError as error:
        return tally.refusal(Verdict.IE, str(error))
    return tally.report()


def judge_cases(runner: Runner, checker: Checker, tally: Tally) -> None:
    with closing(runner.run(case.args for case in tally.cases)) as calls:
        for call, case in zip(calls, tally.cases, strict=True):
            tally.add(call, *decide(checker, case, call))
            if tally.enough:
                break


def decide(checker: Checker, case: Case, call: Call) -> tuple[Verdict, str]:
    if call.failure:
        return call.failure, call.message
    try:
        objection = checker.wrong(case.args, call.got, case.expect)
    except HookError as error:
        return Verdict.IE, str(error)
    return (Verdict.WA, objection) if objection else (Verdict.AC, "")
