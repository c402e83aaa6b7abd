"""Which system calls a child may make. libseccomp compiles the rules.

The kernel takes about 5 microseconds to load each rule, so there are two layers. The long allow-list is loaded once, by
the launcher, and inherited. Each child adds a short list that takes away what only a supervisor needs.
"""

from __future__ import annotations

import ctypes
import errno
import os
import struct

from arena.sandbox.kernel import CLONE_FILES, PR_SET_SECCOMP, checked, prctl

_ALLOW, _ERRNO = 0x7FFF0000, 0x00050000
_NOT_EQUAL, _MASKED_EQUAL = 1, 7
_MODE_FILTER = 2
_OWN_PID = 0x7AB1E5ED  # stands in the compiled filter for the child's id, which is not known yet

_CLONE_THREAD, _CLONE_NAMESPACES = 0x10000, 0x7E020000
_MAP_SHARED, _MAP_ANONYMOUS, _MAP_HUGETLB = 0x1, 0x20, 0x40000
_AF_UNIX = 1
_TMPFILE = os.O_TMPFILE & ~os.O_DIRECTORY

# A system call's name, then tests of its arguments: (position, operator, operand, operand).
Test = tuple[int, int, int, int]
Rule = tuple[str, *tuple[Test, ...]]

# Absent on purpose: sockets, System V and POSIX IPC, io_uring, ptrace, keyrings, file locks, scheduling priorities, and
# what changes a file behind Landlock's back (chmod, chown, utime, xattr, truncate by path).
_HARMLESS = """
    read write readv writev pread64 pwrite64 preadv pwritev preadv2 lseek close close_range dup dup2 dup3 pipe pipe2
    fstat stat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat getdents64 getcwd
    chdir fchdir unlink unlinkat rmdir rename renameat renameat2 ftruncate fsync fdatasync fadvise64 sendfile
    brk munmap mremap mprotect madvise msync membarrier futex set_robust_list set_tid_address rseq arch_prctl
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack restart_syscall
    pause alarm setitimer getitimer nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 sched_yield sched_getaffinity
    getpid gettid getppid getuid geteuid getgid getegid getrusage getrlimit setrlimit getrandom getcpu uname sysinfo
    wait4 waitid exit exit_group
"""
# Of use to a supervisor and of none to a child: they take rights away, need a socket, or are refused by Landlock.
_SUPERVISING = "landlock_create_ruleset landlock_add_rule landlock_restrict_self recvmsg pidfd_open symlink symlinkat"
_NARROWED_FOR_CHILDREN = "memfd_create prctl setpgid vfork execve kill tgkill"


def _masked(position: int, mask: int, value: int) -> Test:
    return position, _MASKED_EQUAL, mask, value


def _equal(position: int, value: int) -> Test:
    return _masked(position, 0xFFFFFFFF, value)


def _allowed() -> list[Rule]:
    rules: list[Rule] = [(name,) for name in f"{_HARMLESS} {_SUPERVISING} {_NARROWED_FOR_CHILDREN}".split()]
    rules.append(("clone", _masked(0, _CLONE_NAMESPACES, 0)))
    for name, flags in ("open", 1), ("openat", 2):
        # Before ABI 3, O_RDONLY | O_TRUNC empties a file that Landlock only lets us read. O_TMPFILE hides one.
        rules.append((name, _masked(flags, os.O_TRUNC | _TMPFILE, 0)))
        rules += [(name, _masked(flags, os.O_ACCMODE | _TMPFILE, mode)) for mode in (os.O_WRONLY, os.O_RDWR)]
    # A folder that its owner cannot enter could not be measured or emptied.
    rules += [("mkdir", _masked(1, 0o700, 0o700)), ("mkdirat", _masked(2, 0o700, 0o700))]
    # Shared anonymous memory and huge pages can be held without being resident.
    rules += [("mmap", _masked(3, flag | _MAP_HUGETLB, 0)) for flag in (_MAP_SHARED, _MAP_ANONYMOUS)]
    # F_DUPFD to F_SETFL, and F_DUPFD_CLOEXEC. F_SETOWN and leases would signal other processes.
    rules += [("fcntl", _equal(1, command)) for command in (0, 1, 2, 3, 4, 1030)]
    # TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX, FIOCLEX.
    rules += [("ioctl", _equal(1, request)) for request in (0x5401, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)]
    # The JDK makes a pair when it starts. Without connect, sendto and sendmsg it reaches nobody else.
    rules.append(("socketpair", _equal(0, _AF_UNIX)))
    rules.append(("prlimit64", _equal(0, 0)))  # its own limits only
    return rules


def _denied(runs_command: bool, spawns: bool) -> list[Rule]:
    # memfd_create holds memory that is not resident; prctl and setpgid would let a child outlive its supervisor.
    rules: list[Rule] = [("memfd_create",), ("prctl",)]
    rules += [(name, (0, _NOT_EQUAL, _OWN_PID, 0)) for name in ("kill", "tgkill")]
    if spawns:
        return [*rules, ("setpgid",)]
    # Threads only, and with no table of descriptors of their own, in which a deleted file could hide.
    rules += [("vfork",), ("clone", _masked(0, _CLONE_THREAD, 0)), ("clone", _masked(0, CLONE_FILES, 0))]
    return rules if runs_command else [*rules, ("execve",)]


class Filter:
    """A compiled filter. Calls made through another architecture's ABI kill the caller, by libseccomp's default."""

    def __init__(self, otherwise: int, actions: dict[int, list[Rule]]) -> None:
        library = ctypes.CDLL("libseccomp.so.2")
        library.seccomp_init.restype = ctypes.c_void_p
        context = ctypes.c_void_p(library.seccomp_init(otherwise))
        for action, rules in actions.items():
            for name, *tests in rules:
                number = library.seccomp_syscall_resolve_name(name.encode())
                if number < 0 and name.startswith("landlock"):  # older than libseccomp 2.5.2
                    raise OSError(errno.ENOSYS, "libseccomp is too old to know Landlock")
                if number >= 0:  # else this architecture has no such call
                    packed = b"".join(struct.pack("IIQQ", *test) for test in tests)
                    _succeed(library.seccomp_rule_add_array(context, action, number, len(tests), packed))
        reader, writer = os.pipe()
        _succeed(library.seccomp_export_bpf(context, writer))
        code = os.read(reader, 1 << 16)
        os.close(reader)
        os.close(writer)
        library.seccomp_release(context)
        self._words = (ctypes.c_uint32 * (len(code) // 4)).from_buffer_copy(code)
        self._pid_slots = [at for at, word in enumerate(memoryview(code).cast("I")) if word == _OWN_PID]
        self._program = struct.pack("HP", len(code) // 8, ctypes.addressof(self._words))

    def enforce(self) -> None:
        for at in self._pid_slots:
            self._words[at] = os.getpid()
        checked(prctl(PR_SET_SECCOMP, _MODE_FILTER, self._program, 0, 0))


def _succeed(result: int) -> None:
    if result < 0:
        raise OSError(-result, f"libseccomp: {os.strerror(-result)}")


def allow_list() -> Filter:
    # ENOSYS makes libc fall back from calls whose arguments a filter cannot see, such as clone3 and openat2.
    return Filter(_ERRNO | errno.ENOSYS, {_ALLOW: _allowed(), _ERRNO | errno.EPERM: [("socket",)]})


def child_filter(runs_command: bool, spawns: bool) -> Filter:
    return Filter(_ALLOW, {_ERRNO | errno.EPERM: _denied(runs_command, spawns)})
