"""Runs one job on one core: takes tickets until the judge hangs up, and sends back a frame for each."""

from __future__ import annotations

import _signal
import marshal
import mmap
import os
import select
from types import SimpleNamespace

from arena.sandbox import protocol, scratch
from arena.sandbox.child import Child
from arena.sandbox.process import CancelledError, Capture, Process
from arena.sandbox.protocol import FRAME, TICKET
from arena.sandbox.usage import own_private_memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from arena.sandbox.job import Job

_START_SECONDS = 20
_SLOW_SECONDS = 0.25


def supervise(folder: str, abi: int, judge: int, description: int, tickets: int, inputs: int) -> None:
    job: Job = SimpleNamespace(**marshal.loads(os.pread(description, os.fstat(description).st_size, 0)))  # type: ignore[assignment]
    try:
        os.mkdir(folder)
        try:
            _furnish(folder, job)
            _Supervisor(job, abi, judge, inputs).serve(tickets)
        finally:
            scratch.empty(folder)
            os.rmdir(folder)
    except (CancelledError, ConnectionError):
        pass
    except Exception as error:
        report_broken(judge, f"the sandbox failed: {error or type(error).__name__}")
    os.close(judge)


def report_broken(judge: int, reason: str) -> None:
    text = reason.encode(errors="replace")
    os.write(judge, FRAME.pack(0, protocol.BROKEN, 0, 0, 0, len(text), 0) + text)


def _furnish(folder: str, job: Job) -> None:
    os.mkdir(f"{folder}/scratch")
    os.chdir(f"{folder}/scratch")
    os.mkdir(protocol.FILES)
    while job.files:  # emptied, so that no child inherits them
        name, content = job.files.popitem()
        with open(os.open(f"{protocol.FILES}/{name}", os.O_WRONLY | os.O_CREAT, 0o500), "wb") as file:
            file.write(content)
    for name, path in job.links.items():
        os.symlink(path, f"{protocol.FILES}/{name}")


class _Supervisor:
    def __init__(self, job: Job, abi: int, judge: int, inputs: int) -> None:
        self._job, self._judge, self._inputs = job, judge, inputs
        self._child = Child(job, abi)
        self._process: Process | None = None
        # Output and answers pass only through this buffer, which no child inherits.
        memory = mmap.mmap(-1, FRAME.size + 3 * protocol.OUTPUT_LIMIT, mmap.MAP_PRIVATE)
        memory.madvise(mmap.MADV_DONTFORK)
        self._buffer = memoryview(memory)
        self._capture = Capture(self._buffer[FRAME.size :])
        self._inherited_memory = 0 if job.command else own_private_memory()

    def serve(self, tickets: int) -> None:
        try:
            while True:
                try:
                    ticket = os.read(tickets, TICKET.size)
                except BlockingIOError:
                    waiting = select.poll()
                    waiting.register(tickets, select.POLLIN)
                    waiting.register(self._judge, select.POLLIN)
                    if self._judge in dict(waiting.poll()):
                        return
                    continue
                if not ticket:
                    return
                self._decide(*TICKET.unpack(ticket))
        finally:
            self._retire()

    def _decide(self, number: int, offset: int, size: int) -> None:
        job = self._job
        reused = self._process is not None
        process, ending = self._run(offset, size, job.seconds / 2 if reused else job.seconds)
        # Whatever fails or nears a limit in a used process is decided in a fresh one. So is a run that was killed by
        # somebody else, perhaps for the machine's lack of memory.
        if (reused and (ending or not process.alive)) or (not ending and process.exit_code == -_signal.SIGKILL):
            self._retire()
            process, ending = self._run(offset, size, job.seconds)
        self._send(number, ending, process)
        if not process.alive or process.seconds > _SLOW_SECONDS:
            self._retire()

    def _run(self, offset: int, size: int, seconds: float) -> tuple[Process, int]:
        job, capture = self._job, self._capture
        fresh = self._process is None
        process = self._process = self._process or Process(job, self._child, self._judge, self._inherited_memory)
        if not fresh:
            os.ftruncate(process.answer, 0)
            os.ftruncate(process.input, 0)
        _copy(self._inputs, offset, size, process.input)
        os.lseek(process.input, 0, os.SEEK_SET)
        capture.size = 0
        if fresh:
            process.start()
        if job.serves:
            if fresh and (process.watch(_START_SECONDS, capture, keep=True) or not process.alive):
                said = bytes(self._buffer[FRAME.size :][: min(capture.size, 1000)]).decode(errors="replace")
                raise ChildProcessError(f"{job.command[0]} did not start: {said}")
            process.go()
        ending = process.watch(seconds, capture, keep=job.reusable)
        process.drain(capture)
        if process.memory > job.memory and not job.serves:
            ending = protocol.OUT_OF_MEMORY
        elif process.seconds > seconds:
            ending = protocol.OUT_OF_TIME
        elif not ending and os.listdir() and scratch.exceeds(".", job.scratch_limit):
            ending = protocol.OUT_OF_SCRATCH
        return process, ending

    def _send(self, number: int, ending: int, process: Process) -> None:
        job = self._job
        if job.product and os.path.isfile(job.product):
            product = os.open(job.product, os.O_RDONLY)
            os.dup2(product, process.answer)
            os.close(product)
        size = os.fstat(process.answer).st_size
        if size > job.answer_limit:
            ending, size = ending or protocol.ANSWER_TOO_LARGE, 0
        printed = self._capture.size
        FRAME.pack_into(
            self._buffer, 0, number, ending, process.exit_code, process.seconds, process.memory, printed, size
        )
        end = FRAME.size + printed
        first = os.preadv(process.answer, [self._buffer[end : end + size]], 0)
        unsent = self._buffer[: end + first]
        while unsent:
            unsent = unsent[os.write(self._judge, unsent) :]
        _copy(process.answer, first, size - first, self._judge)

    def _retire(self) -> None:
        if self._process:
            process, self._process = self._process, None
            process.close()
            scratch.empty(".")


def _copy(source: int, offset: int, size: int, target: int) -> None:
    end = offset + size
    while offset < end:
        copied = os.sendfile(target, source, offset, end - offset)
        if not copied:
            raise EOFError("a file shrank while it was copied")
        offset += copied
