"""The front page: every problem, and a place to paste a new one."""

import asyncio
from urllib.parse import quote

from nicegui import ui

from arena.importers.job import import_text
from arena.model.errors import InputError, JudgeError
from arena.web.parts import columns, heading
from arena.web.work import Site
from arena.workspace.catalog import catalog

_NAME = '<q-td :props="props"><a :href="props.row.href">{{ props.value }}</a></q-td>'
_STATUS = '<q-td :props="props" :class="props.value">{{ props.value }}</q-td>'


def build(site: Site) -> None:
    statuses = {name: "solved" if solved else "tried" for name, solved in site.history.solved().items()}
    rows = [
        {
            "problem": entry.name,
            "href": f"problem/{quote(entry.name)}",
            "status": "broken" if entry.error else statuses.get(entry.name, ""),
            "signature": entry.signature or entry.error.partition("\n")[0],
            "source": entry.source,
        }
        for entry in catalog(site.workspace)
    ]
    heading()
    with ui.element().classes("sheet"):
        with ui.element().classes("bar"):
            search = ui.input("Search", placeholder="name, signature or source").props("autofocus").classes("grow")
            ui.button("Import a statement", on_click=_import_dialog(site).open)
        table = ui.table(
            rows=rows, columns=columns("problem", "status", "signature", "source"), row_key="problem", pagination=25
        )
        table.classes("problems").add_slot("body-cell-problem", _NAME)
        table.add_slot("body-cell-status", _STATUS)
        table.bind_filter_from(search, "value")


def _import_dialog(site: Site) -> ui.dialog:
    warned_of: set[str] = set()

    async def bring_in() -> None:
        try:
            imported = await asyncio.to_thread(import_text, site.workspace, text.value or "")
        except (InputError, JudgeError) as error:
            trouble.text = str(error)
        else:
            if imported.warnings and imported.name not in warned_of:
                warned_of.add(imported.name)
                trouble.text = "\n".join(["Imported, but:", *imported.warnings, "Press Import again to open it."])
                return
            ui.navigate.to(f"/problem/{quote(imported.name)}")

    with ui.dialog() as dialog, ui.card().classes("dialog"):
        text = ui.textarea("Statement", placeholder="Paste the whole page, as text or HTML").props("rows=14 autofocus")
        trouble = ui.label().classes("trouble")
        ui.button("Import", on_click=bring_in)
    return dialog
