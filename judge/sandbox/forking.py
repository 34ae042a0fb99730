"""Let a game's process fork, one approved fork at a time, and watch the child as a game of its own.

The solver may tamper with the runner, so nothing that the runner says is trusted: the child's pid,
its exit status, its CPU time and its memory all come from the kernel.
"""

import contextlib
import os
import time
from collections.abc import Iterator

from msgspec.structs import replace

from judge.sandbox.fork_states import ForkEvent, ForkState, Unbranchable, advance
from judge.sandbox.inside import kernel
from judge.sandbox.linux import proc
from judge.sandbox.linux.listener import Syscall
from judge.sandbox.meter import TICK, Meter
from judge.sandbox.process import Process
from judge.sandbox.syscall_supervisor import is_plain_fork


class BranchableProcess(Process):
    """A process that can be branched."""

    _state = ForkState.PLAYING
    _child = 0
    """The pid of the latest fork; 0 if it has never forked."""

    def check_branchable(self) -> None:
        """Raise Unbranchable if a fork would share or lose any of its state."""
        pid, supervisor, pipes = self.meter.pids[-1], self.meter.supervisor, self.pipes
        pipes.drain()
        if self.ending or self._breach or pipes.lines or pipes.has_partial_line():
            raise Unbranchable("it did not wait for its reply")
        if supervisor.has_timer or supervisor.shared_bytes or self.cell.scratch.is_used():
            raise Unbranchable("it has a timer, shared memory or a scratch file")
        if len(proc.threads(pid)) != 1:
            raise Unbranchable("it has threads")
        if not set(proc.open_files(pid).values()) <= {os.devnull, *pipes.names()}:
            raise Unbranchable("it has a file open")
        self.meter.note_memory([pid])
        self.meter.last_cpu = self.meter.cpu_seconds()

    @contextlib.contextmanager
    def branch(self, order: bytes) -> Iterator["BranchableProcess"]:
        """Send the line on which it forks, allow that one fork, and hand over the child."""
        written = replace(self.pipes.written)
        self._state = advance(self._state, ForkEvent.ORDER)
        self.send(order)
        while self._state is not ForkState.WAITING_FOR_CHILD:
            if self.ending or self.pipes.lines:
                raise Unbranchable("it did not fork when told to")
            self.pump()
        child = Branch(self.meter, self._child)
        try:
            yield child
            child.stop()
        finally:
            os.close(child.handle)
        if self.pipes.has_unread_input() or self.cell.scratch.is_used():
            raise Unbranchable("a branch left something behind")
        self._state = advance(self._state, ForkEvent.CHILD_END)
        self.pipes.rewind(written)
        self._next_tick = time.monotonic() + TICK

    def _decide(self, call: Syscall) -> int | None:
        self._state = advance(self._state, self._event(call))
        if self._state is ForkState.FORKED:
            return None
        if self._state is ForkState.WAITING_FOR_CHILD:
            self._child = call.thread
        if call.name == "exit_group":
            self._measure_before_end()
        return super()._decide(call)

    def _event(self, call: Syscall) -> ForkEvent:
        if is_plain_fork(call) and call.thread == self.meter.pids[-1]:
            return ForkEvent.FORK_CALL
        if call.name == "prctl" and call.thread not in self.meter.pids:
            return ForkEvent.CHILD_REPORT
        return ForkEvent.OTHER_CALL

    def _measure_before_end(self) -> None:
        """Measure a process that has forked or is a fork, just before it ends. Afterwards /proc no
        longer shows its peak, and what `wait` reports includes its children."""
        if self._child or len(self.meter.pids) > 1:
            self.meter.note_memory(self.meter.pids[-1:])
            self.meter.last_cpu = max(self.meter.last_cpu, self.meter.cpu_seconds())
            if self.meter.last_cpu > self.meter.limits.cpu_seconds:
                self._unbranched_seconds = self.meter.user_seconds()


class Branch(BranchableProcess):
    """A child of another game's process. It is charged for all processes on its path."""

    def __init__(self, parent: Meter, pid: int) -> None:
        try:
            self.handle = kernel.open_process(pid)
        except OSError as error:
            raise Unbranchable("its fork is gone") from error
        meter = replace(parent, pids=[*parent.pids, pid], supervisor=replace(parent.supervisor))
        super().__init__(meter, self.handle)

    def _decide(self, call: Syscall) -> int | None:
        if call.thread in self.meter.pids[:-1]:
            raise Unbranchable("it did not wait for its fork")
        return super()._decide(call)

    def _send_kill(self) -> None:
        self._measure_before_end()
        with contextlib.suppress(ProcessLookupError):
            kernel.kill_process(self.handle)

    def _on_end_signal(self) -> None:
        status = proc.exit_status(self.meter.pids[-1])
        if status is None:
            raise Unbranchable("its fork vanished")
        self._conclude(status, self.meter.cpu_seconds())
