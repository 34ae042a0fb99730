"""The rule of Guess the Word, and a board that applies it to all the words at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations
from math import prod
from operator import eq

from judge.problems.guessing.board import Board, Renaming, by_count

MOST_SEARCHED = 1_000
"""A longer list gets only the bounds that need no search."""


def matches(guess: str, secret: str) -> int:
    """The number of positions at which the two words agree."""
    return sum(map(eq, guess, secret))


class WordBoard(Board):
    def __init__(self, words: Sequence[str]) -> None:
        super().__init__(words, (), matches, partial(renamings, words))
        self._having: dict[tuple[int, str], int] = defaultdict(int)
        for position, word in enumerate(self.secrets):
            for place in enumerate(word):
                self._having[place] |= 1 << position

    @property
    def searchable(self) -> bool:
        return len(self.secrets) <= MOST_SEARCHED

    @property
    def most_misses(self) -> int:
        return len(self.secrets[0])

    def groups(self, guess: str, among: int) -> dict[int, int]:
        groups = by_count(map(self._having.__getitem__, enumerate(guess)), among)
        return {reply: group for reply, group in enumerate(groups) if group}

    @cached_property
    def strangers(self) -> list[int]:
        """For every word, the words that match it nowhere."""
        return [self.groups(word, self.everything).get(0, 0) for word in self.secrets]


def renamings(words: Sequence[str]) -> Iterator[Renaming]:
    """The symmetries of a list that has every combination of its positions' letters.

    Any other list has too few to be worth looking for.
    """
    columns = [sorted(set(column)) for column in zip(*words, strict=True)]
    if prod(map(len, columns)) != len(words):
        return
    varied = [position for position, letters in enumerate(columns) if len(letters) > 1]
    for position in varied:
        for first, second in combinations(columns[position], 2):
            yield partial(_swap_letters, position, {first: second, second: first})
    for positions in combinations(varied, 2):
        yield partial(_swap_positions, *positions)


def _swap_letters(position: int, swap: dict[str, str], word: str) -> str:
    return word[:position] + swap.get(word[position], word[position]) + word[position + 1 :]


def _swap_positions(first: int, second: int, word: str) -> str:
    letters = list(word)
    letters[first], letters[second] = word[second], word[first]
    return "".join(letters)
