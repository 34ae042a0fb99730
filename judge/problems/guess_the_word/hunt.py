"""Cases for `judge hunt` to try, and smaller ones to try once a solution has failed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from judge.problems import Words
from judge.problems.guess_the_word.case import USUAL_LIMIT, GuessCase
from judge.problems.guess_the_word.lists import ListMaker
from judge.problems.guessing.hunt import without_runs

EDITS = 40
"""How many lists with a word fewer and a letter changed are offered for each case."""


def random_case(rng: Random) -> GuessCase:
    """Mostly small traps, which are quick to play and leave little to shrink."""
    maker = ListMaker(rng)
    shapes = {
        lambda: _trap(maker): 12,
        maker.random: 3,
        maker.small_families: 1,
        lambda: maker.large_families(USUAL_LIMIT + 1): 1,
        replace(maker, letters=rng.randint(3, 8)).random: 1,
        replace(maker, size=rng.randint(1, USUAL_LIMIT)).random: 1,
    }
    (make,) = rng.choices(list(shapes), list(shapes.values()))
    return GuessCase(make(), secrets="all")


def smaller_cases(case: GuessCase, rng: Random) -> Iterator[GuessCase]:
    """Delete runs of words, then single ones, then one word while changing a letter of another."""
    words = case.words
    yield from (GuessCase(rest, secrets="all") for rest in without_runs(words, rng))
    if len(words) <= 2:
        return
    for _ in range(EDITS):
        rest = list(words)
        rest.pop(rng.randrange(len(rest)))
        index = rng.randrange(len(rest))
        rest[index] = _borrow_letter(rest[index], words, rng)
        if len(set(rest)) == len(rest):
            yield GuessCase(tuple(rest), secrets="all")


def _trap(maker: ListMaker) -> Words:
    """One family, too large to guess in turn, and a few outsiders that tell its members apart."""
    rng = maker.rng
    varied = rng.randint(2, 3)
    family = maker.family(USUAL_LIMIT + rng.randint(1, 2), varied)
    columns = [sorted(set(column)) for column in zip(*family, strict=True)]
    stem = maker.word()
    probes = [
        "".join(
            rng.choice(column) if len(column) > 1 else letter
            for letter, column in zip(rng.choice((stem, maker.word())), columns, strict=True)
        )
        for _ in range(rng.randint(1, 3))
    ]
    words = list(dict.fromkeys(family + probes))
    return tuple(rng.sample(words, len(words)))


def _borrow_letter(word: str, words: Sequence[str], rng: Random) -> str:
    position = rng.randrange(len(word))
    return word[:position] + rng.choice(words)[position] + word[position + 1 :]
