"""One game's process, from the worker's side: a source of lines, and at last an `Ending`.

Every line that the process wrote is handed over before its ending is, whatever the order in which
the kernel reported them. Nothing here blocks on the process.
"""

import contextlib
import os
import select
import signal
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from msgspec.structs import replace

from judge.sandbox import host
from judge.sandbox.ending import Breach, Ending
from judge.sandbox.launcher import SandboxError
from judge.sandbox.linux.listener import Syscall
from judge.sandbox.meter import TICK, Meter
from judge.sandbox.pipes import OutputRecord

_TICKS_TO_DIE = 6000
_SECONDS_TO_SETTLE = 0.0001
_SENT_BY_PROCESSES = {
    signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGKILL, signal.SIGTERM,
    signal.SIGUSR1, signal.SIGUSR2,
}  # fmt: skip
"""Signals that no mistake in a program causes."""


class Process(ABC):
    def __init__(self, meter: Meter, end_signal: int) -> None:
        self.meter = meter
        self.cell = meter.cell
        self.pipes = meter.pipes
        self.ending: Ending | None = None
        self._end_signal = end_signal
        self._breach: Breach | None = None
        self._killed = False
        self._unbranched_seconds: float | None = None
        self._next_tick = time.monotonic() + TICK
        self.waits_for_partner: Callable[[], bool] | None = None
        """Whether another process has the turn, so that this one's sleep is not held against it."""
        self.waits_for_person = False
        """It is in a debugger, so no sleep is held against it."""
        self.each_tick: Callable[[], object] | None = None
        self.may_be_killed: Callable[[], bool] | None = None
        """Can put off a kill. It is asked at each tick, until it returns True."""
        listeners = [self.cell.listener.descriptor] if self.cell.listener else []
        self._sources = [self.pipes.channel, self.pipes.errors, end_signal, *listeners]
        self._poll = select.poll()
        for descriptor in self._sources:
            self._poll.register(descriptor, select.POLLIN)

    def send(self, data: bytes | bytearray, *, last: bool = False) -> None:
        if self.ending is None:
            self.pipes.send(data, last=last)

    def send_signal(self, number: int) -> None:
        """Its death by this signal is then not blamed on the host."""
        self.meter.supervisor.own_signals |= {number}
        with contextlib.suppress(ProcessLookupError):
            os.kill(self.meter.pids[0], number)

    def awaited_events(self) -> dict[int, int]:
        """By descriptor, the events of `poll` after which `pump` has something to do."""
        writing = {self.pipes.input: select.POLLOUT} if self.pipes.unsent else {}
        return dict.fromkeys(self._sources, select.POLLIN) | writing

    def wait(self) -> Ending:
        while self.ending is None:
            self.pump()
        return self.ending

    def read_line(self, most_ticks: int | None = None) -> bytes | None:
        """The next line that is not blank, or None once the process has ended and none is left."""
        deadline = time.monotonic() + most_ticks * TICK if most_ticks else None
        while not self.pipes.lines and self.ending is None:
            if deadline and time.monotonic() > deadline:
                break
            self.pump()
        self.meter.silent_seconds = 0
        return self.pipes.lines.popleft() if self.pipes.lines else None

    def begin_game(self) -> None:
        """In a series: forget what earlier games printed or tried. Time and memory add up."""
        self.pipes.drain()
        self.pipes.written = OutputRecord()
        self.pipes.unclaimed.clear()
        self.meter.supervisor.refused, self.meter.supervisor.largest_request = "", 0

    def is_as_new(self) -> bool:
        """Whether it has left nothing with the kernel that a later game could meet."""
        supervisor, pipes = self.meter.supervisor, self.pipes
        if self._killed or supervisor.has_timer or supervisor.shared_bytes or supervisor.creations:
            return False
        has_said_more = pipes.lines or pipes.has_partial_line()
        return not (has_said_more or pipes.has_unread_input() or self.cell.scratch.is_used())

    def snapshot(self, status: int = -signal.SIGKILL) -> Ending:
        """The ending of a game that ends here, while the process plays on for others."""
        self.pipes.drain()
        if not (peak_kb := self.meter.process_info.peak_kb(self.meter.pids[-1])):
            return self.stop()  # It has died, and only its ending tells how much memory it held.
        self.meter.peak_kb = max(self.meter.peak_kb, peak_kb)
        facts = self._facts(0, self.meter.cpu_seconds())
        over = facts.cpu_seconds > self.meter.limits.cpu_seconds
        breach = self._breach or self.meter.excess() or ("cpu" if over else None)
        return replace(facts, status=status, breach=breach)

    def stop(self) -> Ending:
        """Kill it unless it has ended."""
        for _ in range(_TICKS_TO_DIE):
            if self.ending:
                return self.ending
            self._kill()
            self.pump()
        raise SandboxError("a killed solver does not go away")

    def pump(self, *, wait: bool = True) -> None:
        """Handle the next events: output, a system call, or its end. Waits one tick at most."""
        pipes, seconds = self.pipes, self._next_tick - time.monotonic()
        if seconds <= 0:
            self._tick()
            if pipes.lines and not self._killed:
                return
            seconds = max(0, self._next_tick - time.monotonic())
        writing = pipes.input if pipes.unsent else None
        if writing:
            self._poll.register(writing, select.POLLOUT)
        events = self._poll.poll(seconds * 1000 if wait else 0)
        if writing:
            self._poll.unregister(writing)
        for descriptor, _ in events:
            if descriptor == self._end_signal:
                self._on_end_signal()
                return
        for descriptor, event in events:
            if descriptor == writing:
                pipes.send()
            elif descriptor == pipes.channel or descriptor == pipes.errors:
                pipes.read(descriptor)
                if breach := self.meter.output_excess():
                    self.kill_for(breach)
                if descriptor == pipes.channel and pipes.output_has_ended:
                    self._sources.remove(descriptor)
                    self._poll.unregister(descriptor)
            elif event & select.POLLIN:
                self._supervise()

    def _tick(self) -> None:
        """Take a sample. Reading its output may have just woken it, so it first gets a moment
        to fall asleep again. Otherwise a solver could hide its sleep by printing."""
        self._next_tick = max(self._next_tick, time.monotonic() - TICK / 2) + TICK
        if self.each_tick:
            self.each_tick()
        if not self._killed and not self._waits_for_judge():
            time.sleep(_SECONDS_TO_SETTLE)
        if not self._killed:
            self.kill_for(self.meter.tick(self._waits_for_judge))

    def has_news(self) -> bool:
        """Whether `pump` has something to do now."""
        return any(event & select.POLLIN for _, event in self._poll.poll(0))

    def _waits_for_judge(self) -> bool:
        """Whether a line, a system call or its end has yet to be dealt with."""
        pipes, unsent = self.pipes, len(self.pipes.unsent)
        if unsent:
            pipes.send()
        pipes.read(pipes.channel)
        pipes.read(pipes.errors)
        if self.waits_for_person or (self.waits_for_partner and self.waits_for_partner()):
            return True
        ready = {descriptor for descriptor, event in self._poll.poll(0) if event & select.POLLIN}
        has_input = len(pipes.unsent) < unsent
        return bool(pipes.lines or has_input or ready - {pipes.channel, pipes.errors})

    def kill_for(self, breach: Breach | None) -> None:
        if breach and not self._breach:
            self._breach = breach
        if self._breach:
            self._kill()

    def _kill(self) -> None:
        if not self._killed and (self.may_be_killed is None or self.may_be_killed()):
            self._killed = True
            self._send_kill()

    def _supervise(self) -> None:
        listener = self.cell.listener
        if listener and (call := listener.receive()):
            is_the_cells = call.thread == self.cell.pid  # The cell runs only the judge's code.
            listener.answer(call, None if is_the_cells else self._decide(call))

    def _decide(self, call: Syscall) -> int | None:
        if call.name == "exit_group" and self.meter.supervisor.creations:
            self._breach = self._breach or self.meter.excess()
        return self.meter.supervisor.decide(call)

    def _conclude(self, status: int, cpu_seconds: float) -> None:
        self.pipes.drain()
        self._breach = self._breach or self.meter.excess()
        if not self._breach and cpu_seconds > self.meter.limits.cpu_seconds:
            self._breach = "cpu"
        if status == 0 and not self._breach:
            self.pipes.end_last_line()
        self.ending = self._facts(status, cpu_seconds)

    def _facts(self, status: int, cpu_seconds: float) -> Ending:
        supervisor = self.meter.supervisor
        return Ending(
            status=status,
            breach=self._breach,
            cpu_seconds=max(0, cpu_seconds),
            unbranched_seconds=self._unbranched_seconds,
            memory_mb=self.meter.peak_kb / 1024,
            refused=supervisor.refused,
            asked_too_much=supervisor.largest_request > supervisor.memory_bytes,
            printed=self.pipes.written.excerpt(),
            last_printed=self.pipes.unclaimed.decode(errors="replace"),
            host_fault=self._host_fault(status),
            small_stack=host.small_stack(),
        )

    def _host_fault(self, status: int) -> str:
        meter = self.meter
        ended_by_us = self._killed and status == -signal.SIGKILL
        failed = status not in self.cell.spec.normal_statuses
        if failed and not ended_by_us and not self._breach:
            if low := host.low_limits(meter.limits, self.cell.spec.scratch_mb):
                return low[0]
            if -status in _SENT_BY_PROCESSES - meter.supervisor.own_signals:
                return f"something outside the judge ended it with {signal.Signals(-status).name}"
        if self._breach == "scratch" or not meter.may_have_files():
            return ""
        if meter.disk_was_full or (failed and self.cell.scratch.is_used() and not self._has_room()):
            return host.no_room()
        return ""

    def _has_room(self) -> bool:
        """A compiler may use far more space than it usually needs. So all of that has to be free
        only if it has complained of a full disk."""
        complained = "space left on device" in self.pipes.written.excerpt()
        wanted_mb = self.cell.spec.scratch_mb if complained else host.LEAST_ROOM_MB
        return host.has_room(os.path.dirname(self.cell.scratch.path), wanted_mb)

    @abstractmethod
    def _send_kill(self) -> None: ...

    @abstractmethod
    def _on_end_signal(self) -> None:
        """Learn how it ended, and `_conclude`."""
