"""The sample problems that a new workspace starts with."""

import shutil
from pathlib import Path

from arena.model.errors import InputError

_FOLDERS = ("problems", "testdata", "solutions")


def init_workspace(target: Path) -> tuple[int, int]:
    """Copy the samples, leaving every file that is already there. Returns how many were written and left."""
    package = Path(__file__).parent.parent
    # A wheel carries them inside the package. In a checkout they are the repository's own workspace.
    samples = package / "samples" if (package / "samples").is_dir() else package.parent
    files = [file for name in _FOLDERS for file in (samples / name).rglob("*.*") if file.suffix != ".pyc"]
    missing = [file for file in files if not (target / file.relative_to(samples)).exists()]
    try:
        for file in missing:
            copy = target / file.relative_to(samples)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    return len(missing), len(files) - len(missing)
