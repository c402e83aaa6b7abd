"""Reads submissions from files, folders and JSONL, one at a time."""

import json
import os
from collections.abc import Iterator
from typing import NamedTuple

from arena.languages import NAMES, SUFFIXES, language_of, usual_name
from arena.languages.source import SOURCE_LIMIT
from arena.model.errors import InputError
from arena.workspace.layout import files_under

_LINE_LIMIT = 8 * SOURCE_LIMIT


class Submission(NamedTuple):
    id: str | int
    origin: str  # the file, with the line in a JSONL file
    path: str  # what messages call it
    language: str
    content: bytes  # one byte past the limit, if it is too large
    problem: str = ""


def _is_jsonl(path: str) -> bool:
    return path.lower().endswith((".jsonl", ".ndjson"))


def input_files(paths: list[str]) -> list[str]:
    """Raises InputError before anything is judged."""
    files = []
    for path in paths:
        if not os.path.exists(path):
            raise InputError(f"{path}: no such file or folder")
        if not os.path.isdir(path) and not _is_jsonl(path):
            language_of(path)
        files += files_under(path, tuple(SUFFIXES), strays=True) if os.path.isdir(path) else [path]
    return list(dict.fromkeys(map(os.path.normpath, files)))


def count(files: list[str]) -> int:
    return sum(sum(1 for _ in _lines(file)) if _is_jsonl(file) else 1 for file in files)


def read(files: list[str]) -> Iterator[Submission | InputError]:
    """What cannot be read comes as an error in its place."""
    for file in files:
        try:
            if _is_jsonl(file):
                yield from (_parsed(f"{file}:{number}", line) for number, line in _lines(file))
            elif not os.path.isfile(file):
                yield InputError(f"{file}: no regular file, nor a folder that can be read")
            else:
                with open(file, "rb") as source:
                    yield Submission(file, file, file, language_of(file), source.read(SOURCE_LIMIT + 1))
        except OSError as error:
            yield InputError(f"{file}: {error.strerror}")


def _lines(file: str) -> Iterator[tuple[int, bytes]]:
    with open(file, "rb") as lines:
        for number, line in enumerate(iter(lambda: lines.readline(_LINE_LIMIT), b""), 1):
            rest = line
            while rest and not rest.endswith(b"\n"):
                rest = lines.readline(_LINE_LIMIT)
            if line.removeprefix(b"\xef\xbb\xbf").strip():
                yield number, line


def _parsed(origin: str, line: bytes) -> Submission | InputError:
    if len(line) >= _LINE_LIMIT:
        return InputError(f"{origin}: longer than the limit of {_LINE_LIMIT >> 20} MB")
    try:
        found = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        return InputError(f"{origin}: not JSON in UTF-8 ({getattr(error, 'msg', error)})")
    fields = {key.lower(): value for key, value in found.items()} if isinstance(found, dict) else {}
    identity, source, problem = fields.get("id"), fields.get("source", 0), fields.get("problem") or ""
    language = usual_name(str(fields.get("language")))
    if type(identity) not in (str, int) or identity == "":
        return InputError(f'{origin}: each line is an object with an "id", which is text or a whole number')
    if language not in NAMES:
        return InputError(f'{origin}: "language" is one of {", ".join(NAMES)}')
    if not isinstance(source, str | None) or not isinstance(problem, str):
        return InputError(f'{origin}: "source" is needed, and it and "problem" are text')
    assert identity is not None
    content = (source or "").encode(errors="replace")[: SOURCE_LIMIT + 1]
    return Submission(identity, origin, f"solution.{language}", language, content, problem)
