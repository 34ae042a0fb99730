"""What the well-known strategies do on a list. All of them guess candidates only."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import prod
from random import Random

from judge.problems.guess_the_word.board import Board, members
from judge.problems.guess_the_word.strategy import typicality

Rule = Callable[[Board, int], Sequence[int]]
"""A score for each candidate, in list order. The strategy guesses one with the lowest."""
Pick = Callable[[Board, list[int]], int]
"""One of the candidates, chosen with no thought for what its answer would tell."""


def _by_sizes(score: Callable[[list[int]], int]) -> Rule:
    return lambda board, candidates: [
        score([(group & candidates).bit_count() for group in board.table[guess]])
        for guess in members(candidates)
    ]


def _fewest_zeros(board: Board, candidates: int) -> list[int]:
    return [(board.strangers[guess] & candidates).bit_count() for guess in members(candidates)]


def _letter_frequency(board: Board, candidates: int) -> list[int]:
    return [-score for score in typicality([board.words[word] for word in members(candidates)])]


RULES: dict[str, Rule] = {
    "minimax by largest group": _by_sizes(max),
    "minimax by fewest zero matches": _fewest_zeros,
    "letter frequency": _letter_frequency,
    # Entropy falls as this product rises, and integers tie exactly where floats may not.
    "entropy": _by_sizes(lambda sizes: prod(size**size for size in sizes)),
}
FIXED_PICKS: dict[str, Pick] = {
    "first": lambda board, indices: indices[0],
    "second": lambda board, indices: indices[1],
    "last": lambda board, indices: indices[-1],
    "middle": lambda board, indices: indices[len(indices) // 2],
    "lower middle": lambda board, indices: indices[(len(indices) - 1) // 2],
    "alphabetically first": lambda board, indices: min(indices, key=board.words.__getitem__),
    "alphabetically last": lambda board, indices: max(indices, key=board.words.__getitem__),
}


def always_wins(board: Board, rule: Rule, limit: int) -> bool:
    """Whether it finds every secret within the limit, however it breaks each tie."""
    return _wins(board, lambda candidates: _ties(board, rule, candidates), limit, all)


def always_loses(board: Board, rule: Rule, limit: int) -> bool:
    """Whether some secret takes it past the limit, however it breaks each tie."""
    return not _wins(board, lambda candidates: _ties(board, rule, candidates), limit, any)


def pick_wins(board: Board, pick: Pick, limit: int) -> bool:
    return _wins(board, lambda candidates: [pick(board, list(members(candidates)))], limit, all)


def luck_wins(board: Board, rng: Random, limit: int) -> bool:
    """Whether one run of random filtering finds every secret within the limit."""
    return pick_wins(board, lambda board, indices: rng.choice(indices), limit)


def needs_a_probe(board: Board, limit: int) -> bool:
    """True if no strategy that guesses only candidates can win: every first guess may leave
    `limit` or more words that cannot tell each other apart."""

    def stuck(group: int) -> bool:
        return group.bit_count() >= limit and all(
            any(group & left == group ^ 1 << guess for left in board.table[guess])
            for guess in members(group)
        )

    return all(any(map(stuck, groups)) for groups in board.table)


def _ties(board: Board, rule: Rule, candidates: int) -> list[int]:
    scores = dict(zip(members(candidates), rule(board, candidates), strict=True))
    best = min(scores.values())
    return [guess for guess, score in scores.items() if score == best]


def _wins(
    board: Board,
    choices: Callable[[int], list[int]],
    limit: int,
    over_choices: Callable[[Iterable[bool]], bool],
) -> bool:
    @cache
    def wins(candidates: int, guesses: int) -> bool:
        if candidates.bit_count() <= guesses:
            return True
        return guesses > 1 and over_choices(
            all(wins(candidates & group, guesses - 1) for group in board.table[guess])
            for guess in choices(candidates)
        )

    return wins(board.everything, limit)
