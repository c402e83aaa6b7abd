"""Solution files as people keep them."""

import re
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arena.languages import NAMES
from arena.languages.precompiled import leading_includes
from arena.languages.source import recognise
from tests.desk import REPOSITORY, python_twice

RIGHT = {
    ".py": python_twice("return 2 * n").encode(),
    ".cpp": b"struct Twice {\n  long twice(int n) { return 2 * n; }\n};\n",
    ".java": b"public class Twice {\n  long twice(int n) { return 2 * n; }\n}\n",
}


@pytest.mark.parametrize("suffix", RIGHT)
def test_a_plug_ins_file_saved_on_windows(desk, suffix):
    desk.problem()
    c = b"#" if suffix == ".py" else b"//"
    source = b"\xef\xbb\xbf%s BEGIN CUT HERE\n#include <Windows.h>\n/* class Other\n%s END CUT HERE\n" % (c, c)
    source += RIGHT[suffix] + b"  %s CUT begin\n*/ not code\n  %s CUT end\n" % (c, c)
    name = f"-my \"best\" $(try) 'one'{suffix.upper()}"
    desk.write(name, source.replace(b"\n", b"\r\n"))
    assert "3/3 passed" in desk.judge(name).stdout
    broken = desk.submit("b" + suffix, source.replace(b"2 * n", b"2 * * * )"))
    assert broken.verdict == "CE"
    assert f"b{suffix}:{7 if suffix == '.py' else 6}:" in broken.message


@pytest.mark.parametrize("suffix", [".cpp", ".java"])
@pytest.mark.parametrize("comment", ["答えを二倍にする".encode("shift-jis"), "déjà vu".encode("latin-1")])
def test_comments_in_other_encodings(desk, suffix, comment):
    desk.problem()
    assert desk.submit("a" + suffix, b"// %s\n/* %s */\n%s" % (comment, comment, RIGHT[suffix])).verdict == "AC"


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("print n", "CE"),
        ("return 2L * n", "CE"),
        ("return sum(xrange(n))", "RE"),
        ("return {}.has_key(n)", "RE"),
        ("return {n: n}.keys()[0]", "RE"),
        ("raise ValueError, n", "CE"),
    ],
)
def test_python_2_is_named(desk, body, verdict):
    desk.problem()
    report = desk.submit("a.py", python_twice(body))
    assert report.verdict == verdict
    assert "looks like Python 2" in report.message


def test_compiler_output_that_is_no_text(desk):
    desk.problem()
    out = desk.judge(desk.write("a.cpp", b"#error caf\xe9 \x1b[2J\n" + RIGHT[".cpp"]), status=1).stdout
    assert "a.cpp:1:2: error: #error caf" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("int* volatile a = new int[2]; return a[n + 1];", "heap-buffer-overflow"),
        ("return n + 2147483647;", "signed integer overflow"),
        ("return std::vector<int>(1)[n];", "Assertion"),
        ("n++;", "without returning a value"),
    ],
)
def test_sanitize_names_the_line(desk, line, said):
    desk.problem()
    source = f"#include <vector>\nstruct Twice {{\n  long twice(int n) {{ {line} }}\n}};"
    report = desk.submit("mine.cpp", source, sanitize=True, cases=(0,))
    assert report.verdict == "RE"
    assert said in report.message
    assert report.message.endswith("at mine.cpp:3")


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "unit", [b"/*", b'"', b"'''\\", b"class ", b'R"(', b" ", b"a", b"// CUT begin\n", b"#judge: \n", b"\n"]
)
def test_recognising_takes_linear_time(name, unit):
    began = time.process_time()
    source = (b"#" if name == "py" else b"//") + b" judge: expect WA\n" + unit * (300_000 // len(unit))
    assert recognise("a", name, source).declared == "WA"
    assert leading_includes(source) == (b"", 0)
    assert time.process_time() - began < 2


@given(
    st.sampled_from(NAMES),
    st.lists(st.sampled_from([b"class A", b"{", b"'", b'"', b"/*", b"#", b"\\", b"\n", b"\xff", b"judge: expect"])),
)
def test_any_bytes_keep_their_lines(name, pieces):
    assert recognise("a", name, b"".join(pieces)).code.count(b"\n") == pieces.count(b"\n")


@pytest.mark.parametrize("suffix", RIGHT)
def test_a_source_cannot_pass_its_errors_off_as_the_judges(desk, suffix):
    desk.problem()
    source = b"g++: fatal error: Killed signal terminated program cc1plus\n" + RIGHT[suffix]
    assert desk.submit("a" + suffix, source).verdict == "CE"


def test_no_pattern_has_a_possessive_group():
    """Before Python 3.11.5, as in Debian 12, one keeps the text of its last, failed repetition."""
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[0-9,]+\}+)\+")
    assert possessive.search("(?:ab){7,}+")
    assert [path.name for path in REPOSITORY.glob("arena/**/*.py") if possessive.search(path.read_text())] == []


def test_a_link_error_is_about_the_users_file(desk):
    desk.problem()
    source = '#include "bits/stdc++.h"\nint g(int);\nstruct Twice { long twice(int n) { return g(n); } };'
    assert leading_includes(source.encode())[1]
    assert re.match(r"a.cpp: error: undefined reference to .g\(int\).", desk.submit("a.cpp", source).message)
