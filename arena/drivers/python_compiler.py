"""Compiles a Python solution, in the sandbox since a source can crash the compiler. None of its code runs."""

from __future__ import annotations

import marshal
import os
import sys

from arena.drivers import python2
from arena.sandbox.protocol import INPUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def load(file: str) -> Callable[[], Callable[[], None]]:
    def run() -> None:
        sys.set_int_max_str_digits(0)
        source = os.pread(INPUT, os.fstat(INPUT).st_size, 0)
        try:
            code = marshal.dumps(compile(source, file, "exec", dont_inherit=True))
        except SyntaxError as error:
            line = b"".join(source.split(b"\n")[(error.lineno or 0) - 1 :][:1]).decode(errors="replace").strip()
            message = f"{file}:{error.lineno or 1}: {type(error).__name__}: {error.msg}{python2.hint(error.msg, line)}"
            message += f"\n    {line[:200]}"
        except Exception as error:
            message = f"{file}: {type(error).__name__}: {error}"
        else:
            os._exit(os.write(os.open("product", os.O_WRONLY | os.O_CREAT), code) < len(code))
        os.write(2, message.encode(errors="replace"))
        os._exit(1)

    return lambda: run
