"""Let a solution recurse deeply, on whichever interpreter the judge runs."""

import contextlib
import ctypes
import itertools
import resource
import sys
from collections import deque

LIMIT = 50_000
"""Before Python 3.12 a call through `@cache` counts twice, and the manual promises 20,000."""
_RUNNERS_CALLS = 100
HIGHEST_LIMIT = 200_000 + _RUNNERS_CALLS
_FURTHER_C_CALLS = 120_000
_STACK_FOR_THOSE = 64 << 20
_STACK_ABOVE_MAIN = 1 << 20


def cap_the_limit() -> None:
    """A solution may raise the limit, but not so far that time or memory would run out first."""
    set_limit = sys.setrecursionlimit
    set_limit(LIMIT)
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, HIGHEST_LIMIT))


def allow_depth() -> None:
    cap_the_limit()
    if resource.getrlimit(resource.RLIMIT_STACK)[0] < _STACK_FOR_THOSE:
        return
    # Where a build lacks one of these symbols, its own limit stays, and `advice` names it.
    with contextlib.suppress(AttributeError, ValueError):
        if sys.version_info >= (3, 14):
            _declare_the_stack()
        elif sys.version_info >= (3, 12):
            _allow_further_c_calls()


def _allow_further_c_calls() -> None:
    """Calls through C code are counted against a fixed limit. Each of these gives one back."""
    leave = ctypes.pythonapi.Py_LeaveRecursiveCall
    leave.restype = None
    deque(itertools.starmap(leave, itertools.repeat((), _FURTHER_C_CALLS)), maxlen=0)


def _declare_the_stack() -> None:
    """The interpreter took the stack's size when it started, before the cell made it larger."""
    api, size = ctypes.pythonapi, _STACK_FOR_THOSE - _STACK_ABOVE_MAIN
    top = ctypes.c_size_t.in_dll(api, "__libc_stack_end").value
    api.PyThreadState_Get.restype = ctypes.c_void_p
    declare = api.PyUnstable_ThreadState_SetStackProtection
    declare.argtypes = ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t
    declare(api.PyThreadState_Get(), top - size, size)


def advice(depth: int) -> str:
    """For a RecursionError that was raised so many calls deep."""
    limit, python = sys.getrecursionlimit(), "Python {}.{}".format(*sys.version_info)
    if depth < _RUNNERS_CALLS:  # It was data or source that was nested too deeply.
        return "the recursion may never end"
    if sys.version_info >= (3, 12) and depth < limit - _RUNNERS_CALLS:
        return (
            f"the recursion may never end; at {depth:,} calls deep it met {python}'s own limit on"
            " calls through built-in code such as @cache, which sys.setrecursionlimit cannot raise"
        )
    return f"the recursion may never end; at {depth:,} calls deep it met the limit of {limit:,}"
