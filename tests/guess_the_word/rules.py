"""The greedy strategies on plain strings. Each guesses a candidate that has the lowest score."""

from functools import cache
from math import log2

from tests.guess_the_word.plain import answer, split


def sizes(guess, candidates):
    return [len(group) for group in split(guess, candidates).values()]


SCORES = {
    "minimax by largest group": lambda guess, words: max(sizes(guess, words), default=0),
    "minimax by fewest zero matches": lambda guess, words: len(split(guess, words).get(0, ())),
    "letter frequency": lambda guess, words: -sum(answer(guess, word) for word in words),
    "entropy": lambda guess, words: round(sum(n * log2(n) for n in sizes(guess, words)), 9),
}


def worst_over_ties(words, score, break_ties):
    """The worst game, when ties go badly (`max`) or well (`min`)."""

    @cache
    def worst(candidates):
        scores = {guess: score(guess, candidates) for guess in candidates}
        best = [guess for guess in candidates if scores[guess] == min(scores.values())]
        return 1 + break_ties(
            max(map(worst, split(guess, candidates).values()), default=0) for guess in best
        )

    return worst(tuple(words))
