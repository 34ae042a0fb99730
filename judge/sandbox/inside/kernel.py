"""The system calls for which Python has no wrapper."""

import ctypes
import os
import sys

LINUX = sys.platform == "linux"
SIGKILL = 9
_PR_SET_PDEATHSIG = 1
_PR_SET_DUMPABLE = 4
_PR_SET_CHILD_SUBREAPER = 36
_PR_SET_NO_NEW_PRIVS = 38
_CAPABILITY_VERSION_3 = 0x20080522
_PIDFD_SEND_SIGNAL, _PIDFD_OPEN, _LANDLOCK_RESTRICT_SELF = 424, 434, 446
_SECCOMP_SET_MODE_FILTER = 1
_SECCOMP_FILTER_FLAG_NEW_LISTENER = 8
_CLONE_NEWNS = 0x20000
_MS_REMOUNT, _MS_BIND, _MS_REC, _MS_PRIVATE = 1 << 5, 1 << 12, 1 << 14, 1 << 18

_MFD_CLOEXEC = 1
_libc = ctypes.PyDLL(None, use_errno=True)
_prctl = _libc.prctl if LINUX else None
_fork = _libc.fork
_wait4 = _libc.wait4


def fork() -> int:
    """Fork a process that has one thread, without Python's hooks.

    The hooks would reseed `random` and run a solution's own handlers, so that a branch would differ
    from the game that it stands for. They also cost a third of the time of a fork.
    """
    return _checked(_fork())


def wait(pid: int, status: object, usage: object) -> None:
    """Await the child's end. The kernel writes through the two pointers."""
    _checked(_wait4(pid, status, 0, usage))


def syscall(number: int, *arguments: int | bytes | None) -> int:
    wide = (ctypes.c_long(value) if isinstance(value, int) else value for value in arguments)
    return _checked(_libc.syscall(ctypes.c_long(number), *wide))


def open_process(pid: int) -> int:
    """As `os.pidfd_open`, which a Python built for old kernels, such as conda's, lacks."""
    return syscall(_PIDFD_OPEN, pid, 0)


def kill_process(handle: int) -> None:
    syscall(_PIDFD_SEND_SIGNAL, handle, SIGKILL, None, 0)


def memory_file() -> int:
    """Not every build of Python has `os.memfd_create`."""
    return _checked(_libc.memfd_create(b"input", _MFD_CLOEXEC))


def current_core() -> int:
    return _checked(_libc.sched_getcpu())


def die_with_parent(signal: int = SIGKILL, *, report: bool = False) -> None:
    """With `report`, seccomp passes the call to the worker, which thus learns the caller's pid.
    The kernel itself ignores that argument."""
    if _prctl:
        _checked(_prctl(_PR_SET_PDEATHSIG, signal, report, 0, 0))


def adopt_orphans() -> None:
    if _prctl:
        _checked(_prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0))


def capabilities() -> int:
    """The effective ones among the first 32, a bit each."""
    header, sets = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3, 0), (ctypes.c_uint32 * 6)()
    _checked(_libc.capget(header, sets))
    return int(sets[0])


def close_own_memory() -> None:
    """Keep other processes of the same user from this one's memory and descriptors."""
    if _prctl:
        _checked(_prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0))


def enter_mount_namespace() -> None:
    """What the calling thread mounts from now on is seen only by it and its children."""
    _checked(_libc.unshare(_CLONE_NEWNS))
    _mount("none", "/", _MS_REC | _MS_PRIVATE)


def bind(source: str, target: str) -> None:
    _mount(source, target, _MS_BIND | _MS_REC)


def remount_read_only(target: str) -> None:
    kept = os.statvfs(target).f_flag & (os.ST_NOSUID | os.ST_NODEV | os.ST_NOEXEC)
    _mount("none", target, _MS_REMOUNT | _MS_BIND | os.ST_RDONLY | kept)


def _mount(source: str, target: str, flags: int) -> None:
    paths = os.fsencode(source), os.fsencode(target)
    _checked(_libc.mount(*paths, None, ctypes.c_ulong(flags), None))


def give_up_privileges() -> None:
    """Drop every capability for good. This and the two calls below bind the calling thread."""
    if _prctl:
        _checked(_prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
        header = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3, 0)
        _checked(_libc.capset(header, bytes(24)))


def enter_landlock(ruleset: int) -> None:
    syscall(_LANDLOCK_RESTRICT_SELF, ruleset, 0)


def enter_seccomp(number: int, program: bytes, listen: bool) -> int:
    """Install a filter with the system call of that number. Returns the listener, if asked for."""
    instructions = ctypes.create_string_buffer(program)
    header = (ctypes.c_ulong * 2)(len(program) // 8, ctypes.addressof(instructions))
    flags = _SECCOMP_FILTER_FLAG_NEW_LISTENER if listen else 0
    return syscall(number, _SECCOMP_SET_MODE_FILTER, flags, bytes(header))


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
