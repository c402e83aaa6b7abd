"""The clean interpreter that supervisors are forked from. It lives until the judge closes its socket."""

from __future__ import annotations

import _signal
import _socket
import gc
import os
import struct
import sys

from arena.sandbox import kernel, landlock, seccomp
from arena.sandbox.supervisor import report_broken, supervise

_DESCRIPTORS = struct.Struct("4i")
_RESERVED = 16  # descriptors below this stay taken, so that a child can dup2 onto them in any order


def main(confined: str, *preloaded: str) -> None:
    gc.disable()
    for module in preloaded:
        __import__(module)
    sys.dont_write_bytecode = True
    os.chdir("/")
    os.umask(0o077)
    os.closerange(4, os.sysconf("SC_OPEN_MAX"))
    for descriptor in range(4, _RESERVED):
        os.dup2(0, descriptor, inheritable=False)
    judge = _socket.socket(fileno=3)
    _signal.signal(_signal.SIGCHLD, _signal.SIG_IGN)  # the kernel reaps supervisors
    kernel.set_thread_stack(16 << 20)
    abi = landlock.version() if confined else 0
    refusal = _confine(abi) if confined else ""
    while True:
        request, attached, _, _ = judge.recvmsg(4096, _socket.CMSG_SPACE(_DESCRIPTORS.size))
        if not request:
            os._exit(0)
        descriptors = _DESCRIPTORS.unpack(attached[0][2])
        if refusal:
            report_broken(descriptors[0], refusal)
        elif os.fork() == 0:
            try:
                os.dup2(0, 3)
                _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)
                supervise(os.fsdecode(request), abi, *descriptors)
            finally:
                os._exit(0)
        for descriptor in descriptors:
            os.close(descriptor)


def _confine(abi: int) -> str:
    """Take on the limits that supervisors and children share, or say why that cannot be done."""
    advice = "; --no-sandbox judges code that you trust without it"
    if not abi:
        return "this kernel has no Landlock, which the sandbox needs (Linux 5.13 or later)" + advice
    try:
        kernel.drop_privileges()
        seccomp.allow_list().enforce()
    except OSError as error:
        return f"the sandbox needs seccomp and the package libseccomp2 ({error})" + advice
    return ""
