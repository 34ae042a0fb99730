"""What the well-known strategies do on a board. None of them looks beyond the next reply."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from math import prod
from random import Random

from judge.problems.guessing.board import Board, members
from judge.problems.guessing.symmetry import symmetries_of

Rule = Callable[[Board, int], Mapping[int, int]]
"""A score for each guess that it considers. The strategy makes one with the lowest."""
Rules = Mapping[str, Rule]
"""Each rule under the name that an instructor reads."""
Pick = Callable[[Board, list[int]], int]
"""One of the candidates, chosen with no thought for what its reply would tell."""


def _by_sizes(score: Callable[[list[int]], int], *, probes: bool = False) -> Rule:
    def rule(board: Board, candidates: int) -> dict[int, int]:
        symmetries = symmetries_of(board)
        guesses: Iterable[int] = range(len(board.guesses)) if probes else members(candidates)
        if symmetries.permutations:  # Guesses that are alike tie, and end alike.
            unlike = symmetries.representatives(symmetries.keeping(candidates))
            guesses = set(guesses).intersection(unlike)
        return {
            guess: score([(group & candidates).bit_count() for group in board.table[guess]])
            for guess in guesses
        }

    return rule


def _disorder(sizes: list[int]) -> int:
    """Entropy falls as this product rises, and integers tie exactly where floats may not."""
    return prod(size**size for size in sizes if size > 1)


def _pairs_together(sizes: list[int]) -> int:
    """It ranks guesses as the expected size of a group does, if the hit is a group of one.

    Leaving the hit out of that mean only breaks ties in favour of candidates.
    """
    return sum(size * (size - 1) for size in sizes)


CANDIDATE_RULES = {
    "minimax over the candidates": _by_sizes(max),
    "entropy over the candidates": _by_sizes(_disorder),
}
RULES = CANDIDATE_RULES | {
    "minimax over all allowed guesses": _by_sizes(max, probes=True),
    "entropy over all allowed guesses": _by_sizes(_disorder, probes=True),
}
"""They choose the cases of `standard`, so a change to them changes what a recorded seed gives."""
SIZE_RULES = RULES | {
    "least expected group size over the candidates": _by_sizes(_pairs_together),
    "least expected group size over all allowed guesses": _by_sizes(_pairs_together, probes=True),
}
FIXED_PICKS: dict[str, Pick] = {
    "first": lambda board, indices: indices[0],
    "second": lambda board, indices: indices[1],
    "last": lambda board, indices: indices[-1],
    "middle": lambda board, indices: indices[len(indices) // 2],
    "lower middle": lambda board, indices: indices[(len(indices) - 1) // 2],
    "least": lambda board, indices: min(indices, key=board.secrets.__getitem__),
    "greatest": lambda board, indices: max(indices, key=board.secrets.__getitem__),
}


def always_wins(board: Board, rule: Rule, limit: int) -> bool:
    """Whether it finds every secret within the limit, however it breaks each tie."""
    return _wins(board, lambda candidates: _ties(board, rule, candidates), limit, all)


def always_loses(board: Board, rule: Rule, limit: int) -> bool:
    """Whether some secret takes it past the limit, however it breaks each tie."""
    return not _wins(board, lambda candidates: _ties(board, rule, candidates), limit, any)


def skill_wins(board: Board, limit: int, rules: Rules = RULES) -> bool:
    return all(always_wins(board, rule, limit) for rule in rules.values())


def sure_winners(board: Board, limit: int, rules: Rules) -> tuple[str, ...]:
    return tuple(name for name, rule in rules.items() if always_wins(board, rule, limit))


def skilled_budget(board: Board) -> int:
    """The fewest guesses with which every one of `RULES` always wins."""
    limit = 1
    for rule in RULES.values():
        while not always_wins(board, rule, limit):
            limit += 1
    return limit


def pick_wins(board: Board, pick: Pick, limit: int) -> bool:
    return _wins(board, lambda candidates: [pick(board, list(members(candidates)))], limit, all)


def beats_every_pick(board: Board, limit: int) -> bool:
    return not any(pick_wins(board, pick, limit) for pick in FIXED_PICKS.values())


def picks_beaten(board: Board, limit: int) -> int:
    return sum(not pick_wins(board, pick, limit) for pick in FIXED_PICKS.values())


def luck_wins(board: Board, rng: Random, limit: int) -> bool:
    """Whether one run of random filtering finds every secret within the limit."""

    def wins(candidates: int, guesses: int) -> bool:
        if candidates.bit_count() <= guesses:
            return True
        # The table's order of groups decides what a seed gives, and many runs repay its cost.
        return guesses > 1 and all(
            wins(candidates & group, guesses - 1)
            for group in board.table[rng.choice(_listed(candidates))]
        )

    return wins(board.everything, limit)


def luck_is_rare(board: Board, rng: Random, limit: int, runs: int, share: float) -> bool:
    """Whether at most this share of so many runs of random filtering win."""
    wins = 0
    for _ in range(runs):
        if luck_wins(board, rng, limit):
            wins += 1
            if wins > int(share * runs):
                return False
    return True


def needs_a_probe(board: Board, limit: int) -> bool:
    """True if no strategy that guesses only candidates can win: every first guess may leave
    `limit` or more secrets that cannot tell each other apart."""

    def stuck(group: int) -> bool:
        return group.bit_count() >= limit and all(
            any(group & left == group ^ 1 << guess for left in board.table[guess])
            for guess in members(group)
        )

    return all(any(map(stuck, groups)) for groups in board.table[: len(board.secrets)])


@lru_cache(maxsize=1024)  # Runs of random filtering meet the same large sets again and again.
def _listed(candidates: int) -> tuple[int, ...]:
    return tuple(members(candidates))


def _ties(board: Board, rule: Rule, candidates: int) -> list[int]:
    scores = rule(board, candidates)
    best = min(scores.values())
    return [guess for guess, score in scores.items() if score == best]


def _left_by(board: Board, guess: int, candidates: int) -> Iterable[int]:
    """The groups that a guess leaves. It uses the board's table only if that is made already,
    since a recipe rejects most lists before they need one."""
    if "table" in vars(board):
        return (candidates & group for group in board.table[guess])
    groups = board.unfinished(board.guesses[guess], candidates).values()
    return sorted(groups, key=int.bit_count, reverse=True)


def _wins(
    board: Board,
    choices: Callable[[int], list[int]],
    limit: int,
    over_choices: Callable[[Iterable[bool]], bool],
) -> bool:
    """Whether `all` or `any` of the `choices` win. A last candidate is always guessed."""

    @cache
    def wins(candidates: int, guesses: int) -> bool:
        if candidates.bit_count() <= guesses:
            return True
        return guesses > 1 and over_choices(
            all(wins(group, guesses - 1) for group in _left_by(board, guess, candidates))
            for guess in choices(candidates)
        )

    return wins(board.everything, limit)
