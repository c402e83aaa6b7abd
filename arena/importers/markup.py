"""HTML as text that reads as Markdown: a block is a line, and what is preformatted keeps its spaces."""

import re

from selectolax.lexbor import LexborNode

_HIDDEN = {"head", "script", "style", "noscript", "template", "-comment"}
_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "blockquote"}
_LINES = {"div", "tr", "table", "li", "dt", "dd", "hr", "section"}
_SPACES = re.compile(r"[ \t\n\r\f]+")


def is_html(text: str) -> bool:
    return bool(re.match(r"\s*<[!?a-zA-Z]", text))


def text_of(root: LexborNode | None) -> str:
    writer = _Writer()
    # A stack, since a page may nest deeper than Python recurses. A tag's name on it stands for that element's end.
    waiting: list[LexborNode | str] = [root] if root else []
    while waiting:
        node = waiting.pop()
        if isinstance(node, str):
            writer.close(node)
        elif (tag := node.tag or "") == "-text":
            writer.write(node.text_content or "")
        elif tag not in _HIDDEN:
            writer.open(tag, node)
            waiting.append(tag)
            waiting += reversed(list(node.iter(include_text=True)))
    lines = (line.rstrip() for line in "".join(writer.parts).replace("\xa0", " ").split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


class _Writer:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self._breaks = 0  # owed before the next text
        self._bullet = ""
        self._preformatted = 0
        self._fenced = True  # until the examples, whose values are preformatted too
        self._exponents: list[int] = []

    def open(self, tag: str, node: LexborNode) -> None:
        self._separate(tag)
        if tag == "br":
            self._breaks += 1
        elif tag == "pre":
            self._fence()
            self._preformatted += 1
        elif tag == "li":
            self._bullet = "* "
        elif tag == "sup":
            self._exponents.append(len(self.parts))
        elif tag == "sub":
            self.write("_")
        elif tag == "td":
            self.write(" ")
        elif tag == "img" and (address := node.attributes.get("src")) and not address.startswith("data:"):
            self.write(f"![figure]({address})")
        elif tag in _PARAGRAPHS and tag[0] == "h" and node.text().strip() == "Examples":
            self._fenced = False

    def close(self, tag: str) -> None:
        self._separate(tag)
        if tag == "pre":
            self._preformatted -= 1
            self._fence()
        elif tag == "sup":
            start = self._exponents.pop()
            if raised := "".join(self.parts[start:]).strip():
                plain = re.fullmatch(r"-?\w+", raised)
                self.parts[start:] = [
                    raised if raised in ("st", "nd", "rd", "th") else f"^{raised}" if plain else f"^({raised})"
                ]

    def write(self, text: str) -> None:
        if not self._preformatted:
            text = _SPACES.sub(" ", text)
            if self._breaks or not self.parts:
                text = text.lstrip(" \xa0")
            elif self.parts[-1].endswith(" "):
                text = text.lstrip(" ")
        if text:
            self.parts.append("\n" * self._breaks + self._bullet + text)
            self._breaks, self._bullet = 0, ""

    def _separate(self, tag: str) -> None:
        self._breaks = max(self._breaks, 2 if tag in _PARAGRAPHS else 1 if tag in _LINES or tag == "pre" else 0)

    def _fence(self) -> None:
        if self._fenced and not self._preformatted:
            self.write("```")
        self._breaks = max(self._breaks, 1)
