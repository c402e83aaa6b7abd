"""A real scheduler and workers, as processes of their own on loopback."""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from distributed import Client

from tests.desk import python_twice, wait_for
from tests.test_batch import WRONG, line, outcomes

CPP = "struct Twice { long twice(int n) { return 2 * n; } };"


@pytest.fixture
def cluster(tmp_path):
    """Starts a scheduler, and a worker for each of the environments given. None of them is told of the workspace."""
    with ExitStack() as stack:

        def dask(*arguments, **env):
            command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
            command += ["--dashboard-address", "127.0.0.1:0"]
            process = subprocess.Popen(command, cwd=tmp_path, env=os.environ | env, stderr=subprocess.DEVNULL)
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        def start(*environments):
            file = tmp_path / "scheduler.json"
            scheduler = dask("scheduler", "--port", "0", "--scheduler-file", str(file))
            address = json.loads(wait_for(lambda: file.exists() and file.read_text()))["address"]
            workers = [dask("worker", address, "--nthreads", "1", "--no-nanny", **env) for env in environments]
            with Client(address) as client:
                client.wait_for_workers(len(workers), timeout=60)
            return address, scheduler, workers

        yield start


def test_results_equal_the_local_ones_though_a_worker_is_killed_and_one_lacks_a_compiler(desk, cluster):
    desk.problem()
    desk.write("problems/Twice.py", "def check(args, got, expect): return abs(got) == expect")
    slow = python_twice("time.sleep(0.03)\nreturn -2 * n", "import time")
    kinds = [{"source": slow}, {"source": slow}, {"source": WRONG}, {"source": CPP, "language": "cpp"}, {"source": "("}]
    desk.write("in.jsonl", "".join(line(at, **kinds[at % 5]) for at in range(60)))
    address, _, workers = cluster({}, {}, {"PATH": "/nowhere"})
    out = desk.root / "out.jsonl"
    batch = desk.start("batch", "in.jsonl", "--out", out, "--cluster", address)
    wait_for(lambda: out.exists() and out.read_bytes().count(b'"AC"') >= 4)
    workers[0].kill()
    assert out.read_bytes().count(b"\n") < 60
    assert (batch.communicate(timeout=90)[1], batch.returncode) == ("", 0)
    desk.judge("batch", "in.jsonl", "--out", "local.jsonl")
    assert outcomes(desk) == outcomes(desk, "local.jsonl")
    assert [verdict for _, verdict, _ in outcomes(desk)] == ["AC", "AC", "WA", "AC", "CE"] * 12


def test_no_able_worker_and_a_lost_scheduler(desk, cluster):
    desk.problem()
    desk.write("in.jsonl", line("a") + line("b", CPP, language="cpp"))
    address, scheduler, _ = cluster({"PATH": "/nowhere"})
    assert "needs g++" in desk.judge("batch", "in.jsonl", "--out", "out.jsonl", "--cluster", address, status=3).stderr
    assert outcomes(desk) == [("a", "AC", 3), ("b", "IE", None)]

    slow = python_twice("time.sleep(0.1)\nreturn 2 * n", "import time")
    desk.write("in.jsonl", "".join(line(at, slow) for at in range(50)))
    batch = desk.start("batch", "in.jsonl", "--out", "more.jsonl", "--cluster", address)
    wait_for(lambda: (desk.root / "more.jsonl").exists() and (desk.root / "more.jsonl").read_text())
    scheduler.kill()
    errors = batch.communicate(timeout=90)[1]
    assert (batch.returncode, "Traceback" in errors) == (3, False), errors
    assert {verdict for _, verdict, _ in outcomes(desk, "more.jsonl")} == {"AC"}


def test_no_scheduler(desk):
    desk.problem()
    desk.write("in.jsonl", line("a"))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        assert "cannot reach" in desk.judge("batch", "in.jsonl", "--cluster", address, status=3).stderr
