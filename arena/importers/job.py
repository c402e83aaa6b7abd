"""Imports pages into a workspace. A page that fails writes nothing, and does not stop the others."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from arena.importers.conversion import convert, tests_file
from arena.importers.files import candidates, decoded, read_path
from arena.importers.layouts import read_page
from arena.importers.page import NoStatementError, Page
from arena.model.errors import InputError
from arena.model.notation import shortened
from arena.model.problem import Case, Problem
from arena.workspace.layout import Workspace, read_file
from arena.workspace.problem_reader import read_problem
from arena.workspace.problems import FILE_LIMIT
from arena.workspace.saving import locked, save


class Imported(NamedTuple):
    name: str
    status: str  # imported, replaced or unchanged
    file: str
    examples: int
    tests: int
    unchecked: tuple[str, ...]
    warnings: tuple[str, ...]


class Failure(NamedTuple):
    page: str
    message: str


def import_text(workspace: Workspace, text: str, force: bool = False) -> Imported:
    """Import one statement. Raises InputError."""
    return _store(workspace, read_page(text), force)


def import_paths(
    workspace: Workspace, paths: list[str], standard_input: Callable[[], bytes], force: bool = False
) -> Iterator[Imported | Failure]:
    """Import files, folders and `-`. Several pages of one problem are merged."""
    problems: dict[str, tuple[str, Page]] = {}
    for path, page in (found for named in dict.fromkeys(paths) for found in _pages(named, standard_input)):
        if isinstance(page, InputError):
            yield Failure(path, str(page))
            continue
        first, known = problems.setdefault(page.name, (path, page))
        if not _one_problem(known, page):
            yield Failure(path, f"another problem called {page.name} is in {first}")
        elif known is not page:
            fullest = max(known, page, key=lambda each: (len(each.examples), bool(each.statement)))
            warnings = tuple(dict.fromkeys(known.warnings + page.warnings))
            cases = (*known.examples, *page.examples, *known.tests, *page.tests)  # repeats are dropped later
            merged = fullest._replace(tests=cases, warnings=warnings)
            problems[page.name] = path if fullest is page else first, merged
    for path, page in problems.values():
        try:
            yield _store(workspace, page, force)
        except InputError as error:
            yield Failure(path, str(error))


def _one_problem(first: Page, second: Page) -> bool:
    """Class names recur between contests, even with the same signature, so an example must be shared too."""
    outlines = {(page.signature.method, page.signature.kinds, page.signature.returns) for page in (first, second)}
    ours, theirs = _examples(first.examples), _examples(second.examples)
    return len(outlines) == 1 and (bool(ours & theirs) or not ours or not theirs)


def _examples(cases: tuple[Case, ...]) -> set[str]:
    return {repr((case.args, case.expect)) for case in cases}


def _pages(named: str, standard_input: Callable[[], bytes]) -> Iterator[tuple[str, Page | InputError]]:
    folder, found = named != "-" and os.path.isdir(named), False
    for path in candidates(named) if folder else [named]:
        try:
            yield path, read_page(decoded(standard_input())) if path == "-" else read_path(path)
        except InputError as error:
            if folder and isinstance(error, NoStatementError):
                continue
            yield path, error
        found = True
    if not found:
        yield named, InputError("no statement found in this folder")


def _store(workspace: Workspace, page: Page, force: bool) -> Imported:
    # The name becomes that of a file and a folder.
    if not re.fullmatch(r"\w{1,100}", page.name, re.ASCII):
        raise InputError(f"{shortened(page.name)} cannot be the name of a problem")
    problem, files = convert(page)
    own = next(iter(files))
    if os.path.exists(workspace.path(other := own.removesuffix("yaml") + "yml")):
        files, own = {other if file == own else file: content for file, content in files.items()}, other
    try:
        os.makedirs(workspace.path("problems"), exist_ok=True)
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    with locked(workspace):
        old = {
            file: read_file(workspace.path(file), FILE_LIMIT, file)
            for file in files
            if os.path.lexists(workspace.path(file))
        }
        differing = [
            file for file in old if old[file] != files[file] and not _means_the_same(problem, files | {file: old[file]})
        ]
        if differing and not force:
            raise InputError(f"{differing[0]} exists and differs; --force replaces it")
        changed = [file for file in files if file not in old or file in differing]
        warnings = page.warnings
        if own in differing and tests_file(page.name) not in files and _is_another(problem, {own: old[own]}):
            warnings += _set_aside(workspace, tests_file(page.name))
        for file in reversed(changed):  # the problem appears last, when its cases are there
            save(workspace.path(file), files[file], durable=file in old)
    status = "replaced" if differing else "imported" if changed else "unchanged"
    examples = len(page.examples)
    return Imported(page.name, status, own, examples, len(problem.cases) - examples, problem.unchecked, warnings)


def _is_another(problem: Problem, files: dict[str, bytes]) -> bool:
    with suppress(InputError):
        return not _examples(read_problem(problem.name, files).examples) & _examples(problem.examples)
    return False


def _set_aside(workspace: Workspace, file: str) -> tuple[str, ...]:
    """The tests that came with the problem that is replaced would fail every solution of the new one."""
    if not os.path.exists(workspace.path(file)):
        return ()
    os.replace(workspace.path(file), workspace.path(f"{file}.old"))
    return (f"the tests of the replaced problem are now in {file}.old, which is not read",)


def _means_the_same(problem: Problem, files: dict[str, bytes]) -> bool:
    """Comments and layout make no difference."""

    def meaning(each: Problem) -> str:
        return repr(each._replace(cases=tuple(case._replace(file="", line=0) for case in each.cases)))

    with suppress(InputError):
        return meaning(read_problem(problem.name, files)) == meaning(problem)
    return False
