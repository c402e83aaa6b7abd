"""Large input is ordinary, and input past a stated limit is refused."""

import pytest

from tests.desk import python_twice

REVERSERS = {
    "a.py": "class Twice:\n def f(self, a): return a[::-1]",
    "a.cpp": "#include <vector>\nstruct Twice { std::vector<int> f(std::vector<int> a) {"
    " return {a.rbegin(), a.rend()}; } };",
    "a.java": "class Twice { int[] f(int[] a) { return java.util.stream.IntStream.range(0, a.length)"
    ".map(i -> a[a.length - 1 - i]).toArray(); } }",
}
FLOODS = {
    "a.py": "class Twice:\n def f(self): return 'x' * (40 << 20)",
    "a.cpp": "#include <string>\nstruct Twice { std::string f() { return std::string(70 << 20, 'x'); } };",
    "a.java": 'class Twice { String f() { return "x".repeat(40 << 20); } }',
}


@pytest.mark.parametrize("name", REVERSERS)
def test_a_million_numbers_and_then_a_tiny_case(desk, name):
    numbers = list(range(10**6))
    cases = f"- args: [{numbers}]\n  expect: {numbers[::-1]}\n- {{args: [[1]], expect: [1]}}\n"
    desk.problem(f"signature: int[] f(int[] a)\ncases:\n{cases}")
    report = desk.submit(name, REVERSERS[name], jobs=1)
    assert report.verdict == "AC"
    assert report.cases[1].memory_mb < 8  # though this process holds over 100 MB


@pytest.mark.parametrize("name", FLOODS)
def test_an_answer_past_the_limit(desk, name):
    desk.problem("signature: String f()\ncases: [{expect: x}]")
    report = desk.submit(name, FLOODS[name])
    assert (report.verdict, report.message) == ("WA", "the answer is larger than the limit of 32 MB")


def test_many_large_wrong_answers_are_not_all_kept(desk):
    desk.problem("signature: String f()\ncases:\n" + "- expect: x\n" * 12)
    report = desk.submit("a.py", "class Twice:\n def f(self): return 'y' * (10 << 20)")
    assert [case.verdict for case in report.cases] == ["WA"] * 12
    assert [case.got is not None for case in report.cases] == [True] * 4 + [False] * 8


def test_files_past_their_limits(desk):
    desk.problem()
    huge = desk.write("a.py", python_twice("return 2 * n") + "#" * (1 << 20))
    assert "limit of 1 MB" in desk.judge(huge, status=2).stderr
    with desk.write("testdata/Twice/a.yaml", "").open("w") as file:
        file.truncate(1 << 36)
    assert "a.yaml: larger than the limit of 32 MB" in desk.judge("show", "Twice", status=2).stderr


def test_the_mark_finds_an_element_deep_in_a_large_answer(desk):
    rows = [[row * 1000 + column for column in range(1000)] for row in range(100)]
    desk.problem(f"signature: int[][] f()\ncases:\n- expect: {rows}")
    body = "[[r * 1000 + c if (r, c) != (90, 900) else -7 for c in range(1000)] for r in range(100)]"
    lines = desk.judge(desk.write("a.py", f"class Twice:\n def f(self): return {body}"), status=1).stdout.split("\n")
    marks = [at for at, line in enumerate(lines) if line.strip() == "^"]
    assert [lines[at - 1][lines[at].index("^") :][:2] for at in marks] == ["90", "-7"]
    assert lines[marks[0] - 2].endswith("90899, ")
