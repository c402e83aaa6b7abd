from itertools import permutations
from math import inf, nan
from time import process_time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arena.model.answers import difference
from arena.model.coercion import MismatchError, coerce
from arena.model.problem import Problem
from arena.model.signature import Signature


def same(kind, got, expect, **rules):
    return difference(Problem("P", "P", Signature("f", (), kind), **rules), got, expect) is None


@pytest.mark.parametrize(
    ("got", "expect", "equal"),
    [
        (1e-10, 0.0, True),
        (2e-9, 0.0, False),
        (1e12 + 999, 1e12, True),
        (1e12 + 1001, 1e12, False),
        (-5.0, 5.0, False),
        (nan, 5.0, False),
        (5.0, nan, False),
        (nan, nan, True),
        (inf, inf, True),
        (-inf, inf, False),
        (1e308, inf, False),
        (inf, 1e308, False),
    ],
)
def test_doubles(got, expect, equal):
    assert same("double", got, expect) == same("double[][]", [[got]], [[expect]]) == equal


def test_longs_are_exact():
    assert not same("long", 2**53, 2**53 + 1)


def test_only_the_outermost_array_may_come_in_any_order():
    assert same("int[][]", [[3], [1, 2]], [[1, 2], [3]], any_order=True)
    assert not same("int[][]", [[3], [2, 1]], [[1, 2], [3]], any_order=True)
    assert not same("int[]", [1, 1, 2], [1, 2, 2], any_order=True)


ROWS = st.lists(st.sampled_from([0.0, 0.06, 0.12, 0.18, nan]), min_size=2, max_size=2)


@given(st.lists(st.tuples(ROWS, ROWS), max_size=5))
def test_any_order_with_a_tolerance_agrees_with_trying_every_order(pairs):
    got, expect = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    some_order = any(same("double[][]", list(order), expect, tolerance=0.1) for order in permutations(got))
    assert same("double[][]", got, expect, tolerance=0.1, any_order=True) == some_order


@pytest.mark.parametrize(
    ("kind", "value", "plain"),
    [
        ("int[]", (1, 2.0), [1, 2]),
        ("double[]", range(2), [0.0, 1.0]),
        ("char[]", "ab", ["a", "b"]),
        ("int[]", iter([]), []),
    ],
)
def test_what_python_may_return(kind, value, plain):
    assert repr(coerce(kind, value)) == repr(plain)


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("int", 2**31),
        ("int[]", [0, 2**31]),
        ("int", nan),
        ("String[]", "ab"),
        ("int[]", {1: 2}),
        ("boolean", 1),
        ("double", "1"),
    ],
)
def test_what_python_may_not_return(kind, value):
    with pytest.raises(MismatchError):
        coerce(kind, value)


@pytest.mark.parametrize("shape", [float, lambda number: [float(number)]])
def test_many_doubles_in_any_order_take_no_quadratic_time(shape):
    expect, began = [shape(number) for number in range(20_000)], process_time()
    assert not same("double[]", [shape(number + 10_000) for number in range(20_000)], expect, any_order=True)
    assert process_time() - began < 5


def test_in_any_order_a_wrong_length_is_the_reason():
    problem = Problem("P", "P", Signature("f", (), "int[]"), any_order=True)
    assert difference(problem, [3, 1], [1, 2, 3]).reason == "the answer has length 2, not 3"
