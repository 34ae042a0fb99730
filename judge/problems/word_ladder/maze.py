"""Grow a word list one change at a time, so that no word has a neighbour by accident."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from random import Random

from judge.problems.word_ladder.graph import patterns


def changed(word: str, place: int, letter: str) -> str:
    return word[:place] + letter + word[place + 1 :]


def changed_place(word: str, neighbour: str) -> int:
    return next(place for place, letter in enumerate(word) if letter != neighbour[place])


class Maze:
    """A tree of words: between any two of them there is exactly one ladder.

    Grown from `start`, it changes no distance between those words.
    """

    def __init__(self, rng: Random, alphabet: str, length: int, start: Sequence[str] = ()) -> None:
        self.words: list[str] = []
        self._rng = rng
        self._changes = list(product(range(length), alphabet))
        self._untried: list[tuple[int, str]] = []
        self._fitting: Counter[str] = Counter()
        for word in start or ["".join(rng.choices(alphabet, k=length))]:
            self._add(word)

    def walk(self) -> Iterator[str]:
        """Lengthen the ladder that ends in the newest word, for as long as there is room."""
        while word := self._step(self.words[-1]):
            yield word

    def chain(self, size: int) -> list[str]:
        """Walk until there are this many words, and return them all."""
        return [*self.words, *islice(self.walk(), max(size - len(self.words), 0))]

    def branch(self, size: int) -> None:
        """Add dead ends until there are this many words, or no room."""
        open_words = list(self.words)
        while open_words and len(self.words) < size:
            stem = self._rng.randrange(len(open_words))
            if word := self._step(open_words[stem]):
                open_words.append(word)
            else:
                del open_words[stem]

    def scatter(self, words: Iterable[str]) -> None:
        """Add those of the words that would have no neighbour."""
        for word in words:
            if not any(self._fitting[pattern] for pattern in patterns(word)):
                self._add(word)

    def _step(self, word: str) -> str | None:
        """Add a word whose only neighbour is this one. Each change is used before any returns."""
        if added := self._take_untried(word):
            return added
        self._untried = self._rng.sample(self._changes, len(self._changes))
        return self._take_untried(word)

    def _take_untried(self, word: str) -> str | None:
        free = [self._fitting[pattern] == 1 for pattern in patterns(word)]
        for index, (place, letter) in enumerate(self._untried):
            if free[place] and letter != word[place]:
                new = changed(word, place, letter)
                if sum(self._fitting[pattern] for pattern in patterns(new)) == 1:
                    del self._untried[index]
                    self._add(new)
                    return new
        return None

    def _add(self, word: str) -> None:
        self.words.append(word)
        self._fitting.update(patterns(word))
