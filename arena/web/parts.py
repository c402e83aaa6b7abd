"""Pieces that the pages share. Users' text goes into labels and table cells, which never read it as HTML."""

from typing import Any

from markdown_it import MarkdownIt
from nicegui import ui

from arena.model.notation import printable

VERDICT_CELL = '<q-td :props="props" :class="\'verdict \' + props.value">{{ props.value }}</q-td>'
# Raw HTML stays text, links to scripts are refused, and no image is fetched.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def heading(title: str = "") -> None:
    with ui.element("header").classes("top"):
        ui.link("Arena", "/")
        if title:
            ui.label(title).classes("title")


def columns(*names: str) -> list[dict[str, Any]]:
    return [{"name": name, "label": name, "field": name, "align": "left", "classes": f"cell-{name}"} for name in names]


def markdown(text: str) -> None:
    ui.html(_MARKDOWN.render(printable(text, keep="\n\t")), sanitize=False).classes("prose")


def code(text: str) -> ui.label:
    return ui.label(printable(text, keep="\n\t")).classes("code")


def facts(values: dict[str, str]) -> None:
    with ui.element().classes("facts"):
        for name, text in values.items():
            ui.label(name).classes("name")
            code(text)
