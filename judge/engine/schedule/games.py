"""The schedule of one solution's games on one case.

Games are numbered in suite order, seed by seed. What holds, whatever a solver does:

- Each seed's games have one secret order, drawn at the start. The next game to be played, for the
  first time or again, is always the first in that order that waits.
- Games that are played together count only if all of a seed's are one decision tree. If they are
  not, a loss in a branch stands, and the rest are played alone.
- A replay counts only if it repeats the whole conversation so far.
- The horizon is the lowest-numbered game that has ended the case. Only a settled result moves it,
  and only down. The games after it are not reported, so the result is that of the suite's order.
"""

import heapq
import math
from random import Random, SystemRandom
from typing import NamedTuple

from msgspec import Struct

from judge.core.conversation import Conversation
from judge.core.decision_tree import DecisionTree, NotOneTree
from judge.core.results import Game
from judge.core.verdicts import Verdict
from judge.engine.schedule.states import TRANSITIONS, Event, State
from judge.engine.tasks import GameAttempt, Outcome, ends_case

MOST_GAMES_IN_A_BATCH = 32
FEWEST_GAMES_IN_A_PART = 100
MOST_PLAYS = 3
"""Of one game in processes of its own. The last one's failure stands."""


class Batch(NamedTuple):
    """Games of one seed, for one worker."""

    games: dict[int, Conversation]
    """In the order of play, each with the conversation that it starts from."""
    together: bool


class _Progress(Struct):
    state: State
    place: int
    """In the secret order."""
    plays: int = 0
    latest: GameAttempt | None = None


class Schedule:
    def __init__(
        self, size: int, seeds: int, *, together: bool, skips: bool, shuffler: Random | None = None
    ) -> None:
        """`size` games for each seed. With `skips`, running out of time or memory ends the case."""
        self.size, self.total, self.skips = size, size * seeds, skips
        self.horizon = self.total
        self.finished = 0
        """How many games have ended or are skipped."""
        self._stopped = False
        self._held: dict[int, list[tuple[Batch, Outcome]]] = {}
        """By the number of their seed's first game."""
        shuffler = shuffler or SystemRandom()
        state = State.WAITING_TOGETHER if together else State.WAITING_ALONE
        self._games = [
            _Progress(state, first + place)
            for first in range(0, self.total, size)
            for place in shuffler.sample(range(size), size)
        ]
        self._waiting = sorted((game.place, number) for number, game in enumerate(self._games))

    def is_done(self) -> bool:
        return self.finished == self.total

    def has_waiting_game(self) -> bool:
        return bool(self._waiting)

    def all_games_wait(self) -> bool:
        return len(self._waiting) == self.total

    def result(self, number: int) -> Game | None:
        """None if the game has not ended, or lies beyond the horizon."""
        game = self._games[number]
        if game.state is State.ENDED and game.latest and number <= self.horizon:
            return game.latest.game
        return None

    def start(self, slots: int, parts: int = 1) -> Batch | None:
        """The next games to play, if any wait. `slots` workers are to be kept busy, and a tree may
        be cut into this many `parts`."""
        if not self._waiting:
            return None
        first = self._waiting[0][1]
        together = self._games[first].state is State.WAITING_TOGETHER
        # Shorter batches near the end keep all workers busy until then.
        share = min(MOST_GAMES_IN_A_BATCH, max(1, len(self._waiting) // (2 * slots)))
        if together:
            share = math.ceil(self.size / max(1, min(parts, self.size // FEWEST_GAMES_IN_A_PART)))
        games: dict[int, Conversation] = {}
        while self._waiting and self._waiting[0][1] // self.size == first // self.size:
            if len(games) == share:
                break
            _, number = heapq.heappop(self._waiting)
            latest = self._move(number, Event.START).latest
            games[number] = latest.conversation.replay() if latest else Conversation()
        return Batch(games, together)

    def take(self, batch: Batch, outcome: Outcome) -> None:
        if batch.together:
            for number in batch.games:
                self._move(number, Event.HOLD)
            first = next(iter(batch.games)) // self.size * self.size
            self._held.setdefault(first, []).append((batch, outcome))
        else:
            self._take_attempts(batch, outcome.attempts)
        self._bring_up_to_date()

    def stop(self) -> None:
        """Start no further game."""
        self._stopped = True
        self._bring_up_to_date()

    def _bring_up_to_date(self) -> None:
        """Skipping games can complete a tree, and a tree's results can make more games skipped."""
        self._skip_unwanted()
        for first in sorted(self._held):
            states = {game.state for game in self._games[first : first + self.size]}
            if states.isdisjoint((State.WAITING_TOGETHER, State.PLAYING_TOGETHER)):
                self._take_tree(self._held.pop(first), is_complete=State.SKIPPED not in states)
                self._skip_unwanted()

    def _take_tree(self, parts: list[tuple[Batch, Outcome]], *, is_complete: bool) -> None:
        all_count = is_complete and _is_one_tree(parts)
        for batch, outcome in parts:
            counted = {
                number: attempt
                for number, attempt in outcome.attempts.items()
                if all_count or (attempt.is_lost and attempt.game.played == "branching")
            }
            self._take_attempts(batch, counted)

    def _take_attempts(self, batch: Batch, attempts: dict[int, GameAttempt]) -> None:
        for number in batch.games:
            if number in attempts:
                self._take_attempt(number, attempts[number])
            else:
                self._wait(number, Event.RETURN)

    def _take_attempt(self, number: int, attempt: GameAttempt) -> None:
        game = self._games[number]
        game.plays += 1
        is_same_game = attempt.conversation.has_repeated
        # A replay that went another way has seen replies that the first play did not. So it does
        # not count, and no further replay follows. But if the host cut it short, the game is JE.
        if is_same_game or attempt.game.verdict is Verdict.JE:
            game.latest = attempt
        if is_same_game and attempt.doubtful and game.plays < MOST_PLAYS:
            self._wait(number, Event.DOUBT)
            return
        self._move(number, Event.SETTLE)
        assert game.latest
        if ends_case(game.latest.game, skips=self.skips):
            self.horizon = min(self.horizon, number)

    def _wait(self, number: int, event: Event) -> None:
        heapq.heappush(self._waiting, (self._move(number, event).place, number))

    def _skip_unwanted(self) -> None:
        if self.horizon == self.total and not self._stopped:
            return
        waiting, self._waiting = sorted(self._waiting), []
        for place, number in waiting:
            if self._stopped or number > self.horizon:
                self._move(number, Event.SKIP)
            else:
                self._waiting.append((place, number))

    def _move(self, number: int, event: Event) -> _Progress:
        game = self._games[number]
        game.state = TRANSITIONS[game.state, event]
        if game.state in (State.ENDED, State.SKIPPED):
            self.finished += 1
        return game


def _is_one_tree(parts: list[tuple[Batch, Outcome]]) -> bool:
    """Whether games that were played together are one strategy for every secret that counts.

    Any less would let a solver keep the wins that it likes, and know that the secret of a later
    play is one of the rest.
    """
    whole = DecisionTree()
    for batch, outcome in parts:
        if any(attempt.doubtful for attempt in outcome.attempts.values()):
            return False
        if not all(
            number in outcome.attempts or outcome.is_beyond(number) for number in batch.games
        ):
            return False
        if len(parts) > 1:
            assert outcome.tree
            try:
                whole.merge(outcome.tree)
            except NotOneTree:
                return False
    return True
