"""What `check` found."""

from typing import Any

from arena.judging.check import Checked, Findings
from arena.model.notation import counted, printable
from arena.reports.submission import duration
from arena.reports.terminal import Terminal


def render(findings: Findings, terminal: Terminal) -> str:
    rows = [
        (
            "ok" if checked.ok else "FAIL",
            checked.report.solution,
            checked.declared.value,
            checked.report.verdict.value,
            _detail(checked),
        )
        for checked in findings.solutions
    ]
    parts = [terminal.table(("", "solution", "declared", "verdict", "cases"), rows, "vpvvl")] if rows else []
    for checked in findings.solutions:
        if not checked.ok:
            parts.append(printable(f"{checked.report.solution}: {surprise(checked)}", keep="\n\t"))
    good = sum(checked.ok for checked in findings.solutions)
    errors = len(findings.errors) + len(findings.failures)
    line = f"{counted(len(findings.problems), 'problem')}, {good}/{len(rows)} solutions as declared"
    line += f", {counted(errors, 'error')}" * bool(errors)
    return "\n\n".join([*parts, terminal.paint(line, "ok" if good == len(rows) and not errors else "FAIL")])


def surprise(checked: Checked) -> str:
    report = checked.report
    first = next((f" on case {result.case}" for result in report.cases if result.failed), "")
    return f"declared {checked.declared}, but got {report.verdict}{first}" + f": {report.message}" * bool(
        report.message
    )


def as_data(findings: Findings) -> dict[str, Any]:
    solutions = [
        {key: value for key, value in checked.report._asdict().items() if key != "cases"}
        | {"declared": checked.declared, "ok": checked.ok}
        for checked in findings.solutions
    ]
    errors = findings.errors + findings.failures
    return {"problems": findings.problems, "solutions": solutions, "errors": errors, "warnings": findings.warnings}


def _detail(checked: Checked) -> str:
    cases = checked.report.cases
    if failed := [result.case for result in cases if result.failed]:
        return f"fails case {failed[0]}"
    return f"{len(cases)} passed, slowest {duration(checked.report.slowest_ms)}" if cases else ""
