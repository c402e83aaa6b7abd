"""Installs the peers in a virtual environment of their own, so that the project never depends on them."""

import functools
import subprocess
import sys
from pathlib import Path

from benchmarks.bench import REPOSITORY, BenchmarkError

_HOME = REPOSITORY / ".peers"
_REQUIREMENTS = Path(__file__).with_name("peer-requirements.txt")


@functools.cache
def programs() -> Path:
    """The folder of the peers' programs, installed afresh if the requirements or the interpreter have changed."""
    wanted = f"{sys.version}\n{_HOME}\n{_REQUIREMENTS.read_text()}"
    stamp = _HOME / "installed.txt"
    if not stamp.exists() or stamp.read_text() != wanted:
        print(f"installing the peers in {_HOME}", file=sys.stderr)
        for command in (
            [sys.executable, "-m", "venv", "--clear", str(_HOME)],
            [str(_HOME / "bin" / "python"), "-m", "pip", "install", "--quiet", "-r", str(_REQUIREMENTS)],
        ):
            result = subprocess.run(command, capture_output=True, text=True, check=False)
            if result.returncode != 0:
                raise BenchmarkError(f"could not install the peers:\n{result.stdout}{result.stderr}")
        stamp.write_text(wanted)
    return _HOME / "bin"
