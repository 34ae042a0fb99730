"""Guess the candidate whose letters are commonest in their positions, recounted each turn."""

from collections import Counter


def matches(a, b):
    return sum(x == y for x, y in zip(a, b, strict=True))


def most_typical(candidates):
    counts = Counter(place for word in candidates for place in enumerate(word))
    return max(candidates, key=lambda word: sum(counts[place] for place in enumerate(word)))


class Solution:
    def findSecretWord(self, words, master):
        candidates = words
        while candidates:
            guess = most_typical(candidates)
            answer = master.guess(guess)
            if answer == len(guess):
                return
            candidates = [word for word in candidates if matches(guess, word) == answer]
