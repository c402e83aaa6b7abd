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
from benchmarks.timing import Contender, edit

_TIME_LIMIT_S = 2
_BUILDS = {"py": "", "cpp": "g++ -std=c++17 -O2 LambChop.cpp -o solution && ", "java": "javac LambChop.java && "}

_TEST_MODULE = """\
import json
from pathlib import Path

import pytest
from LambChop import LambChop


@pytest.mark.parametrize("cards, players, expect", json.loads(Path("cases.json").read_text()))
def test_scoring(cards, players, expect):
    assert LambChop().scoring(cards, players) == expect
"""


def oj(bench: Bench, language: str, cases: Sequence[Case]) -> Contender:
    _preempt_update_check(bench)
    test = [str(programs() / "oj"), "test", f"-j{CORES}", "--tle", str(_TIME_LIMIT_S), "-c", _start(language)]
    return _on_text_files(bench, "oj", language, cases, shlex.join(test), rf"test success: {len(cases)} cases")


def shell(bench: Bench, language: str, cases: Sequence[Case]) -> Contender:
    one = f'timeout {_TIME_LIMIT_S} {_start(language)} < "$0" | cmp -s - "${{0%.in}}.out" && echo AC'
    loop = f"printf '%s\\n' test/*.in | xargs -P{CORES} -n1 sh -c {shlex.quote(one)}"
    return _on_text_files(bench, "shell", language, cases, loop, _all_accepted(len(cases)))


def pytest(bench: Bench, cases: Sequence[Case]) -> Contender:
    """Python only, with every case in pytest's own process: no limits and no isolation."""
    folder = bench.new_folder("pytest")
    solution = lambchop.write_solution(folder, "py")
    lambchop.write_json_cases(folder / "cases.json", cases)
    (folder / "test_lambchop.py").write_text(_TEST_MODULE)
    (folder / "pytest.ini").touch()  # stops the search for settings in the folders above
    command = [str(programs() / "pytest"), "-q", "test_lambchop.py"]
    return Contender("pytest", command, folder, bench.environment, rf"\b{len(cases)} passed", lambda: edit(solution))


def dmoj(bench: Bench, language: str, cases: Sequence[Case]) -> Contender:
    """Python and C++, by DMOJ's local command line: one sandboxed process a case, one case at a time."""
    executor = {"py": "PY3", "cpp": "CPP17"}[language]
    folder = bench.new_folder("dmoj")
    solution = lambchop.write_solution(folder, language, with_main=True)
    lambchop.write_text_cases(folder / "LambChop", cases)
    files = [{"in": f"{number}.in", "out": f"{number}.out", "points": 1} for number in range(len(cases))]
    (folder / "LambChop" / "init.yml").write_text(json.dumps({"test_cases": files}))
    settings = {
        "problem_storage_globs": [str(folder / "LambChop")],
        "runtime": {"python3": os.path.realpath(sys.executable), "g++17": shutil.which("g++")},
        "extra_fs": {"PY3": [{"recursive_dir": sys.base_prefix}]},
        "tempdir": str(folder),
    }
    (folder / "judge.yml").write_text(json.dumps(settings))
    command = [str(dmoj_program()), "--config=judge.yml", "--history=history", "--no-ansi", "--skip-self-test"]
    command += ["-e", executor, "--", "submit", "LambChop", executor, solution.name, "-tl", str(_TIME_LIMIT_S)]
    proof = rf"(Test case +\d+ AC .*\n){{{len(cases)}}}"
    return Contender("DMOJ", command, folder, bench.environment, proof, lambda: edit(solution))


def shell_for_each(bench: Bench, submissions: int, cases: Sequence[Case]) -> Contender:
    """The Python shell loop, run so many times. It caches nothing, so one file stands for all."""
    one = shell(bench, "py", cases)
    loop = f"for _ in $(seq {submissions}); do {shlex.join(one.command)}; done"
    return replace(one, command=["sh", "-c", loop], proof=_all_accepted(submissions * len(cases)))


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
        lambchop.write_solution(folder, "py", with_main=True, stem=stem)
    one = (
        f"{_python('generator.py')} $seed > in && {_python('LambChop.py')} < in > got && "
        f"{_python('josephus.py')} < in > expect && cmp got expect && echo AC"
    )
    loop = f"for seed in $(seq {runs}); do {one}; done"
    return Contender("shell", ["sh", "-c", loop], folder, bench.environment, _all_accepted(runs))


def _all_accepted(count: int) -> str:
    return rf"\A(AC\n){{{count}}}\Z"


def _on_text_files(bench: Bench, name: str, language: str, cases: Sequence[Case], test: str, proof: str) -> Contender:
    folder = bench.new_folder(name)
    solution = lambchop.write_solution(folder, language, with_main=True)
    lambchop.write_text_cases(folder / "test", cases)
    command = ["sh", "-c", _BUILDS[language] + test]
    return Contender(name, command, folder, bench.environment, proof, lambda: edit(solution))


def _start(language: str) -> str:
    return {"py": _python("LambChop.py"), "cpp": "./solution", "java": "java Main"}[language]


def _python(script: str) -> str:
    return shlex.join([str(programs() / "python"), script])


def _preempt_update_check(bench: Bench) -> None:
    """oj asks the network for its latest version on every start, unless its cache has a recent answer."""
    answer = {"time": int(time.time()), "version": "0.0.0"}
    path = bench.cache / "online-judge-tools" / "pypi.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"online-judge-tools": answer, "online-judge-api-client": answer}))
