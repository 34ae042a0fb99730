"""Start a process in a cell."""

import contextlib
import os
import signal
from collections.abc import Iterator
from typing import Any

from judge.core.files import MEGABYTE
from judge.core.limits import Limits
from judge.sandbox.cell import Cell
from judge.sandbox.forking import Forking
from judge.sandbox.linux import policy
from judge.sandbox.linux.listener import Call
from judge.sandbox.meter import Meter
from judge.sandbox.pipes import KEPT, Pipes
from judge.sandbox.syscall_supervisor import MOST_CREATIONS_OF_MANY_FILES, SyscallSupervisor


class Root(Forking):
    """A child of the cell, which reports how it ended."""

    def _decide(self, call: Call) -> int | None:
        pids = self.meter.pids
        if self.cell.habitat.toolchain and call.name in policy.EXECS and call.thread not in pids:
            pids.append(call.thread)
        if self.cell.habitat.scripted and call.name in policy.PERMISSIONS:
            self.cell.scratch.make_runnable()  # The call itself could reach any file of the user's.
        return super()._decide(call)

    def _send_kill(self) -> None:
        self._take_last_look()
        with contextlib.suppress(ProcessLookupError):
            os.kill(self.meter.pids[0], signal.SIGKILL)

    def _on_end_signal(self) -> None:
        status, cpu_seconds, peak_kb = self.cell.outcome()
        if self._child:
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
) -> Iterator[Root]:
    """Fork a process. One that is `starting` is not charged until `meter.start()`.

    `further_stream` becomes its descriptor 3.
    If the block raises, processes may be left in the cell, and the caller must close it.
    """
    habitat = cell.habitat
    pipes = pipes or Pipes(limits.output_kb * 1024, 32 * KEPT if habitat.toolchain else KEPT)
    conduct = SyscallSupervisor(
        limits.memory_mb * MEGABYTE, habitat.toolchain, cell.protection.separate_user
    )
    if habitat.many_files:
        conduct.most_creations = MOST_CREATIONS_OF_MANY_FILES
    cell.spoilt = True
    conduct.scripted = cell.habitat.scripted
    try:
        further = [] if further_stream is None else [further_stream]
        pid = cell.start(command, limits, [*pipes.far_ends, *further])
        process = Root(Meter(cell, limits, pipes, conduct, [pid], starting), cell.link.descriptor)
        yield process
        process.stop()
        cell.spoilt = habitat.toolchain
    finally:
        pipes.close()
