"""Cuts a statement's text at its headings, and a section into its items."""

import re
from textwrap import dedent


def split(text: str, *headings: str) -> list[str]:
    """What stands before the first heading, then the text under each. They come in this order, and may be absent."""
    parts, end = [], len(text)
    for heading in reversed(headings):
        found = re.search(rf"(?m)^[ \t#]*(?:{heading}|{heading.upper()}):?[ \t]*$", text[:end])
        parts.append(text[found.end() : end] if found else "")
        end = found.start() if found else end
    return [text[:end], *reversed(parts)]


def items(section: str) -> tuple[str, ...]:
    """The entries of a list, each on one line. What is nested in an entry stays part of it."""
    section = section.replace("```", "")
    if first := re.match(r"\s*?^([ \t]*)(•|\*(?=\s)|-(?!\d))", section, re.MULTILINE):
        entries = re.split(rf"(?m)^[ \t]{{0,{len(first[1])}}}{re.escape(first[2])}", section)
    else:
        entries = section.split("\n")
    return tuple(" ".join(entry.split()) for entry in entries if entry.strip())


def prose(text: str) -> str:
    """Without the blank lines and the indentation that the layout put around it."""
    lines = "\n".join(line.rstrip() for line in text.split("\n"))
    return re.sub(r"(?m)^( *)• ?", r"\1- ", re.sub(r"\n{3,}", "\n\n", dedent(lines))).strip()
