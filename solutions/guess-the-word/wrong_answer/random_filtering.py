"""Guess any word that fits every answer so far. It wins most games, but only by luck."""

import random


def matches(a, b):
    return sum(x == y for x, y in zip(a, b, strict=True))


class Solution:
    def findSecretWord(self, words, master):
        candidates = words
        while candidates:
            guess = random.choice(candidates)
            answer = master.guess(guess)
            if answer == len(guess):
                return
            candidates = [word for word in candidates if matches(guess, word) == answer]
