"""Keep a worker and its solver on one core for the length of a task.

They take turns, so they lose nothing by it, and waking a sleeping core costs more than a turn does.
The core is the one that the kernel has just chosen, so a busy machine still spreads its work.
"""

import contextlib
import os

from judge.sandbox.inside import kernel


class Cores:
    def __init__(self) -> None:
        self._allowed = os.sched_getaffinity(0) if kernel.LINUX else set()
        self._partner: int | None = None

    def share(self, pid: int) -> None:
        if len(self._allowed) > 1 and self._partner != pid:
            self._partner = pid
            with contextlib.suppress(OSError):
                core = {kernel.current_core()}
                os.sched_setaffinity(0, core)
                os.sched_setaffinity(pid, core)

    def release(self) -> None:
        if self._partner is not None:
            self._partner = None
            with contextlib.suppress(OSError):
                os.sched_setaffinity(0, self._allowed)
