"""The code editor, with its language, its draft, and the workspace's solutions to open and save."""

import os
import re
from collections.abc import Awaitable, Callable
from typing import Any

from nicegui import ui

from arena.judging.stubs import stub
from arena.languages import NAMES, language
from arena.languages.source import SOURCE_LIMIT, Solution, recognise
from arena.model.errors import InputError, JudgeError
from arena.model.notation import counted
from arena.model.problem import Problem
from arena.web.work import Site
from arena.workspace.layout import read_file
from arena.workspace.saving import create

_HIGHLIGHTING: dict[str, Any] = {"py": "Python", "cpp": "C++", "java": "Java"}
_open_editors: set["Editor"] = set()


class Editor:
    def __init__(self, site: Site, problem: Problem) -> None:
        self._site, self._problem = site, problem
        self._solutions: dict[str, Solution] = {}
        self._saved: Callable[[], Awaitable[None]] | None = None
        self._name = next(iter(site.history.drafts(problem.name)), "cpp")
        with ui.element().classes("bar"):
            self._language = ui.toggle({name: language(name).TITLE for name in NAMES}, value=self._name)
            self._language.props("no-caps unelevated dense").on_value_change(lambda event: self._switch(event.value))
            self._opener = ui.select([], label="Open a solution", on_change=lambda event: self._open(event.value))
            self._opener.classes("grow")
            ui.button("Start over", on_click=lambda: self.load(self._name, stub(self._problem, self._name))).props(
                "flat"
            )
            ui.button("Save", on_click=self._ask_name).props("flat")
        self._line = ui.label().classes("quiet")
        # One editor a language, so that undoing never brings back another language's text.
        self._editors: dict[str, ui.codemirror] = {}
        self._place = ui.element().classes("editor")
        self._show(self._name)
        _open_editors.add(self)
        ui.context.client.on_delete(lambda: _open_editors.discard(self))
        self._dialog = ui.dialog()
        self.set_problem(problem)

    @property
    def _code(self) -> ui.codemirror:
        return self._editors[self._name]

    @property
    def text(self) -> str:
        return str(self._code.value)

    def set_problem(self, problem: Problem) -> None:
        self._problem, chosen = problem, language(self._name)
        self._line.text = (
            f"{chosen.TITLE} · define class {problem.class_name} with a public method {chosen.declaration(problem)} · "
            f"{counted(len(problem.cases), 'test case')} · {problem.limits} per case"
        )

    def solution(self) -> Solution:
        content = self.text.encode(errors="replace")
        if len(content) > SOURCE_LIMIT:
            raise InputError(f"the source is larger than the limit of {SOURCE_LIMIT >> 20} MB")
        return recognise(f"editor.{self._name}", self._name, content)

    def load(self, name: str, text: str) -> None:
        self._switch(name)
        self._code.value = text
        self.reveal(1)

    def _show(self, name: str) -> None:
        self._name = name
        if name not in self._editors:
            text = self._site.history.drafts(self._problem.name).get(name, stub(self._problem, name))
            with self._place:
                self._editors[name] = ui.codemirror(text, language=_HIGHLIGHTING[name], theme="vscodeLight")
            self._editors[name].on_value_change(lambda: self._keep_draft(name))
        for each, editor in self._editors.items():
            editor.visible = each == name

    def reveal(self, line: int) -> None:
        """Put the cursor on that line."""
        ui.run_javascript(f"goToLine({self._code.id}, {line})")

    def offer(self, solutions: dict[str, Solution], saved: Callable[[], Awaitable[None]]) -> None:
        """The page can open only these files. `saved` is called when there is a new one."""
        self._solutions, self._saved = solutions, saved
        self._opener.set_options(list(solutions))

    def _keep_draft(self, name: str) -> None:
        text = self._editors[name].value
        for other in list(_open_editors):  # or a stale tab would later write its old text over this
            if other._problem.name == self._problem.name and name in other._editors:
                other._editors[name].value = text
        try:
            self._site.history.keep_draft(self._problem.name, name, text)
        except JudgeError as error:
            ui.notify(f"the draft was not kept: {error}", type="negative")

    def _switch(self, name: str) -> None:
        if name != self._name:
            self._show(name)
            self._language.value = name
            self._keep_draft(name)  # the latest draft decides the language next time
            self.set_problem(self._problem)

    def _open(self, name: str | None) -> None:
        if solution := self._solutions.get(name or ""):
            try:
                text = read_file(solution.path, SOURCE_LIMIT).decode("utf-8-sig", "replace")
                self.load(solution.language, re.sub(r"\r\n?", "\n", text))
            except InputError as error:
                ui.notify(str(error), type="negative")
            self._opener.value = None

    def _ask_name(self) -> None:
        async def save() -> None:
            try:
                file = self._save(name.value or "")
            except (InputError, JudgeError) as error:
                trouble.text = str(error)
                return
            self._dialog.close()
            ui.notify(f"wrote {file}")
            if self._saved:
                await self._saved()

        with self._dialog.clear(), ui.card().classes("dialog"):
            name = ui.input("File name", value=self._problem.name, suffix=f".{self._name}").props("autofocus")
            name.on("keydown.enter", save)
            trouble = ui.label().classes("trouble")
            ui.button("Save into solutions/", on_click=save)
        self._dialog.open()

    def _save(self, name: str) -> str:
        workspace = self._site.workspace
        if not re.fullmatch(r"[^\W_][\w .-]{0,99}", name):
            raise InputError("a name has letters, digits, spaces, dots and dashes, and no folder")
        file = f"solutions/{self._problem.name}/{name.removesuffix(f'.{self._name}')}.{self._name}"
        if not os.path.realpath(workspace.path(file)).startswith(os.path.join(os.path.realpath(workspace.root), "")):
            raise InputError(f"{file} is linked to a place outside the workspace")
        return create(workspace, file, self.text)
