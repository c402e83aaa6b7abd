"""Which problem a solution solves."""

import os
from contextlib import suppress
from functools import cached_property

from arena.languages import SUFFIXES, language_of
from arena.languages.source import SOURCE_LIMIT, Solution, recognise
from arena.model.errors import InputError, closest
from arena.model.problem import Problem
from arena.workspace.catalog import Entry, catalog
from arena.workspace.layout import Workspace, files_under, read_file
from arena.workspace.problems import load_problem, problem_name


def read_solution(path: str) -> Solution:
    if os.path.isdir(path):
        raise InputError(f"{path} is a folder; name a solution file in it")
    return recognise(path, language_of(path), read_file(path, SOURCE_LIMIT))


def discover(workspace: Workspace, solution: Solution, name: str | None = None) -> Problem:
    """The problem called `name`, else the one that the solution names or fits."""
    stem = problem_name(solution.path)
    if not (name or solution.problem) and os.path.exists(workspace.path("problems", f"{stem}.yaml")):
        with suppress(InputError):  # if this one fits, it wins any tie, and no other need be looked at
            problem = load_problem(workspace, stem)
            if problem.class_name in solution.classes and problem.signature.method in solution.called:
                return problem
    return load_problem(workspace, name or Finder(workspace).problem_of(solution))


def solution_files(workspace: Workspace) -> list[str]:
    """All under solutions/, as seen from the current folder."""
    return files_under(os.path.relpath(workspace.path("solutions")), tuple(SUFFIXES))


def solutions_of(workspace: Workspace, name: str) -> list[Solution]:
    """Those under solutions/ that solve this problem. `check` is the place to hear of unreadable files."""
    finder, found = Finder(workspace), []
    class_name = next((entry.class_name for entry in finder.entries if entry.name == name), name)
    for path in solution_files(workspace):
        with suppress(InputError):
            content = read_file(path, SOURCE_LIMIT)
            if class_name.encode() in content:  # far quicker than recognising it
                solution = recognise(path, language_of(path), content)
                if finder.problem_of(solution) == name:
                    found.append(solution)
    return found


class Finder:
    """Matches any number of solutions against one reading of the workspace's problems."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    @cached_property
    def entries(self) -> list[Entry]:
        return catalog(self._workspace)

    @cached_property
    def _by_class_and_method(self) -> dict[str, dict[str, list[Entry]]]:
        index: dict[str, dict[str, list[Entry]]] = {}
        for entry in self.entries:
            index.setdefault(entry.class_name, {}).setdefault(entry.method, []).append(entry)
        return index

    def problem_of(self, solution: Solution) -> str:
        """The problem's name. Raises InputError if there is none, or no telling which."""
        if solution.problem:
            try:
                return problem_name(self._workspace.problem_file(solution.problem))
            except InputError as error:
                raise InputError(f"{solution.path}: {error}") from None
        classes = [self._by_class_and_method.get(name, {}) for name in solution.classes]
        called = sorted(solution.called)
        with_method = [entry for methods in classes for name in called for entry in methods.get(name, [])]
        fitting = with_method or [entry for methods in classes for entries in methods.values() for entry in entries]
        names = _tie_broken([entry.name for entry in fitting], solution.path)
        if len(names) == 1:
            return names[0]
        if with_method:
            choose = "choose with --problem, or with a comment 'judge: problem NAME'"
            raise InputError(f"{solution.path} fits several problems: {', '.join(names[:10])}; {choose}")
        raise InputError(self._unknown(solution, fitting))

    def _unknown(self, solution: Solution, with_class: list[Entry]) -> str:
        if b"\0" in solution.code:
            return f"{solution.path} is not plain text; if it is UTF-16, save it as UTF-8"
        has = f"it defines {', '.join(solution.classes[:10]) or 'no class'}" if solution.code.strip() else "it is empty"
        if with_class:
            has += f", but with none of the methods {', '.join(entry.method for entry in with_class[:10])}"
        names = [entry.name for entry in self.entries]
        hints = (closest(word, names) for word in solution.classes[:10] or [problem_name(solution.path)])
        unread = [entry.error.partition("\n")[0] for entry in self.entries if entry.error][:3]
        hint = next((f"; the nearest problem is {name}" for name in hints if name), "")
        return "\n".join([f"{solution.path} solves no known problem: {has}{hint}", *unread])


def _tie_broken(names: list[str], path: str) -> list[str]:
    if len(names) > 1:
        *folders, file = os.path.abspath(path).split("/")
        stem = problem_name(file)
        within = sorted((name for name in names if name.lower() in stem.lower()), key=len)
        if stem in names or (within and all(name.lower() in within[-1].lower() for name in within)):
            return [stem if stem in names else within[-1]]
        for folder in reversed(folders):
            if same := [name for name in names if name.lower() == folder.lower()]:
                return same
    return names
