"""What a forked child does before the job's code gets control."""

from __future__ import annotations

import _signal
import gc
import os
import resource
import sys
import time

from arena.sandbox import landlock, seccomp
from arena.sandbox.kernel import PR_SET_PDEATHSIG, prctl
from arena.sandbox.protocol import FILES, REPORT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NoReturn

    from arena.sandbox.job import Job

_OPEN_FILES = 128
_SPARE_ADDRESS_SPACE = 8 << 30
_MACHINE_FACTS = ("/dev/urandom", "/dev/random", "/etc/localtime", "/usr/share/zoneinfo", "/sys/devices/system/cpu")


class Child:
    """Made once by the supervisor, which does here all that need not be done again in every fork."""

    def __init__(self, job: Job, abi: int) -> None:
        self._job, self._abi = job, abi
        self._supervisor = os.getpid()
        self._cpu_backstop = _clamped(resource.RLIMIT_CPU, int(job.seconds) * 2 + 10)
        os.environ.clear()
        os.environ.update(job.environment, HOME=os.getcwd(), TMPDIR=os.getcwd())
        self._prepare: Callable[[], Callable[[], None]] = self._prepare_command
        if job.driver:
            __import__(job.driver)
            self._prepare = sys.modules[job.driver].load(**job.settings)
        if abi:
            self._ruleset = None if job.command else self._make_ruleset()
            self._filter = seccomp.child_filter(bool(job.command), job.spawns)
        self._set_limits()
        gc.freeze()  # or a child's collector would copy every page of ours

    def _make_ruleset(self) -> landlock.Ruleset:
        job = self._job
        ruleset = landlock.Ruleset(self._abi, job.hidden)
        for path in (*job.readable, *job.links.values(), FILES):
            ruleset.allow(path, landlock.READ | (landlock.EXECUTE if job.command else 0))
        for path in (*_MACHINE_FACTS, *(["/proc/self"] if job.command else [])):
            ruleset.allow(path, landlock.READ)
        for path in (".", os.devnull):
            ruleset.allow(path, landlock.WRITE)
        return ruleset

    def _set_limits(self) -> None:
        job = self._job
        limits = {
            resource.RLIMIT_CORE: 1,  # unlike 0, this also stops a dump that is piped to a crash reporter
            resource.RLIMIT_FSIZE: job.scratch_limit,
            resource.RLIMIT_NOFILE: _OPEN_FILES,
        }
        if not job.sparse:  # only a backstop: it also counts memory that is never touched
            limits[resource.RLIMIT_DATA] = job.memory * 2 + _SPARE_ADDRESS_SPACE
        for kind, value in limits.items():
            resource.setrlimit(kind, _clamped(kind, value))
        # The hard limit stays, since contest code often raises the soft one. The stack counts as memory.
        stack = _clamped(resource.RLIMIT_STACK, job.memory + (16 << 20))[0]
        resource.setrlimit(resource.RLIMIT_STACK, (stack, resource.getrlimit(resource.RLIMIT_STACK)[1]))

    def _prepare_command(self) -> Callable[[], None]:
        return lambda: os.execv(self._job.command[0], self._job.command)

    def enter(self, descriptors: dict[int, int]) -> NoReturn:
        """Run the job. REPORT gets the CPU time used so far, or the reason why the job could not start."""
        job = self._job
        try:
            for number, descriptor in descriptors.items():
                os.dup2(descriptor, number, number != REPORT)
            prctl(PR_SET_PDEATHSIG, _signal.SIGKILL)
            if os.getppid() != self._supervisor:
                os._exit(1)
            if job.command:
                os.setpgid(0, 0)
            if not job.reusable:
                resource.setrlimit(resource.RLIMIT_CPU, self._cpu_backstop)
            if self._abi:
                (self._ruleset or self._make_ruleset()).enforce()  # /proc/self is known only now
                self._filter.enforce()
            os.closerange(REPORT + 1, 1 << 16)
            run = self._prepare()
            os.write(REPORT, time.thread_time_ns().to_bytes(8))
            if job.command:
                run()
        except BaseException as error:
            os.write(REPORT, f"{' ' * 8}cannot start {job.driver or job.command[0]}: {error!r}".encode())
            os._exit(1)
        try:
            os.close(REPORT)
            run()
        finally:
            os._exit(0)


def _clamped(kind: int, value: int) -> tuple[int, int]:
    hard = resource.getrlimit(kind)[1]
    value = value if hard == resource.RLIM_INFINITY else min(value, hard)
    return value, value
