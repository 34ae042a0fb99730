"""A word list as bitsets: bit i of a set stands for word i."""

from collections import defaultdict
from collections.abc import Sequence
from operator import eq


def matches(guess: str, secret: str) -> int:
    """The number of positions at which the two words agree."""
    return sum(map(eq, guess, secret))


class Board:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.index = {word: position for position, word in enumerate(words)}
        self.everything = (1 << len(words)) - 1
        self._having: dict[tuple[int, str], int] = defaultdict(int)
        for position, word in enumerate(words):
            for place in enumerate(word):
                self._having[place] |= 1 << position

    def groups(self, guess: str) -> list[int]:
        """For each answer from 0 up, the set of secrets that give it to a listed word."""
        groups = [self.everything]
        for place in enumerate(guess):
            having = self._having[place]
            pairs = zip([*groups, 0], [0, *groups], strict=True)
            groups = [same & ~having | fewer & having for same, fewer in pairs]
        return groups
