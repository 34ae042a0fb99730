"""Find the guesses that are alike, so that a search tries one of each kind.

A symmetry is a permutation of the guesses that keeps every reply. If it maps a set of candidates
onto itself, a guess and its image leave positions that are equally hard.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from judge.core.errors import JudgeError
from judge.core.recorded import spelt
from judge.problems.guessing.board import BOARDS_KEPT, Board, Renaming, members

PAIRS_CHECKED = 200
"""A renaming is tried on this many pairs of a guess and a secret."""

Permutation = Sequence[int]


def image(permutation: Permutation, bits: int) -> int:
    return sum(1 << permutation[member] for member in members(bits))


class Symmetries:
    def __init__(self, board: Board) -> None:
        self.board = board
        found = (self._permutation(renaming) for renaming in board.renamings())
        self.permutations = list(dict.fromkeys(filter(None, found)))
        self._representatives: dict[tuple[int, ...], list[int]] = {}

    def keeping(self, candidates: int) -> tuple[int, ...]:
        """The numbers of the permutations that map the candidates onto themselves."""
        inside = set(members(candidates))
        return tuple(
            number
            for number, permutation in enumerate(self.permutations)
            if inside.issuperset(map(permutation.__getitem__, inside))
        )

    def representatives(self, kept: tuple[int, ...]) -> list[int]:
        """One guess of each kind under these permutations."""
        if kept not in self._representatives:
            found, seen = [], set[int]()
            for guess in range(len(self.board.guesses)):
                if guess not in seen:
                    alike = self._alike(guess, kept)
                    seen.update(alike)
                    found.append(self._least(alike))
            self._representatives[kept] = sorted(found)
        return self._representatives[kept]

    def steps_to_representative(self, guess: int, candidates: int) -> Sequence[Permutation]:
        """Applied in turn, they keep the candidates and lead to the guess that a search tries."""
        alike = self._alike(guess, self.keeping(candidates))
        return [self.permutations[number] for number in alike[self._least(alike)]]

    def _alike(self, guess: int, kept: tuple[int, ...]) -> dict[int, tuple[int, ...]]:
        """Each guess that these permutations lead to, with the numbers of those that do it."""
        paths: dict[int, tuple[int, ...]] = {guess: ()}
        reached = [guess]
        for source in reached:
            for number in kept:
                if (target := self.permutations[number][source]) not in paths:
                    paths[target] = (*paths[source], number)
                    reached.append(target)
        return paths

    def _least(self, alike: dict[int, tuple[int, ...]]) -> int:
        """By value: such guesses keep the most symmetry, in whatever order a case lists them."""
        return min(alike, key=self.board.guesses.__getitem__)

    def _permutation(self, renaming: Renaming) -> tuple[int, ...] | None:
        """None unless it maps the secrets onto themselves, and the further guesses too."""
        board, secrets = self.board, len(self.board.secrets)
        permutation = tuple(board.index.get(renaming(guess), -1) for guess in board.guesses)
        ordered = [*sorted(permutation[:secrets]), *sorted(permutation[secrets:])]
        if ordered != list(range(len(permutation))):
            return None
        for pair in self._pairs():
            guess, secret = (board.guesses[each] for each in pair)
            if board.reply(guess, secret) != board.reply(renaming(guess), renaming(secret)):
                raise JudgeError(
                    "one of the problem's symmetries() changes the reply to the guess"
                    f" {spelt(guess)} when the secret is {spelt(secret)}"
                )
        return permutation

    def _pairs(self) -> Iterator[tuple[int, int]]:
        secrets = len(self.board.secrets)
        pairs = len(self.board.guesses) * secrets
        for pair in Random(0).sample(range(pairs), min(pairs, PAIRS_CHECKED)):
            yield divmod(pair, secrets)


symmetries_of = lru_cache(maxsize=BOARDS_KEPT)(Symmetries)
