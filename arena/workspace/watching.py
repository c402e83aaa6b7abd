"""Notices when a solution, its problem or its cases are saved."""

import os
from threading import Event, Thread

import watchfiles

from arena.model.errors import InputError
from arena.workspace.layout import Workspace
from arena.workspace.problems import problem_name

_STEP_MS, _LOOK_AROUND_MS = 5, 50


class Watcher:
    """Sets `changed`. It watches folders, not files, since many editors save by replacing the file."""

    def __init__(self, workspace: Workspace, solution: str, problem: str) -> None:
        self._workspace, self._solution = Workspace(os.path.realpath(workspace.root)), solution
        self.problem = problem  # empty while it is not known, and then every problem counts
        self.changed, self._ready = Event(), Event()
        self.failure: OSError | None = None
        Thread(target=self._watch, daemon=True).start()
        self._ready.wait()

    def _own_paths(self) -> set[str]:
        folder, name = os.path.split(os.path.abspath(self._solution))
        return {os.path.join(os.path.realpath(folder), name), os.path.realpath(self._solution)}

    def _case_folder(self) -> str:
        return os.path.realpath(self._workspace.path(self._workspace.case_folder(self.problem)))

    def _folders(self) -> list[str]:
        folders = {*map(os.path.dirname, self._own_paths()), self._workspace.path("problems"), self._case_folder()}
        return sorted(filter(os.path.isdir, folders))

    def _matters(self, _: object, path: str) -> bool:
        folder, name = os.path.split(path)
        if path in self._own_paths():
            return True
        if name.startswith(".") or not name.lower().endswith((".yaml", ".yml", ".py")):
            return False
        in_problems = folder == self._workspace.path("problems") and self.problem in ("", problem_name(name))
        return in_problems or folder == self._case_folder()

    def _watch(self) -> None:
        while not self.failure:
            try:
                folders, first = self._folders(), True
                for changes in watchfiles.watch(
                    *folders,
                    watch_filter=self._matters,
                    step=_STEP_MS,
                    debounce=200,
                    rust_timeout=_LOOK_AROUND_MS,
                    yield_on_timeout=True,
                    recursive=False,
                ):
                    # A folder that has just come may have been filled before we watched it.
                    if changes or (first and self._ready.is_set()):
                        self.changed.set()
                    first = False
                    self._ready.set()
                    if folders != self._folders():
                        break
            except FileNotFoundError:  # a folder went just now
                continue
            except (OSError, RuntimeError, InputError) as error:
                self.failure = OSError(f"cannot watch for changes: {error}")
        self.changed.set()
        self._ready.set()
