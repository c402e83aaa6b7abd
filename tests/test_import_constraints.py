"""Which lines of constraints are translated, and into what."""

import pytest

from arena.importers.page import Page
from arena.importers.translation import translate
from arena.model.constraints import describe
from arena.model.problem import Case
from arena.model.signature import parse_signature

SIGNATURE = parse_signature("int f(int n, int[] a, int[] b, String s, String[] grid, double x)")
EXAMPLE = Case([2, [0, 1], [1, 1], "ab", [".#", "#."], 0.5], 0)


def translated(lines):
    rules, unchecked = translate(Page("F", SIGNATURE, (EXAMPLE,), constraints=tuple(lines)), [EXAMPLE])
    return "; ".join(f"{name}: {describe(rule)}" for name, rule in rules.items()), unchecked


@pytest.mark.parametrize(
    ("lines", "rules"),
    [
        ("n will be between -1,000 and 1,000,000 (10^6), inclusive.", "n: -1000..10^6"),
        ("Each element of a and b is between 0 and n - 1.", "a: each: 0..n-1; b: each: 0..n-1"),
        ("n is between 1 and K, where K is the number of elements in a.", "n: 1..len(a)"),
        ("n is between 1 and 9|n will be at most the length of s", "n: 1..min(9, len(s))"),
        (
            "a and b will each have between 1 and 9 elements|a and b have the same length",
            "a: length 1..9; b: length len(a)",
        ),
        ("a will contain exactly M elements|M will be between 1 and 7", "a: length 1..7"),
        ("s will contain between 1 and 5 lowercase letters ('a'-'f').", "s: length 1..5, characters a-f"),
        ("s will contain only lowercase letters, spaces and '-'.", "s: characters  a-z-"),
        ("each character of s is a character from the set {'a'-'e','X'}", "s: characters Xa-e"),
        ("Each character of each element of grid will be '.' or '#'.", "grid: each: characters #."),
        ("All elements of grid will have the same length.", "grid: rectangular"),
        ("a will be sorted in strictly increasing order.", "a: distinct, sorted"),
        ("a is sorted in ascending order|All the integers in a are unique", "a: distinct, sorted"),
        ("m == grid.length|k == grid[i].length|1 <= m, k <= 8", "grid: length 1..8, rectangular, each: length 1..8"),
        ("The number of elements in a is between 1 and 9.", "a: length 1..9"),
        ("0 <= a[i] < a.length", "a: each: 0..len(a)-1"),
    ],
)
def test_translated(lines, rules):
    assert translated(lines.split("|")) == (rules, ())


@pytest.mark.parametrize(
    "line",
    [
        "n will be between 3 and 9, inclusive.",  # the example has 2
        "n will be between 1 and 9, exclusive.",
        "n will be between 1 and 9, inclusive, and even.",
        "n will be between 1 and 100 (10^3).",
        "n will be between 1 and M.",
        "n will be at most 9.",
        "If s is empty, n will be between 1 and 9.",
        "a will contain exactly M elements.",
        "a will be sorted in ascending order.",
        "Each element of a and b will be distinct.",
        "Each number in grid will be between 1 and 9.",
        "s will contain between 1 and 2 'a' characters.",
        "s will consist of a letter and a digit.",
        "s will contain only lowercase letters, except 'z'.",
        "grid[i][i] is '.' or '#'.",
        "0 < x < 1",
    ],
)
def test_left_in_words(line):
    assert translated([line]) == ("", (line,))
