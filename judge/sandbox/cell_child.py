"""Start a process in a cell."""

import contextlib
import os
import signal
from collections.abc import Iterator
from typing import Any

from judge.core.files import MEGABYTE
from judge.core.limits import Limits
from judge.sandbox.cell import Cell, SandboxSpec
from judge.sandbox.forking import BranchableProcess
from judge.sandbox.linux import policy
from judge.sandbox.linux.listener import Syscall
from judge.sandbox.meter import Meter
from judge.sandbox.pipes import KEPT, Pipes
from judge.sandbox.syscall_supervisor import (
    MOST_CREATIONS,
    MOST_CREATIONS_OF_MANY_FILES,
    MOST_TOOLCHAIN_CREATIONS,
    SyscallSupervisor,
)


class CellChild(BranchableProcess):
    """A child of the cell, which reports how it ended."""

    def _decide(self, call: Syscall) -> int | None:
        pids = self.meter.pids
        if self.cell.spec.toolchain and call.name in policy.EXECS and call.thread not in pids:
            pids.append(call.thread)
        if self.cell.spec.scripted and call.name in policy.PERMISSIONS:
            # Done for it, since a real `chmod` could reach any file of the user's.
            self.cell.scratch.make_runnable()
        return super()._decide(call)

    def _send_kill(self) -> None:
        self._measure_before_end()
        with contextlib.suppress(ProcessLookupError):
            os.kill(self.meter.pids[0], signal.SIGKILL)

    def _on_end_signal(self) -> None:
        status, cpu_seconds, peak_kb = self.cell.outcome()
        if self._child:  # The kernel's figures include those of its branches.
            self._conclude(status, self.meter.last_cpu)
            return
        self.meter.peak_kb = max(self.meter.peak_kb, peak_kb)
        self._conclude(status, cpu_seconds - self.meter.free_seconds)


@contextlib.contextmanager
def start(
    cell: Cell,
    command: Any,
    limits: Limits,
    *,
    starting: bool = False,
    pipes: Pipes | None = None,
    further_stream: int | None = None,
) -> Iterator[CellChild]:
    """Start a process. One that is `starting` is not charged until `meter.start()`.

    `further_stream` becomes its descriptor 3.
    If the block raises, processes may be left in the cell, and the caller must close it.
    """
    spec = cell.spec
    pipes = pipes or Pipes(limits.output_kb * 1024, 32 * KEPT if spec.toolchain else KEPT)
    supervisor = SyscallSupervisor(
        memory_bytes=limits.memory_mb * MEGABYTE,
        toolchain=spec.toolchain,
        scripted=spec.scripted,
        may_limit_cpu=cell.protection.separate_user,
        most_creations=_most_creations(spec),
    )
    cell.is_dirty = True  # Until the process is known to have ended.
    try:
        further = [] if further_stream is None else [further_stream]
        pid = cell.start(command, limits, [*pipes.far_ends, *further])
        process = CellChild(
            Meter(cell, limits, pipes, supervisor, [pid], starting), cell.socket.descriptor
        )
        yield process
        process.stop()
        cell.is_dirty = spec.toolchain  # What a toolchain has started may still be running.
    finally:
        pipes.close()


def _most_creations(spec: SandboxSpec) -> int:
    if spec.many_files:
        return MOST_CREATIONS_OF_MANY_FILES
    return MOST_TOOLCHAIN_CREATIONS if spec.toolchain else MOST_CREATIONS
