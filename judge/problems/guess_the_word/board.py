"""A word list as bitsets: bit i of a set stands for word i."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from operator import eq


def matches(guess: str, secret: str) -> int:
    """The number of positions at which the two words agree."""
    return sum(map(eq, guess, secret))


def members(bits: int) -> Iterator[int]:
    """The indices of a set's words, in rising order."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def fullest(groups: Iterable[int], candidates: int) -> int:
    """The first of the groups that hold the most candidates."""
    return max(groups, key=lambda group: (group & candidates).bit_count())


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

    def misses(self, guess: str) -> list[int]:
        """The groups that leave the game unfinished, the largest first."""
        return sorted(filter(None, self.groups(guess)[:-1]), key=int.bit_count, reverse=True)

    @cached_property
    def table(self) -> list[list[int]]:
        """The misses of every word. Its size is quadratic, so it is not for long lists."""
        return [self.misses(word) for word in self.words]

    @cached_property
    def strangers(self) -> list[int]:
        """For every word, the words that match it nowhere."""
        return [self.groups(word)[0] for word in self.words]

    def first(self, candidates: int) -> str:
        return self.words[next(members(candidates))]
