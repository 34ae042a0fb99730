"""Guess the first word that fits every answer so far. Some secrets take it too many guesses."""


def matches(a, b):
    return sum(x == y for x, y in zip(a, b, strict=True))


class Solution:
    def findSecretWord(self, words, master):
        candidates = words
        while candidates:
            guess = candidates[0]
            answer = master.guess(guess)
            if answer == len(guess):
                return
            candidates = [word for word in candidates if matches(guess, word) == answer]
