"""Strategies as students write them, sharing no code with the judge. `prediction.py` plays them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import log2, prod
from operator import eq
from typing import Any

Words = Sequence[str]
Reply = Callable[[str, str], object]
Choose = Callable[[Words, Words, Reply], str]
"""From the candidates, all the allowed words and the game's rule to a guess."""


@cache
def matches(guess: str, secret: str) -> int:
    return sum(map(eq, guess, secret))


@cache
def marks(guess: str, secret: str) -> str:
    reply = ["g" if own == other else "-" for own, other in zip(guess, secret, strict=True)]
    spare = Counter(letter for letter, mark in zip(secret, reply, strict=True) if mark != "g")
    for position, letter in enumerate(guess):
        if reply[position] == "-" and spare[letter]:
            reply[position] = "y"
            spare[letter] -= 1
    return "".join(reply)


def by_groups(score: Callable[[list[int]], float], *, any_word: bool = False) -> Choose:
    def choose(left: Words, allowed: Words, reply: Reply) -> str:
        def cost(guess: str) -> float:
            return score(list(Counter(reply(guess, word) for word in left).values()))

        return min(allowed if any_word else left, key=cost)

    return choose


def by_letters(
    combine: Callable[[Iterable[int]], int], parts: Any = enumerate, *, once: bool = False
) -> Choose:
    def choose(left: Words, allowed: Words, reply: Reply) -> str:
        counts = Counter(part for word in (allowed if once else left) for part in parts(word))
        return max(left, key=lambda word: combine(counts[part] for part in parts(word)))

    return choose


def expected_size(sizes: list[int]) -> float:
    return sum(size * size for size in sizes) / sum(sizes)


def negative_entropy(sizes: list[int]) -> float:
    return sum(size / sum(sizes) * log2(size / sum(sizes)) for size in sizes)


def first_then_minimax(left: Words, allowed: Words, reply: Reply) -> str:
    return left[0] if len(left) == len(allowed) else by_groups(max)(left, allowed, reply)


STRATEGIES = {
    "minimax": by_groups(max),
    "minimax_any_word": by_groups(max, any_word=True),
    "expected_size": by_groups(expected_size),
    "expected_size_any_word": by_groups(expected_size, any_word=True),
    "entropy_any_word": by_groups(negative_entropy, any_word=True),
    "product": by_letters(prod),
    "product_counted_once": by_letters(prod, once=True),
    "sum_counted_once": by_letters(sum, once=True),
    "letters_in_any_position": by_letters(sum, set),
    "most_groups": by_groups(lambda sizes: -len(sizes)),
    "first_word_then_minimax": first_then_minimax,
}


def play(strategy: str, reply: Reply, left: Words, allowed: Words, master: Any) -> None:
    while True:
        guess = STRATEGIES[strategy](left, allowed, reply) if len(left) > 1 else left[0]
        answer = master.guess(guess)
        if answer == reply(guess, guess):
            return
        left = [word for word in left if reply(guess, word) == answer]
