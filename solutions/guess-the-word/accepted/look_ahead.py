"""Plan the whole game before the first guess, so that even the worst secret is found in time.

Unlike the greedy strategies, this one will guess a word that cannot be the secret if the answer
tells the candidates apart. A set of words is an integer: bit i stands for word i.
"""

from contextlib import suppress

USUAL_LIMIT = 10
WIDTH = 6  # guesses to try in each position
EFFORT = 120_000  # guesses to weigh for a plan that the usual limit needs
POLISH = 15_000  # and for a plan that is only shorter


class OutOfEffort(Exception):
    pass


def matches(a, b):
    return sum(map(str.__eq__, a, b))


def groups_by_answer(guess, words):
    groups = [0] * (len(guess) + 1)
    for index, word in enumerate(words):
        groups[matches(guess, word)] |= 1 << index
    return groups


class Planner:
    def __init__(self, words):
        self.groups = {word: groups_by_answer(word, words) for word in words}
        self.everything = (1 << len(words)) - 1
        self.ranked = {}
        self.plans = {}  # candidates: (guesses that suffice, the first of them)
        self.too_few = {}  # candidates: guesses with which no plan was found
        self.effort = EFFORT

    def options(self, candidates):
        """The guesses that leave the fewest candidates on average, each with what it may leave."""
        if candidates not in self.ranked:
            self.effort -= len(self.groups)
            splits = {}
            for guess, groups in self.groups.items():
                left = [part for group in groups[:-1] if (part := group & candidates)]
                if left != [candidates]:
                    splits.setdefault(tuple(sorted(left, key=int.bit_count, reverse=True)), guess)
            best = sorted(splits, key=lambda left: sum(part.bit_count() ** 2 for part in left))
            self.ranked[candidates] = [(splits[left], left) for left in best[:WIDTH]]
        return self.ranked[candidates]

    def plan(self, candidates, guesses):
        """Look for a way to find any of the candidates within so many guesses."""
        size = candidates.bit_count()
        if size <= min(guesses, 2):
            return True
        if candidates in self.plans and self.plans[candidates][0] <= guesses:
            return True
        if guesses <= self.too_few.get(candidates, 1):
            return False
        if self.effort < 0:
            raise OutOfEffort
        options = self.options(candidates)
        # A later guess seldom removes more words than the best one does now.
        most_removed = size - min(left[0].bit_count() for _, left in options)
        if size <= 1 + most_removed * (guesses - 1):
            for guess, left in options:
                if all(self.plan(part, guesses - 1) for part in left):
                    self.plans[candidates] = (guesses, guess)
                    return True
        self.too_few[candidates] = guesses
        return False

    def plan_shortest(self):
        guesses = 2 * USUAL_LIMIT
        with suppress(OutOfEffort):
            while self.plan(self.everything, guesses):
                if guesses == USUAL_LIMIT:
                    self.effort = POLISH
                guesses -= 1

    def next_guess(self, candidates):
        if candidates in self.plans:
            return self.plans[candidates][1]
        return self.options(candidates)[0][0]


class Solution:
    def findSecretWord(self, words, master):
        planner = Planner(words)
        planner.plan_shortest()
        candidates = planner.everything
        while candidates:
            guess = planner.next_guess(candidates)
            answer = master.guess(guess)
            if answer == len(guess):
                return
            candidates &= planner.groups[guess][answer]
