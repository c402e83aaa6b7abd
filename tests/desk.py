"""A workspace for a test, and the ways in which a user works in it."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from textwrap import dedent

from arena.judging.discovery import discover, read_solution
from arena.judging.options import Options
from arena.judging.submit import submit
from arena.workspace.layout import Workspace
from arena.workspace.problems import load_problem

REPOSITORY = Path(__file__).parent.parent
JUDGE = [sys.executable, str(REPOSITORY / "judge.py")]
TWICE = """
signature: long twice(int n)
limits: {time: 1s}
cases:
  - {args: [1], expect: 2}
  - {args: [2], expect: 4}
  - {args: [3], expect: 6}
"""


class Desk:
    def __init__(self, root):
        self.root = root
        self.workspace = Workspace(str(root))
        (root / "problems").mkdir(parents=True)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return path

    def problem(self, text=TWICE, name="Twice"):
        self.write(f"problems/{name}.yaml", text)
        return self.load(name)

    def load(self, name="Twice"):
        return load_problem(self.workspace, name)

    def submit(self, name, content=None, **options):
        """Judge in this process."""
        solution = read_solution(str(self.root / name if content is None else self.write(name, content)))
        return submit(solution, discover(self.workspace, solution), Options(**options))

    def judge(self, *arguments, status=0, env=None, **how):
        """Run the command line, and insist on its exit status."""
        how = {"cwd": self.root, "timeout": 120, "capture_output": True, "text": True} | how
        done = subprocess.run([*JUDGE, *map(str, arguments)], env=os.environ | (env or {}), **how)
        assert "Traceback" not in (done.stderr or ""), done.stderr
        assert done.returncode == status, (done.stdout, done.stderr)
        return done

    def json(self, *arguments, **how):
        return json.loads(self.judge(*arguments, "--json", **how).stdout)

    def start(self, *arguments, env=None, **how):
        how = {"cwd": self.root, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | how
        return subprocess.Popen([*JUDGE, *map(str, arguments)], env=os.environ | (env or {}), **how)

    def files(self):
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}


def python_twice(body, top=""):
    """A solution of TWICE with this body."""
    lines = "".join(f"        {line}\n" for line in dedent(body).strip().splitlines())
    return f"{dedent(top)}\nclass Twice:\n    def twice(self, n):\n{lines}".lstrip("\n")


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return result
