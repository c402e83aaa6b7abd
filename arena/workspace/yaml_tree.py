"""YAML as a tree of text with line numbers, in which nothing is guessed and nothing is dropped unseen.

Built from libyaml's events. Its own composer recurses without limit, and loses repeated keys, tags and comments, all of
which may be part of a value that somebody forgot to quote.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import yaml
from yaml.events import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from arena.workspace import number_runs
from arena.workspace.number_runs import Run

MAX_NESTING = 64
MAX_VALUES = 10_000_000
_WORTH_SHORTENING = 20_000
_TOO_DEEP = f"nested more than {MAX_NESTING} deep"


class FlawError(Exception):
    """What is wrong, and on which line."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(reason)
        self.line = line


class Node:
    """`value` is text, or a list of nodes; in a mapping, keys and values take turns.

    One of the form "numbers" stands for several items of a list, and its value is a `Run`.
    """

    __slots__ = ("dropped", "form", "line", "value")

    def __init__(self, value: Any, line: int, form: str = "quoted") -> None:
        self.value, self.line, self.form = value, line, form
        self.dropped = ""  # text beside it that YAML takes for syntax

    @property
    def plain(self) -> bool:
        return self.form == "plain"

    @property
    def mapping(self) -> bool:
        return self.form in ("mapping", "{}")

    @property
    def flow(self) -> bool:
        return self.form in ("[]", "{}")


def parse(text: str) -> Node | None:
    """The one document in the text, or None if it is empty. Raises FlawError.

    Long runs of numbers go past libyaml under a name. Those that turn out not to be items of a list are put back.
    """
    if len(text) >= _WORTH_SHORTENING:
        shorter, runs = number_runs.named(text)
        with suppress(FlawError):  # the message is to be about the text as it is
            while runs:
                astray = dict(runs)
                tree = _parse(shorter, astray)
                if not astray:
                    return tree
                shorter = number_runs.put_back(shorter, astray)
                runs = {name: run for name, run in runs.items() if name not in astray}
    return _parse(text, {})


def items_of(run: Node) -> list[Node]:
    """The nodes that one of the form "numbers" stands for."""
    listed = _parse(f"[{run.value.listed}]", {})
    assert listed
    for item in listed.value:
        for node in (item, *item.value) if item.flow else (item,):
            node.line += run.line - 1
    return list(listed.value)


def _parse(text: str, runs: dict[str, Run]) -> Node | None:
    """Takes out of `runs` those that it finds as items of a list."""
    loader = yaml.CBaseLoader(text)
    try:
        return _Builder(text, runs).build(loader.get_event)
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text.split("\n")) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise FlawError(line, "a control character; write it as an escape in double quotes, or save as UTF-8") from None
    finally:
        loader.dispose()


class _Builder:
    def __init__(self, text: str, runs: dict[str, Run]) -> None:
        self._text, self._runs = text, runs
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._unused: dict[str, Node] = {}
        self._open: list[tuple[Node, str | None, int]] = []
        self._count = 0

    def build(self, next_event: Callable[[], Any]) -> Node | None:
        documents: list[Node] = []
        siblings = documents
        text, runs, end = self._text, self._runs, 0
        next_hash = text.find("#") % (len(text) + 1)
        while event := next_event():
            kind, start = type(event), event.start_mark
            if start.index > next_hash:
                self._note_comment(max(end, next_hash), start.index, siblings)
                next_hash = text.find("#", start.index) % (len(text) + 1)
            if kind is ScalarEvent:
                self._count += 1
                if event.value in runs and not (event.style or event.anchor or event.tag) and self._open:
                    siblings.append(Node(runs.pop(event.value), start.line + 1, "numbers"))
                    self._count += sum(map(siblings[-1].value.listed.count, ",["))
                elif event.value == "000" and re.fullmatch(r"\d,", text[start.index - 2 : start.index]):
                    siblings.append(Node(event.value, start.line + 1, "thousands"))
                elif event.value and not (event.style or event.anchor or event.tag):
                    siblings.append(Node(event.value, start.line + 1, "plain"))
                else:
                    siblings.append(self._scalar(event, end))
            elif kind is SequenceStartEvent or kind is MappingStartEvent:
                siblings.append(self._begin(event))
                siblings = siblings[-1].value
            elif kind is SequenceEndEvent or kind is MappingEndEvent:
                node, anchor, count = self._open.pop()
                if anchor:
                    self._anchors[anchor] = node, self._count - count
                siblings = self._open[-1][0].value if self._open else documents
            elif kind is AliasEvent:
                siblings.append(self._alias(event))
            if self._count > MAX_VALUES:
                raise FlawError(start.line + 1, f"more than {MAX_VALUES:,} values, with aliases expanded")
            if kind is not ScalarEvent or event.value or event.style:
                end = event.end_mark.index
        for anchor, node in self._unused.items():
            node.dropped = f"&{anchor}"
        filled = [node for node in documents if node.value or not node.plain or node.dropped]
        if len(filled) > 1:
            raise FlawError(filled[1].line, "a second document; remove the --- above it")
        return filled[0] if filled else None

    def _scalar(self, event: Any, previous_end: int) -> Node:
        node = self._node(event, event.value, "quoted" if event.style else "plain")
        if event.style in ("|", ">") and not event.value:
            node.dropped = event.style
        if event.anchor:
            self._anchors[event.anchor], self._unused[event.anchor] = (node, 1 + len(event.value) // 4), node
        if self._open and self._open[-1][0].flow and not event.value and not event.style:
            self._note_indicators(previous_end, event.start_mark.index)
        return node

    def _note_indicators(self, previous_end: int, start: int) -> None:
        """Mark {a:, b} and {?a, b}, which may have been meant as arrays of text. We are at the blank after a key."""
        braces = self._open[-1][0]
        if ":" in self._text[previous_end:start]:
            braces.dropped = ":"
        elif braces.value and braces.value[-1].plain:
            key = previous_end - len(braces.value[-1].value)
            if self._text[max(0, key - 8) : key].rstrip().endswith("?"):
                braces.dropped = "?"

    def _begin(self, event: Any) -> Node:
        forms = ("mapping", "{}") if type(event) is MappingStartEvent else ("list", "[]")
        node = self._node(event, [], forms[bool(event.flow_style)])
        self._open.append((node, event.anchor, self._count))
        self._count += 1
        if len(self._open) > MAX_NESTING:
            raise FlawError(node.line, _TOO_DEEP)
        return node

    def _node(self, event: Any, value: Any, form: str) -> Node:
        if event.tag:
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            raise FlawError(event.start_mark.line + 1, f"YAML takes {tag} for a tag, and tags are not read; quote it")
        return Node(value, event.start_mark.line + 1, form)

    def _alias(self, event: Any) -> Node:
        if event.anchor not in self._anchors:
            raise FlawError(event.start_mark.line + 1, f"YAML takes *{event.anchor} for an alias; quote it")
        self._unused.pop(event.anchor, None)
        node, count = self._anchors[event.anchor]
        self._count += count
        return node

    def _note_comment(self, start: int, stop: int, siblings: list[Node]) -> None:
        """Mark what a comment between two events may have been cut from."""
        text = self._text
        at = text.find("#", start, stop)
        if at < 0:
            return
        last = siblings[-1] if siblings else None
        comment = text[at : at + 40].partition("\n")[0]
        # On the line of an unquoted scalar, only `two spaces, #, a space` is surely a comment.
        before = text[text.rfind("\n", 0, at) + 1 : at]
        surely = comment.startswith("# ") and before.endswith(("  ", "\t"))
        if (
            last
            and last.plain
            and last.value
            and not surely
            and before.rstrip().endswith(last.value.rpartition(" ")[2])
        ):
            last.dropped = comment
        elif self._open and self._open[-1][0].flow and (row := re.search(r"(?m)^[^#\n]*(#(?! \S).*)", text[at:stop])):
            self._open[-1][0].dropped = row[1][:40]


def _explained(error: yaml.MarkedYAMLError, lines: list[str]) -> FlawError:
    problem = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    context = min(error.context_mark.line, problem) if error.context_mark else problem
    if "nesting depth" in (error.problem or ""):  # newer releases of libyaml look ahead, and refuse before we do
        return FlawError(problem + 1, _TOO_DEEP)
    in_flow = "flow" in (error.context or "")
    suspects = range(max(0, context - 3), min(problem, context + 50) + 1) if in_flow else {context, problem}
    for number in suspects:
        line = lines[number]
        if "\t" in line[: len(line) - len(line.lstrip())] and not in_flow:
            return FlawError(number + 1, "indented with a tab; YAML needs spaces")
        if re.search("[\u201c\u201d\u2018\u2019]", line):
            return FlawError(number + 1, 'curly quotes; use straight ones, "like these"')
        if "\xa0" in line:
            return FlawError(number + 1, "a no-break space, as from a web page; type an ordinary one")
        if line.lstrip().startswith("```"):
            return FlawError(number + 1, "a Markdown fence; remove the lines with ```")
        if in_flow and (comment := re.search(r"(?:^|[\s\[{,])(#[^\s].{0,20}|#$)", line)):
            return FlawError(number + 1, f"YAML takes {comment[1]} for a comment; quote values that have a #")
    first = next((number for number, line in enumerate(lines) if line.strip() and line.lstrip()[0] != "#"), 0)
    if problem > first and not re.match(r"\s*[-\[{]|.*:(\s|$)", lines[first]):
        return FlawError(first + 1, "this line is neither a key nor a case; if it is a title, begin it with #")
    where = f" {error.context} from line {context + 1}" if error.context else ""
    advice = "; if that is part of a value, quote it"
    return FlawError(problem + 1, f"not valid YAML: {error.problem}{where}{advice}")
