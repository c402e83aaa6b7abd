"""The system calls that Python does not wrap."""

import ctypes
import os
import struct
from _signal import SIGCHLD

libc = ctypes.PyDLL(None, use_errno=True)  # none of these calls blocks, so they keep the GIL
prctl, syscall = libc.prctl, libc.syscall

PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 22, 38
CLONE_FILES, CLONE_PARENT = 0x400, 0x8000
_CLONE = {"x86_64": 56, "ppc64le": 120}.get(os.uname().machine, 220)  # else the number that all newer ports share
_CAPABILITY_VERSION_3 = 0x20080522
_CAP_DAC_READ_SEARCH = 1 << 2


def checked(result: int) -> int:
    if result < 0:
        code = ctypes.get_errno()
        raise OSError(code, os.strerror(code))
    return result


def clone(flags: int) -> int:
    """A fork with flags. It runs no at-fork handler, which is safe only because the caller has one thread."""
    return checked(syscall(_CLONE, flags | SIGCHLD, None, None, None, None))


def drop_privileges() -> None:
    """Leave root no power but to read, which Landlock then narrows, and let no `exec` win any back."""
    checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
    header = ctypes.create_string_buffer(struct.pack("Ii", _CAPABILITY_VERSION_3, 0))
    held = (ctypes.c_uint32 * 6)()
    checked(libc.capget(header, held))
    kept = held[0] & _CAP_DAC_READ_SEARCH
    checked(libc.capset(header, (ctypes.c_uint32 * 6)(kept, kept)))


def set_thread_stack(size: int) -> None:
    """Set the stack of threads that ask for none. glibc would derive it from our unlimited one, and choose 2 MB."""
    attributes = ctypes.create_string_buffer(256)
    libc.pthread_attr_init(attributes)
    libc.pthread_attr_setstacksize(attributes, ctypes.c_size_t(size))
    libc.pthread_setattr_default_np(attributes)


def settle_heap() -> None:
    """Have malloc merge and sort its free blocks now, as it does for a large request. Else every fork would."""
    libc.malloc_trim(0)
    bytearray(100_000)
