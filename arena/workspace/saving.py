"""Writes files so that a kill, a full disk or another writer loses nothing."""

import fcntl
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from arena.model.errors import InputError, JudgeError
from arena.workspace.layout import Workspace


@contextmanager
def locked(workspace: Workspace) -> Iterator[None]:
    """One writer at a time. The lock is on the problems/ folder itself, so it leaves no file behind."""
    folder = os.open(workspace.path("problems"), os.O_RDONLY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX)
        yield
    finally:
        os.close(folder)


def create(workspace: Workspace, file: str, content: str) -> str:
    """Write a file that is not there yet, and return its name."""
    with locked(workspace):
        if os.path.lexists(workspace.path(file)):
            raise InputError(f"{file} exists already, and was left as it is")
        save(workspace.path(file), content.encode())
    return file


def save(path: str, content: bytes | Iterable[bytes], durable: bool = True) -> None:
    """The file has all of the new content, or is as it was."""
    path = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(path), f".draft-{os.urandom(6).hex()}")
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(draft, "xb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(path, draft)
        os.replace(draft, path)
    except OSError as error:
        raise JudgeError(f"cannot write {path}: {error.strerror}; it is as it was") from None
    finally:
        with suppress(OSError):
            os.unlink(draft)
