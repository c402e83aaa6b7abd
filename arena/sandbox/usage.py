"""What a running process uses, as /proc and the kernel's clocks tell it."""

from __future__ import annotations

import os
import time

_CPUCLOCK_SCHED = 2


def cpu_seconds(pid: int) -> float:
    """CPU time of all its threads, living and dead. The clock's id is made as in clock_getcpuclockid(3)."""
    return time.clock_gettime(~pid << 3 | _CPUCLOCK_SCHED)


def private_memory(pid: int) -> int:
    """What a fork of the process starts with."""
    return _bytes(_read(f"/proc/{pid}/status"), b"RssAnon:")


class Usage:
    """One sample of a process, and with `descendants` of the living processes that it started."""

    def __init__(self, pid: int, descendants: bool) -> None:
        self.seconds = 0.0
        self.memory = self.threads = 0
        self.runnable = False
        pending = [pid]
        while pending:
            try:
                pending += self._add(pending.pop(), descendants)
            except (OSError, IndexError):  # it has just ended, so it was not asleep
                self.runnable = True

    def _add(self, pid: int, descendants: bool) -> list[int]:
        self.seconds += cpu_seconds(pid)
        tasks = [f"/proc/{pid}/task/{task}" for task in os.listdir(f"/proc/{pid}/task")]
        self.threads += len(tasks)
        # From the newest thread, since the first one shows no memory once it has exited.
        status = _read(f"{tasks[-1]}/status")
        self.memory += sum(_bytes(status, field) for field in (b"VmRSS:", b"VmSwap:", b"VmPTE:"))
        # Waiting for a core (R) or for the disk (D) is the machine's doing, not the process's.
        self.runnable = self.runnable or any(_read(f"{t}/stat").rpartition(b") ")[2][:1] in b"RD" for t in tasks)
        return [int(child) for task in tasks for child in _read(f"{task}/children").split()] if descendants else []


def _read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.readall()


def _bytes(status: bytes, field: bytes) -> int:
    rest = status.partition(b"\n" + field)[2]
    return int(rest.split(None, 1)[0]) << 10 if rest else 0
