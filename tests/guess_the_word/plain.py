"""The game on plain strings, sharing no code with the judge, to check the judge against."""

import runpy
from collections import defaultdict
from functools import cache
from itertools import product
from random import Random
from string import ascii_lowercase

from judge.core.shipped import SOLUTIONS

FOLDER = SOLUTIONS / "guess-the-word"


@cache
def answer(guess, secret):
    return sum(a == b for a, b in zip(guess, secret, strict=True))


def split(guess, candidates):
    """The candidates that each answer leaves, the hit aside."""
    groups = defaultdict(list)
    for word in candidates:
        if word != guess:
            groups[answer(guess, word)].append(word)
    return {reply: tuple(group) for reply, group in groups.items()}


def brute_force_par(words):
    @cache
    def cost(candidates):
        splits = (split(guess, candidates).values() for guess in words)
        return 1 + min(max(map(cost, left), default=0) for left in splits if candidates not in left)

    return cost(tuple(words))


def depth(tree, candidates, words):
    """The worst game of a strategy in its JSON form."""
    assert tree["guess"] in words
    left = split(tree["guess"], candidates).items()
    return 1 + max((depth(tree["after"][str(r)], group, words) for r, group in left), default=0)


def random_words(seed, size=100, length=6, letters=26):
    rng, words = Random(seed), {}
    while len(words) < min(size, letters**length):
        words["".join(rng.choices(ascii_lowercase[:letters], k=length))] = None
    return tuple(words)


def small_list(seed, most=11):
    rng = Random(seed)
    return random_words(seed, rng.randint(1, most), rng.randint(1, 4), rng.randint(2, 12))


def all_words(length, letters):
    return tuple(map("".join, product(ascii_lowercase[:letters], repeat=length)))


@cache
def solution_module(name):
    (path,) = FOLDER.glob(f"*/{name}.py")
    return runpy.run_path(str(path))


class Master:
    def __init__(self, secret):
        self.secret, self.guesses = secret, 0

    def guess(self, word):
        self.guesses += 1
        return answer(word, self.secret)
