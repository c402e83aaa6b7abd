"""One module a suite. Each has `run(bench, plan)`, which returns its report as Markdown, empty if no row was chosen."""

from collections.abc import Callable

from benchmarks.bench import Bench, Plan
from benchmarks.suites import batch, commands, importing, scaling, shapes, submit, tools, web, workspace

SUITES: dict[str, Callable[[Bench, Plan], str]] = {
    "submit": submit.run,
    "scaling": scaling.run,
    "tools": tools.run,
    "import": importing.run,
    "workspace": workspace.run,
    "batch": batch.run,
    "web": web.run,
    "shapes": shapes.run,
    "commands": commands.run,
}
