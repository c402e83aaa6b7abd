"""Any value reaches every language unchanged and comes back so, and no reply can upset the judge."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arena.judging.options import Options
from arena.judging.outcomes import interpret
from arena.judging.runner import Runner
from arena.languages import NAMES
from arena.languages.source import recognise
from arena.model import wire
from arena.model.errors import UnfitError
from arena.model.notation import written
from arena.model.problem import Problem
from arena.model.signature import cpp_type, parse_signature
from arena.sandbox.job import Outcome
from arena.workspace.values import read_argument
from tests.strategies import SCALARS, kinds, values

ECHOES = {
    "py": "class Echo:\n def f(self, before, x, after): return x if (before, after) == ('<', '>') else None",
    "cpp": "#include <string>\n#include <vector>\nusing namespace std;\n"
    "struct Echo {{ {cpp} f(char before, {cpp} x, string after) {{"
    ' if (before + after != "<>") throw 1; return x; }} }};',
    "java": "class Echo {{ {java} f(char before, {java} x, String after) {{"
    ' assert (before + after).equals("<>"); return x; }} }}',
}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("kind", [*SCALARS, *(f"{scalar}[][]" for scalar in SCALARS)])
def test_any_value_goes_through_unchanged(name, kind):
    problem = Problem("Echo", "Echo", parse_signature(f"{kind} f(char before, {kind} x, String after)"))
    source = ECHOES[name].format(cpp=cpp_type(kind), java=kind)
    with Runner(recognise("a", name, source.encode()), problem, Options()) as runner:

        @settings(max_examples=40)
        @given(values(kind))
        def echoes(value):
            call = runner.call(["<", read_argument(kind, written(value), "x"), ">"])
            assert repr(call.got) == repr(value), call.message

        echoes()


@settings(max_examples=500)
@given(
    kinds(),
    st.sampled_from([b"", *(bytes([status]) + bytes(16) for status in b"RWEMUS?")]),
    st.binary(max_size=40),
    st.integers(-64, 255),
)
def test_any_reply_is_a_verdict_or_a_value_of_the_type(kind, header, body, exit_code):
    problem = Problem("P", "P", parse_signature(f"{kind} f()"))
    try:
        call = interpret(Outcome(0, exit_code, 0, 0, body, header + body), problem)
    except UnfitError:
        assert (header + body).startswith(wire.UNFIT)
        return
    assert call.failure in ("WA", "RE", "MLE") or wire.encode((kind,), [call.got])


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "class Twice:\n def f(self, a):\n  a.append(1)\n  return len(a)"),
        (
            "a.cpp",
            "#include <vector>\nstruct Twice { int f(std::vector<int>& a) { a.push_back(1); return a.size(); } };",
        ),
        ("a.java", "class Twice { int f(java.util.List<Integer> a) { a.add(1); return a.size(); } }"),
    ],
)
def test_changed_arguments_stay_in_their_case(desk, name, source):
    desk.problem("signature: int f(int[] a)\ncases: [{args: [&a [5]], expect: 2}, {args: [*a], expect: 2}]")
    report = desk.submit(name, source, jobs=1)
    assert (report.verdict, [case.args for case in report.cases]) == ("AC", [[[5]], [[5]]])


@pytest.mark.parametrize(
    ("kind", "expect", "got"), [("long", 2**53 + 1, f"{2**53}L"), ("double", 1.5, "0.0 / 0.0"), ("double", 1.5, "-1.5")]
)
@pytest.mark.parametrize("name", ["a.cpp", "a.java"])
def test_near_misses(desk, name, kind, expect, got):
    desk.problem(f"signature: {kind} f()\ncases: [{{expect: {expect}}}]")
    source = f"class Twice {{ {'public:' * (name == 'a.cpp')} {kind} f() {{ return {got}; }} }};"
    assert desk.submit(name, source).verdict == "WA"


def test_cpp_bytes_that_are_no_text(desk):
    desk.problem("signature: String f()\ncases: [{expect: a}]")
    report = desk.submit("a.cpp", 'struct Twice { const char* f() { return "\\xff"; } };')
    assert report.verdict == "WA"
    assert "0xFF" in report.message


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [("[1, 2]", "AC"), ("[1, 2.0]", "AC"), ("[1, 2.5]", "WA"), ("[1, 2**32 + 2]", "WA"), ("[1, '2']", "WA")],
)
def test_a_python_list_of_ints(desk, answer, verdict):
    desk.problem("signature: int[] f()\ncases: [{expect: [1, 2]}]")
    assert desk.submit("a.py", f"class Twice:\n def f(self): return {answer}").verdict == verdict


def test_cpp_does_not_narrow_a_number_to_the_right_char(desk):
    desk.problem("signature: char f()\ncases: [{expect: a}]")
    assert desk.submit("a.cpp", "struct Twice { int f() { return 'a'; } };").verdict == "AC"
    assert "does not fit in 8 bits" in desk.submit("a.cpp", "struct Twice { int f() { return 'a' + 256; } };").message
