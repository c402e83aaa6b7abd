import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from junitparser import JUnitXml

import arena
from tests.desk import python_twice


def marks_in(file):
    return {
        test.name: [type(mark).__name__ for mark in test.result]
        for suite in JUnitXml.fromfile(str(file))
        for test in suite
    }


def test_the_report_has_the_json_keys(desk):
    desk.problem()
    file = desk.write("a.py", python_twice("return n * n"))
    report, printed = arena.submit(file, root=desk.root, cases=[0, 1]), desk.json(file, "--case", "0,1", status=1)
    assert [getattr(report, key) for key in printed if key != "cases"] == [
        printed[key] for key in printed if key != "cases"
    ]
    assert [(case.case, case.verdict, case.got) for case in report.cases] == [(0, "WA", 1), (1, "AC", 4)]


def test_threads_in_a_large_host(desk):
    desk.problem()
    ballast = b"x" * (500 << 20)
    files = [desk.write(f"{at}.py", python_twice(f"return {at} * n")) for at in range(16)]
    with ThreadPoolExecutor(8) as pool:
        reports = list(pool.map(lambda file: arena.submit(file, desk.root, memory_limit=64), files))
    assert [report.cases[0].got for report in reports] == list(range(16))
    assert max(case.memory_mb for report in reports for case in report.cases) < 10 < len(ballast) >> 20


@pytest.mark.parametrize(
    "options",
    [{"cases": []}, {"cases": [-1]}, {"cases": [0, "1"]}, {"jobs": 0}, {"time_limit": "soon"}, {"problem": "No"}],
)
def test_mistakes(desk, options):
    desk.problem()
    with pytest.raises(arena.InputError):
        arena.submit(desk.write("a.py", python_twice("return 0")), desk.root, **options)


def run_pytest(desk, *arguments):
    return subprocess.run([sys.executable, "-m", "pytest", *arguments], cwd=desk.root, capture_output=True, text=True)


def test_the_pytest_plugin(desk):
    desk.problem()
    escape = f"try: open({str(desk.root / 'escaped')!r}, 'w')\nexcept OSError: pass"
    for name in ("conftest.py", "test_right.py"):
        desk.write(f"solutions/{name}", python_twice("return 2 * n", escape))
    desk.write("solutions/meant.py", python_twice("return 0", "# judge: expect WA"))
    desk.write("solutions/square.py", python_twice("print('\\0')\nreturn n * n"))
    done = run_pytest(desk, "--judge", "--junitxml", "report.xml")
    assert "1 failed, 3 passed" in done.stdout
    assert "the answer is 9, not 6" in done.stdout
    assert sum(len(list(suite)) for suite in JUnitXml.fromfile(str(desk.root / "report.xml"))) == 4
    assert "1 passed, 3 deselected" in run_pytest(desk, "--judge", "-k", "meant").stdout
    assert "1 failed in" in run_pytest(desk, "--judge", "solutions/square.py::Twice").stdout
    assert not (desk.root / "escaped").exists()


def test_without_its_flag_the_plugin_loads_nothing(desk):
    loaded = "sorted(name for name in __import__('sys').modules if name.startswith('arena'))"
    desk.write("test_a.py", f"def test(): assert {loaded} == ['arena', 'arena.pytest_plugin']")
    assert "1 passed" in run_pytest(desk).stdout


def test_junit_reads_back_whatever_was_printed(desk):
    desk.problem()
    noise = "print('\\0\\x1b]]><script>&\\ufffe\\ud800')\nsys.stdout.buffer.write(b'\\xff')\n"
    desk.write("solutions/a.py", python_twice(noise + "assert n < 3, '\\0<'\nreturn n * n", "import sys"))
    desk.write("solutions/b.py", python_twice("return ("))
    desk.judge("solutions/a.py", "--junit", "reports/a.xml", status=1)
    assert marks_in(desk.root / "reports/a.xml") == {"case 0": ["Failure"], "case 1": [], "case 2": ["Failure"]}
    desk.judge("solutions/b.py", "--junit", "b.xml", status=1)
    assert marks_in(desk.root / "b.xml") == {"build": ["Failure"]}
    desk.write("solutions/b.py", python_twice("return 2 * n"))
    desk.judge("check", "--junit", "all.xml", status=1)
    assert marks_in(desk.root / "all.xml") == {"solutions/a.py": ["Failure"], "solutions/b.py": []}
