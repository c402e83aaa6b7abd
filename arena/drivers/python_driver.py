"""Calls a Python solution's method, in a fork of the supervisor."""

from __future__ import annotations

import _signal
import builtins
import gc
import marshal
import os
import sys
from os import SEEK_END, _exit, lseek, pread, writev
from struct import error as StructError
from time import perf_counter_ns

from arena.drivers import python2, python_leetcode
from arena.model import wire
from arena.model.coercion import MismatchError, coerce
from arena.model.types import NODES, Value, is_array, scalar_type
from arena.sandbox.protocol import ANSWER, INPUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType
    from typing import NoReturn


class _UnfitError(Exception):
    """The class or its method is not as the problem asks."""


def load(
    compiled: bytes,
    class_name: str,
    method: str,
    kinds: tuple[str, ...],
    returns: str,
    result: int,
    leetcode: bool,
    packages: list[str],
    shared: list[str],
    timing: bool,
) -> Callable[[], Callable[[], None]]:
    code: CodeType = marshal.loads(compiled)
    _furnish_interpreter(code.co_filename, packages, shared)
    with_nodes = [at for at, kind in enumerate(kinds) if kind.startswith(NODES)]
    returns_nodes = returns.startswith(NODES)
    if leetcode or with_nodes or returns_nodes:
        python_leetcode.supply(leetcode, shared)
    in_threads: list[BaseException] = []  # uncaught there, and as fatal as in the method's own thread
    if threading := sys.modules.get("threading"):
        vars(threading)["excepthook"] = lambda at: in_threads.extend([at.exc_value] * (at.exc_type is not SystemExit))
    random = sys.modules.get("random")
    _rehearse((*kinds, returns))

    def new_module() -> dict[str, Value]:
        module = sys.modules["solution"] = type(sys)("solution")
        module.__file__ = code.co_filename
        return module.__dict__

    def arguments() -> list[Value]:
        return wire.decode(kinds, pread(INPUT, lseek(INPUT, 0, SEEK_END), 0))

    def invoke(names: dict[str, Value], args: list[Value]) -> tuple[Value, int]:
        exec(code, names)
        if class_name not in names:
            raise _UnfitError(f"there is no class {class_name} at the top level")
        if not callable(bound := getattr(_call(names[class_name], []), method, None)):
            raise _UnfitError(f"{class_name} has no method {method}")
        for at in with_nodes:
            args[at] = python_leetcode.to_nodes(kinds[at], args[at], names)
        began = perf_counter_ns()
        returned = _call(bound, args)
        if hasattr(returned, "__next__"):  # a generator does its work only now
            returned = list(returned) if is_array(returns) else returned
        took = perf_counter_ns() - began
        if in_threads:
            raise in_threads[0]
        returned = args[result] if result >= 0 else returned
        return python_leetcode.from_nodes(returns, returned) if returns_nodes else returned, took

    first_module = new_module()

    def call(args: list[Value]) -> None:
        try:
            gc.enable()
            returned, took = invoke(first_module, args)
            answer = _encoded(returns, returned)
            if timing and took < 5 * wire.REPEAT_NANOSECONDS:
                until = perf_counter_ns() + wire.REPEAT_NANOSECONDS
                for _ in range(wire.REPEATS - 1):
                    took = min(took, invoke(new_module(), arguments())[1])
                    if perf_counter_ns() > until:
                        break
            _reply(wire.RETURNED, answer, took)
        except MismatchError as mismatch:
            _complain(wire.WRONG_TYPE, f"returned {mismatch}")
        except _UnfitError as unfit:
            _complain(wire.UNFIT, str(unfit))
        except BaseException as raised:
            error = in_threads[0] if in_threads else raised
            _complain(
                wire.NO_MEMORY if isinstance(error, MemoryError) else wire.RAISED, _describe(error, code.co_filename)
            )

    def prepare() -> Callable[[], None]:
        if random:
            random.seed()
        args = arguments()
        return lambda: call(args)

    return prepare


def _furnish_interpreter(file: str, packages: list[str], shared: list[str]) -> None:
    sys.path[-1:] = packages  # in place of the judge's own folder
    sys.argv[:] = [file]
    sys.setrecursionlimit(2**30)
    sys.set_int_max_str_digits(0)
    _reopen_streams()
    builtins.exit = builtins.quit = sys.exit  # type: ignore[assignment]
    _signal.signal(_signal.SIGXCPU, lambda _, frame: _complain(wire.STOPPED, _where(frame, file)))
    for name in shared:
        try:  # noqa: SIM105 - contextlib would be copied into every fork
            __import__(name)
        except ImportError:  # the solution will be told so itself
            pass


def _encoded(kind: str, value: Value) -> bytes:
    if type(value) is list and (
        kind in ("int[]", "long[]") or (kind in ("int[][]", "long[][]") and set(map(type, value)) == {list})
    ):
        try:  # packing takes only whole numbers in range, and is thrice as quick as checking them first
            return wire.encode((kind,), [value])
        except (StructError, TypeError):
            pass
    return wire.encode((kind,), [coerce(kind, value)])


def _rehearse(kinds: tuple[str, ...]) -> None:
    """Python's first calls fill caches, and in a child each of those writes would cost a page fault."""
    samples: dict[str, Value] = {"int": 1, "long": 1, "double": 1.0, "boolean": True, "char": "a", "String": "a"}
    for kind in kinds:
        value = samples.get(scalar_type(kind), [1])
        for _ in range(kind.count("[")):
            value = [value]
        for _ in range(8):
            wire.decode((kind,), _encoded(kind, value))
    for _ in range(8):

        class Rehearsal:
            def method(self) -> None:
                sys.stdout.flush()
                sys.stderr.flush()

        _call(_call(Rehearsal, []).method, [])


def _reopen_streams() -> None:
    """Python notes whether a stream can seek when it opens it, and a child's will be a pipe. Both are buffered."""
    reader, writer = os.pipe()
    for descriptor, name in (1, "stdout"), (2, "stderr"):
        os.dup2(writer, descriptor)
        stream = open(descriptor, "w", encoding="utf-8", errors="backslashreplace", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
        os.dup2(0, descriptor)
    os.close(reader)
    os.close(writer)


def _call(function: Value, args: list[Value]) -> Value:
    try:
        return function(*args)
    except TypeError as error:
        if error.__traceback__ and not error.__traceback__.tb_next:  # raised by the call itself
            raise _UnfitError(str(error)) from None
        raise


def _describe(error: BaseException, file: str) -> str:
    line, trace = 0, error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == file else line
        trace = trace.tb_next
    if isinstance(error, SystemExit):
        text = f"called exit({'' if error.code is None else error.code}) before returning"
    else:
        text = f"{type(error).__name__}: {error}"[:2000].removesuffix(": ")
    return text + (f" at {file}:{line}" if line else "") + python2.hint(text)


def _where(frame: FrameType | None, file: str) -> str:
    while frame and frame.f_code.co_filename != file:
        frame = frame.f_back
    return f"at {file}:{frame.f_lineno}" if frame and frame.f_lineno else ""


def _complain(status: bytes, message: str) -> NoReturn:
    _reply(status, message.encode(errors="backslashreplace"))


def _reply(status: bytes, body: bytes, nanoseconds: int = 0) -> NoReturn:
    try:
        writev(ANSWER, [wire.REPLY.pack(status, nanoseconds, 0), body])
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        _exit(0)
