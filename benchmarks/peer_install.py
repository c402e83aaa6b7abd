"""Installs the peers in virtual environments of their own, so that the project never depends on them."""

import functools
import subprocess
import sys
from pathlib import Path

from benchmarks.bench import REPOSITORY, BenchmarkError

_HOME = REPOSITORY / ".peers"


@functools.cache
def programs() -> Path:
    """The folder of the peers' programs."""
    return _install("the peers", _HOME, "peer-requirements.txt")


@functools.cache
def dmoj_program() -> Path:
    """DMOJ is compiled as it installs, which can fail, so it has an environment apart from the other peers."""
    programs()  # first, since installing them empties the folder that holds this one
    return _install("DMOJ, which needs libseccomp-dev", _HOME / "dmoj", "dmoj-requirements.txt") / "dmoj-cli"


def _install(what: str, home: Path, requirements_name: str) -> Path:
    """The environment's programs, installed afresh if the requirements or the interpreter have changed."""
    requirements = Path(__file__).with_name(requirements_name)
    wanted = f"{sys.version}\n{home}\n{requirements.read_text()}"
    stamp = home / "installed.txt"
    if not stamp.exists() or stamp.read_text() != wanted:
        print(f"installing {what}: {home}", file=sys.stderr)
        for command in (
            [sys.executable, "-m", "venv", "--clear", str(home)],
            [str(home / "bin" / "python"), "-m", "pip", "install", "--quiet", "-r", str(requirements)],
        ):
            result = subprocess.run(command, capture_output=True, text=True, check=False)
            if result.returncode != 0:
                raise BenchmarkError(f"could not install {what}:\n{(result.stdout + result.stderr)[-2000:]}")
        stamp.write_text(wanted)
    return home / "bin"
