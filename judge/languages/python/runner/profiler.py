"""The runner of `judge run --profile`: each game appends a line on its own files' functions."""

import cProfile
import json
import os
import signal
from collections.abc import Callable
from types import CodeType
from typing import Any, NoReturn

from judge.core.observation import DESCRIPTOR
from judge.languages.python.runner import main


def prepare(options: dict[str, Any]) -> Callable[[Any], NoReturn]:
    return main.prepare(options, _Profiling(set(options["files"])))


class _Profiling:
    """The context in which the solution's code is profiled."""

    def __init__(self, files: set[str]) -> None:
        self._files = files

    def __enter__(self) -> None:
        self._profile = cProfile.Profile()
        signal.signal(signal.SIGPROF, self._end_early)
        self._profile.enable()

    def __exit__(self, *_: object) -> None:
        signal.signal(signal.SIGPROF, signal.SIG_IGN)
        self._profile.disable()
        rows = [
            (code.co_filename, code.co_firstlineno, _name(code), *_figures(entry))
            for entry in self._profile.getstats()
            if isinstance(code := entry.code, CodeType) and code.co_filename in self._files
        ]
        os.write(DESCRIPTOR, f"{json.dumps(rows)}\n".encode())

    def _end_early(self, *_: object) -> NoReturn:
        """The judge is about to kill the process."""
        self.__exit__()
        os._exit(1)


def _name(code: CodeType) -> str:
    return str(getattr(code, "co_qualname", code.co_name)).replace("<locals>.", "")


def _figures(entry: Any) -> tuple[int, float, float]:
    """A built-in function's time goes to its caller, which is what the author can change."""
    built_in = sum(call.inlinetime for call in entry.calls or () if isinstance(call.code, str))
    return entry.callcount, entry.inlinetime + built_in, entry.totaltime
