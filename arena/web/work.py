"""Runs the judge beside the page, so that neither this tab nor another waits for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import NamedTuple, TypeVar

from nicegui import ui

from arena.judging.options import Options
from arena.model.errors import CancelledError
from arena.web.history import History
from arena.workspace.layout import Workspace

T = TypeVar("T")
_REDRAW_SECONDS = 0.15
_threads = ThreadPoolExecutor(64)


class Site(NamedTuple):
    workspace: Workspace
    history: History
    options: Options


class Work:
    """One tab's job. Starting another cancels it, as does closing the tab."""

    def __init__(self, options: Options) -> None:
        self._options, self._stopped = options, Event()
        self.busy = False
        ui.context.client.on_delete(self.stop)

    def stop(self) -> None:
        self._stopped.set()

    async def run(self, job: Callable[[Options], T], redraw: Callable[[], None] = lambda: None) -> T:
        """Raises what the job raises, or CancelledError. `redraw` is called now and then while it runs."""
        self.stop()
        stopped = self._stopped = Event()

        def pulse() -> None:
            if stopped.is_set():
                raise CancelledError

        self.busy = True
        try:
            running = asyncio.get_running_loop().run_in_executor(_threads, job, self._options._replace(pulse=pulse))
            while not (await asyncio.wait([running], timeout=_REDRAW_SECONDS))[0]:
                if not stopped.is_set():
                    redraw()
            result = running.result()
            pulse()
            return result
        finally:
            if self._stopped is stopped:  # else a later job has begun
                self.busy = False
