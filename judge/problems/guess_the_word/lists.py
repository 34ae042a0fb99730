"""Seeded word lists of several shapes. Each is shuffled, so that a position hints at nothing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from string import ascii_lowercase

from judge.core.errors import InputError
from judge.core.text import count
from judge.problems import Words
from judge.problems.guess_the_word.case import MOST_WORDS, USUAL_LENGTH, USUAL_WORDS


@dataclass(frozen=True)
class ListMaker:
    rng: Random
    size: int = USUAL_WORDS
    length: int = USUAL_LENGTH
    letters: int = len(ascii_lowercase)

    def __post_init__(self) -> None:
        if self.size > MOST_WORDS:
            raise InputError(f"a list has at most {MOST_WORDS:,} words, not {self.size:,}")
        if self.size > (possible := self.letters**self.length):
            raise InputError(
                f"an alphabet of {self.letters} has only {count(possible, 'word')}"
                f" of length {self.length}, not {self.size:,}"
            )

    @property
    def alphabet(self) -> str:
        return ascii_lowercase[: self.letters]

    def word(self) -> str:
        return "".join(self.rng.choices(self.alphabet, k=self.length))

    def family(self, size: int, varied: int) -> list[str]:
        """Words that agree but for `varied` positions, in each of which no two of them agree."""
        size = min(size, self.letters)
        columns = [[letter] * size for letter in self.word()]
        for position in self.rng.sample(range(self.length), min(varied, self.length)):
            columns[position] = self.rng.sample(self.alphabet, size)
        return list(map("".join, zip(*columns, strict=True)))

    def random(self) -> Words:
        return self.fill(lambda: [self.word()])

    def small_families(self) -> Words:
        return self.fill(lambda: self.family(self.rng.randint(3, 7), self.rng.randint(1, 2)))

    def large_families(self, least: int) -> Words:
        """Families of at least this size, if the list has room for one."""
        number = max(1, self.size // least)
        sizes = [len(range(first, self.size, number)) for first in range(number)]
        varied = (self.length + 1) // 2
        return self.fill(lambda: self.family(sizes.pop() if sizes else 1, varied))

    def replace_one(self, words: Words) -> Words:
        index = self.rng.randrange(len(words))
        word = self.word()
        return words if word in words else (*words[:index], word, *words[index + 1 :])

    def fill(self, more: Callable[[], Iterable[str]]) -> Words:
        """Call `more` until there are enough different words."""
        found: dict[str, None] = {}
        while len(found) < self.size:
            found.update(dict.fromkeys(more()))
        return tuple(self.rng.sample(list(found)[: self.size], self.size))
