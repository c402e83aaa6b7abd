"""Solutions side by side, as people read them."""

import math
import os
from typing import Any

from arena.judging.compare import Comparison, Standing
from arena.judging.growth import Curve, Growth
from arena.model.notation import counted, printable, shortened
from arena.model.verdict import Verdict
from arena.reports.submission import duration, megabytes
from arena.reports.terminal import Terminal

HEADERS = ("rank", "solution", "verdict", "passed", "memory", "a call", "ratio", "time")
_BAR, _MOST_DIFFERENCES = 20, 5


def fine_duration(milliseconds: float) -> str:
    return f"{milliseconds * 1000:.3g} µs" if milliseconds < 0.9995 else duration(milliseconds)


def short_names(paths: list[str]) -> dict[str, str]:
    """Without the folder that all share."""
    common = os.path.commonpath([os.path.dirname(os.path.abspath(path)) for path in paths])
    return {path: os.path.relpath(path, common) for path in paths}


def in_order(comparison: Comparison) -> list[Standing]:
    return sorted(comparison.solutions, key=lambda each: (each.call_ms or math.inf, -each.report.passed))


def rows(comparison: Comparison, names: dict[str, str]) -> list[list[str]]:
    """The cells under HEADERS. The bar grows with the time."""
    times = [standing.call_ms for standing in comparison.solutions if standing.call_ms]
    table = []
    for report, call_ms, spread_ms, rank, _ in in_order(comparison):
        memory = megabytes(report.peak_mb)
        row = [str(rank or ""), names[report.solution], report.verdict.value, f"{report.passed}/{report.total}", memory]
        if call_ms and spread_ms is not None:
            row += [f"{fine_duration(call_ms)} ±{spread_ms / call_ms:.0%}", f"{call_ms / min(times):.1f}x"]
            row.append("█" * max(1, round(_BAR * call_ms / max(times))))
        table.append(row + [""] * (len(HEADERS) - len(row)))
    return table


def render(comparison: Comparison, growth: Growth | None, terminal: Terminal) -> str:
    names = short_names([standing.report.solution for standing in comparison.solutions])
    parts = [terminal.table(HEADERS, rows(comparison, names), "rpvrrrrc")]
    parts += [
        printable(f"{names[report.solution]}: {report.message}", keep="\n\t")
        for report, *_ in comparison.solutions
        if report.verdict in (Verdict.CE, Verdict.IE)
    ]
    parts += differences(comparison, names, terminal)
    if growth:
        parts += [_curve(curve, growth, names[curve.solution], terminal) for curve in growth.curves]
    return "\n\n".join(parts)


def differences(comparison: Comparison, names: dict[str, str], terminal: Terminal) -> list[str]:
    differ = comparison.differ
    if not differ:
        return ["no answers differ"]
    listed = ", ".join(map(str, differ[:20])) + ", …" * (len(differ) > 20)
    parts = [f"answers differ on {counted(len(differ), 'case')}: {listed}"]
    for number in differ[:_MOST_DIFFERENCES]:
        results = {
            names[each.report.solution]: each.report.cases[number] for each in in_order(comparison) if each.report.cases
        }
        any_result = next(iter(results.values()))
        rows = [("expected", "", shortened(any_result.expect, terminal.width))]
        for name, result in results.items():
            rows.append(
                (
                    name,
                    result.verdict.value,
                    result.message if result.got is None else shortened(result.got, terminal.width),
                )
            )
        parts.append(terminal.table((f"case {number}", "", shortened(any_result.args, terminal.width)), rows, "pvc"))
    return parts


def _curve(curve: Curve, growth: Growth, name: str, terminal: Terminal) -> str:
    """Bars are on one logarithmic scale for all, so a steeper staircase is a worse order of growth."""
    times = [time for each in growth.curves for time in each.call_ms]
    rows = [
        (
            f"{size:,}",
            fine_duration(time),
            "█" * (1 + round(2 * _BAR * math.log(time / min(times)) / math.log(max(times) / min(times) * 1.01))),
        )
        for size, time in zip(growth.sizes, curve.call_ms, strict=False)
    ]
    if curve.failure:
        rows.append((f"{growth.sizes[len(rows)]:,}", curve.failure.value, ""))
    order = ""
    if curve.exponent is not None:
        words = ("constant", "linear", "quadratic", "cubic", "steeper than cubic")[
            min(4, max(0, round(curve.exponent)))
        ]
        order = f": about n^{curve.exponent:z.1f}, {words}"
    return f"{printable(name)}{order}\n{terminal.table(('input size', 'a call', ''), rows, 'rrc')}"


def as_data(comparison: Comparison, growth: Growth | None) -> dict[str, Any]:
    solutions = [
        standing.report._asdict()
        | {"call_ms": standing.call_ms, "spread_ms": standing.spread_ms, "rank": standing.rank}
        for standing in comparison.solutions
    ]
    return {"problem": comparison.problem, "solutions": solutions, "differ": comparison.differ, "growth": growth}
