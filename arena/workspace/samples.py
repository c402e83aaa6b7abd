"""The sample problems that a new workspace starts with."""

from pathlib import Path

from arena.workspace.saving import save

_FOLDERS = ("problems", "testdata", "solutions", "schemas")


def init_workspace(target: Path) -> tuple[int, int]:
    """Copy the samples, leaving every file that is already there. Returns how many were written and left."""
    package = Path(__file__).parent.parent
    # A wheel carries them inside the package. In a checkout they are the repository's own workspace.
    samples = package / "samples" if (package / "samples").is_dir() else package.parent
    files = [file for name in _FOLDERS for file in (samples / name).rglob("*.*") if file.suffix != ".pyc"]
    missing = [file for file in files if not (target / file.relative_to(samples)).exists()]
    for file in missing:
        save(str(target / file.relative_to(samples)), file.read_bytes(), durable=False)
    return len(missing), len(files) - len(missing)
