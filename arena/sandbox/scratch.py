"""The one folder that a child may write to."""

from __future__ import annotations

import os

_LEAST_CHARGE = 16 << 10  # for any entry, which also caps their number


def exceeds(folder: str, limit: int, pid: int = 0) -> bool:
    """Whether the folder holds more than `limit` bytes, counting what process `pid` has deleted but still holds."""
    used = _held(folder, limit, pid) if pid else 0
    pending = [folder]
    while pending:
        try:
            with os.scandir(pending.pop()) as entries:
                for entry in entries:
                    used += max(entry.stat().st_size, _LEAST_CHARGE)
                    if used > limit:
                        return True
                    if entry.is_dir():
                        pending.append(entry.path)
        except (FileNotFoundError, NotADirectoryError):  # the child is still at work
            continue
        except OSError:  # nested too deep to name
            return True
    return used > limit


def _held(folder: str, limit: int, pid: int) -> int:
    sizes = {}
    try:
        with open(f"/proc/{pid}/maps", "rb") as maps:
            for line in maps:
                if line.endswith(b"(deleted)\n") and os.fsencode(folder) in line:
                    sizes[int(line.split()[4])] = limit // 2  # a mapping does not tell its file's size
        for name in os.listdir(f"/proc/{pid}/fd"):
            link = f"/proc/{pid}/fd/{name}"
            if os.readlink(link).startswith(folder) and not (status := os.stat(link)).st_nlink:
                sizes[status.st_ino] = status.st_size
    except OSError:  # it has just closed that file, or ended
        pass
    return sum(sizes.values())


def disk_is_full(folder: str = ".", least_room: int = 64 << 10) -> bool:
    room = os.statvfs(folder)
    return room.f_blocks > 0 and room.f_bavail * room.f_frsize < least_room


def files() -> dict[str, bytes]:
    """All files below the current folder, by path."""
    found = {}
    for parent, _, names in os.walk("."):
        for name in sorted(names):
            with open(f"{parent}/{name}", "rb") as file:
                found[f"{parent}/{name}"[2:]] = file.read()
    return found


def empty(folder: str) -> None:
    """Delete all that is in the folder. Subfolders are lifted to the top first, so no depth is too great."""
    while entries := list(os.scandir(folder)):
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                os.unlink(entry.path)
                continue
            for name in os.listdir(entry.path):
                os.rename(f"{entry.path}/{name}", f"{folder}/{os.urandom(12).hex()}")
            os.rmdir(entry.path)
