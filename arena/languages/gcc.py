"""Running g++."""

import os
from typing import NamedTuple

from arena import cache
from arena.languages import Setting
from arena.languages.tools import find_program, run_tool
from arena.model.errors import JudgeError
from arena.sandbox.job import SYSTEM_LIBRARIES, Job

# The arena's flags, then those that let a library run as a program would, then those for messages.
FLAGS = (
    *("-std=c++17", "-O2", "-fgnu-keywords", "-fpermissive", "-pthread"),
    *("-fPIC", "-fno-semantic-interposition", "-fno-gnu-unique", "-pipe"),
    *("-w", "-fmax-errors=8", "-fdiagnostics-color=never"),
)
_TOOLCHAIN_FOLDERS = (
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "local/include",
    f"{os.uname().machine}-conda-linux-gnu",
)


class Gcc(NamedTuple):
    path: str
    flags: tuple[str, ...]
    version: str  # changes when the compiler does
    linker: tuple[str, ...]
    readable: tuple[str, ...]

    def run(
        self, arguments: list[str], files: dict[str, bytes], setting: Setting, links: dict[str, str] | None = None
    ) -> bytes:
        """What g++ makes of these files. Raises CompileError."""
        job = Job(
            command=(self.path, *self.flags, *arguments, "-o", "product"),
            environment={"PATH": f"{os.path.dirname(os.path.realpath(self.path))}:/usr/bin:/bin"},
            files=files,
            links=links or {},
            readable=self.readable,
            spawns=True,
        )
        return run_tool(job, setting).get("product", b"")


def find_gcc(leetcode: bool = False) -> Gcc:
    flags = (*FLAGS, *["-std=c++20"] * leetcode)  # that site is well past C++17
    path = find_program("g++")
    if not path:
        raise JudgeError("C++ needs g++, which is not installed: apt install g++, or dnf install gcc-c++")
    real = os.path.realpath(path)
    prefixes = {"/usr", os.path.dirname(os.path.dirname(real))}
    folders = (os.path.join(prefix, name) for prefix in prefixes for name in _TOOLCHAIN_FOLDERS)
    # gold links in a third of the time that the usual linker takes.
    has_gold = os.path.exists(os.path.join(os.path.dirname(real), "ld.gold"))
    linker = ("-fno-use-linker-plugin", *["-fuse-ld=gold"] * has_gold)
    return Gcc(path, flags, cache.key(cache.stamp(real), *flags), linker, (*SYSTEM_LIBRARIES, "/bin", *folders))
