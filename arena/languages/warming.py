"""Makes, in the background, what speeds up later builds. Nobody waits for it, and one runs at a time."""

import fcntl
import marshal
import os
import sys
from contextlib import suppress

from arena import cache
from arena.languages import Setting
from arena.model.errors import CompileError
from arena.sandbox.launch import PACKAGE

_BOOT = "import sys; sys.path.append(sys.argv[1]); from arena.languages.warming import main; main()"
_LOCK = 3
_started: list[int] = []


def begin(key: str, module: str, content: bytes, setting: Setting) -> None:
    """Have `module.warm(content, setting)` stored under `key` by a process that may outlive this one."""
    if cache.get(f"failed-{key}") is not None:
        return
    with suppress(OSError):  # another is at work, or there is no cache to put it in
        os.makedirs(cache.folder(), 0o700, exist_ok=True)
        with (
            open(os.path.join(cache.folder(), "warming.lock"), "wb") as lock,
            open(os.memfd_create("order"), "wb") as order,
        ):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            while _started:  # it has given up the lock, so it is ending; a long-lived host must collect it
                with suppress(ChildProcessError):
                    os.waitpid(_started.pop(), 0)
            marshal.dump((key, module, content, setting.hidden, setting.confined), order)
            order.seek(0)
            actions = [(os.POSIX_SPAWN_DUP2, order.fileno(), 0), (os.POSIX_SPAWN_DUP2, lock.fileno(), _LOCK)]
            silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
            command = [sys.executable, "-SP", "-c", _BOOT, os.path.dirname(PACKAGE)]
            pid = os.posix_spawn(command[0], command, os.environ, file_actions=[*actions, *silence], setsid=True)
            _started.append(pid)
            os.setpriority(os.PRIO_PROCESS, pid, 19)


def main() -> None:
    os.closerange(_LOCK + 1, os.sysconf("SC_OPEN_MAX"))
    os.set_inheritable(_LOCK, False)
    key, module, content, hidden, confined = marshal.load(sys.stdin.buffer)
    __import__(module)
    try:
        product = sys.modules[module].warm(content, Setting(hidden, confined))
    except CompileError:
        cache.put(f"failed-{key}", b"")
    else:
        cache.put_file(key, product)
