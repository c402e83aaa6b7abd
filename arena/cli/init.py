"""judge init [DIR]"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from arena.cli.console import ALL_WELL, emit
from arena.model.notation import printable
from arena.workspace.samples import init_workspace


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", metavar="DIR", help="where (default: here)")


def execute(args: Namespace) -> int:
    folder = Path(args.folder or args.root or ".").absolute()
    written, left = init_workspace(folder)
    line = f"wrote {written} files to {printable(str(folder))}" + f", and left {left} that were there" * bool(left)
    emit(args.json, {"root": str(folder), "written": written}, lambda _: f"{line}\nnext, in that folder: judge check")
    return ALL_WELL
