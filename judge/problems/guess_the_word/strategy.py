"""Strategy trees: the evidence for an upper bound on par."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct, field

from judge.problems.guess_the_word.board import matches


class Strategy(Struct, frozen=True, omit_defaults=True):
    guess: str
    after: dict[int, "Strategy"] = field(default_factory=dict)
    """How to go on after each answer that is not the hit."""


def game(strategy: Strategy, secret: str) -> list[str]:
    """The guesses that it makes, found by the rules alone. A gap in the tree raises KeyError."""
    guesses = [strategy.guess]
    while strategy.guess != secret:
        strategy = strategy.after[matches(strategy.guess, secret)]
        guesses.append(strategy.guess)
    return guesses


def worst_game(strategy: Strategy, words: Sequence[str]) -> int:
    """Verify a strategy: play every secret, trusting no search."""
    games = [game(strategy, secret) for secret in words]
    if not set().union(*games) <= set(words):
        raise ValueError("the strategy guesses a word that is not in the list")
    return max(map(len, games))


def quick_strategy(words: Sequence[str]) -> Strategy:
    """Letter frequency's tree, which is cheap on a list of any size."""
    root = Strategy(_most_typical(words))
    pending = [(root, words)]
    while pending:
        node, candidates = pending.pop()
        groups = defaultdict(list)
        for word in candidates:
            if word != node.guess:
                groups[matches(node.guess, word)].append(word)
        for answer, group in groups.items():
            node.after[answer] = Strategy(_most_typical(group))
            pending.append((node.after[answer], group))
    return root


def typicality(words: Sequence[str]) -> list[int]:
    """For each word, how often its letters occur in their positions among the words."""
    columns = [map(Counter(column).__getitem__, column) for column in zip(*words, strict=True)]
    return list(map(sum, zip(*columns, strict=True)))


def _most_typical(words: Sequence[str]) -> str:
    if len(words) <= 2:
        return words[0]
    scores = typicality(words)
    return words[scores.index(max(scores))]
