"""Where the host gives a solver less than the judge promises: its limits, and room on the disk."""

import errno
import functools
import os
import resource
import tempfile

from judge.core.files import MEGABYTE
from judge.core.limits import Limits
from judge.sandbox.cell import OPEN_FILES, STACK_MB
from judge.sandbox.syscall_supervisor import MOST_THREADS

LEAST_ROOM_MB = 16
_FULL_BELOW_BYTES = 64 << 10
_FULL_BELOW_FILES = 256
"""Not zero, since another job may have freed a few between a solver's failure and this check."""
_SPARE_ADDRESSES_MB = 2048
"""Runtimes reserve far more than they use."""


@functools.cache
def small_stack() -> str:
    return _shortfall(resource.RLIMIT_STACK, STACK_MB * MEGABYTE, "the stack", "s", 1024)


def low_limits(limits: Limits, scratch_mb: int) -> list[str]:
    """A sentence for each limit, but that of the stack, that could make a correct solver crash."""
    memory = (2 * limits.memory_mb + _SPARE_ADDRESSES_MB) * MEGABYTE
    shortfalls = (
        _shortfall(resource.RLIMIT_AS, memory, "address space", "v", 1024),
        _shortfall(resource.RLIMIT_DATA, memory, "data", "d", 1024),
        _shortfall(resource.RLIMIT_CPU, int(2 * limits.cpu_seconds) + 1, "CPU time", "t"),
        _shortfall(resource.RLIMIT_NOFILE, OPEN_FILES, "open files", "n"),
        _shortfall(resource.RLIMIT_FSIZE, scratch_mb * MEGABYTE, "a file's size", "f", 1024),
        _shortfall(resource.RLIMIT_NPROC, 4 * MOST_THREADS, "processes and threads", "u"),
    )
    return [shortfall for shortfall in shortfalls if shortfall]


def _shortfall(kind: int, needed: int, what: str, option: str, unit: int = 1) -> str:
    """`option` and `unit` are those of the shell's `ulimit`."""
    _, allowed = resource.getrlimit(kind)
    if allowed == resource.RLIM_INFINITY or allowed >= needed:
        return ""
    return (
        f"the host limits {what} with 'ulimit -{option} {allowed // unit}', and a solver may need"
        f" {needed // unit}; run the judge where that hard limit is higher"
    )


def is_full(folder: str) -> bool:
    """A cheap check, which does not notice a quota."""
    try:
        disk = os.statvfs(folder)
    except FileNotFoundError:
        return False
    counts_files = disk.f_files > 0 and disk.f_favail >= 0
    lacks_files = counts_files and disk.f_favail < _FULL_BELOW_FILES
    return lacks_files or disk.f_bavail * disk.f_frsize < _FULL_BELOW_BYTES


def has_room(folder: str, megabytes: int) -> bool:
    """Whether this much can really be written."""
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as trial:
            return all(trial.write(bytes(MEGABYTE)) == MEGABYTE for _ in range(megabytes))
    except OSError as error:
        return error.errno not in (errno.ENOSPC, errno.EDQUOT)


def no_room() -> str:
    folder = os.path.realpath(tempfile.gettempdir())
    return f"the temporary folder {folder} is full; make room there, or set TMPDIR to another"
