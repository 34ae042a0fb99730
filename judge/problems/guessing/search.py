"""Decide whether a set of candidates can be won within some number of guesses.

Every answer is exact, whatever the replies are.
Work is counted in steps, never in time, so that a search gives up at the same point on every
machine. A step is about one look at one group of one guess.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any

from judge.problems.guessing.board import Board, fullest
from judge.problems.guessing.strategy import Strategy, grow
from judge.problems.guessing.symmetry import Symmetries

ENDGAME = 3
"""The last guesses of a game, which the covering bound plays out in full."""
VISIT_STEPS = 40
"""The fixed cost of visiting a set."""
SYMMETRY_STEPS = 5
"""The cost of finding that a permutation does not keep a set."""


class OutOfSteps(Exception):
    """The search gave up. What it had proved so far stays true."""


class Capacity:
    """The counting bound: a guess finds one secret, and leaves each group one guess fewer."""

    def __init__(self, group_sizes: Sequence[Sequence[int]], secrets: int) -> None:
        self._most = [0]
        while (below := self._most[-1]) < secrets:
            reach = (sum(min(size, below) for size in sizes) for sizes in group_sizes)
            self._most.append(1 + max(reach))

    def most(self, guesses: int) -> int:
        """No larger set can be won within these guesses."""
        return self._most[min(guesses, len(self._most) - 1)]

    def floor(self, candidates: int) -> int:
        """The guesses that a set needs for its size alone."""
        return bisect_left(self._most, candidates.bit_count())


class Search:
    def __init__(self, board: Board, capacity: Capacity, symmetries: Symmetries) -> None:
        self.board = board
        self.capacity = capacity
        self.symmetries = symmetries
        self.steps = 0
        """What is left to spend."""
        self.floors: dict[int, int] = {}
        """For a set of candidates, the guesses that it is proved to need."""
        self._plans: dict[int, tuple[int, int]] = {}
        """For a set of candidates, the guesses that are proved enough, and the first of them."""
        self._hints: dict[int, int] = {}
        """For a set of candidates, a cut that began a cover of it."""
        self._most_groups = max(map(len, board.table))
        self._largest = [groups[0] if groups else 0 for groups in board.table]

    @property
    def steps_for_two_guesses(self) -> int:
        """Always enough for `wins` to decide a game that short."""
        board, permutations = self.board, len(self.symmetries.permutations)
        alike = (SYMMETRY_STEPS + len(board.secrets)) * permutations
        return 2 * VISIT_STEPS + alike + (11 + 2 * self._most_groups) * len(board.table)

    def wins(self, candidates: int, guesses: int) -> bool:
        """Whether some strategy is sure to hit within these guesses. Raises OutOfSteps."""
        size = candidates.bit_count()
        if size <= guesses:
            return True
        if size > self.capacity.most(guesses) or guesses < self.floors.get(candidates, 0):
            return False
        if candidates in self._plans and self._plans[candidates][0] <= guesses:
            return True
        kept = self._symmetries_of(candidates) if self.symmetries.permutations else ()
        # The covering bound would try every image of a cover, so it is slow under symmetry.
        if guesses <= ENDGAME or kept or self._may_cover(candidates, guesses):
            for guess, groups in self._splits(candidates, guesses, kept):
                if all(self.wins(group, guesses - 1) for group in groups):
                    self._plans[candidates] = (guesses, guess)
                    return True
        self.floors[candidates] = guesses + 1
        return False

    def strategy(self, candidates: int) -> Strategy:
        """The best strategy found for a set that `wins` has accepted."""
        return grow(self.board, candidates, self.planned_guess)

    def planned_guess(self, candidates: int) -> Any:
        """The first guess of that strategy."""
        plan = self._plans.get(candidates)
        return self.board.guesses[plan[1]] if plan else self.board.first(candidates)

    def _symmetries_of(self, candidates: int) -> tuple[int, ...]:
        tried = len(self.symmetries.permutations)
        kept = self.symmetries.keeping(candidates)
        self._spend(SYMMETRY_STEPS * tried + candidates.bit_count() * len(kept))
        return kept

    def _splits(
        self, candidates: int, guesses: int, kept: tuple[int, ...]
    ) -> Iterator[tuple[int, list[int]]]:
        """The guesses worth trying, the likeliest first, each with its groups, largest first."""
        table, leading = self.board.table, self._largest
        most = min(self.capacity.most(guesses - 1), candidates.bit_count() - 1)
        unlike = self.symmetries.representatives(kept)
        hopeful = [guess for guess in unlike if (leading[guess] & candidates).bit_count() <= most]
        self._spend(len(unlike) + (10 + 2 * self._most_groups) * len(hopeful))
        hint = self._hints.get(candidates)
        splits = []
        for guess in hopeful:
            groups = [candidates & group for group in table[guess]]
            groups.sort(key=int.bit_count, reverse=True)
            if (largest := groups[0].bit_count()) <= most:
                is_not_hinted = (candidates & ~groups[0]) != hint
                splits.append((is_not_hinted, largest, guess, groups))
        for _, _, guess, groups in sorted(splits):
            yield guess, groups

    def _may_cover(self, candidates: int, guesses: int) -> bool:
        """The covering bound: False if even an opponent with fixed replies cannot be beaten.

        That opponent gives each guess the reply that is commonest now, until the endgame. A guess
        then always removes the same secrets, its cut, in whatever order they come. The endgame's
        first guess has a cut too, so all the guesses but the last two must together cut away
        nearly every secret.
        """
        table = self.board.table
        self._spend((6 + 2 * self._most_groups) * len(table))
        cuts = list(dict.fromkeys(candidates & ~fullest(groups, candidates) for groups in table))
        picks = guesses - ENDGAME + 1
        return len(cuts) < picks or self._covers(candidates, cuts, picks, [])

    def _covers(self, left: int, cuts: list[int], picks: int, endgames: list[int]) -> bool:
        """Try each choice of `picks` more cuts once, the largest first.

        `endgames` holds, for each cut chosen so far, what the other chosen cuts leave.
        """
        if not picks:
            self._spend(0)
            return self.wins(left, ENDGAME - 1) and any(self.wins(e, ENDGAME) for e in endgames)
        self._spend(len(cuts))
        gains = [(cut & left).bit_count() for cut in cuts]
        best = sorted(gains, reverse=True)
        need = left.bit_count() - self.capacity.most(ENDGAME - 1)
        if sum(best[:picks]) < need:
            return False
        self._spend(len(cuts))
        cuts = [cuts[i] for i in sorted(range(len(cuts)), key=gains.__getitem__, reverse=True)]
        for rank, cut in enumerate(cuts):
            if sum(best[rank : rank + picks]) < need:
                break
            narrowed = [left, *(endgame & ~cut for endgame in endgames)]
            if self._covers(left & ~cut, cuts[rank + 1 :], picks - 1, narrowed):
                self._hints[left] = cut & left
                return True
        return False

    def _spend(self, steps: int) -> None:
        self.steps -= VISIT_STEPS + steps
        if self.steps < 0:
            raise OutOfSteps
