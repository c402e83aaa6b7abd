"""The user's cache folder: things made from content and keyed by it. Any of it may be missing, damaged or read-only."""

import os
import time
from _blake2 import blake2b  # hashlib would load OpenSSL, which takes as long as ten cases
from collections.abc import Iterator
from contextlib import suppress

CAPACITY = 1 << 30
_SEAL_SIZE = 16


def folder() -> str:
    base = os.environ.get("XDG_CACHE_HOME", "")
    return os.path.join(base if os.path.isabs(base) else os.path.expanduser("~/.cache"), "arena-judge")


def key(*parts: str | bytes) -> str:
    digest = blake2b(digest_size=20)
    for part in parts:
        content = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        digest.update(len(content).to_bytes(8))
        digest.update(content)
    return digest.hexdigest()


def stamp(path: str) -> str:
    """Changes whenever the file does: a key for what is too large to read."""
    status = os.stat(path)
    return f"{path}:{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"


def get(name: str) -> bytes | None:
    path = os.path.join(folder(), name)
    try:
        with open(path, "rb") as file:
            seal, content = file.read(_SEAL_SIZE), file.read()
    except OSError:
        return None
    return content if seal == _seal(name, content) else None


def put(name: str, content: bytes) -> None:
    _store(name, [_seal(name, content), content], durable=False)


def get_file(name: str) -> str | None:
    """The path of an entry that a compiler reads itself. Too large to checksum, it is sealed by its time of change."""
    path = os.path.join(folder(), name)
    with suppress(OSError):
        status = os.stat(path)
        if status.st_mtime == status.st_size:
            return path
    return None


def put_file(name: str, content: bytes) -> None:
    _store(name, [content], durable=True)


def _seal(name: str, content: bytes) -> bytes:
    return bytes.fromhex(key(name, content))[:_SEAL_SIZE]


def _store(name: str, parts: list[bytes], durable: bool) -> None:
    draft = os.path.join(folder(), f"draft-{os.urandom(8).hex()}")
    size = sum(map(len, parts))
    try:
        os.makedirs(folder(), 0o700, exist_ok=True)
        with open(draft, "xb") as file:
            file.writelines(parts)
            if durable:
                file.flush()
                os.fsync(file.fileno())
                os.utime(draft, (time.time(), size))
        os.replace(draft, os.path.join(folder(), name))
        # Listing the folder is not free, so it is done about once for each 4 MB stored.
        if int.from_bytes(os.urandom(4)) % (4 << 20) < size + 4096:
            trim()
    except OSError:
        with suppress(OSError):
            os.unlink(draft)


def trim(capacity: int = CAPACITY) -> None:
    """Delete the least recently read entries until the rest fit."""
    if sum(size for _, size, _ in _entries()) <= capacity:  # as a rule, and then none need be held in memory
        return
    used = 0
    for _, size, path in sorted(_entries(), reverse=True):
        used += size
        if used > capacity and size:
            with suppress(OSError):
                os.unlink(path)


def _entries() -> Iterator[tuple[float, int, str]]:
    for entry in os.scandir(folder()):
        with suppress(OSError):
            yield entry.stat().st_atime, entry.stat().st_blocks * 512, entry.path
