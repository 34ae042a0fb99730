"""Prove of a position in a guessing game that a win is sure, or that none is.

A lost game asks about each of its positions, and a class loses thousands. Most positions are won
by minimax alone, which is cheap, so only the others are searched. Each search starts afresh with
the same steps: an answer never depends on which games the same process has seen before.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from judge.core.recorded import recorded_briefly
from judge.core.results import Turn
from judge.problems.advice import Adviser, Outlook
from judge.problems.guessing import par
from judge.problems.guessing.board import BOARDS_KEPT, members
from judge.problems.guessing.search import OutOfSteps, Search
from judge.problems.guessing.strategy import Strategy, grow, label, minimax_guess

STEPS = 200_000
"""The budget for a position of a lost game."""
OPENING_STEPS = 2_000_000
"""For the first position, which all the games of a case share."""
POSITIONS_KEPT = 1 << 14


class GuessingAdviser(Adviser[int]):
    def __init__(self, analysis: par.Analysis) -> None:
        self.analysis, self.board = analysis, analysis.board
        self.start = self.board.everything
        self._outlook = lru_cache(POSITIONS_KEPT)(self._prove)
        self._minimax = lru_cache(POSITIONS_KEPT)(self._minimax_split)
        self._promised: dict[tuple[int, int], Strategy] = {}
        """By a position and the guesses left there: how a win that a hint called sure goes on."""

    def after(self, position: int, turn: Turn) -> int | None:
        (guess,) = turn.arguments
        if turn.reply is None or not self._records_guesses_whole:
            return None
        if guess not in self.board.index:
            return position
        return self.board.unfinished(guess, position).get(turn.reply)

    def allows(self, move: Any) -> bool:
        return move in self.board.index

    def candidates(self, position: int) -> Sequence[Any]:
        return [self.board.secrets[member] for member in members(position)]

    def outlook(self, position: int, calls: int) -> Outlook:
        if position.bit_count() <= calls:
            return Outlook(True, self.board.first(position))
        if calls <= 1:
            return Outlook(False)
        return self._outlook(position, calls) if self.board.searchable else Outlook(None)

    def hint(self, position: int, calls: int | None) -> Outlook:
        if calls is None:
            return Outlook(True, self._minimax(position)[0])
        found = self._promised.get((position, calls)) or self._strategy(position, calls)
        if not isinstance(found, Strategy):
            gamble = self.board.first(position) if calls <= 1 else self._minimax(position)[0]
            return Outlook(found, gamble)
        for reply, group in self.board.unfinished(found.guess, position).items():
            self._promised[group, calls - 1] = found.after[label(reply)]
        return Outlook(True, found.guess)

    @cached_property
    def _records_guesses_whole(self) -> bool:
        """A transcript cuts a very long guess, which would then pass for one that is refused."""
        return all(recorded_briefly(guess) == guess for guess in self.board.guesses)

    def _prove(self, position: int, calls: int) -> Outlook:
        if position.bit_count() > self.analysis.capacity.most(calls):
            return Outlook(False)
        if self._minimax_wins(position, calls):
            return Outlook(True, self._minimax(position)[0])
        search = self.analysis.search()
        search.steps = OPENING_STEPS if position == self.start else STEPS
        if sure := _wins(search, position, calls):
            return Outlook(True, search.planned_guess(position))
        return Outlook(sure)

    def _strategy(self, position: int, calls: int) -> Strategy | bool | None:
        """A strategy that wins; or else False if there is none, and None if that is not known."""
        if position.bit_count() > self.analysis.capacity.most(calls):
            return False
        if self._minimax_wins(position, calls):
            return grow(self.board, position, lambda group: self._minimax(group)[0])
        if position == self.start:
            bounds = self.analysis.bounds(calls)
            fair = bounds.par.fair(calls)
            return bounds.strategy if fair else fair
        if not self.board.searchable:
            return None
        search = self.analysis.search()
        search.steps = par.STEPS
        wins = _wins(search, position, calls)
        return search.strategy(position) if wins else wins

    def _minimax_wins(self, position: int, calls: int) -> bool:
        """Each guess removes a candidate, so a set no larger than the guesses left is won."""
        pending = [(position, calls)]
        while pending:
            position, calls = pending.pop()
            if position.bit_count() > calls:
                if position.bit_count() > self.analysis.capacity.most(calls):
                    return False
                pending += ((group, calls - 1) for group in self._minimax(position)[1])
        return True

    def _minimax_split(self, position: int) -> tuple[Any, list[int]]:
        """The minimax guess and the groups that it leaves, the largest last."""
        guess = minimax_guess(self.board, position)
        if self.board.searchable:
            groups = [position & group for group in self.board.table[self.board.index[guess]]]
        else:
            groups = list(self.board.unfinished(guess, position).values())
        return guess, sorted(filter(None, groups), key=int.bit_count)


def _wins(search: Search, position: int, calls: int) -> bool | None:
    try:
        return search.wins(position, calls)
    except OutOfSteps:
        return None


adviser_for = lru_cache(maxsize=BOARDS_KEPT)(GuessingAdviser)
