"""Tell from the system calls that its threads are in whether a program is waiting for input."""

import os
from collections.abc import Iterable
from typing import Literal

from judge.sandbox.linux import proc, seccomp

Listening = Literal["yes", "no", "perhaps"]
_Wait = Literal["input", "input or a timer", "a timer", "another thread or process"]
_POLLS = {"poll": (1, 2), "ppoll": (1, 2), "select": (0, 4), "pselect6": (0, 4)}
"""With the arguments that count the descriptors and give the time-out."""
_EPOLLS = ("epoll_wait", "epoll_pwait")
_SLEEPS = ("nanosleep", "clock_nanosleep")
_CALLS = (*_POLLS, *_EPOLLS, *_SLEEPS, "read", "readv", "futex", "wait4", "waitid", "pause")
_NEGATIVE = 1 << 31


def listening(pids: Iterable[int], input_pipe: str, *, has_background_threads: bool) -> Listening:
    """`yes` if only input can wake it, and `no` if input cannot."""
    waits = {_wait(pid, tid, input_pipe) for pid in pids for tid in proc.threads(pid)}
    if "input or a timer" in waits:
        return "perhaps"
    if "input" not in waits:
        return "no"
    return "perhaps" if "a timer" in waits and not has_background_threads else "yes"


def _wait(pid: int, tid: str, pipe: str) -> _Wait:
    """A wait that cannot be read or is unknown counts as the most doubtful kind."""
    try:
        number, *rest = proc.read(f"/proc/{pid}/task/{tid}/syscall").split()
        if number == b"-1" or proc.exit_status(pid) is not None:
            return "another thread or process"
        call = seccomp.names(_CALLS)[int(number)]
        return _wait_in(call, [int(argument, 16) for argument in rest], pid, pipe)
    except (OSError, ValueError, KeyError):
        return "input or a timer"


def _wait_in(call: str, arguments: list[int], pid: int, pipe: str) -> _Wait:
    if call in ("read", "readv"):
        for_input, timed = os.readlink(f"/proc/{pid}/fd/{arguments[0]}") == pipe, False
    elif call in _EPOLLS:
        for_input, timed = pipe in proc.watched(pid, arguments[0]), not arguments[3] & _NEGATIVE
    elif call in _POLLS:
        descriptors, timeout = (arguments[place] for place in _POLLS[call])
        for_input = bool(descriptors)
        timed = not timeout & _NEGATIVE if call == "poll" else bool(timeout)
    else:
        for_input, timed = False, call in _SLEEPS or (call == "futex" and bool(arguments[3]))
    if for_input:
        return "input or a timer" if timed else "input"
    return "a timer" if timed else "another thread or process"
