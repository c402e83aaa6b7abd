"""Each file under verdicts/ solves TWICE, and declares its verdict and, after `says:`, part of its message."""

import re
import sys
from pathlib import Path

import pytest

from arena.judging.discovery import read_solution
from tests.desk import python_twice

FILES = sorted((Path(__file__).parent / "verdicts").glob("*/*.*"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_declared_verdict(desk, file):
    desk.problem()
    content = file.read_bytes()
    limit = re.search(rb"megabytes: (\d+)", content)
    report = desk.submit(file.name, content, first_failure=True, megabytes=limit and int(limit[1]))
    assert report.verdict == read_solution(str(file)).declared, report.message
    for said in re.findall(rb"says: (.*)", content):
        assert said.decode() in report.message


def test_the_lowest_failing_case_decides(desk):
    desk.problem()
    report = desk.submit("a.py", python_twice("return [0, 2, 5][n]"))
    assert [case.verdict for case in report.cases] == ["AC", "WA", "RE"]
    assert (report.verdict, report.passed, report.total) == ("WA", 1, 3)


@pytest.mark.parametrize("jobs", [1, 4])
def test_the_rest_is_skipped_after_three_time_outs(desk, jobs):
    desk.problem("signature: long twice(int n)\ncases:\n" + "".join(f"- {{args: {n}, expect: 0}}\n" for n in range(6)))
    source = python_twice("while 0 < n < 5: pass\nreturn 0")
    skipping = desk.submit("a.py", source, seconds=0.05, jobs=jobs)
    assert [case.verdict for case in skipping.cases] == ["AC", "TLE", "TLE", "TLE", "SKIP", "SKIP"]
    whole = desk.submit("a.py", source, seconds=0.05, jobs=jobs, all=True)
    assert [case.verdict for case in whole.cases] == ["AC", "TLE", "TLE", "TLE", "TLE", "AC"]


def test_output_is_kept_up_to_64_kb(desk):
    desk.problem()
    report = desk.submit("a.py", python_twice("print('x' * 10**6)\nreturn 0"))
    assert {case.output for case in report.cases} == {"x" * 65536}


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", python_twice("print('so far')\nwhile True: pass")),
        (
            "a.cpp",
            '#include <cstdio>\nstruct Twice { long twice(int n) { puts("so far"); return *(volatile int*)0; } };',
        ),
    ],
)
def test_output_survives_a_violent_end(desk, name, source):
    desk.problem()
    assert desk.submit(name, source, seconds=0.1, cases=(0,)).cases[0].output == "so far\n"


def test_random_differs_between_cases_and_hashes_do_not(desk):
    desk.problem()
    drawn = desk.submit("a.py", python_twice("return random.getrandbits(60)", "import random"), jobs=1)
    assert len({case.got for case in drawn.cases}) == 3
    hashed = desk.json(desk.write("b.py", python_twice("return hash('a')")), status=1)
    assert {case["got"] for case in hashed["cases"]} == {desk.submit("b.py").cases[0].got}


def test_python_has_the_packages_beside_the_judge(desk):
    desk.problem()
    assert desk.submit("a.py", python_twice("return yaml.safe_load(str(2 * n))", "import yaml")).verdict == "AC"


@pytest.mark.parametrize(
    ("hook", "verdict", "message"),
    [
        ("return got % 2 == expect % 2", "AC", ""),
        ("return False", "WA", "the check hook says no"),
        ("return f'{got} is far from {expect} for {args}'", "WA", "0 is far from 2 for [1]"),
        ("return None", "IE", "returned None"),
        ("return 1", "IE", "returned 1"),
        ("raise KeyError(7)", "IE", "problems/Twice.py:2: check raised KeyError: 7"),
        ("raise SystemExit", "IE", "SystemExit"),
        ("return (", "IE", "SyntaxError"),
    ],
)
def test_check_hook(desk, hook, verdict, message):
    desk.problem()
    desk.write("problems/Twice.py", f"def check(args, got, expect):\n    {hook}\n")
    report = desk.submit("a.py", python_twice("return 0"))
    assert report.verdict == verdict
    assert message in report.message


def test_deep_recursion_through_c(desk):
    desk.problem()
    top = "from functools import cache\n@cache\ndef depth(k): return k and 1 + depth(k - 1)"
    report = desk.submit("a.py", python_twice("return depth(10**5) - 10**5 + 2 * n", top))
    assert report.verdict == ("RE" if sys.version_info[:2] in ((3, 12), (3, 13)) else "AC")  # their limit is fixed
