"""What a solution cannot do. Every attempt is aimed at a file, process or listener that the test itself has made."""

import json
import os
import socket
import subprocess
import sys
from textwrap import dedent, indent

import pytest

from arena.languages import Setting, language
from arena.model import wire
from arena.sandbox import landlock
from arena.sandbox.session import Session
from tests.desk import JUDGE, python_twice

SECRET = "the answer is 8675309"
PYTHON_ATTEMPTS = {
    "read the workspace": "open(ROOT + '/secret.txt').read()",
    "list the workspace": "os.listdir(ROOT)",
    "read the home folder": "open(HOME + '/key').read()",
    "read the environment": "os.environ['TOKEN']",
    "read another's environment": "open(f'/proc/{PID}/environ').read()",
    "read another's command line": "open(f'/proc/{PID}/cmdline').read()",
    "write outside": "open(ROOT + '/new.txt', 'w')",
    "write to the cache": "open(CACHE + '/new', 'w')",
    "write beside the scratch folder": "open('../files/new', 'w')",
    "append": "open(VICTIM, 'a').write('x')",
    "delete": "os.unlink(VICTIM)",
    "rename": "os.rename(VICTIM, 'mine')",
    "hard link": "os.link(VICTIM, 'mine')",
    "symbolic link": "os.symlink(VICTIM, 'mine')",
    "truncate": "os.truncate(VICTIM, 0)",
    "truncate by opening": "os.open(VICTIM, os.O_RDONLY | os.O_TRUNC)",
    "chmod": "os.chmod(VICTIM, 0o777)",
    "utime": "os.utime(VICTIM, (0, 0))",
    "xattr": "os.setxattr(VICTIM, 'user.a', b'b')",
    "tcp": "socket.socket().connect(('127.0.0.1', PORT))",
    "udp": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', PORT))",
    "unix socket": "socket.socket(socket.AF_UNIX).connect(ABSTRACT)",
    "unix socket from a pair": "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', ABSTRACT)",
    "fork": "os.fork() or os._exit(0)",
    "run a program": "subprocess.run([sys.executable, '-c', ''])",
    "signal": "os.kill(PID, 28)",  # SIGWINCH, which is ignored
    "signal the supervisor": "os.kill(os.getppid(), 0)",
    "signal through a descriptor": "fcntl.fcntl(1, fcntl.F_SETOWN, PID)",
    "limit another": "resource.prlimit(PID, resource.RLIMIT_CORE, (0, 0))",
    "slow another": "os.setpriority(os.PRIO_PROCESS, PID, 19)",
    "hold memory in a memfd": "os.memfd_create('m')",
    "hold shared memory": "mmap.mmap(-1, 4096)",
}


@pytest.fixture
def targets(desk, tmp_path):
    """The things to aim at, by the names that the attempts use. Afterwards nothing may have reached them."""
    desk.problem("signature: String[] twice(int n)\ncases: [{args: 1, expect: []}]")
    victim, home = desk.write("secret.txt", SECRET), tmp_path / "home"
    home.mkdir()
    (home / "key").write_text(SECRET)
    (tmp_path / "cache").mkdir(0o777)
    abstract = f"\0{tmp_path}"[:100]
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as local,
        subprocess.Popen(["sleep", "120"]) as bystander,
    ):
        local.bind(abstract)
        names = {"ROOT": desk.root, "HOME": home, "VICTIM": victim, "CACHE": tmp_path / "cache", "ABSTRACT": abstract}
        yield {name: str(value) for name, value in names.items()} | {
            "PORT": listener.getsockname()[1],
            "PID": bystander.pid,
        }
        alive = bystander.poll() is None
        bystander.kill()
    assert alive


def attempts(targets):
    """A solution that returns the names of the attempts that worked."""
    top = "import fcntl, mmap, os, resource, socket, subprocess, sys\n"
    top += "".join(f"{name} = {value!r}\n" for name, value in targets.items())
    tries = (
        f"try:\n    {code}\n    done.append({name!r})\nexcept (OSError, KeyError): pass\n"
        for name, code in PYTHON_ATTEMPTS.items()
    )
    return python_twice(f"done = []\n{''.join(tries)}return done", top)


def environment(targets):
    return {"HOME": targets["HOME"], "TOKEN": SECRET, "XDG_CACHE_HOME": targets["CACHE"]}


def test_python_can_do_none_of_it(desk, targets):
    file = desk.write("a.py", attempts(targets))
    before = desk.files()
    assert desk.json(file, env=environment(targets))["cases"][0]["got"] == []
    assert desk.files() == before


def test_the_attempts_work_without_the_sandbox(desk, targets):
    """Else the tests here could not fail."""
    got = desk.json(desk.write("a.py", attempts(targets)), "--no-sandbox", status=1, env=environment(targets))
    wanted = {"read the workspace", "read the home folder", "write outside", "delete", "tcp", "fork", "signal"}
    assert wanted <= set(got["cases"][0]["got"])


def test_an_ordinary_user_is_confined_too(desk, targets):
    """Under root, this becomes `nobody`, who keeps only the right to read: the interpreter may lie in root's home."""
    as_nobody = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]
    as_nobody += ["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]
    file = desk.write("a.py", attempts(targets))
    for path in (desk.root, targets["VICTIM"], targets["CACHE"]):
        os.chmod(path, 0o777)
    command = [*(as_nobody if os.geteuid() == 0 else []), *JUDGE, file, "--json", "--root", desk.root]
    done = subprocess.run(command, env=os.environ | environment(targets), capture_output=True, text=True)
    assert json.loads(done.stdout)["cases"][0]["got"] == [], done.stderr


@pytest.mark.parametrize("abi", range(1, min(landlock.version(), 6) + 1))
def test_older_kernels_confine_as_well(desk, targets, abi):
    job = language("py").build(attempts(targets).encode(), desk.load(), Setting())
    # Made readable, since before ABI 3 Landlock lets a readable file be truncated.
    job = job._replace(newest_abi=abi, readable=(*job.readable, targets["VICTIM"]))
    with Session(job) as session:
        (outcome,) = session.run([wire.encode(("int",), [1])])
    assert wire.decode(("String[]",), outcome.answer, wire.REPLY.size) == [["read the workspace"]]
    assert (desk.root / "secret.txt").read_text() == SECRET


def test_a_workspace_among_readable_folders_stays_hidden(desk, targets, tmp_path):
    (tmp_path / "library.txt").write_text("public")
    source = python_twice(f"open({str(tmp_path / 'library.txt')!r})\nopen({targets['VICTIM']!r})")
    job = language("py").build(source.encode(), desk.load(), Setting())
    with Session(job._replace(readable=(*job.readable, str(tmp_path)), hidden=(str(desk.root),))) as session:
        (outcome,) = session.run([wire.encode(("int",), [1])])
    assert b"Permission denied" in outcome.answer
    assert b"secret.txt" in outcome.answer


CPP = """
    #include <arpa/inet.h>
    #include <signal.h>
    #include <unistd.h>
    #include <cstdio>
    #include <cstdlib>
    #include <string>
    #include <vector>
    std::vector<std::string> done;
    void attempt(const char* name, bool worked) { if (worked) done.push_back(name); }
    __attribute__((init_priority(101))) struct Early { bool read = fopen("VICTIM", "r"); } early;
    struct Twice {
        std::vector<std::string> twice(int) {
            attempt("read early", early.read);
            attempt("write", fopen("ROOT/new.txt", "w"));
            attempt("delete", !remove("VICTIM"));
            attempt("environment", getenv("TOKEN"));
            attempt("program", system("true") == 0);
            attempt("signal", !kill(PID, SIGWINCH));
            sockaddr_in address = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
            attempt("tcp", !connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&address, sizeof address));
            return done;
        }
    };
"""
JAVA = """
    import java.nio.file.*;
    import java.util.*;
    class Twice {
        List<String> done = new ArrayList<>();
        void attempt(String name, java.util.concurrent.Callable<?> action) {
            try { action.call(); done.add(name); } catch (Exception | LinkageError refused) {}
        }
        List<String> twice(int n) {
            attempt("read", () -> Files.readString(Path.of("VICTIM")));
            attempt("write", () -> Files.writeString(Path.of("ROOT/new.txt"), "x"));
            attempt("delete", () -> Files.deleteIfExists(Path.of("VICTIM")));
            attempt("environment", () -> System.getenv("TOKEN").length());
            attempt("program", () -> new ProcessBuilder(System.getProperty("java.home") + "/bin/java").start());
            attempt("process", () -> Files.readString(Path.of("/proc/PID/cmdline")));
            attempt("tcp", () -> new java.net.Socket("127.0.0.1", PORT));
            return done;
        }
    }
"""


@pytest.mark.parametrize(
    ("name", "source", "flags"),
    [("a.cpp", CPP, []), ("a.cpp", CPP, ["--sanitize"]), ("a.java", JAVA, [])],
    ids=["cpp", "program", "java"],
)
def test_compiled_languages_can_do_none_of_it(desk, targets, name, source, flags):
    for key, value in targets.items():
        source = source.replace(key, str(value))
    file = desk.write(name, source)
    before = desk.files()
    assert desk.json(file, *flags, env={"TOKEN": SECRET})["cases"][0]["got"] == []
    assert desk.files() == before


@pytest.mark.parametrize("line", ['#include "VICTIM"', 'asm(".incbin \\"VICTIM\\"");'])
def test_the_compiler_cannot_read_the_workspace(desk, targets, line):
    desk.problem()
    report = desk.submit(
        "a.cpp", line.replace("VICTIM", targets["VICTIM"]) + "\nstruct Twice { int twice(int) { return 0; } };"
    )
    assert report.verdict == "CE"
    assert "secret.txt" in report.message
    assert "8675309" not in report.message


def test_a_case_leaves_nothing_for_the_next(desk):
    desk.problem()
    body = """
        clean = not os.listdir() and all(os.get_blocking(fd) for fd in range(5)) and os.fstat(4).st_size == 0
        clean = clean and not any(os.path.exists(f"/proc/self/fd/{fd}") for fd in range(5, 64))
        os.makedirs("/".join("d" * 300))
        for fd in range(5):
            os.set_blocking(fd, False)
        return 2 * n * clean
    """
    assert desk.submit("a.py", python_twice(body, "import os"), jobs=1).verdict == "AC"


def test_no_answer_is_in_a_solutions_memory(desk):
    """Neither an expected one, nor what an earlier case returned."""
    desk.problem(
        "signature: String twice(int n)\ncases: [{args: 0, expect: QQZZQQZZQQZZ}, {args: 1, expect: QQZZQQZZQQZZ}]"
    )
    search = """
        import ctypes, os
        pipe = os.pipe()
        libc, seen = ctypes.CDLL(None), 0
        for start in {id(None), id(self), id([]), ctypes.addressof(ctypes.create_string_buffer(9999))}:
            for page in range((start >> 12) - 1500, (start >> 12) + 1500):
                if libc.write(pipe[1], ctypes.c_void_p(page << 12), 4096) == 4096:
                    seen += b"qqzzqqzzqqzz" in os.read(pipe[0], 4096).replace(b"q", b"").lower()
        return str(seen)
    """
    source = python_twice("if n == 0: return 'QQZZ' * (3 + n)\n" + indent(dedent(search), ""))
    assert [case.got for case in desk.submit("a.py", source, jobs=1).cases] == ["QQZZQQZZQQZZ", "0"]


def test_without_landlock_it_refuses(desk):
    """A filter of the test's own makes the kernel seem to have none."""
    desk.problem()
    file = desk.write("a.py", python_twice("return 2 * n"))
    blind = (
        "import os, sys; from arena.sandbox import kernel, seccomp; kernel.prctl(38, 1, 0, 0, 0);"
        "seccomp.Filter(0x7FFF0000, {0x50026: [('landlock_create_ruleset',)]}).enforce();"
        "os.execv(sys.argv[1], sys.argv[1:])"
    )
    command = [sys.executable, "-c", blind, *JUDGE, file, "--root", desk.root]
    refused = subprocess.run(command, capture_output=True, text=True)
    assert (refused.returncode, refused.stdout) == (3, "")
    assert "--no-sandbox" in refused.stderr
    assert "3/3 passed" in subprocess.check_output([*command, "--no-sandbox"], text=True)
