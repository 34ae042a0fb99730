"""The kinds of suite that `judge suite generate` writes for Word Ladder."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from string import ascii_lowercase

from judge.core.errors import InputError
from judge.core.text import count
from judge.problems.recipes import Draft, Order
from judge.problems.word_ladder import shapes, suites
from judge.problems.word_ladder.case import LadderCase
from judge.problems.word_ladder.shapes import FEWEST_WORDS, Space

CASES = 5
WORDS = 200
DICTIONARY_LENGTH = 4

Shape = Callable[[Space, int], LadderCase]
Plan = Callable[[Random, int, list[str]], Iterator[Draft]]


def _planned(plan: Plan, order: Order) -> Iterator[Draft]:
    """A suite whose cases are fixed, but for their letters and the size of the large ones."""
    for option in ("cases", "length", "letters"):
        if getattr(order, option) is not None:
            raise InputError(f"this kind chooses its own {option}; leave out --{option}")
    english = [word for word in order.dictionary if len(word) == DICTIONARY_LENGTH]
    return plan(order.rng, _size(order, suites.USUAL_WORDS), english)


def _repeated(name: str, shape: Shape, length: int, order: Order) -> Iterator[Draft]:
    """Cases of one shape. `length` is the default word length."""
    space = Space(order.rng, order.length or length, ascii_lowercase[: order.letters])
    if space.length < 2:
        raise InputError("one-letter words are all neighbours; this kind needs --length 2 or more")
    size = _size(order, WORDS)
    for number in range(1, (order.cases or CASES) + 1):
        yield Draft(f"{name}-{number}", shape(space, size))


def _unreachable(space: Space, size: int) -> LadderCase:
    """The list lacks the end word, or else a step near the start, halfway or near the end."""
    case = space.rng.choice([shapes.dead_ends, shapes.detours, shapes.dense])(space, size)
    share = space.rng.choice([None, 0, 0.5, 1])
    return shapes.without_end(case) if share is None else shapes.with_gap(case, share)


def _english(order: Order) -> Iterator[Draft]:
    length, alphabet = order.length or DICTIONARY_LENGTH, set(ascii_lowercase[: order.letters])
    words = [word for word in order.dictionary if len(word) == length and set(word) <= alphabet]

    def shape(space: Space, size: int) -> LadderCase:
        if case := shapes.far_apart(space, words, size):
            return case
        raise InputError(
            f"the dictionary has {count(len(words), 'word')} of {length} letters, and no ladder"
            " among them; try another --length or --dictionary"
        )

    return _repeated("english", shape, length, order)


def _size(order: Order, default: int) -> int:
    if order.words is not None and order.words < FEWEST_WORDS:
        raise InputError(f"a generated word-ladder case needs --words {FEWEST_WORDS} or more")
    return order.words or default


RECIPES: dict[str, Callable[[Order], Iterator[Draft]]] = {
    "standard": partial(_planned, suites.standard),
    "adversarial": partial(_planned, suites.adversarial),
    "long-chains": partial(_repeated, "long-chain", shapes.chain, 6),
    "dense": partial(_repeated, "dense", shapes.dense, 4),
    "near-misses": partial(_repeated, "near-misses", shapes.near_misses, 6),
    "unreachable": partial(_repeated, "unreachable", _unreachable, 5),
    "english": _english,
}
