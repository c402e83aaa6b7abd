"""Tells from class files whether a solution can share a JVM between its cases.

A new class loader resets the solution's statics, but not the JDK's: system properties, the locale, streams, threads.
So it may use only those parts of the JDK that keep no state. The format is that of the JVM specification, chapter 4.
"""

import re
import struct
from collections.abc import Iterator

_STATELESS = re.compile(
    r"""\[.* | java/(?:
        lang/(?:Object|String|StringBuilder|StringBuffer|CharSequence|Comparable|Iterable|Enum|Record|Runnable|Math
            |StrictMath|Number|Integer|Long|Short|Byte|Double|Float|Boolean|Character|Throwable|\w+Exception|\w+Error
            |invoke/LambdaMetafactory|runtime/ObjectMethods)
        | util/(?:Arrays|Collections?|Objects|Comparator|(?:List)?Iterator|BitSet|(?:Splittable)?Random|Stack|Vector
            |(?:Array|Linked|Abstract)?List|(?:Array)?Deque|(?:Priority)?Queue|Hashtable|Optional\w*|\w+Exception
            |(?:Hash|LinkedHash|Tree|Sorted|Navigable|Abstract|Enum)?(?:Set|Map)(?:\$\w*Entry)?
            |StringTokenizer|StringJoiner|\w+SummaryStatistics|(?:function|regex)/\w+|stream/(?:\w*Stream|Collectors))
        | math/\w+
    )""",
    re.VERBOSE,
)
_HARMLESS_MEMBERS = {
    "java/lang/System": ("out", "err", "arraycopy", "nanoTime", "currentTimeMillis", "lineSeparator"),
    "java/lang/Class": ("desiredAssertionStatus", "getName", "getSimpleName"),
    "java/io/PrintStream": ("print", "println", "printf", "format", "flush"),
    "java/util/Locale": ("ROOT", "US", "ENGLISH"),
}
_UTF8, _MEMBERS = 1, (9, 10, 11)
_SIZES = {5: 8, 6: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2}  # the other constants take 4 bytes


def leaves_no_trace(classes: dict[str, bytes]) -> bool:
    own = {name.replace(".", "/") for name in classes}
    for code in classes.values():
        if b"\x00\x08finalize" in code:  # it would run during a later case
            return False
        for owner, member in _references(code):
            known = (owner in own and not owner.startswith("java/")) or _STATELESS.fullmatch(owner)
            if member.startswith("parallel") or member == "intern":  # a shared pool of threads, or of strings
                return False
            if not known and member not in _HARMLESS_MEMBERS.get(owner, ()):
                return False
    return True


def _references(code: bytes) -> Iterator[tuple[str, str]]:
    """The class and name of each field and method that a class file refers to."""
    (count,) = struct.unpack_from(">H", code, 8)
    pool: list[tuple[int, bytes]] = [(0, b"")]
    at = 10
    while len(pool) < count:
        tag = code[at]
        size = 2 + int.from_bytes(code[at + 1 : at + 3]) if tag == _UTF8 else _SIZES.get(tag, 4)
        # A long or a double takes two places.
        pool += [(tag, code[at + 1 : at + 1 + size])] * (2 if tag in (5, 6) else 1)
        at += 1 + size

    def name(index: bytes) -> str:
        """Of a class, or of a name and type: both begin with the index of their text."""
        return pool[int.from_bytes(pool[int.from_bytes(index)][1][:2])][1][2:].decode(errors="replace")

    return ((name(body[:2]), name(body[2:])) for tag, body in pool if tag in _MEMBERS)
