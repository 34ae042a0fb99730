"""Carry lines between one solver and its referees, and write down each game as it ends."""

import signal
from collections.abc import Mapping
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from judge.core import protocol
from judge.core.limits import Limits
from judge.core.results import Game, Turn
from judge.core.signature import Atom
from judge.core.verdicts import Verdict
from judge.engine import lines
from judge.engine.table import Seat, Table
from judge.engine.tasks import Outcome, Play
from judge.engine.verdict import Ruling, decide
from judge.engine.watchdog import Watchdog
from judge.languages.registry import get_language
from judge.problems.base import Problem
from judge.sandbox import root
from judge.sandbox.cell import Cell
from judge.sandbox.ending import CPU_GRACE, Ending
from judge.sandbox.forking import Forking, Unbranchable
from judge.sandbox.launcher import SandboxError

DEPTH_IN_SUITE_ORDER = 8
"""Below this many live processes the largest group goes last, which bounds the rest by log n."""


class Match:
    def __init__(self, task: Play, problem: Problem[Any], fields: Any, outcome: Outcome) -> None:
        self.task = task
        self.problem = problem
        self.fields = fields
        self.outcome = outcome
        self.language = get_language(task.solution.language)
        self.watchdog = Watchdog()
        self.horizon: float = float("inf")
        """No game after this one is worth playing, since this one ran out of time or memory."""

    def play(self, cell: Cell, secrets: Mapping[int, Atom | None]) -> None:
        """Play these games in one process, which branches if there are several."""
        task, signature = self.task, self.problem.signature
        with self.watchdog:
            seats = [
                Seat(number, self.problem.referee(self.fields, secret, task.limits))
                for number, secret in secrets.items()
            ]
            allowed = [task.limits.guesses or 0] if signature.callbacks else []
            opening = protocol.encode([*seats[0].referee.arguments(), *allowed])
        launch = self.language.launch(
            task.solution, signature, task.limits, task.solver_seed, len(seats) > 1
        )
        limits = replace(task.limits, memory_mb=task.limits.memory_mb + launch.spare_mb)
        with root.start(cell, launch.command, limits, starting=launch.announces_ready) as process:
            if launch.announces_ready:
                _await_ready(process)
            process.send(opening, last=not signature.callbacks)
            self._converse(process, Table(seats, signature, task.limits, task.overrun))

    def _converse(self, process: Forking, table: Table) -> None:
        runner = not self.task.solution.program
        while not table.closed and (line := process.read_line()) is not None:
            said = lines.parse(line, table.signature, runner=runner)
            if isinstance(said, lines.Nonsense):
                table.reject(Ruling(Verdict.PE, said.cause))
            elif isinstance(said, lines.Crash):
                table.crash = table.crash or said.ruling
            elif table.answer:
                what = "a second answer" if isinstance(said, lines.Answer) else "a call"
                table.reject(Ruling(Verdict.PE, f"sent {what} after its answer"))
            elif isinstance(said, lines.Answer):
                with self.watchdog:
                    table.take_answer(said)
            elif (following := self._reply(process, table, said)) is None:
                return
            else:
                table = following
        self._record(table, process.stop())

    def _reply(self, process: Forking, table: Table, call: lines.Call) -> Table | None:
        """Answer a call. Each reply but the last is played out in a fork before this returns."""
        with self.watchdog:
            tables = table.split(call)
        if len(tables) == 1:
            if not tables[0].closed:
                process.send(_reply_line(tables[0]))
            return tables[0]
        if not call.can_fork:
            raise Unbranchable("it does not speak through its runner")
        process.check_branchable()
        if len(process.meter.pids) >= DEPTH_IN_SUITE_ORDER:
            tables.sort(key=lambda part: len(part.seats))
        for part in tables:
            if part.seats[0].number > self.horizon:
                continue
            if part.closed:
                self._record(part, process.snapshot())
            elif part is tables[-1]:
                process.send(_reply_line(part))
                return part
            else:
                with process.branch(f"{protocol.FORK} ".encode() + _reply_line(part)) as child:
                    self._converse(child, part)
        return None

    def _record(self, table: Table, ending: Ending) -> None:
        limits, notes = self.task.limits, None
        in_step = not self.task.solution.program and not self.task.overrun
        for seat in table.seats:
            with self.watchdog:
                ruling = decide(
                    rejection=seat.rejection,
                    crash=table.crash,
                    ending=ending,
                    shortfall=None if ending.status or seat.rejection else table.shortfall(seat),
                    limits=limits,
                    in_step=in_step,
                    out_of_memory=self.language.out_of_memory,
                )
                if ruling.verdict is not Verdict.AC and notes is None:
                    notes = self._annotated(table.turns)
                game = self._game(seat, table, ruling, ending, notes or ())
            self.outcome.games[seat.number] = game
            if ruling is not seat.rejection and _is_doubtful(ending, limits):
                self.outcome.doubtful.add(seat.number)
            if ruling.verdict.is_exhaustion and self.task.stop_at_exhaustion:
                self.horizon = min(self.horizon, seat.number)

    def _annotated(self, turns: tuple[Turn, ...]) -> tuple[Turn, ...]:
        notes = self.problem.annotate(self.fields, turns)
        return tuple(replace(turn, note=note) for turn, note in zip(turns, notes, strict=True))

    def _game(
        self, seat: Seat, table: Table, ruling: Ruling, ending: Ending, annotated: tuple[Turn, ...]
    ) -> Game:
        referee, signature, solution = seat.referee, table.signature, self.task.solution
        won, message = ruling.verdict is Verdict.AC, ruling.message
        if not won and solution.entry and solution.remark:
            message += f"\n{solution.remark}"
        answer = table.answer.value if table.answer else None
        own_file = ruling.file in solution.files or ruling.file == solution.main
        return Game(
            secret=referee.secret,
            seed=self.task.seed,
            verdict=ruling.verdict,
            guesses=seat.hit_at or len(table.turns) if signature.callbacks else None,
            hit=referee.hit,
            expected=referee.expected,
            answer=answer if signature.returns else UNSET,
            cpu_seconds=round(ending.cpu_seconds, 4),
            memory_mb=round(ending.memory_mb, 1),
            message=message,
            file=ruling.file if own_file else "",
            line=ruling.line if own_file else None,
            trace=ruling.trace,
            output="" if won else ending.printed,
            transcript=table.turns if won else annotated,
        )


def _is_doubtful(ending: Ending, limits: Limits) -> bool:
    """A near miss, a time-out that branching may have caused, or a kill that was not ours."""
    if ending.breach != "cpu":
        return ending.status == -signal.SIGKILL and not ending.breach
    without_forks = ending.unbranched_seconds
    near_miss = ending.cpu_seconds <= limits.cpu_seconds * CPU_GRACE
    return near_miss or (without_forks is not None and without_forks <= limits.cpu_seconds)


def _reply_line(table: Table) -> bytes:
    reply = table.turns[-1].reply
    assert reply is not None
    return protocol.to_token(reply).encode() + b"\n"


def _await_ready(process: Forking) -> None:
    line = process.read_line()
    if line is None or line.strip() != protocol.READY.encode():
        ending = process.stop()
        said = (line or b"").decode(errors="replace") + ending.printed
        cause = said.strip()[:300] or ending.breach or f"status {ending.status}"
        raise SandboxError(f"the language's runtime did not start: {cause}")
    process.meter.start()
