"""A problem's page: the statement beside the editor, and what can be done with the code in it."""

import asyncio
import os
from collections.abc import Awaitable, Callable

from nicegui import ui

from arena.judging.add import add
from arena.judging.discovery import solutions_of
from arena.judging.options import Options
from arena.judging.outcomes import Call
from arena.judging.runner import Runner
from arena.judging.stress import Plan, stress
from arena.judging.submit import submit
from arena.model.errors import CancelledError, CompileError, InputError, JudgeError
from arena.model.notation import counted, shortened, written
from arena.model.problem import Problem
from arena.model.types import Value
from arena.model.verdict import CaseResult, Report
from arena.reports import searches
from arena.reports.problems import constraint_lines
from arena.web import parts
from arena.web.comparison import Comparing
from arena.web.editor import Editor
from arena.web.results import Results
from arena.web.timeline import Timeline
from arena.web.work import Site, Work
from arena.workspace.problems import load_problem
from arena.workspace.values import read_argument

_STRESS_SECONDS = 5


async def build(site: Site, name: str) -> None:
    try:
        problem = await asyncio.to_thread(load_problem, site.workspace, name)
    except InputError as error:
        parts.heading(name)
        with ui.element().classes("sheet"):
            parts.code(str(error)).classes("trouble")
        return
    ui.page_title(problem.name)
    parts.heading(problem.name)
    _Page(site, problem)


class _Page:
    def __init__(self, site: Site, problem: Problem) -> None:
        self._site, self._problem, self._work = site, problem, Work(site.options)
        self._turn = object()  # of the action that the results belong to
        with ui.element("main").classes("halves"):
            self._statement = ui.element("article").classes("statement")
            with ui.element("section").classes("bench"):
                self._editor = Editor(site, problem)
                self._buttons()
                self._panels()
        self._show_problem()
        ui.timer(0, self._find_solutions, once=True)

    def _buttons(self) -> None:
        with ui.element().classes("bar"):
            self._button("Submit", self._submit, "Ctrl+Enter")
            self._button("Run examples", self._run_examples, "Ctrl+'").props("outline")
            self._button("Run input", self._run_input, "Alt+Enter").props("outline")
            self._button("Stress", self._stress).props("outline")
            ui.button("Stop", on_click=self._work.stop).props("flat").bind_visibility_from(self._work, "busy")

    def _panels(self) -> None:
        with ui.tabs().props("dense no-caps align=left") as self._tabs:
            for name in ("Results", "Input", "Compare", "History"):
                ui.tab(name)
        with ui.tab_panels(self._tabs, value="Results", animated=False).classes("panels"):
            with ui.tab_panel("Results"):
                self._results = Results(self._editor.reveal)
            with ui.tab_panel("Input"):
                self._inputs = ui.element().classes("stack")
                self._button("Add as a case", self._add).props("outline")
            with ui.tab_panel("Compare"):
                self._comparing = Comparing()
                self._button("Compare", self._compare, stay=True).props("outline")
                self._comparing.place()
            with ui.tab_panel("History"):
                self._timeline = Timeline(self._site.history, self._problem.name, self._editor.load)
        self._show_inputs()

    def _button(
        self, label: str, action: Callable[[], Awaitable[None]], keys: str = "", stay: bool = False
    ) -> ui.button:
        async def pressed() -> None:
            turn = object()
            try:
                if not stay:
                    self._turn = turn
                    self._tabs.value = "Results"
                    self._results.say("working…")
                await self._reload()
                await action()
            except CancelledError:
                if self._turn is turn:
                    self._results.say("stopped")
            except (InputError, JudgeError, CompileError) as error:
                self._tabs.value = "Results"
                self._results.trouble(str(error), "CE" if isinstance(error, CompileError) else "")

        button = ui.button(label, on_click=pressed)
        if keys:
            button.props["data-keys"] = button.props["title"] = keys
        return button

    async def _reload(self) -> None:
        """The files may have been edited since the page was opened."""
        old, self._problem = (
            self._problem,
            await asyncio.to_thread(load_problem, self._site.workspace, self._problem.name),
        )
        if old != self._problem:
            self._editor.set_problem(self._problem)
            self._show_problem()
        if old.signature != self._problem.signature:
            self._show_inputs()

    async def _find_solutions(self) -> None:
        solutions = await asyncio.to_thread(solutions_of, self._site.workspace, self._problem.name)
        by_name = {os.path.relpath(each.path, self._site.workspace.path("solutions")): each for each in solutions}
        self._editor.offer(by_name, self._find_solutions)
        self._comparing.offer(by_name)

    def _show_problem(self) -> None:
        problem = self._problem
        with self._statement.clear():
            ui.label(problem.source).classes("quiet")
            parts.markdown(problem.statement)
            parts.code(str(problem.signature))
            if lines := constraint_lines(problem):
                ui.label("Constraints").classes("section")
                parts.code("\n".join(lines))
            for number, case in enumerate(problem.examples[:50]):
                ui.label(f"Example {number}").classes("section")
                values = problem.named(case.args) | {"returns": case.expect}
                parts.facts({name: shortened(value, 2000) for name, value in values.items()})
                if case.note:
                    ui.label(case.note).classes("note")

    def _show_inputs(self) -> None:
        first = self._problem.cases[:1]
        texts = [written(value) for value in first[0].args] if first else []
        with self._inputs.clear():
            self._fields = [ui.input(f"{kind} {name}") for name, kind in self._problem.signature.parameters]
            self._expect = ui.input(
                "expected answer", placeholder="leave empty for the answer that two solutions agree on"
            )
        for field, text in zip(self._fields, texts, strict=False):
            field.value = text if len(text) < 2000 else ""

    def _typed(self) -> list[Value]:
        parameters = zip(self._problem.signature.parameters, self._fields, strict=True)
        return [read_argument(kind, field.value or "", name) for (name, kind), field in parameters]

    async def _judged(self, cases: tuple[int, ...] | None) -> Report:
        problem, solution, arrived = self._problem, self._editor.solution(), list[CaseResult]()
        report = await self._work.run(
            lambda options: submit(solution, problem, options._replace(cases=cases, on_case=arrived.append)),
            lambda: self._results.so_far(problem, list(arrived), len(cases or problem.cases)),
        )
        self._results.report(problem, report)
        return report

    async def _submit(self) -> None:
        source = self._editor.text
        await asyncio.to_thread(self._site.history.record, await self._judged(None), source)
        self._timeline.refresh()

    async def _run_examples(self) -> None:
        if not self._problem.examples:
            raise InputError(f"{self._problem.name} has no examples")
        await self._judged(tuple(range(len(self._problem.examples))))

    async def _run_input(self) -> None:
        problem, solution, args = self._problem, self._editor.solution(), self._typed()

        def call(options: Options) -> Call:
            with Runner(solution, problem, options) as runner:
                return runner.call(args)

        self._results.call(problem, args, await self._work.run(call))

    async def _add(self) -> None:
        kind, text = self._problem.signature.returns, self._expect.value
        await self._store(self._typed(), read_argument(kind, text, "expected answer") if text else None)

    async def _store(self, args: list[Value], expect: Value) -> None:
        added = await self._work.run(lambda options: add(self._site.workspace, self._problem, args, expect, options))
        await self._reload()
        self._results.say(searches.render_added(added))

    async def _stress(self) -> None:
        problem, solution, runs = self._problem, self._editor.solution(), [0]
        plan = Plan(int.from_bytes(os.urandom(3)), _STRESS_SECONDS, on_runs=runs.append)
        found = await self._work.run(
            lambda options: stress(self._site.workspace, solution, problem, plan, options),
            lambda: self._results.say(f"stressing: {counted(runs[-1], 'run')}"),
        )
        if not (failure := found.failure):
            self._results.say(f"no failure: {searches.summary(found)}")
            return
        for field, value in zip(self._fields, failure.args, strict=True):
            field.value = written(value)
        with self._results.failure(problem, failure, searches.summary(found)):
            self._button("Keep this input", lambda: self._store(failure.args, None)).props("outline")

    async def _compare(self) -> None:
        await self._comparing.run(self._problem, self._work, self._editor.solution)
