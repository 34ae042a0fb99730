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
        self._partners: tuple[int, ...] = ()

    def share(self, *pids: int) -> None:
        if len(self._allowed) > 1 and self._partners != pids:
            self._partners = pids
            with contextlib.suppress(OSError):
                core = {kernel.current_core()}
                for pid in (0, *pids):
                    os.sched_setaffinity(pid, core)

    def move_to_shared_core(self, pid: int) -> None:
        """Move a process to the shared core. Its cell may have forked it before that was chosen."""
        if self._partners:
            with contextlib.suppress(OSError):
                os.sched_setaffinity(pid, os.sched_getaffinity(0))

    def release(self) -> None:
        if self._partners:
            self._partners = ()
            with contextlib.suppress(OSError):
                os.sched_setaffinity(0, self._allowed)
