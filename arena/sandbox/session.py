"""The judge's side of the sandbox: hands inputs to supervisors and yields their outcomes in order."""

from __future__ import annotations

import _socket
import marshal
import os
import select
import time
from collections.abc import Callable, Generator, Iterable
from itertools import islice
from typing import Self

from arena.model.errors import JudgeError
from arena.sandbox import launch, protocol
from arena.sandbox.job import Job, Outcome
from arena.sandbox.protocol import FRAME, TICKET

_WINDOW = 160  # inputs in flight: their tickets fit the smallest pipe, so queueing never blocks
_BACKLOG = 32 << 20  # bytes of outcomes that may wait for an earlier one
_PATIENCE_MS = 25
_NAP_SECONDS = 0.008
_PLENTY = 8  # inputs that keep a supervisor busy through a nap

Pulse = Callable[[], None]


def temporary_folder() -> str:
    return os.path.abspath(os.environ.get("TMPDIR") or "/tmp")


class Session:
    """Up to `width` supervisors for one job. `pulse` is called while waiting, and cancels the run by raising."""

    def __init__(self, job: Job, width: int = 1, pulse: Pulse | None = None) -> None:
        self._job, self._width, self._pulse = job, width, pulse
        self._lanes: dict[int, _Lane] = {}
        self._shared: list[int] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(self, inputs: Iterable[bytes], meanwhile: Pulse | None = None) -> Generator[Outcome, None, None]:
        """Closing the generator early kills what still runs. `meanwhile` is called when the first inputs are off."""
        pending = iter(inputs)
        arrived: dict[int, Outcome] = {}
        queued = taken = 0
        try:
            self._open()
            while True:
                if queued - taken <= _WINDOW // 2:
                    for content in islice(pending, _WINDOW - (queued - taken)):
                        self._queue(queued, content)
                        queued += 1
                        if len(self._lanes) < min(self._width, queued):
                            self._add_lane()
                if taken == queued:
                    return
                if meanwhile and not taken:
                    meanwhile()
                while taken not in arrived:
                    self._receive(arrived, taken, nap=taken > 0 and queued - taken > _PLENTY * self._width)
                taken += 1
                yield arrived.pop(taken - 1)
        except OSError as error:
            raise JudgeError(f"the sandbox failed: {error}") from error
        finally:
            if taken < queued:
                self.close()

    def _open(self) -> None:
        if not self._shared:
            self._shared = [os.memfd_create("job"), *os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC), os.memfd_create("inputs")]
            self._description, self._tickets, self._queue_end, self._inputs = self._shared
            os.write(self._description, marshal.dumps(self._job._asdict()))
        os.ftruncate(self._inputs, 0)
        self._offset = 0
        for lane in self._lanes.values():
            lane.latest = -1

    def _queue(self, number: int, content: bytes) -> None:
        if os.pwrite(self._inputs, content, self._offset) < len(content):
            raise JudgeError("the sandbox failed: no memory left for a case's arguments")
        os.write(self._queue_end, TICKET.pack(number, self._offset, len(content)))
        self._offset += len(content)

    def _add_lane(self) -> None:
        lane = _Lane(self._job.confined, [self._description, self._tickets, self._inputs])
        self._lanes[lane.socket.fileno()] = lane

    def _receive(self, arrived: dict[int, Outcome], wanted: int, nap: bool) -> None:
        crowded = sum(len(outcome.answer) for outcome in arrived.values()) > _BACKLOG
        waiting = select.poll()
        for descriptor, lane in self._lanes.items():
            if not crowded or lane.latest < wanted:  # a lane that is past `wanted` cannot hold it
                waiting.register(descriptor, select.POLLIN)
        if self._pulse:
            self._pulse()
        if nap and not waiting.poll(0):
            time.sleep(_NAP_SECONDS)  # waking once for several outcomes takes less from the cores that make them
        for descriptor, _ in waiting.poll(_PATIENCE_MS):
            lane = self._lanes[descriptor]
            outcome = lane.read()
            arrived[lane.latest] = outcome

    def close(self) -> None:
        """Returns once the children are dead and their folders gone."""
        lanes, self._lanes = self._lanes.values(), {}
        for lane in lanes:
            lane.socket.shutdown(_socket.SHUT_WR)
        for lane in lanes:
            lane.close()
        while self._shared:
            os.close(self._shared.pop())


class _Lane:
    """The socket to one supervisor."""

    def __init__(self, confined: bool, shared: list[int]) -> None:
        self._folder = f"{temporary_folder()}/arena-{os.urandom(8).hex()}"
        self.latest = -1
        self.socket, theirs = _socket.socketpair()
        self.socket.setblocking(True)  # whatever default time-out the host program has set
        theirs.setblocking(True)
        try:
            launch.request_supervisor(confined, self._folder, [theirs.fileno(), *shared])
        finally:
            theirs.close()

    def read(self) -> Outcome:
        self.latest, ending, exit_code, seconds, memory, printed, size = FRAME.unpack(self._take(FRAME.size))
        outcome = Outcome(ending, exit_code, seconds, memory, self._take(printed), self._take(size))
        if ending == protocol.BROKEN:
            raise JudgeError(outcome.output.decode())
        return outcome

    def _take(self, size: int) -> bytes:
        content = b""
        while len(content) < size:
            more = self.socket.recv(size - len(content), _socket.MSG_WAITALL)
            if not more:
                raise JudgeError("a supervisor of the sandbox was killed; nothing is known about the solution")
            content += more
        return content

    def close(self) -> None:
        self.socket.settimeout(2)
        try:
            while self.socket.recv(1 << 20):
                pass
        except OSError:
            pass
        self.socket.close()
        if os.path.exists(self._folder):  # its supervisor was killed
            import shutil

            shutil.rmtree(self._folder, ignore_errors=True)
