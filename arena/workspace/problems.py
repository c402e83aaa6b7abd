"""Loads problems. What was read from the same bytes before comes from the cache, and YAML is then not even imported."""

import os
from _pickle import dumps, loads  # `pickle` adds only a slow import
from functools import cache as once

from arena import cache
from arena.model.errors import InputError
from arena.model.problem import Problem
from arena.workspace.layout import Workspace, read_file

FILE_LIMIT = 32 << 20


@once
def reader_version() -> str:
    """Changes with the code that reads problems, so that no other release's reading is ever used."""
    package = os.path.dirname(os.path.dirname(__file__))
    folders = (os.path.join(package, name) for name in ("model", "workspace"))
    return cache.key(*sorted(cache.stamp(file.path) for at in folders for file in os.scandir(at) if file.is_file()))


def problem_name(file: str) -> str:
    return os.path.splitext(os.path.basename(file))[0]


def load_problem(workspace: Workspace, name: str) -> Problem:
    """The problem with all its cases, of which there may be none. Raises InputError."""
    own = workspace.problem_file(name)
    name = problem_name(own)
    files = {file: read_file(workspace.path(file), FILE_LIMIT, file) for file in (own, *workspace.case_files(name))}
    key = "problem-" + cache.key(reader_version(), *files, *files.values())
    if stored := cache.get(key):
        problem: Problem = loads(stored)
    else:
        from arena.workspace.problem_reader import read_problem

        problem = read_problem(name, files)
        cache.put(key, dumps(problem))
    hooks = workspace.path("problems", f"{name}.py")
    return problem._replace(root=workspace.root, hooks=read_file(hooks, FILE_LIMIT) if os.path.exists(hooks) else b"")


def require_cases(problem: Problem) -> None:
    if not problem.cases:
        raise InputError(f"{problem.name} has no cases; add some under cases: or in testdata/{problem.name}/")
