"""The other ways to test a solution, each set up as its users would."""

import json
import os
import shlex
import shutil
import sys
import time
from collections.abc import Sequence
from dataclasses import replace

from benchmarks import lambchop
from benchmarks.bench import Bench
from benchmarks.hardware import CORES
from benchmarks.lambchop import Case
from benchmarks.peer_install import dmoj_program, programs
from benchmarks.task import Task
from benchmarks.timing import Contender, edit

_BUILDS = {"py": "", "cpp": "g++ -std=c++17 -O2 {} -o solution && ", "java": "javac {} && "}
_XARGS_FAILED = 123

_TEST_MODULE = """\
import json
from pathlib import Path

import pytest
from LambChop import LambChop


@pytest.mark.parametrize("cards, players, expect", json.loads(Path("cases.json").read_text()))
def test_scoring(cards, players, expect):
    assert LambChop().scoring(cards, players) == expect
"""


def oj(bench: Bench, task: Task) -> Contender:
    _preempt_update_check(bench)
    test = [str(programs() / "oj"), "test", f"-j{CORES}", "--tle", str(task.time_limit_s), "-c", _start(task)]
    passing = _on_text_files(bench, "oj", task, shlex.join(test), rf"test success: {task.cases} cases")
    failing = rf"(?s)\b{task.verdict}\b.*test failed: 0 AC / {task.cases} cases"
    return passing if task.passed else replace(passing, status=1, proof=failing)


def shell(bench: Bench, task: Task) -> Contender:
    one = f'timeout {task.time_limit_s} {_start(task)} < "$0" | cmp -s - "${{0%.in}}.out" && echo AC'
    loop = f"printf '%s\\n' test/*.in | xargs -P{CORES} -n1 sh -c {shlex.quote(one)}"
    contender = _on_text_files(bench, "shell", task, loop, _all_accepted(task.passed))
    return contender if task.passed else replace(contender, status=_XARGS_FAILED)


def pytest(bench: Bench, task: Task, cases: Sequence[Case]) -> Contender:
    """Python's LambChop only, with every case in pytest's own process: no limits and no isolation."""
    folder = bench.new_folder("pytest")
    solution = task.write_solution(folder)
    lambchop.write_json_cases(folder / "cases.json", cases)
    (folder / "test_lambchop.py").write_text(_TEST_MODULE)
    (folder / "pytest.ini").touch()  # stops the search for settings in the folders above
    command = [str(programs() / "pytest"), "-q", "test_lambchop.py"]
    return Contender("pytest", command, folder, bench.environment, rf"\b{len(cases)} passed", lambda: edit(solution))


def dmoj(bench: Bench, task: Task) -> Contender:
    """Python and C++, by DMOJ's local command line: one sandboxed process a case, one case at a time."""
    executor = {"py": "PY3", "cpp": "CPP17"}[task.language]
    folder = bench.new_folder("dmoj")
    solution = task.write_solution(folder, with_main=True)
    shutil.copytree(task.root / "test", folder / "LambChop")
    files = [{"in": f"{number}.in", "out": f"{number}.out", "points": 1} for number in range(task.cases)]
    (folder / "LambChop" / "init.yml").write_text(json.dumps({"test_cases": files}))
    settings = {
        "problem_storage_globs": [str(folder / "LambChop")],
        "runtime": {"python3": os.path.realpath(sys.executable), "g++17": shutil.which("g++")},
        "extra_fs": {"PY3": [{"recursive_dir": sys.base_prefix}]},
        "tempdir": str(folder),
    }
    (folder / "judge.yml").write_text(json.dumps(settings))
    command = [str(dmoj_program()), "--config=judge.yml", "--history=history", "--no-ansi", "--skip-self-test"]
    command += ["-e", executor, "--", "submit", "LambChop", executor, solution.name, "-tl", str(task.time_limit_s)]
    proof = rf"(Test case +\d+ AC .*\n){{{task.cases}}}"
    return Contender("DMOJ", command, folder, bench.environment, proof, lambda: edit(solution))


def shell_for_each(bench: Bench, submissions: int, task: Task) -> Contender:
    """The shell loop, run so many times. It caches nothing, so one file stands for all."""
    one = shell(bench, task)
    loop = f"for _ in $(seq {submissions}); do {shlex.join(one.command)}; done"
    return replace(one, command=["sh", "-c", loop], proof=_all_accepted(submissions * task.cases))


def human_eval(bench: Bench, submissions: int, cases: Sequence[Case]) -> Contender:
    """Python only, with one process for all of a sample's cases: one time limit, no memory limit and no sandbox."""
    folder = bench.new_folder("human-eval")
    asserts = (f"    assert candidate({case.cards}, {case.players}) == {case.expect}\n" for case in cases)
    test = f"def check(candidate):\n{''.join(asserts)}"
    problem = {"task_id": "LambChop", "prompt": "", "test": test, "entry_point": "LambChop().scoring"}
    samples = ({"task_id": "LambChop", "completion": source} for source in lambchop.sources(submissions))
    lambchop.write_json_lines(folder / "problems.jsonl", [problem])
    lambchop.write_json_lines(folder / "samples.jsonl", samples)
    command = [str(programs() / "python"), "-m", "human_eval.evaluate_functional_correctness", "samples.jsonl"]
    command += ["--problem_file=problems.jsonl", f"--n_workers={CORES}"]
    return Contender("human-eval", command, folder, bench.environment, r"'pass@1': (np\.float64\()?1\.0\b")


def stress_loop(bench: Bench, runs: int) -> Contender:
    """A generator, two solutions and cmp, one after another."""
    folder = bench.new_folder("stress")
    (folder / "generator.py").write_text(lambchop.GENERATOR)
    for stem in ("LambChop", "josephus"):
        (folder / f"{stem}.py").write_text((lambchop.SOLUTIONS / f"{stem}.py").read_text() + lambchop.MAINS["py"])
    one = (
        f"{_python('generator.py')} $seed > in && {_python('LambChop.py')} < in > got && "
        f"{_python('josephus.py')} < in > expect && cmp got expect && echo AC"
    )
    loop = f"for seed in $(seq {runs}); do {one}; done"
    return Contender("shell", ["sh", "-c", loop], folder, bench.environment, _all_accepted(runs))


def _all_accepted(count: int) -> str:
    return rf"\A(AC\n){{{count}}}\Z"


def _on_text_files(bench: Bench, name: str, task: Task, test: str, proof: str) -> Contender:
    folder = bench.new_folder(name)
    solution = task.write_solution(folder, with_main=True)
    (folder / "test").symlink_to(task.root / "test")
    command = ["sh", "-c", _BUILDS[task.language].format(solution.name) + test]
    return Contender(name, command, folder, bench.environment, proof, lambda: edit(solution))


def _start(task: Task) -> str:
    return {"py": _python(f"{task.problem}.py"), "cpp": "./solution", "java": "java Main"}[task.language]


def _python(script: str) -> str:
    return shlex.join([str(programs() / "python"), script])


def _preempt_update_check(bench: Bench) -> None:
    """oj asks the network for its latest version on every start, unless its cache has a recent answer."""
    answer = {"time": int(time.time()), "version": "0.0.0"}
    path = bench.cache / "online-judge-tools" / "pypi.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"online-judge-tools": answer, "online-judge-api-client": answer}))
