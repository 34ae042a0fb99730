"""A game's secrets as bitsets: bit i of a set stands for secret i."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

MOST_PAIRS_SEARCHED = 1_000_000
"""A board with more pairs of a guess and a secret gets only the bounds that need no search."""
BOARDS_KEPT = 32
"""So many boards are cached with their analyses. A class's cases come in turn, so all must fit."""

Renaming = Callable[[Any], Any]
"""Changes a guess or a secret. Applied to both, it must leave their reply as it was."""


def members(bits: int) -> Iterator[int]:
    """The indices of a set's secrets, in rising order."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def fullest(groups: Iterable[int], candidates: int) -> int:
    """The first of the groups that hold the most candidates."""
    return max(groups, key=lambda group: (group & candidates).bit_count())


def by_count(sets: Iterable[int], among: int) -> list[int]:
    """For each number from 0 up, those of `among` that are in so many of the sets."""
    groups = [among]
    for having in sets:
        pairs = zip([*groups, 0], [0, *groups], strict=True)
        groups = [same & ~having | fewer & having for same, fewer in pairs]
    return groups


class Board:
    """Every secret may be guessed, and secret i is guess i. The further guesses follow them."""

    def __init__(
        self,
        secrets: Sequence[Any],
        guesses: Sequence[Any],
        reply: Callable[[Any, Any], Any],
        renamings: Callable[[], Iterable[Renaming]] = tuple,
    ) -> None:
        self.secrets = tuple(dict.fromkeys(secrets))
        self.guesses = tuple(dict.fromkeys((*secrets, *guesses)))
        self.reply = reply
        self.renamings = renamings
        self.index = {guess: position for position, guess in enumerate(self.guesses)}
        self.everything = (1 << len(self.secrets)) - 1

    @property
    def searchable(self) -> bool:
        """Whether `table` is affordable."""
        return len(self.secrets) * len(self.guesses) <= MOST_PAIRS_SEARCHED

    @property
    def most_misses(self) -> int:
        """No guess has more `misses`. It is asked for only where the board is not `searchable`."""
        return len(self.secrets)

    def groups(self, guess: Any, among: int) -> dict[Any, int]:
        """For each reply that an allowed guess can get, those of `among` that give it."""
        groups: dict[Any, int] = defaultdict(int)
        for secret in members(among):
            groups[self.reply(guess, self.secrets[secret])] |= 1 << secret
        return dict(groups)

    def unfinished(self, guess: Any, among: int) -> dict[Any, int]:
        """The `groups` without the hit, whose reply other secrets may give too."""
        return self.groups(guess, among & ~(1 << self.index[guess]))

    def misses(self, guess: Any) -> list[int]:
        """The groups that leave the game unfinished, the largest first."""
        groups = self.unfinished(guess, self.everything).values()
        return sorted(groups, key=int.bit_count, reverse=True)

    @cached_property
    def table(self) -> list[list[int]]:
        """The misses of every guess."""
        return [self.misses(guess) for guess in self.guesses]

    def first(self, candidates: int) -> Any:
        return self.secrets[next(members(candidates))]
