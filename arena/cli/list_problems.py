"""judge list"""

from argparse import ArgumentParser, Namespace

from arena.cli.console import ALL_WELL, BAD_INPUT, complain, emit
from arena.reports.problems import render_list
from arena.workspace.catalog import catalog, count_cases
from arena.workspace.layout import find_workspace


def configure(parser: ArgumentParser) -> None:
    """It has no options of its own."""


def execute(args: Namespace) -> int:
    workspace = find_workspace(args.root)
    entries = catalog(workspace)
    counts = count_cases(workspace, entries)
    data: list[dict[str, object]] = [
        {"problem": entry.name, "class": entry.class_name, "signature": entry.signature, "source": entry.source}
        | {"limits": entry.limits, "cases": counts[entry.name], "error": entry.error or None}
        for entry in entries
    ]
    emit(args.json, data, lambda terminal: render_list(entries, counts, terminal))
    errors = [entry.error for entry in entries if entry.error]
    for error in errors:
        complain(error)
    return BAD_INPUT if errors else ALL_WELL
