"""Generates a problem's system.yaml."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from arena.judging.checker import Checker
from arena.judging.inputs import Inputs
from arena.judging.options import Options
from arena.judging.reference import Reference
from arena.model.errors import InputError
from arena.model.problem import Case, Problem
from arena.model.ranges import weight_of
from arena.model.types import Value
from arena.workspace.case_writer import generated_file, write_generated
from arena.workspace.layout import Workspace

_REPEATS = 2000  # in a row, after which there seems to be nothing new
_WEIGHT = 1_200_000  # of the inputs, after which the rest are small, so that the file stays within its limit
_ROUNDS = 3


class Generated(NamedTuple):
    problem: str
    file: str
    cases: int
    seed: int
    skipped: int  # inputs on which the reference ran out of time
    by: list[str]


def generate(
    workspace: Workspace, problem: Problem, count: int, seed: int, options: Options, against: str | None = None
) -> Generated:
    """Raises InputError, and then no file has changed. There are fewer than `count` if no more can be found."""
    file = generated_file(workspace, problem)
    # What is about to be replaced has no say, so a second run gives what the first one gave.
    problem = problem._replace(cases=tuple(case for case in problem.cases if case.file != file))
    checker = Checker(problem)
    fresh = _fresh_inputs(problem, Inputs(checker, seed))
    cases: list[Case] = []
    skipped, by = 0, set()
    with Reference(workspace, checker, options, against) as reference:
        reference.require_quorum()
        for _ in range(_ROUNDS):
            inputs = list(islice(fresh, count - len(cases)))
            for args, answer in zip(inputs, reference.answers(inputs), strict=True):
                if len(answer.by) < reference.quorum:
                    skipped += 1
                else:
                    cases.append(Case(args, answer.value))
                    by.update(answer.by)
            if len(cases) == count:
                break
    if not cases:
        raise InputError(
            "the reference ran out of time on every input" if skipped else "every valid input is stored already"
        )
    write_generated(workspace, problem, cases, seed, sorted(by))
    return Generated(problem.name, file, len(cases), seed, skipped, sorted(by))


def _fresh_inputs(problem: Problem, inputs: Inputs) -> Iterator[list[Value]]:
    seen = {problem.identity(case.args) for case in problem.cases}
    edges, repeats, weight = inputs.edges(), 0, 0
    while repeats < _REPEATS:
        style = edges.pop(0) if edges else inputs.any_style(inputs.greatest)
        args = inputs.one(style if weight < _WEIGHT else style._replace(size=min(style.size, 30)))
        repeats += 1
        if (identity := problem.identity(args)) not in seen:
            seen.add(identity)
            repeats, weight = 0, weight + weight_of(args)
            yield args
