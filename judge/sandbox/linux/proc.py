"""What /proc says of a process. One that has gone reads as having nothing."""

import contextlib
import os
import re
import struct
import time
from typing import Literal

from judge.sandbox.linux import seccomp

Wait = Literal["input", "forever", "sleep"]
_TIMEOUT_ARGUMENT = {"futex": 3, "select": 4, "pselect6": 4, "ppoll": 2}
_MILLISECONDS_ARGUMENT = {"poll": 2, "epoll_wait": 3, "epoll_pwait": 3}
_WAITS = ("read", "readv", "pause", "rt_sigsuspend", "nanosleep", "clock_nanosleep")
_ABSOLUTE_TIME = 1
_USER_TIME_CLOCK, _CPU_TIME_CLOCK = 1, 2


def read(path: str) -> bytes:
    try:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            return os.read(descriptor, 1 << 16)
        finally:
            os.close(descriptor)
    except OSError:
        return b""


def _listing(path: str) -> list[str]:
    try:
        return os.listdir(path)
    except OSError:
        return []


def threads(pid: int) -> list[str]:
    return _listing(f"/proc/{pid}/task")


def family(pid: int) -> list[int]:
    """The process and its descendants."""
    found = [pid]
    for member in found:  # The list grows meanwhile.
        for tid in threads(member):
            found += map(int, read(f"/proc/{member}/task/{tid}/children").split())
    return found


def same_process(one: int, other: int) -> bool:
    return one > 0 and os.path.exists(f"/proc/{one}/task/{other}")


def cpu_seconds(pid: int, *, user_only: bool = False) -> float:
    """Of all of its threads. This clock still reads once the process is a zombie."""
    kind = _USER_TIME_CLOCK if user_only else _CPU_TIME_CLOCK
    try:
        return time.clock_gettime(~pid << 3 | kind)  # So the kernel numbers a process's clocks.
    except OSError:
        return 0


def _field(status: bytes, name: bytes) -> bytes:
    start = status.find(b"\n" + name + b":")
    return status[start + len(name) + 2 : start + 50].split()[0] if start > 0 else b""


def peak_kb(pid: int) -> int:
    """Asked of each thread in turn, since the first may have ended while the others run on."""
    if peak := peak_in(read(f"/proc/{pid}/status")):
        return peak
    peaks = (peak_in(read(f"/proc/{pid}/task/{tid}/status")) for tid in threads(pid))
    return next(filter(None, peaks), 0)


def resident_kb(pid: int) -> int:
    return int(_field(read(f"/proc/{pid}/status"), b"VmRSS") or 0)


def peak_in(status: bytes) -> int:
    """gVisor keeps no peak, so there the present size has to do."""
    return int(_field(status, b"VmHWM") or _field(status, b"VmRSS") or 0)


def _stat(path: str) -> list[bytes]:
    """The fields after the name, which a process can choose."""
    return read(path).rpartition(b")")[2].split()


def is_busy(pid: int) -> bool:
    """Whether some thread runs, or waits for a core, the disk or a debugger."""
    states = (_stat(f"/proc/{pid}/task/{tid}/stat")[:1] for tid in threads(pid))
    return any(state in ([b"R"], [b"D"], [b"t"]) for state in states)


def waits_for_disk(pid: int) -> bool:
    return any(_stat(f"/proc/{pid}/task/{tid}/stat")[:1] == [b"D"] for tid in threads(pid))


def is_stopped(pid: int) -> bool:
    return _stat(f"/proc/{pid}/stat")[:1] == [b"T"]


def exit_status(zombie: int) -> int | None:
    fields = _stat(f"/proc/{zombie}/stat")
    return os.waitstatus_to_exitcode(int(fields[49])) if fields[:1] == [b"Z"] else None


def open_files(pid: int) -> dict[str, str]:
    """The /proc path of each descriptor, and what it leads to."""
    files = {}
    for name in _listing(f"/proc/{pid}/fd"):
        with contextlib.suppress(OSError):
            files[f"/proc/{pid}/fd/{name}"] = os.readlink(f"/proc/{pid}/fd/{name}")
    return files


def waits(pid: int, input_pipe: str, patience: float) -> list[Wait | None]:
    """For each thread, the wait that it will not leave within `patience` seconds, if any."""
    names = seccomp.names((*_WAITS, *_TIMEOUT_ARGUMENT, *_MILLISECONDS_ARGUMENT))
    found: list[Wait | None] = []
    for tid in threads(pid):
        try:
            number, *rest = read(f"/proc/{pid}/task/{tid}/syscall").split()
            arguments = [int(argument, 16) for argument in rest]
            found.append(_wait(pid, names[int(number)], arguments, input_pipe, patience))
        except (OSError, ValueError, KeyError, struct.error):
            found.append(None)
    return found


def _wait(pid: int, call: str, arguments: list[int], pipe: str, patience: float) -> Wait | None:
    if call in ("read", "readv"):
        return "input" if os.readlink(f"/proc/{pid}/fd/{arguments[0]}") == pipe else None
    if call in _MILLISECONDS_ARGUMENT:
        if not arguments[_MILLISECONDS_ARGUMENT[call]] & 1 << 31:
            return None
        return "input" if call != "poll" and pipe in watched(pid, arguments[0]) else "forever"
    if call in _TIMEOUT_ARGUMENT and not arguments[_TIMEOUT_ARGUMENT[call]]:
        return "forever"
    if call in ("pause", "rt_sigsuspend"):
        return "forever"
    if call == "clock_nanosleep":
        start = time.clock_gettime(arguments[0]) if arguments[1] & _ABSOLUTE_TIME else 0
        return "sleep" if _seconds_at(pid, arguments[2]) - start > patience else None
    if call == "nanosleep" or (call in ("select", "pselect6") and not arguments[0]):
        address = arguments[0] or arguments[4]
        return "sleep" if _seconds_at(pid, address) > patience else None
    return None


def watched(pid: int, epoll: int) -> list[str]:
    descriptors = re.findall(rb"tfd: *([0-9]+)", read(f"/proc/{pid}/fdinfo/{epoll}"))
    return [os.readlink(f"/proc/{pid}/fd/{int(descriptor)}") for descriptor in descriptors]


def _seconds_at(pid: int, address: int) -> int:
    with open(f"/proc/{pid}/mem", "rb", buffering=0) as memory:
        return int(struct.unpack("q", os.pread(memory.fileno(), 8, address))[0])
