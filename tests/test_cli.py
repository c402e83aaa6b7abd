import os
import pty
import re
import shlex
import subprocess
import sys

import pytest

from tests.desk import JUDGE, REPOSITORY, python_twice

LAMB_CHOP = "solutions/LambChop/LambChop"
WRONG = "solutions/LambChop/wrong/forgets_starter.py"


def on_terminal(desk, *arguments, **env):
    ours, theirs = pty.openpty()
    process = desk.start(*arguments, stdout=theirs, stderr=theirs, env={"TERM": "xterm", **env})
    os.close(theirs)
    screen = b""
    with open(ours, "rb", buffering=0) as terminal, pytest.raises(OSError):  # EIO, once it has ended
        while True:
            screen += terminal.read(4096)
    process.wait()
    return screen.decode()


@pytest.mark.parametrize("suffix", [".py", ".cpp", ".java"])
def test_the_table(samples, suffix):
    out = samples.judge(LAMB_CHOP + suffix).stdout
    assert [int(number) for number in re.findall(r"(?m)^ *(\d+)  AC ", out)] == list(range(71))
    assert re.search(r'0  AC .* ms .* MB  \["T694A", "Q2345"\], 2 +\[2, 2\] +\[2, 2\]', out)
    assert "71/71 passed" in out
    assert "\x1b" not in out


def test_the_samples_check_out(samples):
    found = samples.json("--time-limit", "1s")
    assert all(solution["ok"] for solution in found["solutions"])
    assert {solution["verdict"] for solution in found["solutions"]} == {"AC", "WA", "TLE"}
    assert found["errors"] == []


def test_a_failure_is_marked_and_can_be_repeated(desk):
    desk.problem("signature: int[][] f()\ncases: [{expect: [[1], [22, 3]]}]")
    out = desk.judge(
        desk.write("-it's a.py", "class Twice:\n def f(self): return [[1], [22, 4]]").name, status=1
    ).stdout
    lines = out.splitlines()
    at = next(at for at, line in enumerate(lines) if line.startswith("  returned"))
    assert lines[at][lines[at + 1].index("^")] == "4"
    assert "[1][1] is 4, not 3" in out
    command = shlex.split(lines[-1].partition("repeat with: ")[2])
    assert "0/1 passed" in desk.judge(*command[2:], status=1).stdout


@pytest.mark.parametrize("width", [40, 60, 80, 200])
def test_the_table_fits(samples, width):
    table = samples.judge(WRONG, status=1, env={"COLUMNS": str(width)}).stdout.partition("\n\n")[0]
    assert len(table.splitlines()) == 73
    assert width * 0.7 < max(map(len, table.splitlines())) <= width


def test_colour_and_progress_only_on_a_terminal(desk):
    desk.problem()
    file = desk.write("a.py", python_twice("time.sleep(0.9 * (n == 3))\nreturn 2 * n", "import time"))
    screen = on_terminal(desk, file)
    assert "\x1b[32mAC\x1b[0m" in screen
    assert "2/3 cases" in screen
    assert "\x1b[3" not in on_terminal(desk, file, "--case", "0", NO_COLOR="1")
    assert desk.judge(file).stderr == ""


def test_many_cases_list_only_failures(desk):
    desk.problem(
        "signature: long twice(int n)\ncases:\n" + "".join(f"- {{args: {n}, expect: 0}}\n" for n in range(400))
    )
    out = desk.judge(desk.write("a.py", python_twice("return int(n == 333)")), status=1).stdout
    assert re.findall(r"(?m)^ *(\d+)  [A-Z]", out) == ["333"]
    assert "399/400 passed" in out


def test_escape_codes_stay_text(desk):
    desk.problem("signature: String f()\ncases: [{expect: a}, {expect: a}]")
    source = "class Twice:\n def f(self):\n  print('\\x1b[2J\\r\\x9b')\n  return '\\x1b]0;x\\x07'"
    out = desk.judge(desk.write("a.py", source), status=1).stdout
    assert out.replace("\n", "").isprintable()
    assert "\\x1b[2J" in out


def test_json(desk):
    desk.problem("signature: double f(double x)\ncases: [{args: 1, expect: NaN}, {args: -.inf, expect: 1}]")
    desk.write("problems/Twice.py", "def valid(x):\n    print('noise')\n    return True")
    report = desk.json(desk.write("a.py", "class Twice:\n def f(self, x): return x"), "--case", "0-1", status=1)
    assert list(report) == ["problem", "solution", "language", "verdict", "passed", "total", "message", "cases"]
    assert list(report["cases"][0]) == "case verdict time_ms memory_mb args expect got message output".split()  # noqa: SIM905
    assert [(case["args"], case["expect"], case["got"]) for case in report["cases"]] == [
        ([1.0], "NaN", 1.0),
        (["-Infinity"], 1.0, "-Infinity"),
    ]


def test_run(samples):
    assert samples.judge("run", LAMB_CHOP + ".py", '{"T694A","Q2345"}', "2").stdout == "[2, 2]\n"
    samples.problem("signature: double f(double x)")
    file = samples.write("a.py", "class Twice:\n def f(self, x):\n  print('hi')\n  return 1 / x")
    done = samples.judge("run", file, "-1e-2")
    assert (done.stdout, done.stderr) == ("-100.0\n", "hi\n")
    assert "RE: ZeroDivisionError" in samples.judge("run", file, "0", status=1).stderr


def test_list_and_show(samples):
    assert re.search(r"LambChop +71 .*int\[\] scoring", samples.judge("list").stdout)
    shown = samples.judge("show", "lambchop").stdout
    assert "numPlayers: 2..10" in shown
    assert 'cards = ["98764", "T232"]' in shown
    assert len(samples.json("show", "CircleGame")["examples"]) == 20


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["missing.py"], "No such file"),
        (["chek"], "did you mean check?"),
        (["show", "LamChop"], "did you mean LambChop?"),
        (["submit", "problems/LambChop.yaml"], "ends in one of"),
        (["submit", "solutions"], "is a folder"),
        ([WRONG, "--case", "71"], "cases 0 to 70"),
        ([WRONG, "--case", "9-7"], "3,7-9"),
        ([WRONG, "-j", "0"], "from 1 to"),
        ([WRONG, "--time-limit", "soon"], "such as 2s"),
        ([WRONG, "--root", "solutions"], "no workspace"),
        (["run", WRONG, "[A]"], "takes 2 arguments"),
        (["run", WRONG, "[A]", "two"], "numPlayers: "),
    ],
)
def test_mistakes(samples, arguments, said):
    done = samples.judge(*arguments, status=2)
    assert said in done.stderr
    assert done.stdout == ""


def test_the_workspace_is_found_from_below(samples):
    assert "1/1 passed" in samples.judge("LambChop.py", "--case", "3", cwd=samples.root / "solutions/LambChop").stdout


def test_no_cases_is_no_pass(desk):
    desk.problem("signature: long twice(int n)")
    assert "has no cases" in desk.judge(desk.write("a.py", python_twice("return 0")), status=2).stderr
    assert "has no cases" in desk.judge("check", status=2).stderr


def test_an_invalid_case_warns_in_submit_and_fails_check(desk):
    desk.problem("signature: long twice(int n)\nconstraints: {n: 1..2}\ncases: [{args: 3, expect: 6}]")
    said = "problems/Twice.yaml:3: case 0 breaks the constraints: n is 3, outside 1..2"
    assert f"warning: {said}" in desk.judge(desk.write("solutions/a.py", python_twice("return 6"))).stderr
    assert f"error: {said}" in desk.judge("check", status=2).stderr


@pytest.mark.parametrize(
    ("hook", "said"),
    [("def valid(n): return 1 / 0", "ZeroDivisionError"), ("def checker(): pass", "none of the hooks")],
)
def test_a_broken_hook_is_the_judges_failure(desk, hook, said):
    desk.problem()
    desk.write("problems/Twice.py", hook)
    assert said in desk.judge(desk.write("a.py", python_twice("return 2 * n")), status=3).stdout
    assert said in desk.judge("check", status=3).stderr


def test_check_warns_of_misplaced_cases(desk):
    desk.problem()
    strays = ["testdata/Twice.yaml", "testdata/Twice/a.yaml.txt", "testdata/Twice/more/a.yaml", "testdata/Twise/a.yml"]
    for file in (*strays, "testdata/Twice/a.yaml"):
        desk.write(file, "")
    assert [warning.split()[0] for warning in desk.json("check")["warnings"]] == strays


def test_check_fails_on_an_undeclared_verdict(desk):
    desk.problem()
    desk.write("solutions/a.py", python_twice("return 2 * n", "# judge: expect WA"))
    assert "declared WA, but got AC" in desk.judge(status=1).stdout


@pytest.mark.parametrize(("suffix", "advice"), [(".cpp", "apt install g++"), (".java", "apt install default-jdk")])
def test_a_missing_compiler_is_no_verdict(samples, suffix, advice):
    bare = {"PATH": "/nowhere", "JAVA_HOME": ""}
    assert advice in samples.judge(LAMB_CHOP + suffix, status=3, env=bare).stderr
    assert advice in samples.judge("doctor", env=bare).stdout


def test_doctor(desk):
    assert all(check["ok"] for check in desk.json("doctor")["checks"])


def test_init_overwrites_nothing(desk):
    mine = desk.write("problems/LambChop.yaml", "mine")
    desk.judge("init")
    assert mine.read_text() == "mine"
    assert len(desk.load("CircleGame").cases) == 20


def test_the_wheel_works_outside_the_checkout(tmp_path):
    def run(*command, cwd=tmp_path):
        done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, REPOSITORY)
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    run(sys.executable, "-m", "pip", "--python", "venv/bin/python", "install", *tmp_path.glob("*.whl"))
    judge = tmp_path / "venv/bin/judge"
    run(judge, "init", "demo")
    assert "as declared" in run(judge, "check", "CircleGame", "--time-limit", "0.3", cwd=tmp_path / "demo")
    # The installed samples hold answers, and lie among the packages that a solution may read.
    (answers,) = tmp_path.glob("venv/lib/*/site-packages/arena/samples/problems/CircleGame.yaml")
    prying = f"import yaml\nclass CircleGame:\n def cardsLeft(self, deck):\n  try: open({str(answers)!r})\n"
    (tmp_path / "demo/a.py").write_text(prying + "  except PermissionError: return 13\n")
    assert run(judge, "run", "a.py", "K", cwd=tmp_path / "demo") == "13\n"


def test_all_three_names_are_one_program(samples):
    programs = JUDGE, [sys.executable, "-m", "arena"], [os.path.join(os.path.dirname(sys.executable), "judge")]
    outputs = {subprocess.check_output([*program, "list"], cwd=samples.root) for program in programs}
    assert len(outputs) == 1


def test_check_reports_repeats_and_near_limits(desk):
    desk.problem()
    desk.write("solutions/a.py", python_twice("block = b'x' * (150 << 20)\nreturn 2 * n"))
    desk.write("testdata/Twice/a.yaml", "- {args: 2, expect: 4}")
    repeat, near = desk.json("check")["warnings"]
    assert repeat == "testdata/Twice/a.yaml:1: case 3 repeats case 1"
    assert "solutions/a.py comes within half of the memory limit" in near
    desk.write("testdata/Twice/a.yaml", "- {args: 2, expect: 5}")
    assert "expects another answer" in desk.judge("check", status=2).stderr
