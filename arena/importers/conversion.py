"""Turns a page into the files of a problem, and reads them back."""

import re

from arena.importers.page import Page
from arena.importers.translation import translate
from arena.model.errors import InputError
from arena.model.problem import Problem
from arena.model.types import is_array, scalar_type
from arena.workspace.problem_reader import read_problem
from arena.workspace.problem_writer import cases_text, problem_text
from arena.workspace.problems import FILE_LIMIT

_SMALL = re.compile(r"\b(?:1(?:\.0)?e|10\^)\(?-0?(\d\d?)\b")
_ANY_ORDER = re.compile(
    r"(?i)\breturn (?:(?!\b(?:not|that|which|if|can|may|where|with|whose)\b)[^.,;]){0,80} in any order\."
)


def tests_file(name: str) -> str:
    return f"testdata/{name}/imported.yaml"


def convert(page: Page) -> tuple[Problem, dict[str, bytes]]:
    """The problem as the judge will read it, and the content of its files by their names in the workspace."""
    if not page.examples:
        raise InputError("the examples are missing")
    known = {repr(case.args) for case in page.examples}
    tests = list({key: case for case in page.tests if (key := repr(case.args)) not in known}.values())
    cases = (*page.examples, *tests)
    constraints, unchecked = translate(page, cases)
    notes = "".join(f"\n- {note}" for note in page.notes)
    words = " ".join(" ".join([page.statement, *page.notes, *page.constraints]).replace("**", "").split())
    problem = Problem(
        page.name,
        "Solution" if page.leetcode else page.name,
        page.signature,
        source=page.source,
        statement=page.statement + f"\n\n## Notes\n{notes}" * bool(notes),
        limits=page.limits,
        any_order=is_array(page.signature.returns) and bool(_ANY_ORDER.search(words)),
        constraints=constraints,
        unchecked=unchecked,
        cases=page.examples,
        leetcode=page.leetcode,
    )
    tolerance = _tolerance(words) if scalar_type(page.signature.returns) == "double" else None
    files = {f"problems/{page.name}.yaml": problem_text(problem, tolerance).encode()}
    if tests:
        files[tests_file(page.name)] = cases_text(tests).encode()
    if max(map(len, files.values())) > FILE_LIMIT:
        raise InputError(f"its cases would make a file larger than the limit of {FILE_LIMIT >> 20} MB")
    read_back = read_problem(page.name, files)
    if [repr(case[:2]) for case in read_back.cases] != [repr(case[:2]) for case in cases]:
        raise InputError("its examples hold a value that a problem file cannot")
    return read_back, files


def _tolerance(words: str) -> float | None:
    """The figure, if the page gives one only, and means by it what the judge does."""
    exponents = {
        int(exponent)
        for sentence in words.lower().split(". ")
        if ("absolute" in sentence and "relative" in sentence) or "of the actual" in sentence
        for exponent in _SMALL.findall(sentence)
    }
    return float(f"1e-{exponents.pop()}") if len(exponents) == 1 and 0 not in exponents else None
