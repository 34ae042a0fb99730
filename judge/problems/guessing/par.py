"""Proven bounds on a board's par: a strategy from above, and a proof from below."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from judge.core.errors import JudgeError
from judge.core.results import Par
from judge.problems.guessing.board import BOARDS_KEPT, Board
from judge.problems.guessing.search import Capacity, OutOfSteps, Search
from judge.problems.guessing.strategy import Strategy, grow, minimax_guess, worst_game
from judge.problems.guessing.symmetry import Permutation, Symmetries, symmetries_of

STEPS = 6_000_000
"""The budget for each of the two bounds."""
QUICK_PROOF_STEPS = 200_000
"""The budget for a position in a game. It is raised until it decides a win in two guesses."""


class Proof(NamedTuple):
    """Why the secrets of `core` need this many guesses, in a form that an adversary can follow."""

    guesses: int
    core: int
    anchor: int
    """Where `floors` shows no way on, the reply to give is the commonest among these secrets."""
    floors: Mapping[int, int]
    renamed: tuple[Permutation, ...] = ()
    """Applied in turn, they lead from the game being played to the one that the proof is of."""


class ProvenBounds(NamedTuple):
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
    """Each result depends on the board alone, never on what was asked before."""

    def __init__(self, board: Board) -> None:
        self.board = board
        secrets = len(board.secrets)
        if board.searchable:
            sizes = [[group.bit_count() for group in groups] for groups in board.table]
        else:
            sizes = [[secrets] * board.most_misses]
        self.capacity = Capacity(sizes, secrets)
        self._found: dict[tuple[int | None, int], ProvenBounds] = {}
        self.quick_proof = lru_cache(maxsize=1024)(self._quick_proof)

    def bounds(self, limit: int | None = None, effort: int = 1) -> ProvenBounds:
        """Given a `limit`, stop as soon as par is known to be within it or above it."""
        if (limit, effort) not in self._found:
            self._found[limit, effort] = self._prove(limit, effort)
        return self._found[limit, effort]

    @cached_property
    def symmetries(self) -> Symmetries:
        return symmetries_of(self.board)

    def search(self) -> Search:
        """A new search, with no steps yet. The board must be `searchable`."""
        return Search(self.board, self.capacity, self.symmetries)

    def first_strategy(self) -> Strategy:
        """A strategy that is cheap to find on a board of any size. The search improves on it."""
        return grow(self.board, self.board.everything, partial(minimax_guess, self.board))

    def special_proofs(self) -> Iterable[Proof]:
        """Lower bounds that hold only under one game's rules."""
        return ()

    def _prove(self, limit: int | None, effort: int) -> ProvenBounds:
        strategy = self.first_strategy()
        proofs = self._by_size(self.board.everything), *self.special_proofs()
        proof = max(proofs, key=lambda proof: proof.guesses)
        bounds = ProvenBounds(worst_game(strategy, self.board), strategy, proof)
        if self.board.searchable and not bounds.settles(limit):
            search = self.search()
            for stage in (_shorten_strategy, _raise_floor):
                search.steps = effort * STEPS
                with suppress(OutOfSteps):
                    while not bounds.settles(limit) and (better := stage(search, bounds)):
                        bounds = better
        if worst_game(bounds.strategy, self.board) > bounds.upper:
            raise JudgeError("a strategy does not keep the bound on par that was found with it")
        return bounds

    def _quick_proof(self, candidates: int) -> Proof:
        """What a brief search proves about a position in a game."""
        proof = self._by_size(candidates)
        if self.board.searchable:
            search = self.search()
            search.steps = max(QUICK_PROOF_STEPS, search.steps_for_two_guesses)
            with suppress(OutOfSteps):
                while stronger := _refute(search, candidates, proof.guesses):
                    proof = stronger
        return proof

    def _by_size(self, candidates: int) -> Proof:
        return Proof(self.capacity.floor(candidates), candidates, candidates, {})


@lru_cache(maxsize=BOARDS_KEPT)
def analyse(board: Board, kind: type[Analysis] = Analysis) -> Analysis:
    """Cached, so that cases with the same board share one analysis."""
    return kind(board)


def _refute(search: Search, core: int, guesses: int) -> Proof | None:
    return None if search.wins(core, guesses) else Proof(guesses + 1, core, core, search.floors)


def _shorten_strategy(search: Search, bounds: ProvenBounds) -> ProvenBounds:
    everything = search.board.everything
    if proof := _refute(search, everything, bounds.upper - 1):
        return bounds._replace(proof=proof)
    return ProvenBounds(bounds.upper - 1, search.strategy(everything), bounds.proof)


def _raise_floor(search: Search, bounds: ProvenBounds) -> ProvenBounds | None:
    """Raise the lower bound by one, unless that is the search that has already run out of steps."""
    if bounds.par.lower == bounds.upper - 1:
        return None
    proof = _refute(search, search.board.everything, bounds.par.lower)
    return bounds._replace(proof=proof) if proof else None
