"""A batch's results: a table by problem and verdict, and a sheet for marking."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from math import comb
from statistics import mean
from typing import Any

from arena.batch.job import Summary
from arena.batch.results import Row
from arena.model.notation import counted, printable
from arena.model.verdict import Verdict
from arena.reports.terminal import Terminal

_KS = (1, 5, 10, 100)
_UNRECOGNISED = "(unrecognised)"


def pass_at(counts: Counter[str]) -> dict[int, float]:
    """The chance that one of k samples, drawn without replacement, is accepted. IE is no sample."""
    samples = counts.total() - counts[Verdict.IE]
    return {k: 1 - comb(samples - counts[Verdict.AC], k) / comb(samples, k) for k in _KS if k <= samples}


def _chances(summary: Summary) -> tuple[dict[str, dict[int, float]], dict[int, float]]:
    """By problem, and their mean for each k that every problem has enough samples for."""
    each = {name: chances for name, counts in summary.verdicts.items() if name and (chances := pass_at(counts))}
    shared = [k for k in _KS if each and all(k in chances for chances in each.values())]
    return each, {k: mean(chances[k] for chances in each.values()) for k in shared}


def render(summary: Summary, terminal: Terminal) -> str:
    total = sum(summary.verdicts.values(), Counter[str]())
    verdicts = [verdict.value for verdict in Verdict if total[verdict]]
    each, overall = _chances(summary)
    several = any(counts.total() > 1 for counts in summary.verdicts.values())
    ks = [k for k in _KS if several and any(k in chances for chances in each.values())]

    def row(name: str, counts: Counter[str], chances: dict[int, float]) -> list[str]:
        numbers = (str(counts[verdict] or "") for verdict in verdicts)
        return [name, str(counts.total()), *numbers, *(f"{chances[k]:.3f}" if k in chances else "" for k in ks)]

    rows = [row(name or _UNRECOGNISED, summary.verdicts[name], each.get(name, {})) for name in sorted(summary.verdicts)]
    rows += [row("all", total, overall)] * (len(rows) > 1)
    headers = ["problem", "submissions", *verdicts, *(f"pass@{k}" for k in ks)]
    line = f"{counted(total.total(), 'submission')}: {summary.judged} judged now, {summary.reused} from an earlier run"
    line += f"; {counted(summary.bad_lines, 'input')} not used" * bool(summary.bad_lines)
    return f"{terminal.table(headers, rows, 'c' + 'r' * (len(headers) - 1))}\n\n{line}" if rows else line


def as_data(summary: Summary) -> dict[str, Any]:
    each, overall = _chances(summary)
    problems = [
        {"problem": name or None, "submissions": counts.total(), "verdicts": counts, "pass_at": each.get(name, {})}
        for name, counts in sorted(summary.verdicts.items())
    ]
    counts = {"judged": summary.judged, "reused": summary.reused, "bad_lines": summary.bad_lines}
    return {"problems": problems, "pass_at": overall, **counts}


def sheet(rows: Iterable[Row]) -> Iterator[bytes]:
    """CSV in UTF-8, with the mark at its start that spreadsheets need to know so."""
    yield b"\xef\xbb\xbf" + _line(["id", "problem", "language", "verdict", "passed", "total", "score", "message"])
    for row in rows:
        marked = row["verdict"] != Verdict.IE
        passed, score = (row["passed"], round(row["passed"] / (row["total"] or 1), 4)) if marked else ("", "")
        texts = (_inert(str(row[key] or "")) for key in ("problem", "language", "verdict"))
        yield _line([_inert(str(row["id"])), *texts, passed, row["total"], score, _inert(row["message"])])


def _inert(text: str) -> str:
    """A spreadsheet takes a cell that begins with one of these for a formula, unless an apostrophe comes first."""
    text = printable(text)
    return "'" * text.lstrip().startswith(("=", "+", "-", "@")) + text


def _line(cells: list[Any]) -> bytes:
    line = io.StringIO()
    # All text is quoted, since some spreadsheets also split at a semicolon.
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return line.getvalue().encode()
