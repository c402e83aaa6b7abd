"""Finding a compiler, and running it confined."""

import marshal
import os
import re
from collections.abc import Callable

from arena import cache
from arena.languages import Setting
from arena.model.errors import CompileError, JudgeError
from arena.sandbox import protocol, scratch
from arena.sandbox.job import Job
from arena.sandbox.launch import PACKAGE
from arena.sandbox.session import Session, temporary_folder

BUILD_SECONDS = 20
BUILD_MEMORY = 2 << 30
_PRODUCT_LIMIT = 512 << 20
_CACHED_LIMIT = 32 << 20
_LEAST_ROOM = 8 << 20


def find_program(name: str) -> str | None:
    # As shutil.which, whose module takes as long to import as five cases to run.
    candidates = (os.path.join(folder, name) for folder in os.get_exec_path() if os.path.isabs(folder))
    return next((path for path in candidates if os.access(path, os.X_OK) and os.path.isfile(path)), None)


def driver_file(name: str) -> bytes:
    with open(os.path.join(PACKAGE, "drivers", name), "rb") as file:
        return file.read()


def run_tool(job: Job, setting: Setting, source: bytes = b"") -> dict[str, bytes]:
    """The files that a build step makes. Raises CompileError with what it printed if it fails."""
    job = job._replace(
        seconds=BUILD_SECONDS,
        memory=BUILD_MEMORY,
        builds=True,
        answer_limit=_PRODUCT_LIMIT,
        scratch_limit=2 * _PRODUCT_LIMIT,
        hidden=setting.hidden,
        confined=setting.confined,
    )
    with Session(job, pulse=setting.pulse) as session:
        (outcome,) = session.run([source], setting.meanwhile)
    if outcome.ending:
        limits = {protocol.OUT_OF_TIME: f"{BUILD_SECONDS} s", protocol.OUT_OF_MEMORY: f"{BUILD_MEMORY >> 30} GB"}
        raise CompileError(
            f"the compiler passed its limit of {limits.get(outcome.ending, '512 MB of output')}", at_limit=True
        )
    if not outcome.exit_code:
        return dict(marshal.loads(outcome.answer))
    printed = outcome.output.decode(errors="backslashreplace")
    if scratch.disk_is_full(temporary_folder(), _LEAST_ROOM):  # the compiler has deleted what it wrote
        raise JudgeError(f"no space left in {temporary_folder()} to build in; free some, or set TMPDIR")
    first = re.search(r"(?m)^.*error: .*", printed)  # later lines may quote the solution
    if outcome.exit_code in (-9, -15) or (first and re.match(r"\S+: fatal error: Killed signal ", first[0])):
        raise JudgeError("the compiler was killed from outside")
    if outcome.exit_code > 0 and not printed:
        raise JudgeError("the compiler failed without a word")
    raise CompileError(re.sub(r"\S*/arena-\w{16}/\w+/|\.\./files/", "", printed).strip() or "the compiler crashed")


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """A build product, made unless the cache has it. A failure is never kept."""
    product = cache.get(key)
    if product is None:
        product = make()
        if len(product) < _CACHED_LIMIT:
            cache.put(key, product)
    return product
