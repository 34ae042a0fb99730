"""Prepare a warm interpreter, each fork of which plays with a Python module or program."""

import _signal  # type: ignore[import-not-found]
import builtins
import contextlib
import io
import resource
import site
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from judge.languages.python.runner import breakpoints, lifetime, recursion
from judge.languages.python.runner.module import Module
from judge.languages.python.runner.program import ContestProgram, Program

_SORTED = ("SortedList", "SortedKeyList", "SortedDict", "SortedSet")


def prepare(
    options: dict[str, Any], observer: contextlib.AbstractContextManager[None] | None = None
) -> Callable[[Any], NoReturn]:
    """Do once, in the cell, all that games share and that runs none of the solution's code.

    That code will run within the `observer`.
    """
    observer = observer or contextlib.nullcontext()
    sys.path[-1:] = options["libraries"]
    for name in [name for name in sys.modules if name.partition(".")[0] == "judge"]:
        lifetime.KEPT.append(sys.modules.pop(name))
    sys.argv[:] = [options["main"]]
    sys.dont_write_bytecode = True
    # As a KeyboardInterrupt, a signal from outside would look like the solution's own crash.
    _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
    if not options["contest"]:
        recursion.allow_depth()
    _keep_the_stack()
    # New streams, since the launcher's were buffered for its own descriptors.
    sys.stdin = sys.__stdin__ = _stream(0, "r")  # type: ignore[misc]
    by_lines = options["prints_by_lines"]
    sys.stdout = sys.__stdout__ = _stream(1, "w", by_lines)  # type: ignore[misc]
    sys.stderr = sys.__stderr__ = _stream(2, "w", line_buffering=True)  # type: ignore[misc]
    site.setquit()
    for library in options["preload"]:
        with contextlib.suppress(ImportError):
            __import__(library)
    breakpoints.lead_to(breakpoints.refuse)
    if options["contest"]:
        return ContestProgram(options, observer).play
    if options["program"]:
        return Program(options, observer).play
    for name in options["files"]:
        with open(f"{options['folder']}/{name}", encoding="utf-8") as file:
            offer_sorted_containers(file.read())
    return Module(options, observer).play


def offer_sorted_containers(source: str) -> None:
    """LeetCode imports these in advance. Only a solution that names one waits for the library."""
    for name in _SORTED:
        if name in source:
            with contextlib.suppress(ImportError):
                setattr(builtins, name, getattr(__import__("sortedcontainers"), name))


def _keep_the_stack() -> None:
    set_rlimit = resource.setrlimit

    def set_rlimit_but_for_the_stack(kind: int, limits: tuple[int, int], /) -> None:
        if kind != resource.RLIMIT_STACK:  # Contest code raises it; it is large already.
            set_rlimit(kind, limits)

    resource.setrlimit = set_rlimit_but_for_the_stack


def _stream(descriptor: int, mode: str, line_buffering: bool = False) -> Any:
    """Buffered as a pipe is, although the descriptor is not one until a game starts."""

    class Pipe(io.FileIO):
        def seekable(self) -> bool:
            return False

    raw = Pipe(descriptor, mode, closefd=False)
    buffer = io.BufferedReader(raw) if mode == "r" else io.BufferedWriter(raw)
    errors = "backslashreplace"
    return io.TextIOWrapper(buffer, "utf-8", errors, line_buffering=line_buffering)
