"""Leaves out of <bits/stdc++.h> the parts that a file never names.

g++ instantiates what a header's inline functions use anew for every file, precompiled or not. Nearly half of that work
is for four headers that contests hardly use. A file that has none of their words cannot tell whether they are there,
and tests/test_rare_headers.py holds the words against the compiler's own headers.
"""

import re

_EVERYTHING = rb"""(?m)^#[ \t]*include[ \t]*[<"]bits/stdc\+\+\.h[>"]\n"""
_GUARDS = (b"_GLIBCXX_FILESYSTEM", b"_GLIBCXX_FUTURE", b"_GLIBCXX_MEMORY_RESOURCE", b"_GLIBCXX_REGEX")
# A part of every name that they declare, then the two spellings of the operator that could paste such a name together.
_WORDS = (
    rb"filesystem|future|promise|packaged_task|async|launch|memory_resource|polymorphic_allocator|pmr"
    rb"|regex|match_results|sub_match|\bw?[cs]match|##|%:"
)


def left_out(prelude: bytes, bare_code: bytes) -> bytes:
    """The prelude without them, if the code has no use for them. Another header that includes one still gets it."""
    if re.search(_WORDS, re.sub(rb"\\[ \t]*\n", b"", bare_code)):  # a backslash may join two lines within a word
        return prelude
    hide = b"".join(b'#pragma push_macro("%s")\n#undef %s\n#define %s\n' % (guard, guard, guard) for guard in _GUARDS)
    restore = b"".join(b'#pragma pop_macro("%s")\n' % guard for guard in _GUARDS)
    return re.sub(_EVERYTHING, lambda include: hide + include[0] + restore, prelude)
