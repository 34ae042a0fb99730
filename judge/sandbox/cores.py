"""Keep a worker and its solver on one core for the length of a task.

They take turns, so they lose nothing by it, and waking a sleeping core costs more than a turn does.
The core is the one that the kernel has just chosen, so a busy machine still spreads its work.
"""

import contextlib
import os

from judge.sandbox.inside import kernel


def move(pid: int, cores: set[int]) -> None:
    with contextlib.suppress(OSError):
        os.sched_setaffinity(pid, cores)


class Cores:
    def __init__(self) -> None:
        self.allowed = os.sched_getaffinity(0) if kernel.LINUX else set()
        self._partners: tuple[int, ...] = ()

    def share(self, *pids: int) -> None:
        if len(self.allowed) > 1 and self._partners != pids:
            self._partners = pids
            with contextlib.suppress(OSError):
                core = {kernel.current_core()}
                for pid in (0, *pids):
                    os.sched_setaffinity(pid, core)

    def move_to_shared_core(self, pid: int) -> None:
        """For a process that has started elsewhere, or before that core was chosen."""
        if self._partners:
            move(pid, os.sched_getaffinity(0))

    def release(self) -> None:
        if self._partners:
            self._partners = ()
            move(0, self.allowed)
