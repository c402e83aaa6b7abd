"""The processes that a test has started, directly or not."""

from contextlib import suppress
from pathlib import Path


def descendants(pid):
    """Parents before their children."""
    found = []
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in map(int, children.read_text().split()):
                found += [child, *descendants(child)]
    return found


def stat(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()
    except OSError:
        return None


def alive(pid):
    return bool(fields := stat(pid)) and fields[0] != "Z"


def has_worked(pid, seconds):
    return bool(fields := stat(pid)) and int(fields[11]) + int(fields[12]) >= seconds * 100
