from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arena.judging.checker import Checker
from arena.judging.inputs import Inputs
from arena.model import wire
from arena.model.constraints import violation
from arena.model.simpler import complexity, simpler
from arena.workspace.problem_reader import read_problem
from tests.desk import python_twice

SYSTEM = "testdata/Twice/system.yaml"
SHAPES = [
    ("int n, int[] p", "{n: 1..200, p: {length: n, each: 0..n-1, distinct: true}}"),
    (
        "int[] a, int[] b, int k",
        "{k: 1..len(a), b: {length: len(a), each: 0..len(b)-1}, a: {length: 1..99, each: 0..5, sorted: true}}",
    ),
    ("int a, int b", "{a: 1..b, b: a..10^9}"),
    ("int a, int b", "{a: 0..10, b: 0..100/a}"),
    ("char c, char[] d", "{c: {chars: a-z}, d: {length: 1..9, each: {chars: a-c}}}"),
    ("String[] g", '{g: {length: 1..30, rectangular: true, distinct: true, each: {length: 1..9, chars: ".#"}}}'),
    ("long x, double y, boolean z, char c", "{x: -2^63..2^63-1, y: 1e-9..1e-6, c: {chars: x-z}}"),
    (
        "int n, int[][] e",
        "{n: 2..9, e: {length: 0..n*(n-1)/2, distinct: true, each: {length: 2, each: 1..n, distinct: true}}}",
    ),
]


def shaped(parameters, constraints):
    return read_problem(
        "P", {"problems/P.yaml": f"signature: int f({parameters})\nconstraints: {constraints}".encode()}
    )


@pytest.mark.parametrize(("parameters", "constraints"), SHAPES)
@settings(max_examples=8)
@given(seed=st.integers(0, 10**6))
def test_inputs_are_valid_varied_and_repeatable(parameters, constraints, seed):
    problem = shaped(parameters, constraints)

    def drawn():
        inputs = Inputs(Checker(problem), seed)
        return [*map(inputs.one, inputs.edges()), *islice(inputs.for_stress(), 40)]

    first = drawn()
    assert first == drawn()
    assert [violation(problem.constraints, problem.named(args)) for args in first] == [None] * len(first)
    assert len(set(map(problem.identity, first))) > 10


@pytest.mark.parametrize(("parameters", "constraints"), SHAPES)
def test_simplifying_reaches_the_least_input(parameters, constraints):
    checker = Checker(shaped(parameters, constraints))
    inputs = Inputs(checker, 1)
    least, args = map(inputs.one, inputs.edges()[:2])
    while better := next(
        (
            new
            for new in simpler(inputs.ranges, args)
            if complexity(new) < complexity(args) and not checker.invalid(new)
        ),
        None,
    ):
        args = better
        assert wire.decode(checker.problem.signature.kinds, checker.problem.identity(args)) == args
    assert complexity(args) <= complexity(least)


@pytest.fixture
def summing(desk):
    desk.problem(
        "signature: int f(int[] a)\nconstraints: {a: {length: 1..20, each: -50..50}}\n"
        "cases: [{args: [[-50]], expect: -50}]"
    )
    desk.write("solutions/a.py", "class Twice:\n def f(self, a): return sum(a)")
    desk.write("solutions/b.py", "class Twice:\n def f(self, a): return sum(reversed(a))")
    return desk


def test_edges_then_random_with_no_repeats(summing):
    summing.judge("generate", "Twice", "--count", "40")
    cases = summing.load().cases
    arrays = [case.args[0] for case in cases]
    assert len(set(map(tuple, arrays))) == len(cases) == 41
    assert all(case.expect == sum(case.args[0]) for case in cases)
    assert [array in arrays for array in ([50], [50] * 20, [-50] * 20)] == [True] * 3
    varied = [array for array in arrays if len(set(array)) > 3]
    assert {(array == sorted(array), array == sorted(array)[::-1]) for array in varied} == {(0, 0), (0, 1), (1, 0)}


def test_the_seed_decides(summing):
    def written(seed):
        summing.judge("generate", "Twice", "--count", "20", "--seed", seed)
        return (summing.root / SYSTEM).read_text()

    assert written(5) != written(6) == written(6)


def test_the_seed_decides_for_careless_hooks_too(desk):
    desk.problem("signature: int f(String[] a)")
    desk.write(
        "problems/Twice.py", "import random\ndef generate(rng, size): return [set(random.choices('abcdefg', k=9))]"
    )
    desk.write("a.py", "class Twice:\n def f(self, a): return 0")
    files = set()
    for _ in range(2):
        desk.judge("generate", "Twice", "--count", "5", "--against", "a.py")
        files.add((desk.root / SYSTEM).read_text())
    assert len(files) == 1


def test_the_samples_were_generated(samples):
    file = samples.root / "testdata/LambChop/system.yaml"
    shipped = file.read_text()
    for solution in samples.root.glob("solutions/LambChop/*.[cj]*"):
        solution.unlink()
    samples.judge(*shipped.partition("\n")[0].partition("judge ")[2].split())
    assert file.read_text() == shipped


def test_other_cases_are_never_overwritten(summing):
    summing.judge("generate", "Twice", "--count", "3")
    generated = (summing.root / SYSTEM).read_text()
    summing.write(SYSTEM, generated.replace("\n", "\r\n").encode())
    summing.judge("generate", "Twice", "--count", "3")
    for mine in (generated + "- {args: [[1]], expect: 1}\n", "- {args: [[1]], expect: 1}\n"):
        file = summing.write(SYSTEM, mine)
        assert "did not write" in summing.judge("generate", "Twice", status=2).stderr
        assert file.read_text() == mine


@pytest.mark.parametrize(
    ("rest", "hooks", "status", "said"),
    [
        ("", "", 2, "needs a range for n"),
        ("constraints: {n: 1..9}\nunchecked: [n is prime]", "", 2, "write `valid(n)` or `generate(rng, size)`"),
        ("constraints: {n: n+1..9}", "", 2, "found no valid input"),
        ("constraints: {n: 1..9}", "def valid(n): return 'never'", 2, "never"),
        ("constraints: {n: 1..9}", "def generate(rng, size): return [10]", 3, "outside 1..9"),
        ("", "def generate(rng, size): return 5", 3, "not a list of the arguments"),
        ("", "def generate(rng, size): return ['5']", 3, "not an int"),
        ("", "def generate(rng, size): return 1 / 0", 3, "ZeroDivisionError"),
    ],
)
@pytest.mark.parametrize("command", [["generate", "Twice"], ["stress", "b.py"]])
def test_what_cannot_be_generated(desk, command, rest, hooks, status, said):
    desk.problem(f"signature: long twice(int n)\n{rest}")
    desk.write("problems/Twice.py", hooks)
    desk.write("a.py", python_twice("return 2 * n"))
    desk.write("b.py", python_twice("return n + n"))
    before = desk.files()
    assert said in desk.judge(*command, "--against", "a.py", status=status).stderr
    assert desk.files() == before


def test_few_inputs_and_a_slow_reference(desk):
    desk.problem("signature: long twice(int n)\nconstraints: {n: 1..5}")
    desk.write("a.py", python_twice("while n == 5: pass\nreturn 2 * n"))
    done = desk.json("generate", "Twice", "--count", "9", "--against", "a.py", "--time-limit", "50ms")
    assert (done["cases"], done["skipped"]) == (4, 1)


def stress_inputs(parameters, constraints, count):
    text = f"signature: int f({parameters})\nconstraints: {constraints}"
    return list(islice(Inputs(Checker(read_problem("P", {"P.yaml": text.encode()})), 1).for_stress(), count))


@pytest.mark.parametrize(("low", "high"), [(1900, 2100), (1000, 10**6), (-1000, -1), (-(10**9), 10), (1, 10**9)])
def test_stress_spreads_over_a_range_wherever_it_lies(low, high):
    drawn = {n for (n,) in stress_inputs("int n", f"{{n: {low}..{high}}}", 1000)}
    assert {low, high} <= drawn
    assert len(drawn) > min(high - low, 1000) / 2


def test_a_bound_may_name_an_element_of_its_own_array():
    grids = stress_inputs("int[][] g", '{g: {length: 1..5, each: {length: "len(g[0])", each: 0..1}}}', 100)
    assert {len(set(map(len, grid))) for (grid,) in grids} == {1}


def test_the_edges_pair_one_numbers_least_with_anothers_greatest():
    text = b"signature: int f(int n, int m)\nconstraints: {n: 1..10^6, m: 10^8..10^9}"
    inputs = Inputs(Checker(read_problem("P", {"P.yaml": text})), 1)
    drawn = {tuple(inputs.one(style)) for style in inputs.edges()}
    assert drawn >= {(n, m) for n in (1, 10**6) for m in (10**8, 10**9)}


def test_a_range_far_from_zero_is_covered_from_the_start():
    assert max(stress_inputs("int n", "{n: 10^6..2*10^6}", 30))[0] > 1_500_000


@given(st.lists(st.lists(st.integers(0, 10), max_size=3)))
def test_a_violation_names_the_first_element_out_of_range(rows):
    text = b"signature: int f(int[][] g)\nconstraints: {g: {each: {each: 0..9}}}"
    first = next((f"g[{at}][{row.index(10)}] is 10, outside 0..9" for at, row in enumerate(rows) if 10 in row), None)
    assert violation(read_problem("P", {"P.yaml": text}).constraints, {"g": rows}) == first
