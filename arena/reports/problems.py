"""Problems as people read them."""

from arena.model.constraints import describe
from arena.model.notation import counted, printable, shortened
from arena.model.problem import Problem
from arena.reports.terminal import Terminal
from arena.workspace.catalog import Entry


def render_list(entries: list[Entry], counts: dict[str, int], terminal: Terminal) -> str:
    rows = [
        (entry.name, str(counts[entry.name]), entry.limits, entry.signature or "cannot be read", entry.source)
        for entry in entries
    ]
    return terminal.table(("problem", "cases", "limits", "signature", "source"), rows, "lrlcc")


def constraint_lines(problem: Problem) -> list[str]:
    return [*(f"{name}: {describe(rule)}" for name, rule in problem.constraints.items()), *problem.unchecked]


def render_problem(problem: Problem) -> str:
    parts = [
        problem.name + (f" ({problem.source})" if problem.source else ""),
        f"class {problem.class_name}\n{problem.signature}\n"
        f"{counted(len(problem.cases), 'case')}, {problem.limits} per case",
        problem.statement.strip(),
    ]
    if lines := constraint_lines(problem):
        parts.append("\n".join(["Constraints", *(f"  {line}" for line in lines)]))
    for number, case in enumerate(problem.examples):
        lines = [f"{name} = {shortened(value, 4000)}" for name, value in problem.named(case.args).items()]
        lines += [f"returns {shortened(case.expect, 4000)}", *case.note.strip().splitlines()]
        parts.append("\n".join([f"Example {number}", *(f"  {line}" for line in lines)]))
    return printable("\n\n".join(filter(None, parts)), keep="\n\t")
