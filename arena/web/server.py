"""Serves the pages on loopback."""

import secrets
import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from nicegui import app, core, ui

from arena.judging.options import Options
from arena.languages.source import SOURCE_LIMIT
from arena.model.errors import InputError
from arena.web import problem_list, problem_page
from arena.web.guard import Guard
from arena.web.history import History
from arena.web.work import Site
from arena.workspace.layout import Workspace

_ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">
<path d="M1 4l2 2 4-4" fill="none" stroke="#1a8a4a"/></svg>"""


def serve(workspace: Workspace, options: Options, port: int, announce: Callable[[str], None]) -> None:
    """Until interrupted. `announce` gets the address, token included, once it can be opened."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(f"cannot listen on port {port}: {error.strerror}; choose another with --port") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port, token = listener.getsockname()[1], secrets.token_hex(16)
    site = Site(workspace, History(workspace), options)

    @ui.page("/")
    def index() -> None:
        problem_list.build(site)

    @ui.page("/problem/{name}")
    async def problem(name: str) -> None:
        await problem_page.build(site, name)

    folder = Path(__file__).parent
    styles, script = (folder / "page.css").read_text(), (folder / "shortcuts.js").read_text()
    ui.add_head_html(f"<style>{styles}</style><script>{script}</script>", shared=True)
    ui.button.default_props("no-caps unelevated dense")
    ui.table.default_props("dense flat")
    for field in (ui.input, ui.textarea, ui.select):
        field.default_props("dense outlined spellcheck=false")
    core.sio.eio.max_http_buffer_size = 8 * SOURCE_LIMIT  # so that a large paste gets a message, not a dropped line
    app.colors(primary="#3566c4")
    app.on_startup(lambda: announce(f"http://127.0.0.1:{port}/{token}/"))
    outer = FastAPI(openapi_url=None)
    ui.run_with(
        outer,
        mount_path=f"/{token}",
        title="Arena",
        favicon=_ICON,
        dark=None,
        tailwind=False,
        gzip_middleware_factory=None,
        show_welcome_message=False,
    )
    config = uvicorn.Config(
        Guard(outer, port, token), log_level="warning", ws_per_message_deflate=False, timeout_graceful_shutdown=1
    )
    uvicorn.Server(config).run([listener])
