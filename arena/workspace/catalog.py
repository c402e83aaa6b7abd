"""A line on every problem of a workspace, kept in the cache so that only changed files are read again."""

import marshal
import os
from collections.abc import Callable
from typing import Any, NamedTuple

from arena import cache
from arena.model.errors import InputError
from arena.workspace.layout import Workspace, read_file
from arena.workspace.problems import FILE_LIMIT, problem_name, reader_version


class Entry(NamedTuple):
    """A problem that cannot be read has an `error`, and is taken to have the class of its name."""

    name: str
    class_name: str
    method: str = ""
    signature: str = ""
    limits: str = ""
    source: str = ""
    examples: int = 0
    error: str = ""


def catalog(workspace: Workspace) -> list[Entry]:
    return list(map(Entry._make, _indexed(workspace, list(workspace.problem_files().values()), _entry)))


def count_cases(workspace: Workspace, entries: list[Entry]) -> dict[str, int]:
    testdata = workspace.path("testdata")
    with_data = {name.lower() for name in os.listdir(testdata)} if os.path.isdir(testdata) else set()
    names = (entry.name for entry in entries if entry.name.lower() in with_data)
    owners = {file: name for name in names for file in workspace.case_files(name)}
    counts = {entry.name: entry.examples for entry in entries}
    for name, count in zip(owners.values(), _indexed(workspace, list(owners), _count), strict=True):
        counts[name] += count
    return counts


def _indexed(workspace: Workspace, files: list[str], summarise: Callable[[Workspace, str], Any]) -> list[Any]:
    key = "index-" + cache.key(reader_version(), workspace.root, summarise.__name__)
    stored = cache.get(key)
    known: dict[str, tuple[Any, Any]] = marshal.loads(stored) if stored else {}
    changed = False
    folder = os.open(workspace.root, os.O_PATH)
    try:
        for file in files:
            try:
                status = os.stat(file, dir_fd=folder)
                stamp: Any = status.st_size, status.st_ctime_ns
            except OSError:
                stamp = None
            if file not in known or known[file][0] != stamp:
                known[file], changed = (stamp, summarise(workspace, file)), True
    finally:
        os.close(folder)
    if changed:
        cache.put(key, marshal.dumps({file: known[file] for file in files}))
    return [known[file][1] for file in files]


def _entry(workspace: Workspace, file: str) -> tuple[Any, ...]:
    from arena.workspace.case_reader import case_nodes
    from arena.workspace.document import Document
    from arena.workspace.problem_reader import read_heading

    name = problem_name(file)
    try:
        document = Document(file, read_file(workspace.path(file), FILE_LIMIT, file))
        problem, found = read_heading(name, document)
    except InputError as error:
        return tuple(Entry(name, name, error=str(error)))
    signature, examples = problem.signature, len(case_nodes(document, found.get("cases")))
    return name, problem.class_name, signature.method, str(signature), str(problem.limits), problem.source, examples, ""


def _count(workspace: Workspace, file: str) -> int:
    from arena.workspace.case_reader import case_list, case_nodes
    from arena.workspace.document import Document

    try:
        document = Document(file, read_file(workspace.path(file), FILE_LIMIT, file))
    except InputError:
        return 0
    return len(case_nodes(document, case_list(document)))
