"""Which system calls a solver may make. One that is not named here fails with ENOSYS.

That error makes the C library fall back from calls whose arguments a filter cannot see (`clone3`,
`openat2`), and from calls that are newer than this list.
"""

import mmap
import os
from collections.abc import Iterator
from typing import Literal, NamedTuple

CLONE_THREAD = 0x10000
CLONE_NAMESPACES = 0x7E020080
CREATES = os.O_CREAT | 0o20000000  # The second is O_TMPFILE without its O_DIRECTORY.
LARGE_MAPPING_BITS = range(29, 47)
OPEN_FLAGS_ARGUMENT = {"open": 1, "openat": 2}
_INT = 0xFFFFFFFF

_ALWAYS_ALLOWED = """
    read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek close close_range
    dup dup2 dup3 pipe pipe2 ftruncate fadvise64 getdents getdents64
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat
    getcwd chdir fchdir umask unlink unlinkat rmdir rename renameat
    brk munmap mremap mprotect madvise msync membarrier pkey_alloc pkey_free pkey_mprotect
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait
    sigaltstack pause restart_syscall getitimer timer_settime timer_gettime timer_delete
    futex set_robust_list set_tid_address rseq arch_prctl exit wait4 waitid
    sched_yield sched_getaffinity sched_getparam sched_getscheduler getcpu getpriority
    sched_get_priority_max sched_get_priority_min
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait
    eventfd eventfd2 sendto recvfrom sendmsg recvmsg getsockname getsockopt shutdown
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage
    getpid getppid gettid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups
    getrlimit getrandom uname sysinfo capget
""".split()

TIMERS = ("alarm", "setitimer", "timer_create")
SETS_LIMIT = ("setrlimit", "prlimit64")
SIGNALS = ("kill", "tkill", "tgkill")
FORKS = ("fork", "vfork")
MAKES = ("creat", "mkdir", "mkdirat")
EXECS = ("execve", "execveat")
PERMISSIONS = ("chmod", "fchmod", "fchmodat")
TIMES = ("utime", "utimes", "utimensat")

REFUSED = {
    name: action
    for action, names in {
        "open a socket": "socket",
        "reach into another process": "ptrace process_vm_readv process_vm_writev pidfd_getfd",
        "leave its process group": "setsid setpgid",
        "make a link": "link linkat symlink symlinkat",
        "change a file's permissions, owner or times": " ".join((*PERMISSIONS, *TIMES))
        + " chown fchown lchown fchownat setxattr lsetxattr fsetxattr",
        "truncate a file by name": "truncate",
        "lock a file": "flock",
        "share memory between processes": "memfd_create shmget semget msgget mq_open",
        "change its namespaces": "unshare setns mount chroot",
    }.items()
    for name in names.split()
}
"""Refused with EPERM, and named in the message if the solver then crashes."""

_FCNTL = (0, 1, 2, 3, 4, 1030)  # Duplicate, and get or set flags; no locks, leases or owners.
_IOCTL = (0x5401, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)  # Terminal queries, and flags.
_PRCTL = (15, 16, 23)  # Thread names, and reading the capability bounds.
_UNIX_STREAM = 1
_UNIX_PACKETS = 5
_CPU_LIMIT, _OTHER_LIMITS = 0, range(1, 16)
_WHOLE = (1 << 64) - 1


class Condition(NamedTuple):
    """Holds if the argument's bits under the mask have this value."""

    argument: int
    mask: int
    value: int


class SyscallRule(NamedTuple):
    action: Literal["allow", "refuse", "ask", "ignore"]
    call: str
    conditions: tuple[Condition, ...] = ()


def rules(*, supervised: bool, toolchain: bool) -> Iterator[SyscallRule]:
    """The rules for a solver, or for a compiler. No two with different actions overlap.

    A `supervised` filter asks the worker about the doubtful calls. Without one, each is allowed or
    refused for good.
    """
    harmless: Literal["allow", "ask"] = "ask" if supervised else "allow"
    harmful: Literal["refuse", "ask"] = "ask" if supervised else "refuse"
    yield from (SyscallRule("allow", call) for call in _ALWAYS_ALLOWED)
    yield from _by_value("fcntl", 1, _FCNTL)
    yield from _by_value("ioctl", 1, _IOCTL)
    yield from _by_value("prctl", 0, _PRCTL)
    yield from _limits("ask" if supervised else "ignore")
    # Scratch files need not reach the disk, and waiting for it would count as the host's delay.
    yield from (SyscallRule("ignore", call) for call in ("fsync", "fdatasync"))
    # A connected stream pair reaches nothing else, and asyncio needs one.
    yield SyscallRule(
        "allow", "socketpair", (Condition(0, _INT, _UNIX_STREAM), Condition(1, 0xF, _UNIX_STREAM))
    )
    if toolchain:
        # Nor does a connected packet pair, with which rustc starts its linker.
        packets = Condition(0, _INT, _UNIX_STREAM), Condition(1, 0xF, _UNIX_PACKETS)
        yield SyscallRule("allow", "socketpair", packets)
        # Go's linker does without it after EPERM, but not after ENOSYS.
        yield SyscallRule("refuse", "fallocate")
    yield from (
        SyscallRule(harmless, call) for call in ("alarm", "setitimer", *MAKES, *EXECS, "exit_group")
    )
    # Such a timer can send any signal. Unless the worker knows of it, the host would be blamed.
    yield SyscallRule(harmful, "timer_create")
    ignored = PERMISSIONS if toolchain and not supervised else ()
    yield from (SyscallRule("ignore", call) for call in ignored)
    yield from (SyscallRule(harmful, call) for call in (*SIGNALS, *REFUSED) if call not in ignored)
    yield from (SyscallRule(harmless if toolchain else harmful, call) for call in FORKS)
    yield from _supervised() if supervised else _unsupervised(toolchain)


def _by_value(call: str, argument: int, values: tuple[int, ...]) -> Iterator[SyscallRule]:
    return (SyscallRule("allow", call, (Condition(argument, _INT, value),)) for value in values)


def _limits(on_cpu: Literal["ask", "ignore"]) -> Iterator[SyscallRule]:
    """A solver may not set its CPU limit: the host would be blamed for the resulting SIGKILL."""
    own, cpu = Condition(0, _INT, 0), Condition(1, _INT, _CPU_LIMIT)
    yield from _by_value("setrlimit", 0, tuple(_OTHER_LIMITS))
    yield from (
        SyscallRule("allow", "prlimit64", (own, Condition(1, _INT, kind))) for kind in _OTHER_LIMITS
    )
    yield SyscallRule("allow", "prlimit64", (own, cpu, Condition(2, _WHOLE, 0)))
    yield SyscallRule(on_cpu, "prlimit64", (own, cpu, Condition(3, _WHOLE, 0)))
    yield SyscallRule(on_cpu, "setrlimit", (Condition(0, _INT, _CPU_LIMIT),))


def _supervised() -> Iterator[SyscallRule]:
    yield SyscallRule("ask", "clone")
    die_with_parent = Condition(0, _INT, 1), Condition(1, _INT, 9)
    yield SyscallRule("allow", "prctl", (*die_with_parent, Condition(2, _INT, 0)))
    yield SyscallRule(
        "ask", "prctl", (*die_with_parent, Condition(2, _INT, 1))
    )  # A branch reports itself.
    for call, flags in OPEN_FLAGS_ARGUMENT.items():
        yield SyscallRule("allow", call, (Condition(flags, CREATES | os.O_TRUNC, 0),))
        for bit in (os.O_CREAT, CREATES & ~os.O_CREAT, os.O_TRUNC):
            yield SyscallRule("ask", call, (Condition(flags, bit, bit),))
    small = Condition(1, sum(1 << bit for bit in LARGE_MAPPING_BITS), 0)
    yield SyscallRule("allow", "mmap", (small, Condition(3, mmap.MAP_SHARED, 0)))
    yield SyscallRule("ask", "mmap", (Condition(3, mmap.MAP_SHARED, mmap.MAP_SHARED),))
    yield from (
        SyscallRule("ask", "mmap", (Condition(1, 1 << bit, 1 << bit),))
        for bit in LARGE_MAPPING_BITS
    )


def _unsupervised(toolchain: bool) -> Iterator[SyscallRule]:
    yield SyscallRule("allow", "mmap")
    yield SyscallRule(
        "allow", "clone", (Condition(0, CLONE_THREAD | CLONE_NAMESPACES, CLONE_THREAD),)
    )
    yield SyscallRule("allow" if toolchain else "refuse", "clone", (Condition(0, CLONE_THREAD, 0),))
    for call, flags in OPEN_FLAGS_ARGUMENT.items():
        yield SyscallRule("allow", call, (Condition(flags, os.O_TRUNC, 0),))
        for mode in (os.O_WRONLY, os.O_RDWR):
            yield SyscallRule("allow", call, (Condition(flags, os.O_ACCMODE, mode),))
