import pytest

from arena.languages import NAMES


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("signature", "flags", "args", "expect"),
    [
        ("long[] f(String[][] in, char new, boolean self)", [], ["[]", "a", "no"], "[1]"),
        ("def f(self, grid: list[int], root: TreeNode) -> None", ["--leetcode"], ["[1]", "[2]"], "[3]"),
    ],
)
def test_a_stub_builds_and_is_wrong(desk, name, signature, flags, args, expect):
    problem, stub = desk.json("new", "Fresh", "--lang", name, "--signature", signature, *flags)["files"]
    assert (problem, stub) == ("problems/Fresh.yaml", f"solutions/Fresh/Fresh.{name}")
    desk.judge("add", "Fresh", *args, "--expect", expect)
    report = desk.submit(stub)
    assert report.verdict == "WA", report.message


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["LambChop", "--lang", "cpp"], "exists already"),
        (["lambchop", "--signature", "int f()"], "exists already"),
        (["../Up", "--signature", "int f()"], "cannot be the name"),
        (["Fresh", "--signature", "f"], "a signature looks like"),
        (["Fresh"], "no problem Fresh"),
    ],
)
def test_nothing_is_overwritten(samples, arguments, said):
    before = samples.files()
    assert said in samples.judge("new", *arguments, status=2).stderr
    assert samples.files() == before
