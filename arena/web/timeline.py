"""A problem's earlier submissions. A click puts one back in the editor."""

from collections.abc import Callable
from datetime import datetime

from nicegui import ui

from arena.languages import language
from arena.reports.submission import duration
from arena.web import parts
from arena.web.history import History, Past


class Timeline:
    def __init__(self, history: History, problem: str, load: Callable[[str, str], None]) -> None:
        self._history, self._problem, self._load = history, problem, load
        self._past: dict[int, Past] = {}
        names = parts.columns("submitted", "language", "verdict", "passed", "slowest")
        self._table = ui.table(rows=[], columns=names, row_key="id", pagination=20).classes("cases history")
        self._table.props('no-data-label="Nothing submitted yet"').add_slot("body-cell-verdict", parts.VERDICT_CELL)
        self._table.on("rowClick", lambda event: self._reopen(event.args[1]["id"]), [[], ["id"], None])
        self.refresh()

    def refresh(self) -> None:
        self._past = {past.id: past for past in self._history.submissions(self._problem)}
        self._table.rows = [
            {
                "id": past.id,
                "submitted": f"{datetime.fromtimestamp(past.at):%Y-%m-%d %H:%M:%S}",
                "language": language(past.language).TITLE,
                "verdict": past.verdict,
                "passed": f"{past.passed}/{past.total}",
                "slowest": duration(past.time_ms),
            }
            for past in self._past.values()
        ]

    def _reopen(self, number: int) -> None:
        self._load(self._past[number].language, self._history.source(number))
