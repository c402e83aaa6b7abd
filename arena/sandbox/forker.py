"""The process that children are forked from, and what a child does before the job's code gets control.

After a fork, both sides pay a page fault for every page that they write, and Python writes wherever it looks. So the
supervisor leaves forking to a process that does nothing else, and that has never seen an answer. The two share a table
of descriptors, and the children are the supervisor's own (CLONE_PARENT).
"""

from __future__ import annotations

import gc
import os
import resource
import sys
from _signal import SIGKILL
from os import _exit, closerange, getppid, read, write
from resource import RLIMIT_CPU, setrlimit
from time import thread_time_ns

from arena.sandbox import landlock, seccomp
from arena.sandbox.kernel import CLONE_PARENT, PR_SET_PDEATHSIG, clone, prctl, settle_heap
from arena.sandbox.protocol import FILES, GO, REPORT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NoReturn

    from arena.sandbox.job import Job

_OPEN_FILES = 128
_SPARE_ADDRESS_SPACE = 8 << 30
_MACHINE_FACTS = ("/dev/urandom", "/dev/random", "/etc/localtime", "/usr/share/zoneinfo", "/sys/devices/system/cpu")


def serve(job: Job, abi: int, supervisor: int, orders: int, replies: int) -> NoReturn:
    """Fork a child for each byte on `orders`, and reply with its id. A longer reply tells of a failure."""
    try:
        _die_with(supervisor)
        enter = _make_entry(job, abi, supervisor)
        gc.freeze()  # or a child's collector would copy every page of ours
        settle_heap()
        write(replies, bytes(8))
        while read(orders, 1):
            write(replies, (clone(CLONE_PARENT) or enter()).to_bytes(8))
    except BaseException as error:
        _explain(replies, job, error)
    _exit(1)


def _make_entry(job: Job, abi: int, supervisor: int) -> Callable[[], NoReturn]:
    """Do here, once, all that need not be done again in every child."""
    os.environ.clear()
    os.environ.update(job.environment, HOME=os.getcwd(), TMPDIR=os.getcwd())
    prepare: Callable[[], Callable[[], None]] = lambda: lambda: os.execv(job.command[0], job.command)  # noqa: E731
    if job.driver:
        __import__(job.driver)
        prepare = sys.modules[job.driver].load(**job.settings)
    steps: list[Callable[[], None]] = [lambda: os.setpgid(0, 0)] if job.command else []
    if not job.reusable:
        backstop = _clamped(RLIMIT_CPU, int(job.seconds) * 2 + 10)
        steps.append(lambda: setrlimit(RLIMIT_CPU, backstop))
    if abi:
        # A command may read /proc/self, which is known only in the child.
        steps.append((lambda: _ruleset(job, abi).enforce()) if job.command else _ruleset(job, abi).enforce)
        steps.append(seccomp.child_filter(bool(job.command), job.spawns).enforce)
    _set_limits(job)
    replaces_itself = bool(job.command)

    def enter() -> NoReturn:
        """REPORT gets the CPU time used so far, or the reason why the job could not start."""
        try:
            _die_with(supervisor)
            for step in steps:
                step()
            closerange(REPORT + 1, 1 << 16)
            run = prepare()
            write(REPORT, thread_time_ns().to_bytes(8))
            if replaces_itself:
                run()
        except BaseException as error:
            _explain(REPORT, job, error)
        try:
            closerange(GO, REPORT + 1)
            run()
        finally:
            _exit(1)  # a driver ends the process itself

    return enter


def _die_with(supervisor: int) -> None:
    prctl(PR_SET_PDEATHSIG, SIGKILL)
    if getppid() != supervisor:
        _exit(1)


def _explain(descriptor: int, job: Job, error: BaseException) -> NoReturn:
    try:
        write(descriptor, f"{' ' * 8}cannot start {job.driver or job.command[0]}: {error!r}".encode()[:2000])
    finally:
        _exit(1)


def _ruleset(job: Job, abi: int) -> landlock.Ruleset:
    ruleset = landlock.Ruleset(abi, job.hidden)
    for path in (*job.readable, *job.links.values(), FILES):
        ruleset.allow(path, landlock.READ | (landlock.EXECUTE if job.command else 0))
    for path in (*_MACHINE_FACTS, *(["/proc/self"] if job.command else [])):
        ruleset.allow(path, landlock.READ)
    for path in (".", os.devnull):
        ruleset.allow(path, landlock.WRITE)
    return ruleset


def _set_limits(job: Job) -> None:
    """The stack has no limit of its own. What is touched of it counts as memory, like any other."""
    limits = {
        resource.RLIMIT_CORE: 1,  # unlike 0, this also stops a dump that is piped to a crash reporter
        resource.RLIMIT_FSIZE: job.scratch_limit,
        resource.RLIMIT_NOFILE: _OPEN_FILES,
    }
    if not job.sparse:  # only a backstop: it also counts memory that is never touched
        limits[resource.RLIMIT_DATA] = job.memory * 2 + _SPARE_ADDRESS_SPACE
    for kind, value in limits.items():
        setrlimit(kind, _clamped(kind, value))


def _clamped(kind: int, value: int) -> tuple[int, int]:
    hard = resource.getrlimit(kind)[1]
    value = value if hard == resource.RLIM_INFINITY else min(value, hard)
    return value, value
