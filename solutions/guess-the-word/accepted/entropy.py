"""Guess the candidate whose answer carries the most information."""

from collections import Counter
from math import log2


def matches(a, b):
    return sum(x == y for x, y in zip(a, b, strict=True))


def entropy(guess, candidates):
    sizes = Counter(matches(guess, word) for word in candidates).values()
    shares = [size / len(candidates) for size in sorted(sizes)]
    return -sum(share * log2(share) for share in shares)


class Solution:
    def findSecretWord(self, words, master):
        candidates = words
        while candidates:
            guess = max(candidates, key=lambda word: entropy(word, candidates))
            answer = master.guess(guess)
            if answer == len(guess):
                return
            candidates = [word for word in candidates if matches(guess, word) == answer]
