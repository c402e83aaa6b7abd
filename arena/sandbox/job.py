"""What to run, and what came of it."""

from typing import Any, NamedTuple

ANSWER_LIMIT = 32 << 20
SCRATCH_LIMIT = 64 << 20  # also the limit on each file, the answer's included
SYSTEM_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache")


class Job(NamedTuple):
    """Code to run once for each input: either a `command`, or a `driver` that runs in the fork itself.

    A driver is a module. The supervisor calls its `load(**settings)` once, unconfined, and gets a function `prepare`.
    Each child calls `prepare()` off the clock, then the function that this returns.
    """

    seconds: float = 0
    memory: int = 0
    driver: str = ""
    settings: dict[str, Any] = {}
    command: tuple[str, ...] = ()
    environment: dict[str, str] = {}
    files: dict[str, bytes] = {}
    links: dict[str, str] = {}  # more files, by path, for those too large to copy
    readable: tuple[str, ...] = SYSTEM_LIBRARIES
    hidden: tuple[str, ...] = ()  # unreadable even where they lie inside a readable folder
    spawns: bool = False  # may start programs, as a compiler does
    serves: bool = False  # starts up off the clock, then waits on GO and answers on DONE
    reusable: bool = False  # serves, and promises that no input sees a trace of another
    sparse: bool = False  # reserves terabytes that it never touches, as a sanitizer does
    builds: bool = False  # its answer is what it leaves in the scratch folder: a marshalled dict of files by path
    answer_limit: int = ANSWER_LIMIT
    scratch_limit: int = SCRATCH_LIMIT
    confined: bool = True
    newest_abi: int = 99  # of Landlock; with a lower one, the rules for older kernels can be tried on this one


class Outcome(NamedTuple):
    ending: int
    exit_code: int  # negative for a signal
    seconds: float
    memory: int
    output: bytes
    answer: bytes
