"""Measure a game against its limits.

Wall time is CPU time plus the time for which the solver was seen asleep while the judge awaited it.
So the judge's own thinking, and waiting for a core on a busy machine, cost the solver nothing.
"""

import contextlib
import os
import signal
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from judge.core.files import MEGABYTE
from judge.core.limits import Limits
from judge.sandbox import host
from judge.sandbox.cell import Cell
from judge.sandbox.ending import CPU_GRACE, Breach
from judge.sandbox.linux import proc
from judge.sandbox.pipes import Pipes
from judge.sandbox.syscall_supervisor import MOST_THREADS, SyscallSupervisor

TICK = 0.01
START_UP_SECONDS = 10
_SILENT_SECONDS = 0.05
_SILENT_SECONDS_AMONG_THREADS = 0.25
_STOPS = {signal.SIGSTOP, signal.SIGTSTP, signal.SIGTTIN, signal.SIGTTOU}
_STARVED_AFTER = 50
"""In multiples of the wall limit, plus a minute: a host this slow has failed."""


class Meter(Struct):
    cell: Cell
    limits: Limits
    pipes: Pipes
    supervisor: SyscallSupervisor
    pids: list[int]
    """All processes that the game is charged for. The last is the one that is playing."""
    starting: bool = False
    """The runtime has not said yet that it is ready."""
    free_seconds: float = 0
    """The CPU time of the runtime's start, which is not charged."""
    peak_kb: int = 0
    asleep_seconds: float = 0
    silent_seconds: float = 0
    """For how long it has been asleep without writing a line."""
    watched_seconds: float = 0
    """The time of all ticks so far."""
    disk_seconds: float = 0
    """For how long it has waited for the disk since it made a file."""
    last_cpu: float = 0
    suspected: Breach | None = None
    """The hopeless wait that the previous sample found."""
    disk_was_full: bool = False
    """At some sample, after it had begun to make files."""

    @property
    def process_info(self) -> Any:
        """The module that measures processes on this host."""
        if self.cell.protection.has_proc:
            return proc
        from judge.sandbox import portable

        return portable

    def cpu_seconds(self) -> float:
        return float(sum(map(self.process_info.cpu_seconds, self.pids))) - self.free_seconds

    def user_seconds(self) -> float:
        """CPU time without the kernel's share, in which lie the costs of branching."""
        return sum(proc.cpu_seconds(pid, user_only=True) for pid in self.pids)

    def start(self) -> None:
        """The runtime has started up; what it has used so far is not the solver's."""
        self.free_seconds += self.cpu_seconds()
        self.starting, self.asleep_seconds, self.last_cpu = False, 0, 0
        self.supervisor.refused, self.supervisor.largest_request = "", 0

    def note_memory(self, pids: list[int]) -> None:
        self.peak_kb = max(self.peak_kb, *map(self.process_info.peak_kb, pids))

    def tick(self, waits_for_judge: Callable[[], bool]) -> Breach | None:
        """Take one sample, and return the reason to kill the process, if there is one."""
        if self.cell.spec.scripted and self.cell.protection.has_proc:
            self._note_family()
        limits, cpu = self.limits, self.cpu_seconds()
        slack = START_UP_SECONDS if self.starting else 0
        self.note_memory(self.pids)
        self.watched_seconds += TICK
        worked, self.last_cpu = cpu - self.last_cpu, max(cpu, self.last_cpu)
        busy = any(map(self.process_info.is_busy, self.pids))
        awaited = not waits_for_judge()  # Asked second: it may write a line and then sleep.
        idle = awaited and not busy
        if busy and self.supervisor.creations and any(map(proc.waits_for_disk, self.pids)):
            self.disk_seconds += TICK
        if idle and self._is_stopped_from_outside():
            self.cell.resume()
            self.silent_seconds = 0
        elif idle:
            rest = TICK if self.cell.protection.has_proc else max(0, TICK - worked)
            self.asleep_seconds += rest
            self.silent_seconds += rest
        elif not self.cell.spec.background_threads:
            self.silent_seconds = 0
        if breach := self.excess():
            return breach
        if cpu > limits.cpu_seconds * CPU_GRACE + slack:
            return "cpu"
        wall = limits.wall_seconds + slack
        if self.asleep_seconds > wall / 2 and cpu + self.asleep_seconds > wall:
            return "cpu" if cpu > limits.cpu_seconds else "wall"
        if self.watched_seconds > 60 + _STARVED_AFTER * max(
            limits.wall_seconds, limits.cpu_seconds
        ):
            return "wall" if self.disk_seconds > self.watched_seconds / 2 else "starved"
        # One sample could be taken just after the solver has written a line and begun to wait for
        # the reply. So a wait counts only if two samples find it, with no CPU time between them.
        earlier = self.suspected
        self.suspected = self._hopeless_wait() if awaited else None
        if earlier and earlier == self.suspected and worked <= 0:
            return earlier
        return self._unsupervised_excess()

    def excess(self) -> Breach | None:
        """The limit on space that has been passed, if any."""
        if self.peak_kb > self.limits.memory_mb * 1024:
            return "memory"
        if self.may_have_files():
            self.disk_was_full = self.disk_was_full or host.is_full(self.cell.scratch.path)
            used = self.cell.scratch.size() + self._deleted_but_open()
            if used > self.cell.spec.scratch_mb * MEGABYTE:
                return "scratch"
        return self.output_excess()

    def may_have_files(self) -> bool:
        return (
            bool(self.supervisor.creations)
            or self.cell.scratch.is_filled
            or not self.cell.protection.supervised
        )

    def output_excess(self) -> Breach | None:
        """The limit on output that has been passed, if any."""
        pipes = self.pipes
        if pipes.line_too_long:
            return "line"
        if pipes.written.channel > pipes.limit:
            return "channel"
        return "printed" if pipes.written.printed > pipes.limit else None

    def _note_family(self) -> None:
        """A script is charged for all that it has started, together."""
        family = proc.family(self.cell.pid)[1:]
        self.pids += [pid for pid in family if pid not in self.pids]
        self.peak_kb = max(self.peak_kb, sum(map(proc.resident_kb, family)))

    def _has_stopped_itself(self) -> bool:
        return bool(self.supervisor.own_signals & _STOPS) and self.process_info.is_stopped(
            self.pids[-1]
        )

    def _is_stopped_from_outside(self) -> bool:
        """The cell counts too: while it is stopped, the end of a game is not reported."""
        stopped = any(map(self.process_info.is_stopped, (self.cell.pid, *self.pids)))
        return stopped and not self._has_stopped_itself()

    def _deleted_but_open(self) -> int:
        sizes = {}
        for handle, target in proc.open_files(self.pids[-1]).items():
            # A file in memory can only be the input that the judge gave it.
            if target.endswith(" (deleted)") and not target.startswith("/memfd:"):
                with contextlib.suppress(OSError):
                    status = os.stat(handle)
                    sizes[status.st_ino] = status.st_size
        return sum(sizes.values())

    def _unsupervised_excess(self) -> Breach | None:
        polled = self.cell.protection.has_proc and not self.cell.protection.supervised
        if polled and len(proc.threads(self.pids[-1])) > MOST_THREADS:
            return "threads"
        return None

    def _hopeless_wait(self) -> Breach | None:
        """A wait that cannot end before the wall limit does, so that it need not be sat out."""
        spec, protection = self.cell.spec, self.cell.protection
        needed = _SILENT_SECONDS_AMONG_THREADS if spec.background_threads else _SILENT_SECONDS
        if (
            self.silent_seconds < needed
            or self.starting
            or spec.toolchain
            or not protection.has_proc
        ):
            return None
        if self._has_stopped_itself():
            return "stopped"
        waits = proc.waits(self.pids[-1], self.pipes.input_name, self.limits.wall_seconds)
        if self.supervisor.has_timer or self.pipes.has_unread_input():
            return None
        if "input" in waits and (all(waits) or spec.background_threads):
            return "input"
        if waits and all(waits) and protection.supervised:
            return "sleep" if "sleep" in waits else "forever"
        return None
