"""What a run came to: a row a case, and one case in full."""

import re
from collections.abc import Callable, Sequence

from nicegui import ui

from arena.judging.outcomes import Call
from arena.model.notation import printable, shortened
from arena.model.problem import Problem
from arena.model.types import Value
from arena.model.verdict import CaseResult, Report, Verdict
from arena.reports.submission import HEADERS, listed, row, summary
from arena.reports.terminal import Terminal
from arena.web import parts

_MOST_CHARACTERS = 20_000


class Results:
    def __init__(self, reveal: Callable[[int], None]) -> None:
        self._reveal = reveal
        self._open: Callable[[int], None] = lambda _: None
        self._summary = ui.label("Submit, or run the examples.").classes("summary")
        self._details = ui.element().classes("stack details")
        self._table = (
            ui.table(rows=[], columns=parts.columns(*HEADERS), row_key="case").props("hide-bottom").classes("cases")
        )
        self._table.add_slot("body-cell-verdict", parts.VERDICT_CELL)
        self._table.on("rowClick", lambda event: self._open(int(event.args[1]["case"])), [[], ["case"], None])
        self._table.visible = False

    def say(self, text: str, verdict: str = "") -> None:
        self._summary.text = text
        self._summary.classes(replace=f"summary {verdict}")
        self._details.clear()
        self._table.visible = False

    def trouble(self, message: str, verdict: str = "") -> None:
        self.say(verdict or "that did not work", verdict or "IE")
        with self._details:
            self._message(message)

    def so_far(self, problem: Problem, results: Sequence[CaseResult], total: int) -> None:
        self._summary.text = f"{len(results)}/{total} judged…"
        self._rows(problem, results)

    def report(self, problem: Problem, report: Report) -> None:
        self.say(summary(report, Terminal(1000)), report.verdict)
        self._rows(problem, report.cases)
        if first := next((result for result in report.cases if result.failed), None):
            self._open(first.case)
        elif report.message:
            with self._details:
                self._message(report.message)

    def call(self, problem: Problem, args: list[Value], call: Call) -> None:
        self.say(
            f"{call.failure or 'returned'} after {call.time_ms:.1f} ms, with {call.memory_mb:.1f} MB",
            call.failure or "",
        )
        self._case(
            problem,
            CaseResult(0, call.failure or Verdict.AC, None, None, args, None, call.got, call.message, call.output),
        )

    def failure(self, problem: Problem, result: CaseResult, line: str) -> ui.element:
        """Returns the place under it."""
        self.say(f"{result.verdict}  {line}", result.verdict)
        self._case(problem, result)
        return self._details

    def _rows(self, problem: Problem, results: Sequence[CaseResult]) -> None:
        shown = {result.case: result for result in listed(results)}
        self._open = lambda number: self._case(problem, shown[number], f"Case {number}: {shown[number].verdict}")
        self._table.rows = [
            dict(zip(HEADERS, map(printable, row(result, 40)), strict=True)) for result in shown.values()
        ]
        self._table.visible = bool(shown)

    def _case(self, problem: Problem, result: CaseResult, title: str = "") -> None:
        values = [*problem.named(result.args).items(), ("expected ", result.expect), ("returned ", result.got)]
        texts = {name: shortened(value, _MOST_CHARACTERS) for name, value in values if value is not None}
        with self._details.clear():
            if title:
                ui.label(title).classes("section")
                ui.run_javascript(f"getHtmlElement({self._summary.id})?.scrollIntoView({{block: 'nearest'}})")
            if result.message:
                self._message(result.message)
            parts.facts(texts | ({"output ": result.output} if result.output else {}))

    def _message(self, message: str) -> None:
        parts.code(message)
        with ui.element().classes("bar"):
            for line in list(dict.fromkeys(map(int, re.findall(r"\beditor\.\w+:([0-9]{1,7})", message))))[:8]:
                ui.button(f"Go to line {line}", on_click=lambda line=line: self._reveal(line)).props("flat")
