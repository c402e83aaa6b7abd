"""judge serve"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from arena.cli.arguments import add_judging, judging_options
from arena.cli.console import ALL_WELL, emit, require_extra
from arena.workspace.layout import find_workspace


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=8142, metavar="N", help="(default: 8142; 0 takes a free one)")
    add_judging(parser)


def execute(args: Namespace) -> int:
    require_extra("web", "nicegui")
    workspace = find_workspace(args.root)
    from arena.web.server import serve

    def announce(address: str) -> None:
        emit(
            args.json,
            {"address": address},
            lambda _: f"the arena is at {address}\nkeep that address to yourself; Ctrl-C ends it",
        )

    serve(workspace, judging_options(args), args.port, announce)
    return ALL_WELL


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"'{text}' is not a port, from 0 to 65535")
    return int(text)
