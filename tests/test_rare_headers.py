"""Leaving headers out of <bits/stdc++.h> must not show."""

import re
import subprocess

import pytest

from arena.languages.gcc import find_gcc
from arena.languages.rare_headers import left_out

WHOLE = b"#include <bits/stdc++.h>\n"
LEAN = left_out(WHOLE, b"")


def gcc(leetcode, source, *flags):
    found = find_gcc(leetcode)
    command = [found.path, *found.flags, "-fmax-errors=0", *flags, "-x", "c++", "-"]
    return subprocess.run(command, input=source, capture_output=True, check=False)


def public(words):
    """Without the reserved ones, and those that bring the whole header."""
    return {word for word in words if not re.match(rb"_[_A-Z]", word) and left_out(WHOLE, word) == LEAN}


@pytest.mark.parametrize("leetcode", [False, True])
def test_every_name_that_goes_missing_has_one_of_the_words(leetcode):
    whole, lean = (set(gcc(leetcode, text, "-E", "-P", "-dD").stdout.splitlines()) for text in (WHOLE, LEAN))
    assert not gcc(leetcode, LEAN, "-fsyntax-only").stderr
    lost = b"\n".join(whole - lean)
    assert b"packaged_task" in lost
    assert not public(re.findall(rb"(?m)^#define (\w+)", lost))
    names = sorted(public(re.findall(rb"\b[A-Za-z_]\w*", lost)) | {b"promise"})
    probes = [scope + name for name in names for scope in (b"::", b"::std::")]
    source = b"#line 0\n" + b"".join(b"namespace probe%d { using %s; }\n" % each for each in enumerate(probes))

    def complaints(text):
        printed = gcc(leetcode, text + source, "-fsyntax-only", "-fno-diagnostics-show-caret").stderr
        return set(re.findall(rb"<stdin>:(\d+):\d+: error: ([^;\n]*)", printed))

    assert {probes[int(line)] for line, _ in complaints(WHOLE) ^ complaints(LEAN)} == {b"::std::promise"}


@pytest.mark.parametrize(
    ("top", "value"),
    [
        ("", "async([n] { return 2 * n; }).get()"),
        ("", 'regex_match("a", regex("a+")) * 2 * n'),
        ("#define GLUED(a, b) a##b", "GLUED(asy, nc)([n] { return 2 * n; }).get()"),
        ("", "asy\\\nnc([n] { return 2 * n; }).get()"),
        ("#include <bits/stdc++.h>\n#include <experimental/net>", "2 * n"),
    ],
)
def test_a_file_that_needs_them_gets_them(desk, top, value):
    desk.problem()
    source = f"{WHOLE.decode()}{top}\nusing namespace std;\nstruct Twice {{ long twice(int n) {{ return {value}; }} }};"
    assert desk.submit("a.cpp", source.encode()).verdict == "AC"


def test_a_clash_with_one_of_their_names_is_refused_as_by_plain_gcc(desk):
    desk.problem()
    source = (
        WHOLE + b"using namespace std;\nint future = 2;\nstruct Twice { long twice(int n) { return future * n; } };"
    )
    assert "ambiguous" in desk.submit("a.cpp", source).message
