import pytest

from tests.desk import python_twice

LARGEST = """
signature: int f(int n, int[] a)
limits: {time: 100ms}
constraints: {n: 1..1000, a: {length: n, each: -10^9..10^9}}
cases: [{args: [1, [5]], expect: 5}]
"""


def largest(body):
    return f"class Twice:\n def f(self, n, a):\n  {body}"


@pytest.fixture
def desk(desk):
    desk.problem(LARGEST)
    return desk


def with_references(desk):
    desk.write("solutions/a.py", largest("return max(a)"))
    desk.write("solutions/b.py", largest("return sorted(a)[-1]"))


@pytest.mark.parametrize("seed", range(3))
def test_lamb_chop_shrinks_to_two_short_rounds(samples, seed):
    found = samples.json("stress", "solutions/LambChop/wrong/forgets_starter.py", "--seed", seed, status=1)
    cards, _ = found["failure"]["args"]
    assert (found["seed"], found["failure"]["verdict"], len(cards)) == (seed, "WA", 2)
    assert len("".join(cards)) <= 5


def test_a_wrong_answer_is_shrunk_and_saved(desk):
    with_references(desk)
    file = desk.write("solutions/mine.py", largest("return max(0, *a)"))
    failure = desk.json("stress", file, "--save", status=1)["failure"]
    assert [failure[key] for key in ("verdict", "args", "expect", "got")] == ["WA", [1, [-1]], -1, 0]
    assert desk.load().cases[-1][:2] == ([1, [-1]], -1)


def test_a_right_solution_survives(desk):
    with_references(desk)
    found = desk.json("stress", "solutions/a.py", "--runs", "700")
    assert (found["runs"], found["failure"], found["reference"]) == (700, None, ["solutions/b.py"])


@pytest.mark.parametrize(
    ("body", "verdict", "args"),
    [("return a[0] // (n < 7)", "RE", [7, [0] * 7]), ("while n > 1: pass\n  return 0", "TLE", [2, [0, 0]])],
)
def test_alone_it_finds_crashes_and_time_outs(desk, body, verdict, args):
    failure = desk.json("stress", desk.write("mine.py", largest(body)), "--seed", "1", status=1)["failure"]
    assert (failure["verdict"], failure["args"], failure["expect"]) == (verdict, args, None)


def test_shrinking_keeps_the_kind_of_failure_and_the_valid_hook(desk):
    desk.write("problems/Twice.py", "def valid(n, a): return len(set(a)) == n > 1")
    file = desk.write("mine.py", largest("assert len(set(a)) == n > 1\n  return {}[0]"))
    failure = desk.json("stress", file, status=1)["failure"]
    assert sorted(failure["args"][1]) in ([0, 1], [-1, 0])
    assert "KeyError" in failure["message"]


def test_a_generate_hook_alone_is_never_second_guessed(desk):
    desk.problem("signature: long twice(int n)\nunchecked: [n is a multiple of 7]")
    desk.write("problems/Twice.py", "def generate(rng, size): return [7 * rng.randint(1, size)]")
    failure = desk.json("stress", desk.write("a.py", python_twice("return 1 // (n < 20)")), "--seed", "1", status=1)[
        "failure"
    ]
    assert failure["args"][0] in (21, 28)


def test_references_that_disagree(desk):
    with_references(desk)
    desk.write("solutions/b.py", largest("return max(a) + (a != [5])"))
    before = desk.files() | {desk.write("mine.py", largest("return a[-1]")): largest("return a[-1]").encode()}
    assert "the references disagree" in desk.judge("stress", "mine.py", "--save", status=2).stderr
    assert desk.files() == before


def test_a_slow_reference_is_skipped_and_counted(desk):
    desk.write("slow.py", largest("while n == 3: pass\n  return max(a)"))
    found = desk.json(
        "stress", desk.write("a.py", largest("return max(a)")), "--against", "slow.py", "--runs", "30", "--seed", "1"
    )
    assert found["skipped"] > 0
    assert found["runs"] + found["skipped"] == 30


def test_saving_needs_a_reference_and_running_needs_a_build(desk):
    assert "two solutions" in desk.judge("stress", desk.write("a.py", largest("return 0")), "--save", status=2).stderr
    assert "itself" in desk.judge("stress", "a.py", "--against", "a.py", status=2).stderr
    assert "SyntaxError" in desk.judge("stress", desk.write("a.py", largest("return (")), status=1).stderr


def test_seconds_hold_for_a_slow_solution(desk):
    slow = desk.write("slow.py", largest("import time; time.sleep(0.2); return max(a)"))
    assert desk.json("stress", slow, "--seconds", "0.1")["runs"] == 1
