"""Reads a page from a file, together with the test data that its tool left beside it."""

import os
from contextlib import suppress

from arena.importers import gettc, greed
from arena.importers.declarations import declarations
from arena.importers.layouts import read_page
from arena.importers.page import NoStatementError, Page
from arena.model.errors import InputError
from arena.model.signature import parse_signature
from arena.workspace.layout import files_under, read_file
from arena.workspace.problems import FILE_LIMIT

_PAGES = (".html", ".htm", ".md", ".txt")
_SOURCES = (".cpp", ".cc", ".cxx", ".java", ".cs", ".py")


def decoded(content: bytes) -> str:
    return content.decode("utf-8-sig", "replace")


def candidates(folder: str) -> list[str]:
    """The files in which a statement may be. A `.sample` with a page beside it is read with that page."""
    found = [path for path in files_under(folder, (*_PAGES, *_SOURCES, ".sample")) if os.path.isfile(path)]
    return [path for path in found if not (path.endswith(".sample") and _beside(path, _PAGES))]


def read_path(path: str) -> Page:
    if path.endswith(".sample"):
        return _from_sample(path)
    page = _with_gettc_data(read_page(_text(path)), path)
    for sample in _beside(path, (".sample",)):
        page = _with_sample(page, sample)
    return page


def _text(path: str) -> str:
    return decoded(read_file(path, FILE_LIMIT, os.path.basename(path))).replace("\r\n", "\n")


def _beside(path: str, suffixes: tuple[str, ...]) -> list[str]:
    stem = os.path.splitext(path)[0]
    return [stem + suffix for suffix in suffixes if os.path.isfile(stem + suffix)]


def _with_gettc_data(page: Page, path: str) -> Page:
    problem, folder = os.path.split(os.path.dirname(os.path.abspath(path)))
    tests, warnings = [], []
    for part in ("demo", "sys") if folder == "prob" else ():
        for given in sorted(files_under(os.path.join(problem, "data", part), (".in",)), key=lambda at: (len(at), at)):
            try:
                tests.append(gettc.read_case(page.signature, _text(given), _text(given[:-2] + "out"), "its values"))
            except InputError as error:
                warnings.append(f"{os.path.relpath(given, problem)} is left out: {error}")
    return page._replace(tests=(*page.tests, *tests), warnings=(*page.warnings, *warnings))


def _with_sample(page: Page, path: str) -> Page:
    """People edit these files by hand, so a damaged case does not cost them the page."""
    tests, warnings = [], []
    for number, block in enumerate(greed.sample_blocks(_text(path))):
        try:
            tests.append(greed.read_case(page.signature, block))
        except ValueError as error:
            warnings.append(f"case {number} of {os.path.basename(path)} is left out: {error}")
    return page._replace(tests=(*page.tests, *tests), warnings=(*page.warnings, *warnings))


def _from_sample(path: str) -> Page:
    """A `.sample` has no signature. That is on the page beside it, or is the one in the source that fits its values."""
    text, name = _text(path), os.path.basename(path).removesuffix(".sample")
    if "-- Example" not in text:
        raise NoStatementError("no statement found: it has no line '-- Example 0'")
    for other in _beside(path, (*_PAGES, *_SOURCES)):
        with suppress(NoStatementError):
            return read_path(other)
    for source in _beside(path, _SOURCES):
        fitting = []
        for head in declarations(name, _text(source)):
            with suppress(ValueError):
                signature = parse_signature(head)
                cases = tuple(greed.read_case(signature, block) for block in greed.sample_blocks(text))
                fitting.append(Page(name, signature, cases, source="TopCoder"))
        if len(fitting) == 1:
            return fitting[0]
    raise InputError(f"the signature is missing: put {name}.html beside it, or a source with one method that fits")
