"""Strategy trees: the evidence for an upper bound on par."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from judge.problems.guess_the_word.board import matches


class Strategy(NamedTuple):
    guess: str
    after: dict[int, "Strategy"]
    """How to go on after each answer that is not the hit."""


def worst_game(strategy: Strategy, words: Sequence[str]) -> int:
    """Play every secret by the rules alone, trusting no search. A gap in the tree raises."""
    listed, worst = set(words), 0
    for secret in words:
        node, guesses = strategy, 1
        while node.guess != secret:
            node = node.after[matches(node.guess, secret) if node.guess in listed else -1]
            guesses += 1
        worst = max(worst, guesses)
    return worst


def quick_strategy(words: Sequence[str]) -> Strategy:
    """Letter frequency's tree, which is cheap on a list of any size."""
    root = Strategy(_most_typical(words), {})
    pending = [(root, words)]
    while pending:
        node, candidates = pending.pop()
        groups = defaultdict(list)
        for word in candidates:
            if word != node.guess:
                groups[matches(node.guess, word)].append(word)
        for answer, group in groups.items():
            node.after[answer] = Strategy(_most_typical(group), {})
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
