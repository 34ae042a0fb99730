"""Proven bounds on a list's par: a strategy from above, and a proof from below."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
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
SHORT_LIST = 60
SHORT_LIST_STEPS = 30_000_000
"""Up to `SHORT_LIST` words, exact par is near enough to be worth a larger budget."""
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
    par: Par
    strategy: Strategy
    proof: Proof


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
        self.glance = lru_cache(maxsize=1024)(self._glance)

    @cached_property
    def narrowest(self) -> Bounds:
        return self.bounds()

    def bounds(self, limit: int | None = None, effort: int = 1) -> Bounds:
        """Given a `limit`, stop as soon as par is known to be within it or above it."""
        words = self.board.words
        strategy = quick_strategy(words)
        family = _largest_family(self.board)
        proofs = self._by_size(self.board.everything), Proof(family.bit_count(), family, family, {})
        proof = max(proofs, key=lambda proof: proof.guesses)
        bounds = Bounds(Par(proof.guesses, worst_game(strategy, words)), strategy, proof)
        if self._searched:
            search = Search(self.board, self._capacity)
            steps = effort * (SHORT_LIST_STEPS if len(words) <= SHORT_LIST else STEPS)
            bounds = self._narrow(bounds, search, steps, limit)
        if worst_game(bounds.strategy, words) > bounds.par.upper:
            raise JudgeError("a strategy does not keep the bound on par that was found with it")
        return bounds

    def _narrow(self, bounds: Bounds, search: Search, steps: int, limit: int | None) -> Bounds:
        """Lower the upper bound until the steps run out, then raise the lower one likewise."""
        everything = self.board.everything
        lower, upper, strategy, proof = bounds.par.lower, bounds.par.upper, *bounds[1:]
        too_hard = None
        for downwards in (True, False):
            search.steps = steps
            while lower < upper and (limit is None or Par(lower, upper).fair(limit) is None):
                guesses = upper - 1 if downwards else lower
                if guesses == too_hard:
                    break
                try:
                    if search.wins(everything, guesses):
                        upper, strategy = guesses, search.strategy(everything)
                    else:
                        lower = guesses + 1
                        proof = Proof(lower, everything, everything, search.floors)
                except OutOfSteps:
                    too_hard = guesses
        return Bounds(Par(lower, upper), strategy, proof)

    def _glance(self, candidates: int) -> Proof:
        """What a brief search proves about a position in a game."""
        proof = self._by_size(candidates)
        if self._searched:
            search = Search(self.board, self._capacity)
            search.steps = GLANCE_STEPS
            with suppress(OutOfSteps):
                while not search.wins(candidates, proof.guesses):
                    proof = Proof(proof.guesses + 1, candidates, candidates, search.floors)
        return proof

    def _by_size(self, candidates: int) -> Proof:
        return Proof(self._capacity.floor(candidates), candidates, candidates, {})


def _largest_family(board: Board) -> int:
    """The most words that differ in one position only. No guess removes two of them."""
    largest: list[int] = []
    for position in range(len(board.words[0])):
        families = defaultdict(list)
        for index, word in enumerate(board.words):
            families[word[:position] + word[position + 1 :]].append(index)
        largest = max(largest, *families.values(), key=len)
    return sum(1 << index for index in largest)
