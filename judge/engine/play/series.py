"""Play a case's games one after another in one process, which loads the solution anew for each.

- The games come in the secret order, or a solver could count them in place of reading its replies.
- They count only if they form one decision tree. Otherwise all are discarded.
- The process as a whole has one game's limits, so no game gains time from another's work.
- The first game of a process is a game in a fresh process. A later one that meets a limit, or
  kills its process, is played again as a first. So is a loss, until one has been confirmed, and
  every loss where each game counts by itself.
"""

import itertools
from collections import deque

from msgspec.structs import replace

from judge.core import protocol
from judge.core.decision_tree import DecisionTree, NotOneTree
from judge.core.verdicts import Verdict
from judge.engine.play.calls import TypedCalls
from judge.engine.play.group import GameGroup
from judge.engine.play.task_player import TaskPlayer
from judge.engine.tasks import GameAttempt
from judge.sandbox.ending import Ending
from judge.sandbox.forking import BranchableProcess

SECONDS_BEFORE_BRANCHING = 0.015
SECONDS_OF_A_BRANCH = 0.002
"""About what branching costs for each game. A solver whose games take longer gains by it."""
_TICKS_TO_STOP = 10
_PROCESSES_TO_TRY = 3


class BranchingIsCheaper(Exception):
    pass


class Series:
    def __init__(self, player: TaskPlayer, *, could_branch: bool) -> None:
        self._player, self._could_branch = player, could_branch
        self._task, self._outcome, self._referees = player.task, player.outcome, player.referees
        self._calls = TypedCalls(
            player.referees, "series", conclude=_never, is_unwanted=player.outcome.is_beyond
        )
        self._waiting = deque(player.task.games)
        self._tree = DecisionTree()
        self._opening = b""
        self._loss_is_confirmed = self._has_shared = False
        self._spare_seconds = SECONDS_BEFORE_BRANCHING

    def play(self) -> None:
        """Raises NotOneTree or BranchingIsCheaper, after which the outcome's attempts are void."""
        self._outcome.tree = self._tree if self._task.is_part else None
        for processes in itertools.count():
            if not self._waiting:
                return
            if processes == _PROCESSES_TO_TRY and not self._has_shared:
                raise NotOneTree("no process lasts for a second game, so a series saves nothing")
            setback = None
            with self._player.started("series") as process:
                try:
                    self._play_in(process)
                except (NotOneTree, BranchingIsCheaper) as error:
                    setback = error  # If raised inside the block, it would discard the cell.
            if setback:
                raise setback

    def _count(self, number: int, attempt: GameAttempt) -> None:
        if attempt.is_lost:
            self._loss_is_confirmed = True
        self._outcome.add(number, attempt, skips=self._task.skips)
        self._waiting.popleft()
        if self._outcome.horizon == number:
            # The case is lost. The suite's order finds its first failure with fewest time-outs.
            self._waiting = deque(sorted(other for other in self._waiting if other < number))

    def _play_in(self, process: BranchableProcess) -> None:
        limits, used, played = process.meter.limits, 0.0, 0
        while self._waiting:
            if self._could_branch:
                seconds = min(used + self._spare_seconds, limits.cpu_seconds)
                wall = min(4 * seconds, limits.wall_seconds)
                process.meter.limits = replace(limits, cpu_seconds=seconds, wall_seconds=wall)
            if played:
                self._has_shared = True
            group, ending = self._play_game(process)
            if self._could_branch and ending.breach:
                raise BranchingIsCheaper
            own_seconds = max(0, ending.cpu_seconds - used)
            self._spare_seconds += SECONDS_OF_A_BRANCH - own_seconds
            if not played:  # A first game's time includes the start of its process.
                self._spare_seconds += SECONDS_OF_A_BRANCH
            own = replace(ending, cpu_seconds=own_seconds)
            [(number, attempt)] = self._player.attempts("series", group, own)
            if played and not self._stands_without_a_fresh_process(attempt, process):
                return
            if attempt.doubtful:
                raise NotOneTree("a game has to be played again")
            self._count(number, attempt)
            used, played = ending.cpu_seconds, played + 1
            if used + own_seconds > limits.cpu_seconds or not _can_go_on(process, group, ending):
                return

    def _play_game(self, process: BranchableProcess) -> tuple[GameGroup, Ending]:
        group = self._referees.new_group([self._waiting[0]], self._tree)
        self._opening = self._opening or self._referees.opening(group)
        process.begin_game()
        process.send(self._opening)
        self._calls.converse(process, group)
        if process.ending:
            return group, process.ending
        if group.has_ended:
            return group, process.snapshot(status=1 if group.crash else 0)
        return group, process.snapshot()

    def _stands_without_a_fresh_process(
        self, attempt: GameAttempt, process: BranchableProcess
    ) -> bool:
        verdict = attempt.game.verdict
        if verdict is Verdict.AC:
            return True
        by_its_moves = verdict in (Verdict.WA, Verdict.QLE, Verdict.RTE) and not process.ending
        return by_its_moves and self._loss_is_confirmed and self._task.skips


def _can_go_on(process: BranchableProcess, group: GameGroup, ending: Ending) -> bool:
    """Whether the process is ready for another game, and has left nothing for that to find."""
    if process.ending or ending.breach or not (group.has_ended or _has_stopped(process, group)):
        return False
    return process.is_as_new()


def _has_stopped(process: BranchableProcess, group: GameGroup) -> bool:
    """Have the runner leave a lost game. A solver that hinders it only loses its process."""
    if not group.answer:
        process.send(f"{protocol.STOP}\n".encode())
    return process.read_line(most_ticks=_TICKS_TO_STOP) == protocol.END.encode()


def _never(group: GameGroup, ending: Ending) -> None:
    raise AssertionError("a group of one game has no branches")
