"""The runner of `judge run --debug`: pdb, on what the judge passes on from the terminal."""

import itertools
import linecache
import os
import pdb
import signal
import sys
from collections.abc import Callable
from types import FrameType, TracebackType
from typing import Any, NoReturn, TextIO

from judge.core.observation import DESCRIPTOR, LEFT_DEBUGGER
from judge.languages.python.runner import breakpoints, diagnosis, lifetime, main


def prepare(options: dict[str, Any]) -> Callable[[Any], NoReturn]:
    sources = {}
    for name in options["files"]:
        with open(f"{options['folder']}/{name}", encoding="utf-8") as file:
            sources[name] = file.read()
        # Own files are compiled under names that lead nowhere from the working folder.
        linecache.cache[name] = (0, None, sources[name].splitlines(keepends=True), name)
    return main.prepare(options, _Session(sources, is_program=options["program"]))


class _Session:
    """The context in which the solution's code runs under the debugger."""

    def __init__(self, sources: dict[str, str], *, is_program: bool) -> None:
        self._sources, self._is_program = sources, is_program

    def __enter__(self) -> None:
        typed = open(DESCRIPTOR, encoding="utf-8", errors="replace", closefd=False)
        if not self._is_program:
            sys.stdin = typed
        self._debugger = _Debugger(typed, self._sources)
        breakpoints.lead_to(self._stop)
        signal.signal(signal.SIGINT, self._interrupt)

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        sys.settrace(None)
        if error is None or isinstance(error, SystemExit | SyntaxError):
            return
        if where := diagnosis.locate(error, self._sources)[2]:
            self._debugger.message(f"{where}\n{diagnosis.cause(error)}")
            self._debugger.examine(trace)

    def _stop(self, *, header: str | None = None, **_: object) -> None:
        if header:
            self._debugger.message(header)
        self._debugger.set_trace(sys._getframe(1))

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        """It writes past `sys.stderr`, which the interrupted code may be using."""
        if self._debugger.is_asking:
            os.write(2, f"\n{self._debugger.prompt}".encode())
            return
        while frame and not self._debugger.is_own(frame):
            frame = frame.f_back
        if frame:
            os.write(2, b"\nstopped; Ctrl-C again ends the game\n")
            self._debugger.stop_in(frame)


class _Debugger(pdb.Pdb):
    def __init__(self, typed: TextIO, sources: dict[str, str]) -> None:
        super().__init__(stdin=typed, stdout=sys.stderr, nosigint=True, readrc=False)
        self._sources = sources
        self._has_crashed = self.is_asking = False

    def examine(self, trace: TracebackType | None) -> None:
        self.message("post-mortem: the variables are as they were at the crash; q leaves")
        self._has_crashed = True
        self.reset()
        self.interaction(None, trace)

    def stop_in(self, frame: FrameType) -> None:
        self.set_trace(frame)
        self.set_next(frame)  # Not within a library that it has called.

    def cmdloop(self, intro: object = None) -> None:
        self.is_asking = True
        try:
            super().cmdloop(intro)
        finally:
            self.is_asking = False

    def set_quit(self) -> None:
        """pdb would raise an exception, which the solution could catch."""
        if not self._has_crashed:
            self.message(LEFT_DEBUGGER)
            lifetime.end(1)

    def do_quit(self, arg: str) -> bool:
        self.set_quit()
        return True

    do_q = do_exit = do_quit

    def stop_here(self, frame: FrameType) -> bool:
        """Not in the runner, nor in a library that the runner has called."""
        caller: FrameType | None = frame
        while caller and not self.is_own(caller) and not _is_runners(caller):
            caller = caller.f_back
        return caller is not None and self.is_own(caller) and super().stop_here(frame)

    def get_stack(self, f: FrameType | None, t: TracebackType | None) -> tuple[list[Any], int]:
        """Without the runner's frames, and after a crash at the solution's own line."""
        stack, _ = super().get_stack(f, t)
        from_first_own = itertools.dropwhile(lambda step: not self.is_own(step[0]), stack)
        kept = [step for step in from_first_own if not _is_runners(step[0])] or stack
        own = [at for at, (frame, _) in enumerate(kept) if self.is_own(frame)]
        return kept, own[-1] if own and f is None else len(kept) - 1

    def is_own(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename in self._sources

    def canonic(self, filename: str) -> str:
        return filename if filename in self._sources else super().canonic(filename)

    def lookupmodule(self, filename: str) -> str | None:
        for name in self._sources:
            if filename in (name, os.path.basename(name)):
                return name
        return super().lookupmodule(filename)


def _is_runners(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith("judge.")
