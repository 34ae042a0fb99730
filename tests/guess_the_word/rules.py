"""The greedy strategies on plain strings. Each makes a guess that has the lowest score."""

from collections import Counter
from functools import cache
from math import log2, prod

from tests.guess_the_word.plain import answer

SUM = "the sum of letter frequencies by position"
PRODUCT = "the product of letter frequencies by position"


def sizes(guess, candidates, reply):
    """The hit is a group of one."""
    return Counter(reply(guess, word) for word in candidates).values()


def frequencies(guess, words):
    return [sum(word[place] == letter for word in words) for place, letter in enumerate(guess)]


OF_SIZES = {
    "minimax": max,
    "entropy": lambda sizes: round(sum(n * log2(n) for n in sizes), 9),
    "least expected group size": lambda sizes: sum(n * n for n in sizes) / sum(sizes),
}
OF_WORDS = {
    "fewest zero matches over the candidates": (
        lambda guess, left, words: sum(answer(guess, word) == 0 for word in left)
    ),
    f"{SUM}, recounted each turn": lambda guess, left, words: -sum(frequencies(guess, left)),
    f"{SUM}, counted once": lambda guess, left, words: -sum(frequencies(guess, words)),
    f"{PRODUCT}, recounted each turn": lambda guess, left, words: -prod(frequencies(guess, left)),
    f"{PRODUCT}, counted once": lambda guess, left, words: -prod(frequencies(guess, words)),
}


def worst_over_ties(words, strategy, break_ties, allowed=(), reply=answer):
    """The worst game, when ties go badly (`max`) or well (`min`)."""
    measure, _, pool = strategy.partition(" over ")

    def score(guess, left):
        if strategy in OF_WORDS:
            return OF_WORDS[strategy](guess, left, words)
        return OF_SIZES[measure](sizes(guess, left, reply))

    def after(guess, left):
        groups = {}
        for word in left:
            if word != guess:
                groups.setdefault(reply(guess, word), []).append(word)
        return max((worst(tuple(group)) for group in groups.values()), default=0)

    @cache
    def worst(left):
        if len(left) == 1:
            return 1
        guesses = (*words, *allowed) if pool == "all allowed guesses" else left
        scores = {guess: score(guess, left) for guess in guesses}
        least = min(scores.values())
        return 1 + break_ties(after(guess, left) for guess in guesses if scores[guess] == least)

    return worst(tuple(words))
