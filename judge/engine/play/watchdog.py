"""Turn a referee that raises or hangs into the judge's own failure."""

import os
import signal
import time
import traceback
from pathlib import Path
from types import FrameType, TracebackType

from judge.core import shipped
from judge.core.decision_tree import NotOneTree
from judge.core.errors import JudgeError
from judge.problems.base import WrongAnswer

SECONDS = 10
_CHECKS = 10
_SECONDS_IF_ASLEEP = 0.001
"""A referee that uses less CPU time between two checks is taken to be asleep."""
_CALLERS = tuple(shipped.PACKAGE / folder for folder in ("engine/play", "core", "problems"))


class RefereeError(JudgeError):
    pass


class _Hung(BaseException):
    """Not an Exception, so that a referee's own `except Exception` does not swallow it."""


class Watchdog:
    """Wrap each use of a problem's code in `with watchdog:`. For a worker's main thread only.

    It counts CPU time and time asleep, so a referee does not hang by being on a busy machine.
    """

    def __init__(self) -> None:
        self._inside = False
        self._cpu: float | None = None
        self._spent = 0.0
        signal.signal(signal.SIGALRM, self._check)
        signal.setitimer(signal.ITIMER_REAL, SECONDS / _CHECKS, SECONDS / _CHECKS)

    def __enter__(self) -> None:
        self._inside, self._cpu = True, None

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._inside = False
        if error is None or isinstance(error, WrongAnswer | NotOneTree):
            return
        if isinstance(error, _Hung):
            raise RefereeError(f"the referee did not return within {SECONDS} s") from None
        if isinstance(error, Exception | SystemExit):
            frame = traceback.extract_tb(trace)[-1]
            cause = f"{type(error).__name__}: {error}"
            if Path(frame.filename).parent in _CALLERS:
                raise RefereeError(f"the referee does not fit its interface: {cause}") from error
            place = f"{Path(frame.filename).name}, line {frame.lineno}"
            raise RefereeError(f"the referee raised {cause} ({place})") from error

    def _check(self, number: int, frame: FrameType | None) -> None:
        if not self._inside:
            return
        before, self._cpu = self._cpu, time.process_time()
        if before is None:
            self._spent = 0
        elif self._cpu - before < _SECONDS_IF_ASLEEP:
            self._spent += SECONDS / _CHECKS
        else:
            self._spent += self._cpu - before
        if self._spent > 1.5 * SECONDS:
            os._exit(1)  # It has swallowed `_Hung`. The scheduler notices that the worker died.
        if self._spent > 0.95 * SECONDS:
            raise _Hung
