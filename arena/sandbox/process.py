"""A supervisor's hold on its child, one at a time: start it, watch it against the limits, end it."""

from __future__ import annotations

import _signal
import os
import select
import time

from arena.sandbox import forker, protocol, scratch
from arena.sandbox.kernel import CLONE_FILES, clone
from arena.sandbox.usage import Usage, cpu_seconds, private_memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from arena.sandbox.job import Job

_TICK = 0.01
_TICKS_A_SCRATCH_CHECK = 4
_STARVED_AFTER = 600  # seconds of wall clock for each second allowed


class HungUpError(Exception):
    """The judge has hung up."""


class Process:
    """The supervisor's descriptors 0 to 7 are those of its child. Those that it keeps are new for each."""

    def __init__(self, job: Job, abi: int, judge: int) -> None:
        self._job, self._judge = job, judge
        self._pid = self._inherited_memory = 0
        self._owned: list[int] = []
        self._output = self._done = self._go = self._exited = -1
        self.exit_code = self.memory = 0
        self.seconds = self._spent_before = 0.0
        self.printed = b""
        orders, self._orders = os.pipe()
        self._replies, replies = os.pipe()
        self._report, reporting = os.pipe2(os.O_NONBLOCK)  # the job's code never holds it, so it serves all children
        _install(reporting, protocol.REPORT)
        supervisor = os.getpid()
        self._forker = clone(CLONE_FILES) or forker.serve(job, abi, supervisor, orders, replies)
        self._forking = poll_for(self._replies, os.pidfd_open(self._forker))
        self._await_forker()

    @property
    def alive(self) -> bool:
        return self._pid != 0

    def _await_forker(self) -> int:
        if self._replies not in dict(self._forking.poll()):
            raise ChildProcessError("one of its processes was killed")
        return _number(os.read(self._replies, 4096))

    def renew(self) -> None:
        """Make the descriptors of the next child."""
        self.kill()
        while self._owned:
            os.close(self._owned.pop())
        _install(os.open(os.devnull, os.O_RDONLY), 0)
        _install(os.memfd_create("input"), protocol.INPUT)
        _install(os.memfd_create("answer"), protocol.ANSWER)
        self._output = self._pipe_from(1)
        os.set_blocking(self._output, False)
        os.dup2(1, 2)
        if self._job.serves:
            self._done = self._pipe_from(protocol.DONE)
            reader, self._go = os.pipe()
            self._owned.append(self._go)
            _install(reader, protocol.GO)

    def _pipe_from(self, number: int) -> int:
        reader, writer = os.pipe()
        self._owned.append(reader)
        _install(writer, number)
        return reader

    def start(self) -> None:
        self._spent_before, self.memory, self.printed = 0.0, 0, b""
        os.write(self._orders, b"+")
        self._pid = self._await_forker()
        self._exited = os.pidfd_open(self._pid)
        self._owned.append(self._exited)
        self._events = poll_for(self._exited, self._output, self._judge, *([self._done] if self._job.serves else []))
        if not self._inherited_memory and not self._job.command:
            self._inherited_memory = private_memory(self._forker)

    def go(self) -> None:
        """Tell a serving child that its input is there, and start its clock."""
        self._spent_before, self.printed = cpu_seconds(self._pid), b""
        os.write(self._go, protocol.READY)

    def watch(self, seconds: float, keep: bool) -> int:
        """Wait until the child exits, says that it is done or passes a limit. `keep` leaves a READY child alive."""
        began = sampled = time.monotonic()
        asleep, ticks = 0.0, 0
        while True:
            events = dict(self._events.poll(_TICK * 1000))
            if self._judge in events:
                raise HungUpError
            if self._output in events:
                self._drain()
            if self._exited in events:  # polled before its output, so none of that was missed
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
                self._stop(ending, usage)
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

    def _drain(self) -> None:
        """One read takes all that can be kept."""
        self.printed += _available(self._output)[: protocol.OUTPUT_LIMIT - len(self.printed)]

    def _take_answer(self, keep: bool) -> None:
        seconds = cpu_seconds(self._pid) - self._spent_before
        if os.read(self._done, 1) != protocol.READY or not keep:
            self.kill()
        self._drain()
        self.seconds, self.exit_code = seconds, 0

    def _stop(self, ending: int, usage: Usage) -> None:
        if ending == protocol.OUT_OF_TIME:  # a moment to flush what it printed and to say where it was
            os.kill(self._pid, _signal.SIGXCPU)
            self._drain()
            poll_for(self._exited).poll(3 * _TICK * 1000)
        self.kill()
        self.seconds = usage.seconds - self._spent_before
        self.memory = max(self.memory, usage.memory - self._inherited_memory)

    def kill(self) -> None:
        if self._pid:
            os.kill(self._pid, _signal.SIGKILL)
            self._reap()
            self._drain()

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
        self._spent_before = max(self._spent_before, _number(_available(self._report)) / 1e9)

    def close(self) -> None:
        os.kill(self._forker, _signal.SIGKILL)
        self.kill()


def _number(message: bytes) -> int:
    if len(message) > 8:
        raise ChildProcessError(message[8:].decode(errors="replace").strip())
    return int.from_bytes(message)


def _available(pipe: int) -> bytes:
    try:
        return os.read(pipe, protocol.OUTPUT_LIMIT)
    except BlockingIOError:
        return b""


def _install(descriptor: int, number: int) -> None:
    os.dup2(descriptor, number, inheritable=number != protocol.REPORT)
    os.close(descriptor)


def poll_for(*descriptors: int) -> select.poll:
    poll = select.poll()
    for descriptor in descriptors:
        poll.register(descriptor, select.POLLIN)
    return poll
