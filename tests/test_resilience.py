"""The judge under stress gives the right verdict or a clear exit 3: never a wrong verdict, a traceback or a hang."""

import fcntl
import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from arena import cache
from arena.languages import tools
from tests.desk import python_twice, wait_for
from tests.processes import alive, descendants, has_worked

SPINNERS = {
    "a.py": python_twice("while True: pass"),
    "a.java": "class Twice { long twice(int n) { while (true) {} } }",
}
RIGHT = {
    "a.py": python_twice("return 2 * n"),
    "a.cpp": "#include <cstdio>\nstruct Twice { long twice(int n) { return 2 * n; } };",
    "a.java": "class Twice { long twice(int n) { return 2 * n; } }",
}


def spinning(desk, name, tmp_path):
    """A judge whose solution is in its endless loop, and all the processes under it."""
    desk.problem()
    desk.submit(name, SPINNERS[name], seconds=0.01, cases=(0,))  # built beforehand
    (tmp_path / "tmp").mkdir()
    judge = desk.start(name, "-j1", "--time-limit", "20", env={"TMPDIR": str(tmp_path / "tmp")})
    wait_for(lambda: any(has_worked(pid, 0.3) for pid in descendants(judge.pid)))
    return judge, descendants(judge.pid)


@pytest.mark.parametrize("name", SPINNERS)
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_nothing_outlives_the_judge(desk, tmp_path, name, number, status):
    judge, family = spinning(desk, name, tmp_path)
    judge.send_signal(number)
    assert judge.communicate(timeout=3) == ("", "")
    assert judge.returncode == status
    wait_for(lambda: not any(map(alive, family)), 3)
    assert list((tmp_path / "tmp").iterdir()) == []


@pytest.mark.parametrize("name", SPINNERS)
def test_a_killed_supervisor(desk, tmp_path, name):
    judge, family = spinning(desk, name, tmp_path)
    os.kill(family[1], signal.SIGKILL)
    out, error = judge.communicate(timeout=5)
    assert (judge.returncode, out) == (3, "")
    assert "was killed" in error
    wait_for(lambda: not any(map(alive, family)), 3)
    assert list((tmp_path / "tmp").iterdir()) == []


def test_a_case_killed_from_outside_runs_again(desk):
    desk.problem()
    body = "while time.process_time() < 0.7: pass\nreturn 2 * n"
    judge = desk.start(desk.write("a.py", python_twice(body, "import time")), "--case", "0")
    (child,) = wait_for(lambda: [pid for pid in descendants(judge.pid) if has_worked(pid, 0.2)])
    os.kill(child, signal.SIGKILL)
    assert "1/1 passed" in judge.communicate(timeout=10)[0]


def test_a_closed_pipe_keeps_the_exit_status(desk):
    desk.problem()
    judge = desk.start(desk.write("a.py", RIGHT["a.py"]))
    judge.stdout.close()
    assert (judge.stderr.read(), judge.wait()) == ("", 0)


def test_a_full_standard_output(desk):
    desk.problem()
    with open("/dev/full", "w") as full:
        done = desk.judge(
            desk.write("a.py", RIGHT["a.py"]), status=3, capture_output=False, stdout=full, stderr=subprocess.PIPE
        )
    assert "No space left" in done.stderr


@pytest.mark.parametrize("name", RIGHT)
@pytest.mark.parametrize("room", [0, 300, 4000])
def test_no_room_for_files(desk, tmp_path, name, room):
    desk.problem()

    def cramp():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    judge = desk.start(desk.write(name, RIGHT[name]), preexec_fn=cramp, env={"XDG_CACHE_HOME": str(tmp_path / "cache")})
    out, error = judge.communicate(timeout=60)
    assert (judge.returncode == 3 and error.startswith("error: ")) or "3/3 passed" in out, out + error
    assert "Traceback" not in error


def test_a_missing_temporary_folder(desk):
    desk.problem()
    done = desk.judge(desk.write("a.py", RIGHT["a.py"]), status=3, env={"TMPDIR": str(desk.root / "none")})
    assert "No such file" in done.stderr


def settled(folder):
    """Wait until nothing is being made in the background."""
    with open(folder / "arena-judge/warming.lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)


@pytest.mark.parametrize("name", RIGHT)
def test_a_damaged_deleted_or_unusable_cache(desk, tmp_path, name):
    desk.problem()
    folder = tmp_path / "cache"

    def judge(edit=""):
        desk.write(name, RIGHT[name] + edit)
        assert "3/3 passed" in desk.judge(name, env={"XDG_CACHE_HOME": str(folder)}).stdout
        if name != "a.py" and folder.is_dir():
            settled(folder)

    judge()
    assert len(list(folder.glob("*/pch-*")) + list(folder.glob("*/javac-*"))) == (name != "a.py")
    judge("\n")
    for keep_time in (False, True):
        for entry in folder.glob("*/*-*"):
            status, content = entry.stat(), entry.read_bytes()
            entry.write_bytes(content[: len(content) // 4] + bytes(len(content) - len(content) // 4))
            if keep_time:
                os.utime(entry, (status.st_atime, status.st_mtime))
        judge("\n")
    shutil.rmtree(folder)
    folder.write_text("not even a folder")
    judge()


def test_a_precompiled_header_changes_no_meaning(desk, tmp_path):
    desk.problem()
    env = {"XDG_CACHE_HOME": str(tmp_path)}
    top = "/* mine\n */\n#define NDEBUG\n#include <cassert> // a\n\n#include <cstdio>\n"
    desk.judge(desk.write("a.cpp", top + RIGHT["a.cpp"].partition("\n")[2]), env=env)
    settled(tmp_path)
    assert list(tmp_path.glob("*/pch-*"))
    source = top + "struct Twice { long twice(int n) { assert(0); return (__LINE__ - 5) * n; } };"
    desk.judge(desk.write("a.cpp", source), env=env)
    assert "a.cpp:8:" in desk.judge(desk.write("a.cpp", source + "\nstd::vector<int> v;"), env=env, status=1).stdout


def test_eight_judges_share_one_empty_cache(desk, tmp_path):
    desk.problem()
    names = [desk.write(name, source) for name, source in RIGHT.items()]
    judges = [desk.start(names[at % 3], env={"XDG_CACHE_HOME": str(tmp_path)}) for at in range(8)]
    assert ["3/3 passed" in judge.communicate(timeout=120)[0] for judge in judges] == [True] * 8
    settled(tmp_path)


def test_the_cache_is_capped(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    for age in range(5):
        cache.put(f"entry-{age}", bytes(100_000))
        os.utime(Path(cache.folder(), f"entry-{age}"), (1000 - age, 0))
    cache.trim(250_000)
    assert sorted(os.listdir(cache.folder())) == ["entry-0", "entry-1"]


def test_a_busy_machine_causes_no_time_out(desk):
    desk.problem("signature: long twice(int n)\nlimits: {time: 40ms}\ncases:\n" + "- {args: 1, expect: 2}\n" * 100)
    body = "end = time.thread_time() + 0.02\nwhile time.thread_time() < end: pass\nreturn 2"
    spin = [sys.executable, "-Sc", "import time\nend = time.time() + 120\nwhile time.time() < end: pass"]
    busy = [subprocess.Popen(spin, start_new_session=True) for _ in range(16)]
    try:
        report = desk.submit("a.py", python_twice(body, "import time"), jobs=12)
    finally:
        for process in busy:
            process.kill()
            process.wait()
    assert (report.verdict, report.passed) == ("AC", 100)


def test_a_time_out_comes_soon(desk):
    desk.problem()
    began = time.monotonic()
    report = desk.submit("a.py", python_twice("time.sleep(100)", "import time"), seconds=0.2, jobs=3)
    assert [case.verdict for case in report.cases] == ["TLE"] * 3
    assert time.monotonic() - began < 10


@pytest.mark.parametrize(
    "top",
    [
        '#include "/proc/self/fd/2"',  # waits for its own output
        "#define A(x) x x x x x x x x x x\nint a[] = {A(A(A(A(A(A(A(A(A(A(+1))))))))))};",
        "template <int N, class T> struct W { enum { v = W<N - 1, T*>::v + W<N - 1, T[2]>::v }; };"
        "template <class T> struct W<0, T> { enum { v }; }; int w = W<40, int>::v;",
    ],
    ids=["blocks", "macros", "templates"],
)
def test_the_compiler_is_limited(desk, monkeypatch, top):
    desk.problem()
    desk.submit("a.cpp", RIGHT["a.cpp"])
    monkeypatch.setattr(tools, "BUILD_SECONDS", 1)
    report = desk.submit("a.cpp", f"{top}\n{RIGHT['a.cpp']}")
    assert report.verdict == "CE"
    assert "passed its limit" in report.message
