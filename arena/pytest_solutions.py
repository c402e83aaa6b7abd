"""A workspace's solutions as pytest items."""

import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import pytest

from arena.judging.check import Trial, as_declared
from arena.judging.checker import Checker
from arena.judging.discovery import Finder, read_solution, solution_files
from arena.judging.options import Options
from arena.model.errors import InputError, JudgeError
from arena.model.notation import printable
from arena.model.verdict import Verdict
from arena.reports.findings import surprise
from arena.reports.submission import render
from arena.reports.terminal import Terminal
from arena.workspace.layout import find_workspace
from arena.workspace.problems import load_problem


class Solutions:
    """Takes over collection. pytest's own would import, unconfined, a solution called test_x.py or conftest.py."""

    def __init__(self, config: pytest.Config) -> None:
        named = config.args if config.args_source == config.ArgsSource.ARGS else []
        chosen = [Path(argument.partition("::")[0]).absolute() for argument in named]
        config.args[:] = []
        try:
            self.workspace = find_workspace(start=str(chosen[0]) if chosen else ".")
        except InputError:
            raise pytest.UsageError("--judge: no problems/ folder here or above; name a path in a workspace") from None
        if missing := [path for path in chosen if not path.exists()]:
            raise pytest.UsageError(f"file or directory not found: {missing[0]}")
        self.finder = Finder(self.workspace)
        self.checker = lru_cache(1)(lambda name: Checker(load_problem(self.workspace, name)))
        inside = tuple(os.path.join(os.path.realpath(path), "") for path in chosen) or "/"
        files = map(os.path.realpath, solution_files(self.workspace))
        self._files = [Path(file) for file in files if f"{file}/".startswith(inside)]

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> None:
        for path in self._files:
            items += session.genitems(_File.from_parent(session, path=path, solutions=self))


class _File(pytest.File):
    def __init__(self, *, solutions: Solutions, **rest: Any) -> None:
        super().__init__(**rest)
        self.solutions = solutions

    def collect(self) -> Iterator[pytest.Item]:
        try:
            name = self.solutions.finder.problem_of(read_solution(str(self.path)))
        except InputError:  # the test says why
            name = "unknown"
        yield _Item.from_parent(self, name=name, solutions=self.solutions)


class _Item(pytest.Item):
    def __init__(self, *, solutions: Solutions, **rest: Any) -> None:
        super().__init__(**rest)
        self._solutions = solutions

    def runtest(self) -> None:
        try:
            solution = read_solution(str(self.path))
            checker = self._solutions.checker(self._solutions.finder.problem_of(solution))
            # One that should pass runs on, so that the report has all its failing cases.
            options = Options(first_failure=solution.declared != Verdict.AC)
            checked = as_declared(Trial(solution, solution.declared, checker), options)
        except (InputError, JudgeError) as error:
            raise pytest.fail.Exception(printable(str(error), keep="\n"), pytrace=False) from None
        if not checked.ok:
            table = render(
                checked.report, checker.problem, Terminal(), lambda at: f"judge {self.path} --case {at}", most_rows=0
            )
            pytest.fail(f"{printable(surprise(checked).partition(chr(10))[0])}\n\n{table}", pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.nodeid
