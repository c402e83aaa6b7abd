"""What a suite is asked to run, and where: a temporary folder, and one environment for every contender."""

import os
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

REPOSITORY = Path(__file__).resolve().parent.parent


class BenchmarkError(Exception):
    """Something went wrong that would make the figures meaningless."""


class _Named(Protocol):
    @property
    def work(self) -> str: ...


_Row = TypeVar("_Row", bound=_Named)


@dataclass(frozen=True)
class Plan:
    rounds: int
    only: str = ""

    def chosen(self, rows: Iterable[_Row]) -> Iterator[_Row]:
        """The rows that were asked for, each announced as its turn comes."""
        for row in rows:
            if self.only.casefold() in row.work.casefold():
                print(f"timing {row.work}", file=sys.stderr)
                yield row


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
