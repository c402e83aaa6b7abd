"""Where things are in a workspace."""

import os
from typing import NamedTuple

from arena.model.errors import InputError, nearest

_YAML = (".yaml", ".yml")


class Workspace(NamedTuple):
    root: str

    def path(self, *parts: str) -> str:
        return os.path.join(self.root, *parts)

    def problem_files(self) -> dict[str, str]:
        """Each problem's file, relative to the root, by the problem's name."""
        files: dict[str, str] = {}
        for file in self._yaml_files("problems"):
            files.setdefault(file[len("problems/") : file.rindex(".")], file)
        return files

    def problem_file(self, name: str) -> str:
        """The file of the problem that a user calls `name`, in any letter case."""
        if "/" not in name and os.path.isfile(self.path("problems", f"{name}.yaml")):
            if os.path.exists(self.path("problems", f"{name}.yml")):
                raise InputError(f"both problems/{name}.yaml and problems/{name}.yml exist; remove or rename one")
            return f"problems/{name}.yaml"
        files = self.problem_files()
        matches = [file for known, file in files.items() if name.lower() in (known.lower(), file.lower())]
        if name in files or len(matches) == 1:
            return files.get(name) or matches[0]
        hint = "; that is a file, which `judge submit` takes" if os.path.isfile(name) else nearest(name, list(files))
        raise InputError(f"there is no problem {name} in {self.path('problems')}{hint}")

    def case_folder(self, name: str) -> str:
        if not os.path.isdir(self.path("testdata", name)):
            for other in self._names("testdata"):
                if other.lower() == name.lower() and other not in self.problem_files():
                    return f"testdata/{other}"
        return f"testdata/{name}"

    def case_files(self, name: str) -> list[str]:
        return self._yaml_files(self.case_folder(name))

    def stray_files(self) -> list[str]:
        """What looks like cases under testdata/, and belongs to no problem."""
        found = {os.path.relpath(path, self.root) for path in files_under(self.path("testdata"), (*_YAML, ".yaml.txt"))}
        folders = {file.split("/")[1].lower() for file in found}
        owners = (name for name in self.problem_files() if name.lower() in folders)
        return sorted(found.difference(*map(self.case_files, owners)))

    def _yaml_files(self, folder: str) -> list[str]:
        return [f"{folder}/{name}" for name in self._names(folder) if name.lower().endswith(_YAML) and name[0] != "."]

    def _names(self, folder: str) -> list[str]:
        try:
            return sorted(os.listdir(self.path(folder)))
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            raise InputError(f"{folder}: {error.strerror}") from None


def find_workspace(root: "str | os.PathLike[str] | None" = None, start: str = ".") -> Workspace:
    """The named folder, or the nearest one at or above `start` that has `problems/`."""
    folder = os.path.abspath(root or start)
    while not os.path.isdir(os.path.join(folder, "problems")):
        if root:
            raise InputError(f"{os.fspath(root)} is no workspace: it has no problems/ folder")
        if folder == "/":
            raise InputError("no problems/ folder here or above; name a workspace with --root, or run `judge init`")
        folder = os.path.dirname(folder)
    return Workspace(folder)


def files_under(
    folder: str, suffixes: tuple[str, ...], strays: bool = False, _above: tuple[str, ...] = ()
) -> list[str]:
    """The files with these endings at any depth, in name order, without hidden ones. Links are followed downwards.

    With `strays`, broken links and folders that cannot be read are among them.
    """
    real = os.path.join(os.path.realpath(folder), "")
    if any(above.startswith(real) for above in _above):
        return []
    try:
        with os.scandir(folder) as listed:
            entries = sorted((entry for entry in listed if not _is_litter(entry.name)), key=lambda entry: entry.name)
    except OSError:
        return [folder] if strays else []
    files, deeper = [], []
    for entry in entries:
        may_be_folder = not os.path.isfile(entry) if entry.is_symlink() else entry.is_dir()
        if may_be_folder:
            deeper += files_under(entry.path, suffixes, strays, (*_above, real))
        elif entry.name.lower().endswith(suffixes):
            files.append(entry.path)
    return files + deeper


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name in ("__pycache__", "__MACOSX", "__init__.py")


def read_file(path: str, limit: int, label: str = "") -> bytes:
    try:
        with open(path, "rb") as file:
            content = file.read(min(os.fstat(file.fileno()).st_size or limit, limit) + 1)  # a pipe has no size
    except OSError as error:
        raise InputError(f"{label or path}: {error.strerror}") from None
    if len(content) > limit:
        raise InputError(f"{label or path}: larger than the limit of {limit >> 20} MB")
    return content
