"""One YAML file being read, and all that is wrong with it."""

from collections.abc import Callable
from typing import TypeVar

from arena.model.errors import InputError
from arena.workspace.yaml_tree import FlawError, Node, parse

_MOST_SHOWN = 20
T = TypeVar("T")


class Document:
    def __init__(self, file: str, content: bytes) -> None:
        self.file = file
        self.flaws: list[FlawError] = []
        self.root: Node | None = None
        try:
            self.root = parse(content.decode("utf-8-sig"))
        except UnicodeDecodeError as error:
            self.flaws.append(FlawError(content.count(b"\n", 0, error.start) + 1, "not UTF-8 text; save it as UTF-8"))
        except FlawError as flaw:
            self.flaws.append(flaw)

    def attempt(self, read: Callable[[Node], T], node: Node | None, otherwise: T, label: str = "") -> T:
        """What `read` makes of the node. A flaw is noted, and reading goes on, so that all are reported at once."""
        if node is not None:
            try:
                return read(node)
            except (FlawError, ValueError) as flaw:
                line = flaw.line if isinstance(flaw, FlawError) else node.line
                self.flaws.append(FlawError(line, f"{label}: {flaw}" if label else str(flaw)))
        return otherwise


def raise_flaws(*documents: Document) -> None:
    lines = []
    for document in documents:
        flaws = sorted(document.flaws, key=lambda flaw: flaw.line)
        lines += [f"{document.file}:{flaw.line}: {flaw}" for flaw in flaws[:_MOST_SHOWN]]
        if len(flaws) > _MOST_SHOWN:
            lines.append(f"{document.file}: and {len(flaws) - _MOST_SHOWN} more")
    if lines:
        raise InputError("\n".join(lines))
