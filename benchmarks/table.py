"""Markdown tables, and the way that times and ratios are written in them."""

from collections.abc import Sequence


def milliseconds(time_ms: float | None) -> str:
    return "" if time_ms is None else f"{time_ms:,.0f}"


def ratio(value: float | None) -> str:
    return "" if value is None else f"{value:.2f}x"


def outcome(target: str, met: bool) -> str:
    return f"{target}: {'met' if met else 'MISSED'}"


def markdown(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """A table padded so that it also reads well as plain text."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    rule = ["-" * width for width in widths]
    return "\n".join(
        "| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) + " |"
        for row in (header, rule, *rows)
    )
