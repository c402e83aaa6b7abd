"""The results file: appended to as verdicts come, and left with one line a submission."""

import fcntl
import json
import os
from collections.abc import Iterable, Iterator
from typing import Any, Self

from arena.model.errors import InputError
from arena.workspace.saving import save

FORMAT = 1
Row = dict[str, Any]
_OPENING = b'{"id": '


class Results:
    """Holds in memory only where each id's latest line is."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._offsets: dict[str, int] = {}
        self._lines = 0
        try:
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            if os.path.exists(path) and not os.path.isfile(path):
                raise InputError(f"{path} is not a regular file, which --out must be")
            self._file = open(path, "a+b")  # noqa: SIM115 - closed on exit
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if not os.path.samestat(os.stat(path), os.fstat(self._file.fileno())):
                raise BlockingIOError
        except BlockingIOError:
            raise InputError(f"another batch is writing {path}") from None
        self._load()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def _load(self) -> None:
        self._file.seek(0)
        offset, line = 0, b"\n"
        for number, line in enumerate(self._file, 1):
            self._lines += 1
            try:
                row = json.loads(line)
                known = isinstance(row, dict) and {"id", "verdict", "fingerprint", "format"} <= row.keys()
                if known and row["format"] != FORMAT:
                    raise InputError(f"{self._path}:{number}: written by a later release of the judge")
                if known:
                    self._offsets[str(row["id"])] = offset
            except ValueError:  # cut short by a crash, if it begins as ours do
                known = _OPENING.startswith(line.strip(b"\0\r\n ")[: len(_OPENING)].replace(b'":"', b'": '))
            if not known:
                raise InputError(f"{self._path}:{number}: this is no results file; name another with --out")
            offset += len(line)
        if not line.endswith(b"\n"):
            self._file.write(b"\n")

    def _line(self, identity: str) -> bytes:
        self._file.seek(self._offsets[identity])
        return self._file.readline()

    def get(self, identity: str) -> Row | None:
        return json.loads(self._line(identity)) if identity in self._offsets else None

    def put(self, row: Row) -> None:
        self._offsets[str(row["id"])] = self._file.seek(0, os.SEEK_END)
        self._file.write(json.dumps(row).encode() + b"\n")
        self._file.flush()
        self._lines += 1

    def rows(self, identities: Iterable[str]) -> Iterator[Row]:
        return filter(None, map(self.get, identities))

    def tidy(self, order: Iterable[str]) -> None:
        """Keep each id's latest line: first those of other runs, then these in their order."""
        ours = dict.fromkeys(identity for identity in order if identity in self._offsets)
        identities = [*(identity for identity in self._offsets if identity not in ours), *ours]
        if self._lines != len(identities) or identities != sorted(identities, key=self._offsets.__getitem__):
            save(self._path, map(self._line, identities))
