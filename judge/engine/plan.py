"""Decide which of a case's games to play next, for one solution.

Games are numbered in suite order, seed by seed. Whatever order they are played in, the result is
as if they had been played in that one: all after the first to run out of time or memory are SKIP.
"""

import random
import zlib
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from judge.core.results import Game, Sandbox
from judge.core.verdicts import Verdict
from judge.engine.settings import Settings
from judge.engine.tasks import Build, Outcome, Play
from judge.languages.base import Solution
from judge.languages.registry import get_language
from judge.problems import registry
from judge.suites.model import Case, Suite

MOST_GAMES_IN_A_TASK = 32
MOST_CONFIRMATIONS = 3
"""Once this many replays of a case have failed again, the machine is not to blame for the rest."""


class Pairing(NamedTuple):
    solution: Solution
    suite: Suite
    case: Case


class Plan:
    def __init__(self, pairing: Pairing, settings: Settings, private: tuple[str, ...]) -> None:
        self.solution, _, self.case = pairing
        self.settings = settings
        self.private = private
        self.size = len(self.case.secrets)
        self.total = self.size * settings.repeat
        self.games: dict[int, Game] = {}
        self.sandboxes: set[Sandbox] = set()
        self.running = 0
        self._skips = not settings.play_all and not self.case.scoring.partial
        self._failure: Game | None = None
        self._doubtful: set[int] = set()
        self._confirmed = 0
        self._horizon = self.total
        self._trees: deque[int] = deque()
        self._unfinished_trees: list[list[int]] = []
        self._waiting: list[int] = []
        if self._can_branch():
            self._trees.extend(range(0, self.total, self.size))
        else:
            self._enqueue(range(self.total))

    def _can_branch(self) -> bool:
        case, solution = self.case, self.solution
        return (
            self.settings.branching
            and self.size > 1
            and not solution.program
            and get_language(solution.language).branches
            and case.problem.plays_every_secret(case.fields)
        )

    def build_task(self) -> Build:
        return Build(
            solution=self.solution,
            signature=self.case.problem.signature,
            private=self.private,
            allow_weak_sandbox=self.settings.allow_weak_sandbox,
        )

    def next_task(self, slots: int) -> Play | None:
        if self._failure:
            return None
        if self._trees and self._trees[0] < self._horizon:
            first = self._trees.popleft()
            return self._task(list(range(first, first + self.size)), branching=True)
        # Shorter tasks near the end keep all workers busy until then.
        room = min(MOST_GAMES_IN_A_TASK, max(1, len(self._waiting) // (2 * slots)))
        numbers: list[int] = []
        while self._waiting:
            number = self._waiting[-1]
            if len(numbers) == room or (numbers and number // self.size != numbers[0] // self.size):
                break
            if self._waiting.pop() < self._horizon:
                numbers.append(number)
        return self._task(numbers) if numbers else None

    def next_replay(self) -> Play:
        """If it `has_doubts`: the first doubtful game, to be played with nothing else running."""
        return self._task([min(self._doubtful)])

    def has_doubts(self) -> bool:
        return not self._failure and any(number <= self._horizon for number in self._doubtful)

    def is_done(self) -> bool:
        if self._failure:
            return not self.running
        waiting = any(number < self._horizon for number in (*self._trees, *self._waiting[-1:]))
        return not (self.running or waiting or self.has_doubts())

    def take(self, task: Play, outcome: Outcome, *, replayed: bool) -> None:
        self.running -= 1
        if outcome.sandbox:
            self.sandboxes.add(outcome.sandbox)
        if outcome.failure:
            self.fail(outcome.failure)
        for number, game in outcome.games.items():
            if not replayed or _retraces(game, self.games[number]):
                self.games[number] = game
        self._doubtful -= outcome.games.keys()
        self._doubtful |= set() if replayed else outcome.doubtful
        if replayed:
            self._confirmed += any(self.games[n].verdict is not Verdict.AC for n in outcome.games)
        if self._confirmed >= MOST_CONFIRMATIONS:
            self._doubtful.clear()
        unplayed = [number for number in task.secrets if number not in self.games]
        if unplayed and task.branching:
            self._unfinished_trees.append(list(task.secrets))
        else:
            self._enqueue(unplayed)
        exhausted = any(game.verdict.is_exhaustion for game in outcome.games.values())
        if self._skips and (exhausted or replayed):
            self._move_horizon()
        self._give_up_trees()

    def fail(self, failure: Game) -> None:
        """Give this verdict to every game that has not been played."""
        self._failure = self._failure or failure

    def finished_games(self) -> tuple[Game, ...]:
        skipped = Game(
            seed=0,
            verdict=Verdict.SKIP,
            cpu_seconds=0,
            message="not played, since an earlier game ran out of time or memory",
        )
        games = []
        for number in range(self.total):
            if number > self._horizon:
                games.append(self._unplayed(number, skipped))
            elif number in self.games and number not in self._doubtful:
                games.append(self.games[number])
            else:
                assert self._failure
                games.append(self._unplayed(number, self._failure))
        return tuple(games)

    def _unplayed(self, number: int, like: Game) -> Game:
        signature = self.case.problem.signature
        return replace(
            like,
            secret=self.case.secrets[number % self.size],
            seed=self.settings.seed + number // self.size,
            guesses=0 if signature.callbacks else None,
            hit=False if signature.callbacks else None,
            answer=None if signature.returns else UNSET,
        )

    def _enqueue(self, numbers: Sequence[int]) -> None:
        """The last to wait is played first.

        Games are shuffled beyond a solver's guessing, since pids and clocks would otherwise count
        along the list for it. The very first stays first: a solution that fails in every game then
        costs one time-out.
        """
        if not numbers:
            return
        self._waiting += numbers
        if self._horizon < self.total:
            self._waiting.sort(reverse=True)
        else:
            random.SystemRandom().shuffle(self._waiting)
            self._waiting.sort(key=lambda number: (number // self.size, number > 0), reverse=True)

    def _move_horizon(self) -> None:
        before = self._horizon
        exhausted = (number for number, game in self.games.items() if game.verdict.is_exhaustion)
        self._horizon = min(exhausted, default=self.total)
        if self._horizon < self.total:
            self._waiting.sort(reverse=True)
        if self._horizon > before:  # A replay has cleared the game that ended the case.
            trees = [*self._unfinished_trees, *(range(n, n + self.size) for n in self._trees)]
            self._waiting = []
            self._enqueue(list(set(range(self.total)).difference(self.games, *trees)))

    def _give_up_trees(self) -> None:
        """Play a process for each secret of a tree that was left with games that count.

        Its wins are played again too. Otherwise a solver could win the easy secrets, refuse to
        branch further, and then know that the secret is one of the rest.
        """
        for tree in list(self._unfinished_trees):
            if any(number < self._horizon and number not in self.games for number in tree):
                self._unfinished_trees.remove(tree)
                for number in tree:
                    if number in self.games and self.games[number].verdict is Verdict.AC:
                        del self.games[number]
                self._enqueue([number for number in tree if number not in self.games])

    def _task(self, numbers: list[int], *, branching: bool = False) -> Play:
        case, seed = self.case, self.settings.seed + numbers[0] // self.size
        self.running += 1
        return Play(
            solution=self.solution,
            problem=case.problem.name,
            plugin=registry.plugin_of(case.problem.name),
            fields=case.encoded_fields,
            limits=case.limits,
            seed=seed,
            solver_seed=zlib.crc32(f"{seed}:{case.name}".encode(errors="replace")),
            secrets={number: case.secrets[number % self.size] for number in numbers},
            branching=branching,
            stop_at_exhaustion=self._skips,
            overrun=self.settings.overrun,
            private=self.private,
            allow_weak_sandbox=self.settings.allow_weak_sandbox,
        )


def _retraces(replay: Game, first: Game) -> bool:
    """A replay counts only if it makes the same calls, or a near miss would buy a second chance."""
    calls, earlier = ([turn.arguments for turn in game.transcript] for game in (replay, first))
    return calls[: len(earlier)] == earlier
