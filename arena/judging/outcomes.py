"""What a run in the sandbox means. Which of several failures counts is decided here and nowhere else."""

import re
from typing import NamedTuple

from arena.model import wire
from arena.model.errors import UnfitError
from arena.model.problem import MEGABYTE, Problem
from arena.model.types import Value
from arena.model.verdict import Verdict
from arena.sandbox import protocol
from arena.sandbox.job import ANSWER_LIMIT, SCRATCH_LIMIT, Outcome

_SIGNALS = {
    "SIGSEGV": "an invalid memory access or a missing return; in C++, --sanitize finds the line",
    "SIGFPE": "an integer division by zero",
    "SIGABRT": "a failed assertion, or abort()",
    "SIGILL": "an illegal instruction, as after a division by zero or a missing return",
    "SIGSYS": "a forbidden system call",
}
_STATUSES = {wire.WRONG_TYPE: Verdict.WA, wire.RAISED: Verdict.RE, wire.NO_MEMORY: Verdict.MLE}


class Call(NamedTuple):
    """One call of the method. `failure` is None if it returned a value of the declared type, within the limits."""

    failure: Verdict | None
    got: Value
    message: str
    time_ms: float
    memory_mb: float
    method_ms: float  # by the driver's own clock, so good for comparing and not for judging
    output: str
    answer_size: int


def interpret(outcome: Outcome, problem: Problem) -> Call:
    """Raises UnfitError if the driver found no such method."""
    has_reply = len(outcome.answer) >= wire.REPLY.size
    status, nanoseconds, own_memory = wire.REPLY.unpack_from(outcome.answer) if has_reply else (b"", 0, 0)
    output = outcome.output.decode(errors="backslashreplace")
    got, (failure, message) = None, _failure(outcome, status, output, problem)
    if not failure:
        try:
            (got,) = wire.decode((problem.signature.returns,), outcome.answer, wire.REPLY.size)
        except ValueError as error:
            failure, message = Verdict.WA, f"the answer is no {problem.signature.returns}: {error}"
    megabytes = min(own_memory / MEGABYTE, problem.limits.megabytes) if own_memory else outcome.memory / MEGABYTE
    time_ms = round(outcome.seconds * 1000, 3)
    return Call(failure, got, message, time_ms, round(megabytes, 2), nanoseconds / 1e6, output, len(outcome.answer))


def _failure(outcome: Outcome, status: bytes, output: str, problem: Problem) -> tuple[Verdict | None, str]:
    if status == wire.RETURNED and not outcome.ending and not outcome.exit_code:
        return None, ""
    limits = problem.limits
    said = outcome.answer[wire.REPLY.size :][:4000].decode(errors="backslashreplace")
    match outcome.ending:
        case protocol.OUT_OF_MEMORY:
            return Verdict.MLE, f"used more than {limits.megabytes:g} MB"
        case protocol.OUT_OF_TIME:
            how = "ran for more than" if outcome.seconds > limits.seconds else "was asleep or blocked well past"
            return Verdict.TLE, f"{how} {limits.seconds:g} s" + (
                f"; stopped {said}" if said and status == wire.STOPPED else ""
            )
        case protocol.OUT_OF_SCRATCH:
            return Verdict.RE, f"filled its scratch folder, which holds {SCRATCH_LIMIT >> 20} MB"
        case protocol.OUT_OF_THREADS:
            return Verdict.RE, f"started more than {protocol.THREAD_LIMIT} threads"
        case protocol.ANSWER_TOO_LARGE:
            return Verdict.WA, f"the answer is larger than the limit of {ANSWER_LIMIT >> 20} MB"
    if status == wire.UNFIT:
        raise UnfitError(said)
    if status in _STATUSES:
        return _STATUSES[status], said
    return Verdict.RE, _crash(outcome.exit_code, output)


def _crash(exit_code: int, output: str) -> str:
    """What was printed only words the message."""
    if report := re.search(r"ERROR: (AddressSanitizer: [\w-]+)|: (runtime error: .*)", output):
        asserted = re.search(r"Assertion .{1,300} failed", output)
        place = re.search(r"solution\.cpp:\d+", output[output.rfind("\n", 0, report.start()) + 1 :])
        return (asserted[0] if asserted else report[1] or report[2]) + (f" at {place[0]}" if place else "")
    if exit_code >= 0:
        return f"exited with status {exit_code} before returning"
    from signal import Signals

    name = next((signal.name for signal in Signals if signal == -exit_code), f"signal {-exit_code}")
    if name == "SIGABRT" and (
        asserted := re.search(r"(solution\.cpp:\d+): .{0,500}(Assertion .{1,300} failed)", output)
    ):
        return f"{name}: {asserted[2]} at {asserted[1]}"
    return f"killed by {name}" + (f": {_SIGNALS[name]}" if name in _SIGNALS else "")
