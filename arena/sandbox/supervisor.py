"""Runs one job on one core: takes tickets until the judge hangs up, and sends back a frame for each."""

from __future__ import annotations

import _signal
import marshal
import os
from types import SimpleNamespace

from arena.sandbox import protocol, scratch
from arena.sandbox.process import HungUpError, Process, poll_for
from arena.sandbox.protocol import ANSWER, FRAME, INPUT, TICKET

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
            process = Process(job, min(abi, job.newest_abi), judge)
            try:
                _serve(job, process, judge, tickets, inputs)
            finally:
                process.close()
        finally:
            scratch.empty(folder)
            os.rmdir(folder)
    except (HungUpError, ConnectionError):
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


def _serve(job: Job, process: Process, judge: int, tickets: int, inputs: int) -> None:
    waiting = poll_for(tickets, judge)
    while judge not in dict(waiting.poll()):
        try:
            number, offset, size = TICKET.unpack(os.read(tickets, TICKET.size))
        except BlockingIOError:  # another supervisor was quicker
            continue
        reused, place = process.alive, (inputs, offset, size)
        ending = _run(job, process, place, job.seconds / 2 if reused else job.seconds)
        # Whatever fails or nears a limit in a used process is decided in a fresh one. So is a run that was killed by
        # somebody else, perhaps for the machine's lack of memory.
        if (reused and (ending or not process.alive)) or (not ending and process.exit_code == -_signal.SIGKILL):
            process.kill()
            scratch.empty(".")
            ending = _run(job, process, place, job.seconds)
        _send(job, process, judge, number, ending)
        if process.seconds > _SLOW_SECONDS:  # beside such work a start costs little, and it is never done twice
            process.kill()
        if job.builds:
            scratch.empty(".")


def _run(job: Job, process: Process, place: tuple[int, int, int], seconds: float) -> int:
    fresh = not process.alive
    if fresh:
        process.renew()
    else:
        os.ftruncate(ANSWER, 0)
        os.ftruncate(INPUT, 0)
    _copy(*place, INPUT)
    os.lseek(INPUT, 0, os.SEEK_SET)
    if fresh:
        process.start()
    if job.serves:
        if fresh and (process.watch(_START_SECONDS, keep=True) or not process.alive):
            raise ChildProcessError(
                f"{job.command[0]} did not start: {process.printed[:1000].decode(errors='replace')}"
            )
        process.go()
    ending = process.watch(seconds, keep=job.reusable)
    if not job.builds and os.listdir():
        ending = ending or (protocol.OUT_OF_SCRATCH if scratch.exceeds(".", job.scratch_limit) else ending)
        if not ending and scratch.disk_is_full():
            raise OSError(f"no space left in {os.path.dirname(os.path.dirname(os.getcwd()))}; free some, or set TMPDIR")
        scratch.empty(".")
    if process.memory > job.memory and not job.serves:
        return protocol.OUT_OF_MEMORY
    return protocol.OUT_OF_TIME if process.seconds > seconds else ending


def _send(job: Job, process: Process, judge: int, number: int, ending: int) -> None:
    if job.builds and not ending and not process.exit_code:
        os.pwrite(ANSWER, marshal.dumps(scratch.files()), 0)
    size = os.fstat(ANSWER).st_size
    if size > job.answer_limit:
        ending, size = ending or protocol.ANSWER_TOO_LARGE, 0
    frame = FRAME.pack(number, ending, process.exit_code, process.seconds, process.memory, len(process.printed), size)
    first = os.pread(ANSWER, min(size, 1 << 16), 0)
    os.writev(judge, [frame, process.printed, first])
    _copy(ANSWER, len(first), size - len(first), judge)


def _copy(source: int, offset: int, size: int, target: int) -> None:
    end = offset + size
    while offset < end:
        copied = os.sendfile(target, source, offset, end - offset)
        if not copied:
            raise EOFError("a file shrank while it was copied")
        offset += copied
