"""Carry typed calls and their replies between one solver and its referees in this process."""

from collections.abc import Callable

from judge.core import protocol
from judge.core.results import Way
from judge.core.verdicts import Verdict
from judge.engine.play import lines
from judge.engine.play.group import GameGroup
from judge.engine.play.referees import Referees
from judge.engine.play.verdict import Ruling
from judge.sandbox.ending import Ending
from judge.sandbox.fork_states import Unbranchable
from judge.sandbox.forking import BranchableProcess

DEPTH_IN_SUITE_ORDER = 8
"""From this many nested forks on, the largest group is played last, since the last needs no fork.
That keeps the further depth within log n."""
FREE_BYTES_IN_A_CALL = 100
"""So many bytes of each call do not count as output, so that a whole budget can always be used."""


class TypedCalls:
    def __init__(
        self,
        referees: Referees,
        way: Way,
        *,
        conclude: Callable[[GameGroup, Ending], object],
        is_unwanted: Callable[[int], bool],
    ) -> None:
        """`conclude` is told of each group whose process has ended, or whose branch has."""
        self._conclude, self._is_unwanted = conclude, is_unwanted
        self._watchdog = referees.watchdog
        self._parser = lines.LineParser(
            referees.problem.signature,
            runner=not referees.task.solution.program,
            series=way == "series",
        )

    def calls_within(self, process: BranchableProcess, seconds: float) -> bool:
        """Whether its first line is a call that took less CPU time. The line is left unread."""
        if (line := process.read_line()) is None:
            return False
        process.pipes.lines.appendleft(line)
        is_call = isinstance(self._parser.parse(line), lines.Call)
        return is_call and process.meter.cpu_seconds() < seconds

    def play_out(self, process: BranchableProcess, group: GameGroup) -> None:
        """Play until the process has ended, and every branch of it."""
        if last := self.converse(process, group):
            self._conclude(last, process.stop())

    def converse(self, process: BranchableProcess, group: GameGroup) -> GameGroup | None:
        """Reply until the solver has no more to say. Returns the group not yet concluded."""
        while not group.closed and (line := process.read_line()) is not None:
            said = self._parser.parse(line)
            if isinstance(said, lines.Call) and not group.answer:
                process.pipes.discount(min(len(line) + 1, FREE_BYTES_IN_A_CALL))
                if process.pipes.copy_printed:
                    group.transcript.add_printed(process.pipes.claim_printed())
                with self._watchdog:
                    groups = group.split(said)
                if len(groups) > 1:
                    if (following := self._branch(process, groups, said)) is None:
                        return None
                    group = following
                elif not group.closed:
                    process.send(group.reply)
            elif isinstance(said, lines.End):
                group.has_ended = True
                break
            elif isinstance(said, lines.Nonsense):
                group.reject(Ruling(Verdict.PE, said.cause))
            elif isinstance(said, lines.Crash):
                group.crash = group.crash or said.ruling
            elif group.answer:
                what = "a second answer" if isinstance(said, lines.Answer) else "a call"
                group.reject(Ruling(Verdict.PE, f"sent {what} after its answer"))
            elif isinstance(said, lines.Answer):
                with self._watchdog:
                    group.take_answer(said)
        return group

    def _branch(
        self, process: BranchableProcess, groups: list[GameGroup], call: lines.Call
    ) -> GameGroup | None:
        """Each group but the last is played out in a fork before this returns."""
        if not call.can_fork:
            raise Unbranchable("it does not speak through its runner")
        process.check_branchable()
        if len(process.meter.pids) >= DEPTH_IN_SUITE_ORDER:
            groups.sort(key=lambda part: len(part.games))
        for part in groups:
            if self._is_unwanted(part.games[0].number):
                continue
            if part.closed:
                self._conclude(part, process.snapshot())
            elif part is groups[-1]:
                process.send(part.reply)
                return part
            else:
                with process.branch(f"{protocol.FORK} ".encode() + part.reply) as child:
                    self.play_out(child, part)
        return None
