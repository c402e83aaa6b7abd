"""A submission as people read it: a row a case, a summary, the first failures in full."""

from collections import Counter
from collections.abc import Callable, Sequence

from arena.model.answers import difference
from arena.model.notation import printable, shortened, written
from arena.model.problem import Problem
from arena.model.types import Value
from arena.model.verdict import CaseResult, Report, Verdict
from arena.reports.terminal import Terminal, display_width

HEADERS = ("case", "verdict", "time", "memory", "arguments", "expected", "returned")
_MOST_ROWS = 300
_MOST_FAILURES = 3
_MOST_CHARACTERS = 4000
_MOST_LINES = 40


def render(
    report: Report, problem: Problem, terminal: Terminal, repeat: Callable[[int], str], most_rows: int = _MOST_ROWS
) -> str:
    """`repeat` gives the command that runs one case again. Of more than `most_rows` cases, only failures are listed."""
    failures = [result for result in report.cases if result.failed]
    rows = [row(result, max(20, terminal.width - 40)) for result in listed(report.cases, most_rows)]
    parts = [terminal.table(HEADERS, rows, "rvrrccc")] if rows else []
    if len(rows) < len(failures):
        parts.append(f"and {len(failures) - len(rows)} more failing cases; --json lists them all")
    if not report.cases:
        parts.append(printable(report.message, keep="\n\t"))
    parts.append(summary(report, terminal))
    for result in failures[:_MOST_FAILURES]:
        case = problem.cases[result.case]
        heading = f"case {result.case} ({printable(case.file)}:{case.line})"
        details = failure(heading, result, problem, terminal, case.note)
        parts.append(f"{details}\n  repeat with: {printable(repeat(result.case))}")
    return "\n\n".join(parts)


def listed(results: Sequence[CaseResult], most_rows: int = _MOST_ROWS) -> Sequence[CaseResult]:
    """All of them, unless they are many; then the first that fail."""
    return results if len(results) <= most_rows else [result for result in results if result.failed][:_MOST_ROWS]


def row(result: CaseResult, room: int) -> tuple[str, ...]:
    """The cells under HEADERS, with values cut to `room` characters."""
    return (
        str(result.case),
        result.verdict.value,
        duration(result.time_ms),
        megabytes(result.memory_mb),
        shortened(result.args, room + 2)[1:].removesuffix("]"),
        shortened(result.expect, room),
        result.message[:room] if result.got is None else shortened(result.got, room),
    )


def megabytes(amount: float | None) -> str:
    return "" if amount is None else f"{amount:.1f} MB"


def duration(milliseconds: float | None) -> str:
    if milliseconds is None:
        return ""
    if milliseconds >= 1000:
        return f"{milliseconds / 1000:.2f} s"
    return f"{milliseconds:.1f} ms" if milliseconds < 100 else f"{milliseconds:.0f} ms"


def summary(report: Report, terminal: Terminal) -> str:
    counts = Counter(result.verdict for result in report.cases if result.verdict != Verdict.AC)
    line = f"{report.verdict}  {report.passed}/{report.total} passed"
    if counts:
        line += f" ({', '.join(f'{count} {verdict}' for verdict, count in counts.items())})"
    facts = [printable(report.problem)]
    if report.cases:
        facts += f"slowest {duration(report.slowest_ms)}", f"peak {megabytes(report.peak_mb)}"
    rest = ", ".join(facts)
    return terminal.paint(line, report.verdict) + ("  " if len(line + rest) + 2 <= terminal.width else "\n") + rest


def failure(heading: str, result: CaseResult, problem: Problem, terminal: Terminal, note: str = "") -> str:
    """One failing call in full."""
    found = difference(problem, result.got, result.expect) if None not in (result.got, result.expect) else None
    path = found.path if found and found.reason == result.message else None
    values = [(name, value, None) for name, value in problem.named(result.args).items()]
    answers = [("expected", result.expect, path), ("returned", result.got, path)]
    margin = max(len(name) for name, _, _ in (*values, *answers)) + 4
    lines = [f"{heading}: {terminal.paint(result.verdict)}: {printable(result.message, keep=chr(10))}"]
    for name, value, marked in (*values, *answers):
        if value is not None:
            text = _wrapped(value, marked, max(20, terminal.width - margin))
            lines += [f"  {'' if at else name}".ljust(margin) + line for at, line in enumerate(text)]
    if note:
        lines.append("  note".ljust(margin) + printable(" ".join(note.split())))
    if result.output:
        printed = printable(result.output, keep="\n\t").splitlines()
        shown = [f"  | {line[:_MOST_CHARACTERS]}" for line in printed[:_MOST_LINES]]
        more = [f"  and {len(printed) - _MOST_LINES} more lines; --json has them"] * (len(printed) > _MOST_LINES)
        lines += ["  it printed:", *shown, *more]
    return "\n".join(lines)


def _wrapped(value: Value, path: tuple[int, ...] | None, width: int) -> list[str]:
    """The value in lines of this width, with a caret under the element at `path`. A huge one is cut to a window."""
    mark = -1
    if path is not None:
        value, path = _near(value, path)
        mark = _offset(value, path)
    text = shortened(value, max(mark + width, _MOST_CHARACTERS))
    if len(text) > _MOST_CHARACTERS:
        text, mark = "…" + text[mark - width + 1 :], width
    lines = []
    for start in range(0, len(text), width):
        lines.append(text[start : start + width])
        if start <= mark < start + width:
            lines.append(" " * display_width(text[start:mark]) + "^")
    return lines


def _near(value: Value, path: tuple[int, ...]) -> tuple[Value, tuple[int, ...]]:
    """Without the elements that lie too far before the one at `path` to be shown."""
    if not path or isinstance(value, str):
        return value, path
    start, room = path[0], _MOST_CHARACTERS
    while start and room > 0:
        start -= 1
        room -= len(shortened(value[start], _MOST_CHARACTERS)) + len(", ")
    items, at, rest = value[start:], path[0] - start, path[1:]
    if at < len(items):
        items[at], rest = _near(items[at], rest)
    return items, (at, *rest)


def _offset(value: Value, path: tuple[int, ...]) -> int:
    """Where the element at `path` begins in `written(value)`."""
    if not path:
        return 0
    before = len(written(value[: path[0]])) - 1
    if isinstance(value, str) or path[0] == len(value):
        return before
    return before + len(", ") * bool(path[0]) + _offset(value[path[0]], path[1:])
