"""Guess the candidate whose largest answer group is smallest."""

from collections import Counter


def matches(a, b):
    return sum(x == y for x, y in zip(a, b, strict=True))


def largest_group(guess, candidates):
    return max(Counter(matches(guess, word) for word in candidates).values())


class Solution:
    def findSecretWord(self, words, master):
        candidates = words
        while candidates:
            guess = min(candidates, key=lambda word: largest_group(word, candidates))
            answer = master.guess(guess)
            if answer == len(guess):
                return
            candidates = [word for word in candidates if matches(guess, word) == answer]
