"""Which files a child may touch. See the kernel's Documentation/userspace-api/landlock.rst."""

from __future__ import annotations

import os
import stat
import struct

from arena.sandbox.kernel import checked, syscall

# These have the same numbers on every architecture.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = _PATH_BENEATH = 1

EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _REMOVE_DIR, _REMOVE_FILE = (1 << bit for bit in range(6))
_MAKE_DIR, _MAKE_REG, _REFER, _TRUNCATE = 1 << 7, 1 << 8, 1 << 13, 1 << 14
_FILE_RIGHTS = EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE

READ = _READ_FILE | _READ_DIR
# No symbolic links, pipes, sockets or devices: the supervisor opens and deletes what it finds in the scratch folder.
WRITE = READ | _WRITE_FILE | _TRUNCATE | _REMOVE_DIR | _REMOVE_FILE | _MAKE_DIR | _MAKE_REG | _REFER


def version() -> int:
    """The kernel's Landlock ABI version, or 0 where it has none."""
    return max(0, int(syscall(_CREATE_RULESET, None, 0, _ASK_VERSION)))


class Ruleset:
    """Denies all that Landlock `abi` can deny, except what `allow` grants. Seccomp covers the gaps of older ABIs."""

    def __init__(self, abi: int, hidden: tuple[str, ...]) -> None:
        self._handled = (1 << {1: 13, 2: 14, 3: 15, 4: 15}.get(abi, 16)) - 1
        self._hidden = [os.path.realpath(path) for path in hidden]
        tcp = 3 if abi >= 4 else 0
        signals_and_abstract_sockets = 3 if abi >= 6 else 0
        attributes = struct.pack("3Q", self._handled, tcp, signals_and_abstract_sockets)
        self.descriptor = checked(syscall(_CREATE_RULESET, attributes, len(attributes), 0))

    def allow(self, path: str, rights: int) -> None:
        self._allow_around_hidden(os.path.realpath(path), rights)

    def _allow_around_hidden(self, path: str, rights: int) -> None:
        # Landlock has no rule that denies, so a folder with something hidden inside is granted entry by entry.
        if path in self._hidden:
            return
        inside = path.rstrip("/") + "/"
        if not any(hidden.startswith(inside) for hidden in self._hidden):
            self._add(path, rights)
        elif self._add(path, _READ_DIR):
            for name in os.listdir(path):
                self._allow_around_hidden(inside + name, rights)

    def _add(self, path: str, rights: int) -> bool:
        try:
            target = os.open(path, os.O_PATH | os.O_NOFOLLOW)
        except OSError:
            return False
        try:
            if not stat.S_ISDIR(os.fstat(target).st_mode):
                rights &= _FILE_RIGHTS
            rule = struct.pack("=Qi", rights & self._handled, target)
            checked(syscall(_ADD_RULE, self.descriptor, _PATH_BENEATH, rule, 0))
        finally:
            os.close(target)
        return True

    def enforce(self) -> None:
        checked(syscall(_RESTRICT_SELF, self.descriptor, 0))
