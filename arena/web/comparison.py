"""Chosen solutions side by side, with plots."""

from collections.abc import Callable, Iterable

from nicegui import ui

from arena.judging.compare import compare
from arena.judging.discovery import read_solution
from arena.judging.growth import growth, worth_timing
from arena.languages.source import Solution
from arena.model.errors import InputError
from arena.model.problem import Problem
from arena.reports.comparison import HEADERS, differences, rows
from arena.reports.terminal import Terminal
from arena.web import parts
from arena.web.work import Work

_EDITOR = "(the editor)"
_COLOURS = ["#3f7fe0", "#e8833a", "#2fa866", "#c257c9", "#d9b310", "#e0525c"]  # legible on light and dark
_GREY = {"color": "#888"}


class Comparing:
    def __init__(self) -> None:
        self._solutions: dict[str, Solution] = {}
        self._choice = (
            ui.select([_EDITOR], label="Solutions", multiple=True, value=[]).props("use-chips").classes("wide")
        )

    def place(self) -> None:
        """Results go here."""
        self._results = ui.element().classes("stack")

    def offer(self, solutions: dict[str, Solution]) -> None:
        self._solutions = solutions
        right = [name for name, solution in solutions.items() if not solution.expect]
        self._choice.set_options([_EDITOR, *solutions], value=self._choice.value or right[:5])

    async def run(self, problem: Problem, work: Work, edited: Callable[[], Solution]) -> None:
        chosen = [
            edited() if name == _EDITOR else read_solution(self._solutions[name].path) for name in self._choice.value
        ]
        names = dict(zip((each.path for each in chosen), self._choice.value, strict=True))
        if not chosen:
            raise InputError("choose the solutions to compare")
        with self._results.clear():
            ui.label("comparing…")
        try:
            comparison = await work.run(lambda options: compare(chosen, problem, options))
        finally:
            self._results.clear()
        with self._results:
            table = [dict(zip(HEADERS, row, strict=True)) for row in rows(comparison, names)]
            ui.table(rows=table, columns=parts.columns(*HEADERS), row_key="solution").classes("cases").add_slot(
                "body-cell-verdict", parts.VERDICT_CELL
            )
            parts.code("\n\n".join(differences(comparison, names, Terminal(80))))
            _plot(
                "case",
                "scatter",
                ((names[each.report.solution], each.case_ms.items()) for each in comparison.solutions),
            )
            try:
                grown = await work.run(lambda options: growth(worth_timing(chosen, comparison), problem, options))
            except InputError as error:
                parts.code(f"no plot against input size: {error}")
            else:
                curves = ((names[each.solution], zip(grown.sizes, each.call_ms, strict=False)) for each in grown.curves)
                _plot("input size", "line", curves)


def _plot(across: str, kind: str, series: Iterable[tuple[str, Iterable[tuple[int, float]]]]) -> None:
    lines = {"splitLine": {"lineStyle": {"color": "#8883"}}, "axisLabel": _GREY, "nameTextStyle": _GREY}
    ui.label(f"Time of a call, by {across}").classes("section")
    ui.echart(
        {
            "animation": False,
            "color": _COLOURS,
            "tooltip": {"renderMode": "richText"},
            "legend": {"textStyle": _GREY, "top": 0, "type": "scroll"},
            "grid": {"left": 60, "right": 24, "top": 56, "bottom": 44},
            "xAxis": {
                "type": "log" if kind == "line" else "value",
                "name": across,
                "nameLocation": "middle",
                "nameGap": 26,
            }
            | lines,
            "yAxis": {"type": "log", "name": "µs"} | lines,
            "series": [
                {"name": name, "type": kind, "symbolSize": 6, "data": [[x, round(ms * 1000, 3)] for x, ms in points]}
                for name, points in series
            ],
        }
    ).classes("plot")
