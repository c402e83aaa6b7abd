"""The judge's line to its launcher. Imports little, so that the launcher can start while the judge still loads."""

from __future__ import annotations

import _signal
import _socket
import _thread
import os
import resource
import sys

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_BOOT = "import sys; sys.path.append(sys.argv[1]); from arena.sandbox.launcher import main; main(*sys.argv[2:])"
# Loaded once by the launcher, which has time to spare, and not for every job.
_PRELOADED = ("arena.drivers.python_driver", "arena.drivers.python_compiler")

_lock = _thread.allocate_lock()
_launchers: dict[bool, tuple[int, _socket.socket]] = {}


def start(confined: bool = True) -> _socket.socket:
    """Start this process's launcher unless it runs already."""
    with _lock:
        if confined not in _launchers or _has_ended(_launchers[confined][0]):
            _launchers[confined] = _spawn(confined)
        return _launchers[confined][1]


def request_supervisor(confined: bool, folder: str, descriptors: list[int]) -> None:
    packed = b"".join(descriptor.to_bytes(4, sys.byteorder) for descriptor in descriptors)
    start(confined).sendmsg([os.fsencode(folder)], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, packed)])


def _has_ended(pid: int) -> bool:
    try:
        return os.waitpid(pid, os.WNOHANG)[0] != 0
    except ChildProcessError:  # reaped by the host program, or we are a fork of the process that started it
        return True


def _spawn(confined: bool) -> tuple[int, _socket.socket]:
    ours, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
    environment = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "PYTHONCOERCECLOCALE": "0"}
    environment["LD_BIND_NOW"] = "1"  # or every child would look up the same symbols again
    environment |= {name: os.environ[name] for name in ("LD_LIBRARY_PATH", "PYTHONHOME") if name in os.environ}
    actions = [(os.POSIX_SPAWN_OPEN, standard, os.devnull, os.O_RDWR, 0) for standard in range(3)]
    # The kernel leaves room for the stack to grow by the limit in force at `exec`.
    stack = resource.getrlimit(resource.RLIMIT_STACK)
    resource.setrlimit(resource.RLIMIT_STACK, (stack[1], stack[1]))
    try:
        return os.posix_spawn(
            sys.executable,
            [sys.executable, "-SsP", "-c", _BOOT, os.path.dirname(PACKAGE), "confined" * confined, *_PRELOADED],
            environment,
            file_actions=[(os.POSIX_SPAWN_DUP2, theirs.fileno(), 3), *actions],
            setsid=True,  # no terminal, and it survives a signal to the judge's group for long enough to clean up
            setsigmask=(),
            setsigdef=_signal.valid_signals() - {_signal.SIGKILL, _signal.SIGSTOP},
        ), ours
    finally:
        resource.setrlimit(resource.RLIMIT_STACK, stack)
        theirs.close()
