"""The methods that a class declares in Java, C++ or typed Python source, without building it."""

import re

_PYTHON = re.compile(r"(?m)^[ \t]*(def \w+\(\s*self\b[^()]*\)[^:\n]*):")
_BRACED = re.compile(r"(?m)^[ \t]*(?:public:?[ \t]+)?(\w[\w<>\[\],:*& \t]{0,200}[ \t*&>]\w+ ?\([^(){};]*\))\s*\{")


def declarations(class_name: str, source: str) -> list[str]:
    """The heads of the methods after each `class NAME`, in order. Some may be no signature."""
    start = re.search(rf"(?m)^[ \t]*(?:public )?(?:class|struct) {re.escape(class_name)}\b", source)
    body = source[start.end() :] if start else ""
    found = sorted([*_PYTHON.finditer(body), *_BRACED.finditer(body)], key=lambda each: each.start())
    return [each[1] for each in found]
