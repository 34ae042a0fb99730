"""The greedy strategies that generated lists are certified for."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from math import prod

from judge.problems.guess_the_word.board import WordBoard
from judge.problems.guessing.board import Board, members
from judge.problems.guessing.greedy import CANDIDATE_RULES, SIZE_RULES, Rule, Rules

Combine = Callable[[Iterable[int]], int]


def _fewest_zeros(board: Board, candidates: int) -> dict[int, int]:
    assert isinstance(board, WordBoard)
    strangers = board.strangers
    return {guess: (strangers[guess] & candidates).bit_count() for guess in members(candidates)}


def _recounted(combine: Combine) -> Rule:
    return lambda board, candidates: _letter_scores(board, candidates, combine)


def _counted_once(combine: Combine) -> Rule:
    def rule(board: Board, candidates: int) -> dict[int, int]:
        scores = _opening_scores(board, combine)
        return {guess: scores[guess] for guess in members(candidates)}

    return rule


@lru_cache(maxsize=1)
def _opening_scores(board: Board, combine: Combine) -> dict[int, int]:
    return _letter_scores(board, board.everything, combine)


def _letter_scores(board: Board, candidates: int, combine: Combine) -> dict[int, int]:
    """The lower, the more often a candidate's letters occur in their positions among them all."""
    guesses = list(members(candidates))
    columns = zip(*(board.secrets[guess] for guess in guesses), strict=True)
    counts = zip(*(map(Counter(column).__getitem__, column) for column in columns), strict=True)
    return {guess: -combine(own) for guess, own in zip(guesses, counts, strict=True)}


RULES: Rules = {
    **CANDIDATE_RULES,
    "fewest zero matches over the candidates": _fewest_zeros,
    "the sum of letter frequencies by position, recounted each turn": _recounted(sum),
}
"""They choose the lists of `standard` and `adversarial`, so they decide what a seed gives."""
CERTIFIED_RULES: Rules = {
    # These reject the most lists, and need no table of all the replies.
    "the sum of letter frequencies by position, counted once": _counted_once(sum),
    "the product of letter frequencies by position, counted once": _counted_once(prod),
    "the product of letter frequencies by position, recounted each turn": _recounted(prod),
    **RULES,
    **SIZE_RULES,
}
