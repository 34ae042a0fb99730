"""Ladders around the words that JavaScript's arrays and objects seem to hold from the start.

A solution that uses `[]` or `{}` as a set finds every inherited name in it.
"""

from collections.abc import Sequence
from random import Random

from judge.problems.word_ladder.case import LadderCase
from judge.problems.word_ladder.maze import Maze, changed
from judge.problems.word_ladder.shapes import Space

# Not `length`: that of an empty array is 0, so `if (seen[word])` would get it right.
ARRAY_NAMES = (
    *"map pop fill find flat join keys push some sort every shift slice".split(),
    *"concat filter reduce splice values entries reverse unshift includes".split(),
)
OBJECT_NAME = "constructor"
"""The only one that is made of small letters."""

_STEPS_ON_EACH_SIDE = (2, 30)


def through(rng: Random, name: str) -> LadderCase:
    """The only ladder has the name inside it. A search that takes it for visited is stopped."""
    return _lengthened(Space(rng, len(name)), [name])


def around(rng: Random, name: str) -> LadderCase:
    """The name is not listed. A search that takes it for listed finds a short cut."""
    space = Space(rng, len(name))
    first, second, third = rng.sample(range(len(name)), 3)
    way = [space.vary(name, first)]
    for place in (third, second):
        way.append(space.vary(way[-1], place))
    for place in (first, third):
        way.append(changed(way[-1], place, name[place]))
    return _lengthened(space, way)


def _lengthened(space: Space, way: Sequence[str]) -> LadderCase:
    """Extend the way at both ends, so that a search from either has to pass along all of it."""
    words, ends = list(way), []
    for outermost in (way[0], way[-1]):
        others = [word for word in words if word != outermost]
        maze = Maze(space.rng, space.alphabet, space.length, [*others, outermost])
        words = maze.chain(len(words) + space.rng.randint(*_STEPS_ON_EACH_SIDE))
        ends.append(words[-1])
    begin, end = ends
    return space.case(begin, end, (word for word in words if word != begin))
