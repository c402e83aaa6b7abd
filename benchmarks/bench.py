"""What a suite is asked to run, and where: a temporary folder, and one environment for every contender."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks import table

REPOSITORY = Path(__file__).resolve().parent.parent


class BenchmarkError(Exception):
    """Something went wrong that would make the figures meaningless."""


@dataclass(frozen=True)
class Plan:
    rounds: int
    only: str = ""

    def report(self, header: Sequence[str], rows: Mapping[str, Callable[[], Sequence[str]]], note: str) -> str:
        """A table of the rows that were asked for, or nothing if there is none. Each gives its cells by its name."""
        lines = []
        for work, measure in rows.items():
            if self.only.casefold() in work.casefold():
                print(f"timing {work}:", end=" ", file=sys.stderr, flush=True)
                lines.append([work, *measure()])
                print(*lines[-1][1:], sep=" | ", file=sys.stderr)
        return f"{table.markdown(header, lines)}\n\n{note}" if lines else ""


@dataclass(frozen=True)
class Bench:
    scratch: Path
    environment: Mapping[str, str]

    @property
    def cache(self) -> Path:
        return Path(self.environment["XDG_CACHE_HOME"])

    def new_folder(self, label: str) -> Path:
        return Path(tempfile.mkdtemp(prefix=f"{label}-", dir=self.scratch))


@contextmanager
def open_bench() -> Iterator[Bench]:
    # Settings such as PYTHONDONTWRITEBYTECODE, PYTHONUNBUFFERED and PYTEST_ADDOPTS slow some contenders and not others.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PYTEST"))}
    with tempfile.TemporaryDirectory(prefix="arena-benchmark-") as folder:
        scratch = Path(folder)
        own = {"XDG_CACHE_HOME": str(scratch / "cache"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "NO_COLOR": "1"}
        yield Bench(scratch, inherited | own)
