"""Proven bounds on a list's par: a strategy from above, and a proof from below."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from judge.core.errors import JudgeError
from judge.core.results import Par
from judge.problems.guess_the_word.board import Board
from judge.problems.guess_the_word.search import Capacity, OutOfSteps, Search
from judge.problems.guess_the_word.strategy import Strategy, quick_strategy, worst_game

MOST_SEARCHED = 1_000
"""A longer list gets only the bounds that need no search."""
STEPS = 6_000_000
"""The budget for each of the two bounds."""
GLANCE_STEPS = 200_000
"""The budget for a position in a game. It always suffices to rule out a win in two guesses."""


class Proof(NamedTuple):
    """Why the words of `core` need this many guesses, in a form that an adversary can follow."""

    guesses: int
    core: int
    anchor: int
    """Where `floors` shows no way on, the answer to give is the commonest among these words."""
    floors: Mapping[int, int]


class Bounds(NamedTuple):
    upper: int
    strategy: Strategy
    proof: Proof

    @property
    def par(self) -> Par:
        return Par(self.proof.guesses, self.upper)

    def settles(self, limit: int | None) -> bool:
        decided = limit is not None and self.par.fair(limit) is not None
        return decided or self.proof.guesses == self.upper


class Analysis:
    """Each result depends on the list alone, never on what was asked before."""

    def __init__(self, board: Board) -> None:
        self.board = board
        words = len(board.words)
        self._searched = words <= MOST_SEARCHED
        if self._searched:
            sizes = [[group.bit_count() for group in groups] for groups in board.table]
        else:
            sizes = [[words] * len(board.words[0])]
        self._capacity = Capacity(sizes, words)
        self._found: dict[tuple[int | None, int], Bounds] = {}
        self.glance = lru_cache(maxsize=1024)(self._glance)

    def bounds(self, limit: int | None = None, effort: int = 1) -> Bounds:
        """Given a `limit`, stop as soon as par is known to be within it or above it."""
        if (limit, effort) not in self._found:
            self._found[limit, effort] = self._prove(limit, effort)
        return self._found[limit, effort]

    def _prove(self, limit: int | None, effort: int) -> Bounds:
        words = self.board.words
        strategy = quick_strategy(words)
        family = _largest_family(self.board)
        proofs = self._by_size(self.board.everything), Proof(family.bit_count(), family, family, {})
        proof = max(proofs, key=lambda proof: proof.guesses)
        bounds = Bounds(worst_game(strategy, words), strategy, proof)
        if self._searched:
            search = Search(self.board, self._capacity)
            for stage in (_shorten_strategy, _raise_floor):
                search.steps = effort * STEPS
                with suppress(OutOfSteps):
                    while not bounds.settles(limit) and (better := stage(search, bounds)):
                        bounds = better
        if worst_game(bounds.strategy, words) > bounds.upper:
            raise JudgeError("a strategy does not keep the bound on par that was found with it")
        return bounds

    def _glance(self, candidates: int) -> Proof:
        """What a brief search proves about a position in a game."""
        proof = self._by_size(candidates)
        if self._searched:
            search = Search(self.board, self._capacity)
            search.steps = GLANCE_STEPS
            with suppress(OutOfSteps):
                while stronger := _refute(search, candidates, proof.guesses):
                    proof = stronger
        return proof

    def _by_size(self, candidates: int) -> Proof:
        return Proof(self._capacity.floor(candidates), candidates, candidates, {})


@lru_cache(maxsize=8)
def analyse(board: Board) -> Analysis:
    """Cases that share their list share their board, and so this."""
    return Analysis(board)


def _refute(search: Search, core: int, guesses: int) -> Proof | None:
    return None if search.wins(core, guesses) else Proof(guesses + 1, core, core, search.floors)


def _shorten_strategy(search: Search, bounds: Bounds) -> Bounds:
    everything = search.board.everything
    if proof := _refute(search, everything, bounds.upper - 1):
        return bounds._replace(proof=proof)
    return Bounds(bounds.upper - 1, search.strategy(everything), bounds.proof)


def _raise_floor(search: Search, bounds: Bounds) -> Bounds | None:
    """One guess under the upper bound is where the steps have already run out."""
    if bounds.par.lower == bounds.upper - 1:
        return None
    proof = _refute(search, search.board.everything, bounds.par.lower)
    return bounds._replace(proof=proof) if proof else None


def _largest_family(board: Board) -> int:
    """The most words that differ in one position only. No guess removes two of them."""
    largest: list[int] = []
    for position in range(len(board.words[0])):
        families = defaultdict(list)
        for index, word in enumerate(board.words):
            families[word[:position] + word[position + 1 :]].append(index)
        largest = max(largest, *families.values(), key=len)
    return sum(1 << index for index in largest)
