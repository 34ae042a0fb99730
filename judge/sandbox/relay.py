"""Carry bytes both ways between a solver and a validator, while both are supervised and metered.

What each side learns does not depend on which of them the kernel runs or ends first:

- The validator gets all that the solver wrote within its limit, even after the solver has failed.
- It gets the end of that input only once the solver has ended well.
- The solver gets the end of its input when the validator closes its output, or ends.
- Writing never fails, and never waits for the other side.
"""

import select
import time
from collections.abc import Callable

from judge.sandbox.linux import proc
from judge.sandbox.linux.listening import Listening, listening
from judge.sandbox.meter import TICK
from judge.sandbox.process import Process
from judge.sandbox.raw_pipes import RawPipes

MOST_UNREAD_BYTES = 256 << 20
"""That a validator may write ahead of its solver."""
_TICKS_AT_REST = 2
_TICKS_OF_DOUBT = 200
"""A validator that could be waiting either for input or for a timer has this long to speak."""
Listener = Callable[[bytearray], object]


class Relay:
    def __init__(
        self, solver: Process, validator: Process, on_output: Listener, on_reply: Listener
    ) -> None:
        """The listeners are told of the solver's bytes and the validator's as they pass."""
        assert isinstance(solver.pipes, RawPipes) and isinstance(validator.pipes, RawPipes)
        self.solver, self.validator = solver, validator
        self._output_is_whole = False
        """The solver has ended well, and the validator is given the end of its input."""
        self._outputs, self._replies = solver.pipes, validator.pipes
        self._on_output, self._on_reply = on_output, on_reply
        self._forwarded = 0
        self._next_tick = time.monotonic() + TICK
        self._ticks_at_rest = self._ticks_of_doubt = 0
        self._validator_cpu = 0.0
        validator.pipes.let_output_end()
        validator.waits_for_partner = lambda: self._is_behind() or self._validator_waits() != "no"
        solver.waits_for_partner = self._solver_is_excused

    def run(self, accepted: int) -> None:
        """Until nothing more can change the result. A side without an ending is still running.

        `accepted` is the validator's status after which the solver's own end still matters.
        """
        solver, validator = self.solver, self.validator
        while True:
            self._pass_on_output()
            self._pass_on_replies()
            if validator.ending:
                if solver.ending or validator.ending.breach or validator.ending.status != accepted:
                    return
            elif solver.ending and not self._output_is_whole:
                if not solver.ending.status and not solver.ending.breach:
                    self._output_is_whole = True
                    validator.send(b"", last=True)
                elif self._ticks_at_rest >= _TICKS_AT_REST:
                    return
            self._wait()

    def _wait(self) -> None:
        """Pass on bytes until anything else has happened, or a tick is due."""
        running = [side for side in (self.solver, self.validator) if not side.ending]
        events, owners = select.poll(), {}
        for side in running:
            for descriptor, event in side.awaited_events().items():
                events.register(descriptor, event)
                owners[descriptor] = side
        outputs, replies = self._outputs, self._replies
        ready: list[tuple[int, int]] = []
        while (left := self._next_tick - time.monotonic()) > 0:
            ready = events.poll(left * 1000)
            only = ready[0][0] if len(ready) == 1 else None
            if only == outputs.channel and outputs.read(outputs.channel):
                self._pass_on_output()
            elif only == replies.channel and replies.read(replies.channel):
                self._pass_on_replies()
            else:
                break
            if outputs.unsent or replies.unsent:
                break
        if time.monotonic() >= self._next_tick:
            self._next_tick = time.monotonic() + TICK
            self._note_rest()
        elif ready:
            running = list(dict.fromkeys(owners[descriptor] for descriptor, _ in ready))
        for side in running:
            side.pump(wait=False)

    def _pass_on_output(self) -> None:
        """It stays in `received`, where it counts against the solver's limit."""
        if data := self._outputs.received[self._forwarded :]:
            self._forwarded += len(data)
            self._note_bytes()
            self.validator.send(data)
            self._on_output(data)

    def _pass_on_replies(self) -> None:
        replies = self._replies
        if data := replies.received:
            replies.received = bytearray()
            self._note_bytes()
            self.solver.send(data)
            self._on_reply(data)
            if len(self._outputs.unsent) > MOST_UNREAD_BYTES:
                self.validator.kill_for("channel")
        if replies.output_has_ended or self.validator.ending:
            self.solver.send(b"", last=True)

    def _note_bytes(self) -> None:
        self.solver.meter.silent_seconds = self.validator.meter.silent_seconds = 0
        self._ticks_at_rest = self._ticks_of_doubt = 0

    def _validator_waits(self) -> Listening:
        """Whether it is asleep with nothing left to read, and waits for more."""
        if self._output_is_whole or self._replies.has_unread_input():
            return "no"
        return _listening(self.validator)

    def _is_behind(self) -> bool:
        """Whether the relay has yet to pass on something, or to answer the validator."""
        has_bytes = len(self._outputs.received) > self._forwarded or self._replies.received
        cell = self.validator.cell
        # Until a cell has closed its copy of the validator's output, the end of that is not seen.
        is_starting = cell.spawns and proc.is_busy(cell.pid)
        return bool(has_bytes) or is_starting or self.validator.has_news()

    def _is_solvers_turn(self) -> bool:
        waits = self._validator_waits()
        is_sure = waits == "yes" or (waits == "perhaps" and self._ticks_of_doubt >= _TICKS_OF_DOUBT)
        # Asked second, since a validator may write and then fall asleep between the two checks.
        return is_sure and not self._is_behind()

    def _solver_is_excused(self) -> bool:
        """Whether it is asleep for want of the validator's reply."""
        if self.validator.ending or self._is_solvers_turn():
            return False
        return _listening(self.solver) != "no"

    def _note_rest(self) -> None:
        if self.validator.ending:
            return
        before, self._validator_cpu = self._validator_cpu, self.validator.meter.cpu_seconds()
        if self._validator_cpu - before < TICK / 2 and self._validator_waits() == "perhaps":
            self._ticks_of_doubt += 1
        if self.solver.ending:
            self._ticks_at_rest = self._ticks_at_rest + 1 if self._is_solvers_turn() else 0


def _listening(process: Process) -> Listening:
    cell, pids = process.cell, process.meter.pids
    if not cell.protection.has_proc:
        return "perhaps"
    if cell.spec.toolchain:
        pids = proc.family(cell.pid)[1:]
    found = listening(
        pids, process.pipes.input_name, has_background_threads=cell.spec.background_threads
    )
    return "no" if any(map(proc.is_busy, pids)) else found
