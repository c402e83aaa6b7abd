import pytest

from arena.judging.compare import _ranks
from arena.judging.timing import Timing
from tests.desk import python_twice

# Each does `factor` units of work, and would do none on a second call in the same state.
MEMOISED = {
    "py": "seen = []\nclass Twice:\n def twice(self, n):\n"
    "  if not seen: seen.append(sum(range(400 * FACTOR)))\n  return 2 * n",
    "cpp": "bool seen; struct Twice { long twice(int n) {\n"
    "for (volatile int i = 0; !seen && i < 2000 * FACTOR; i = i + 1) {} seen = true; return 2 * n; } };",
    "java": "class Twice { static long seen; long twice(int n) {\n"
    "if (seen == 0) for (int i = 0; i < 1000 * FACTOR; i++) seen += i; return 2 * n; } }",
}


@pytest.mark.parametrize("suffix", MEMOISED)
def test_far_more_work_ranks_behind_even_if_memoised(desk, suffix):
    desk.problem()
    files = [desk.write(f"{factor}.{suffix}", MEMOISED[suffix].replace("FACTOR", str(factor))) for factor in (30, 1)]
    slow, quick = desk.json("compare", *files)["solutions"]
    assert (slow["rank"], quick["rank"]) == (2, 1)
    assert slow["call_ms"] > 3 * quick["call_ms"]


def test_ranks_are_shared_unless_the_gap_is_clear_and_steady():
    rounds = [10, 10, 10, 10], [11, 11, 11, 11], [20, 21, 20, 22], [21, 19, 30, 40]
    assert _ranks([Timing([[time] for time in times]) for times in rounds], [1]) == [1, 1, 3, 3]
    assert _ranks([Timing([[time] for time in times]) for times in ([10, 10, 30, 30], [13] * 4)], [1]) == [1, 1]


def test_where_answers_differ(desk):
    desk.problem()
    desk.write("solutions/right.py", python_twice("return 2 * n"))
    desk.write("solutions/square.py", python_twice("return n * n"))
    desk.write("solutions/broken.py", python_twice("return ("))
    found = desk.json("compare", "Twice", status=1)
    assert [(each["verdict"], each["rank"]) for each in found["solutions"]] == [("CE", None), ("AC", 1), ("WA", None)]
    assert found["differ"] == [0, 2]
    table = desk.judge("compare", "Twice", status=1).stdout
    assert "square.py  WA  9" in table
    assert "█" in table


def test_two_right_answers_do_not_differ(desk):
    desk.problem("signature: int[] f()\norder: any\ncases: [{expect: [1, 2]}]")
    files = [
        desk.write(f"{at}.py", f"class Twice:\n def f(self): return {answer}")
        for at, answer in enumerate(([1, 2], [2, 1]))
    ]
    assert desk.json("compare", *files)["differ"] == []


def test_growth_tells_linear_from_quadratic(desk):
    desk.problem(
        "signature: int f(int[] a)\nconstraints: {a: {length: 1..2000, each: 0..9}}\ncases: [{args: [[1]], expect: 1}]"
    )
    desk.write("solutions/1.py", "class Twice:\n def f(self, a): return sum(x for x in a)")
    desk.write("solutions/2.py", "class Twice:\n def f(self, a): return sum(sum(a) for x in a)")
    curves = desk.json("compare", "Twice", "--growth")["growth"]["curves"]
    assert [round(curve["exponent"]) for curve in curves] == [1, 2]


def test_different_problems_are_refused(samples):
    files = "solutions/LambChop/LambChop.py", "solutions/CircleGame/CircleGame.py"
    assert "solves CircleGame" in samples.judge("compare", *files, status=2).stderr


def test_growth_without_constraints_still_gives_the_comparison(desk):
    desk.problem()
    done = desk.judge("compare", desk.write("a.py", python_twice("return 2 * n")), "--growth", status=2)
    assert "3/3" in done.stdout
    assert "needs a range for n" in done.stderr


@pytest.mark.parametrize(
    ("constraints", "work"),
    [
        ("{a: 1..10^6, b: 10^8..10^9}", "a"),
        ("{a: 1..10^6, b: a..10^6}", "a, b"),
        ("{a: -10^6..-1, b: 1900..2100}", "-a"),
    ],
)
def test_growth_follows_the_number_that_makes_the_work(desk, constraints, work):
    desk.problem(f"signature: int f(int a, int b)\nconstraints: {constraints}\ncases: [{{args: [1, 1], expect: 0}}]")
    file = desk.write("a.py", f"class Twice:\n def f(self, a, b): return 0 * sum(range({work}))")
    grown = desk.json("compare", file, "--growth")["growth"]
    assert grown["sizes"][-1] == 10**6
    assert 0.5 < grown["curves"][0]["exponent"] < 1.5
