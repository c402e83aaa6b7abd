"""A supervisor's hold on one child: start it, watch it against the limits, end it."""

from __future__ import annotations

import _signal
import os
import select
import time

from arena.sandbox import protocol, scratch
from arena.sandbox.usage import Usage, cpu_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from arena.sandbox.child import Child
    from arena.sandbox.job import Job

_TICK = 0.01
_TICKS_A_SCRATCH_CHECK = 4
_STARVED_AFTER = 600  # seconds of wall clock for each second allowed


class CancelledError(Exception):
    """The judge has hung up."""


class Capture:
    """The first of what a child prints, in a buffer that belongs to the supervisor."""

    def __init__(self, buffer: memoryview) -> None:
        self._kept, self._overflow = buffer[: protocol.OUTPUT_LIMIT], buffer[protocol.OUTPUT_LIMIT :]
        self.size = 0

    def drain(self, pipe: int) -> None:
        self.size = min(protocol.OUTPUT_LIMIT, self.size + os.readv(pipe, [self._kept[self.size :], self._overflow]))


class Process:
    """Every descriptor is new for each process, so nothing that one does to them reaches the next."""

    def __init__(self, job: Job, child: Child, judge: int, inherited_memory: int) -> None:
        self._job, self._judge = job, judge
        self._inherited_memory = inherited_memory
        self.input, self.answer = os.memfd_create("input"), os.memfd_create("answer")
        self._owned = [self.input, self.answer]
        self._child = child
        self._pid = 0
        self.exit_code = self.memory = 0
        self.seconds = self._spent_before = 0.0

    def start(self) -> None:
        nothing = os.open(os.devnull, os.O_RDONLY)
        self._output, printing = os.pipe()
        self._report, reporting = os.pipe2(os.O_NONBLOCK)
        given = {0: nothing, 1: printing, 2: printing, protocol.REPORT: reporting}
        given[protocol.INPUT], given[protocol.ANSWER] = self.input, self.answer
        self._owned += nothing, self._output, printing, self._report, reporting
        self._poll = select.poll()
        self._done = -1
        if self._job.serves:
            given[protocol.GO], self._go = os.pipe()
            self._done, given[protocol.DONE] = os.pipe()
            self._owned += given[protocol.GO], self._go, self._done, given[protocol.DONE]
            self._poll.register(self._done, select.POLLIN)
        self._poll.register(self._output, select.POLLIN)
        self._poll.register(self._judge, select.POLLIN)
        self._pid = os.fork() or self._child.enter(given)
        self._exited = os.pidfd_open(self._pid)
        self._owned.append(self._exited)
        self._poll.register(self._exited, select.POLLIN)

    @property
    def alive(self) -> bool:
        return self._pid != 0

    def go(self) -> None:
        """Tell a serving child that its input is there, and start its clock."""
        self._spent_before = cpu_seconds(self._pid)
        os.write(self._go, protocol.READY)

    def watch(self, seconds: float, capture: Capture, keep: bool) -> int:
        """Wait until the child exits, says that it is done or passes a limit. `keep` leaves a READY child alive."""
        began = sampled = time.monotonic()
        asleep, ticks = 0.0, 0
        while True:
            events = dict(self._poll.poll(_TICK * 1000))
            if self._judge in events:
                raise CancelledError
            if self._output in events:
                capture.drain(self._output)
            if self._exited in events:
                self._reap()
                return protocol.FINISHED
            if self._done in events:
                self._take_answer(keep)
                return protocol.FINISHED
            now = time.monotonic()
            if now - sampled < _TICK:
                continue
            self._read_report()
            usage = Usage(self._pid, self._job.spawns)
            if not usage.runnable:  # a late sample says little about the time before it
                asleep += min(now - sampled, 3 * _TICK)
            sampled, ticks = now, ticks + 1
            if ending := self._breach(usage, seconds, asleep, ticks):
                self._stop(ending, usage, capture)
                return ending
            if now - began > _STARVED_AFTER * max(seconds, 1):
                raise TimeoutError("the machine is too busy to run the solution")

    def _breach(self, usage: Usage, seconds: float, asleep: float, ticks: int) -> int:
        used = usage.seconds - self._spent_before
        if usage.memory - self._inherited_memory > self._job.memory:
            return protocol.OUT_OF_MEMORY
        if used > seconds or used + asleep > seconds * 1.25 + 0.25:
            return protocol.OUT_OF_TIME
        if usage.threads > protocol.THREAD_LIMIT:
            return protocol.OUT_OF_THREADS
        if ticks % _TICKS_A_SCRATCH_CHECK == 0 and scratch.exceeds(os.getcwd(), self._job.scratch_limit, self._pid):
            return protocol.OUT_OF_SCRATCH
        return protocol.FINISHED

    def _take_answer(self, keep: bool) -> None:
        seconds = cpu_seconds(self._pid) - self._spent_before
        if os.read(self._done, 1) != protocol.READY or not keep:
            self.kill()
        self.seconds, self.exit_code = seconds, 0

    def _stop(self, ending: int, usage: Usage, capture: Capture) -> None:
        if ending == protocol.OUT_OF_TIME:  # a moment to flush what it printed and to say where it was
            os.kill(self._pid, _signal.SIGXCPU)
            if self._output in select.select([self._exited, self._output], [], [], 3 * _TICK)[0]:
                capture.drain(self._output)
                select.select([self._exited], [], [], _TICK)
        self.kill()
        self.seconds = usage.seconds - self._spent_before
        self.memory = max(self.memory, usage.memory - self._inherited_memory)

    def drain(self, capture: Capture) -> None:
        """Take what is left in the pipe, which holds no more than one read takes."""
        if select.select([self._output], [], [], 0)[0]:
            capture.drain(self._output)

    def kill(self) -> None:
        if self._pid:
            os.kill(self._pid, _signal.SIGKILL)
            self._reap()

    def _reap(self) -> None:
        if self._job.command:
            try:  # noqa: SIM105 - contextlib would be copied into every fork
                os.killpg(self._pid, _signal.SIGKILL)
            except ProcessLookupError:  # it died before it had a group
                pass
        _, status, usage = os.wait4(self._pid, 0)
        self._pid = 0
        self._read_report()
        self.exit_code = os.waitstatus_to_exitcode(status)
        self.seconds = max(0, usage.ru_utime + usage.ru_stime - self._spent_before)
        self.memory = max(0, (usage.ru_maxrss << 10) - self._inherited_memory)

    def _read_report(self) -> None:
        try:
            report = os.read(self._report, 4096)
        except BlockingIOError:
            return
        if len(report) > 8:
            raise ChildProcessError(report[8:].decode().strip())
        self._spent_before = max(self._spent_before, int.from_bytes(report) / 1e9)

    def close(self) -> None:
        self.kill()
        for descriptor in self._owned:
            os.close(descriptor)
