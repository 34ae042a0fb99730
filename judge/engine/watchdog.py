"""Turn a referee that raises or hangs into the judge's own failure."""

import os
import signal
import time
import traceback
from types import FrameType, TracebackType

from judge.core.errors import JudgeError
from judge.problems.base import WrongAnswer

SECONDS = 10
_LOOKS = 4
_ASLEEP = 0.001


class RefereeError(JudgeError):
    pass


class _Hung(BaseException):
    """Not an Exception, so that a referee's own `except Exception` does not swallow it."""


class Watchdog:
    """Wrap each use of a problem's code in `with watchdog:`. For a worker's main thread only.

    It counts CPU time and time asleep, so a referee does not hang by being on a busy machine.
    """

    def __init__(self) -> None:
        signal.signal(signal.SIGALRM, self._look)
        self._cpu = self._spent = 0.0

    def __enter__(self) -> None:
        self._cpu, self._spent = time.process_time(), 0
        signal.setitimer(signal.ITIMER_REAL, SECONDS / _LOOKS, SECONDS / _LOOKS)

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        signal.setitimer(signal.ITIMER_REAL, 0)
        if isinstance(error, _Hung):
            raise RefereeError(f"the referee did not return within {SECONDS} s") from None
        if isinstance(error, Exception | SystemExit) and not isinstance(error, WrongAnswer):
            frame = traceback.extract_tb(trace)[-1]
            raise RefereeError(
                f"the referee raised {type(error).__name__}: {error}"
                f" ({os.path.basename(frame.filename)}, line {frame.lineno})"
            ) from error

    def _look(self, number: int, frame: FrameType | None) -> None:
        cpu = time.process_time()
        worked, self._cpu = cpu - self._cpu, cpu
        self._spent += SECONDS / _LOOKS if worked < _ASLEEP else worked
        if self._spent > 1.2 * SECONDS:
            os._exit(1)  # It would not be interrupted. The scheduler notices that the worker died.
        if self._spent > 0.9 * SECONDS:
            raise _Hung
