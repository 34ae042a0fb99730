"""Random cases, each of a shape that exposes one kind of mistake.

A shape has at most `size` words: fewer if the alphabet and the word length leave no room.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product
from random import Random
from string import ascii_lowercase

from judge.problems.word_ladder.case import LadderCase
from judge.problems.word_ladder.graph import patterns, reachable, shortest_ladder
from judge.problems.word_ladder.maze import Maze, changed, changed_place

FEWEST_WORDS = 4
_STARTS_TRIED = 4


@dataclass(frozen=True)
class Space:
    """Where a shape's words come from."""

    rng: Random
    length: int
    alphabet: str = ascii_lowercase

    def maze(self) -> Maze:
        return Maze(self.rng, self.alphabet, self.length)

    def word(self) -> str:
        return "".join(self.rng.choices(self.alphabet, k=self.length))

    def narrowed(self, letters: int) -> "Space":
        alphabet = "".join(self.rng.sample(self.alphabet, min(letters, len(self.alphabet))))
        return Space(self.rng, self.length, alphabet)

    def vary(self, word: str, place: int) -> str:
        return changed(word, place, self.rng.choice(self.alphabet.replace(word[place], "")))

    def case(self, begin: str, end: str, words: Iterable[str]) -> LadderCase:
        """The list is shuffled, so its order gives nothing away."""
        listed = list(dict.fromkeys(words))
        self.rng.shuffle(listed)
        return solved(begin, end, listed)


def solved(begin: str, end: str, words: Sequence[str]) -> LadderCase:
    return LadderCase(begin, end, tuple(words), len(shortest_ladder(begin, end, words)))


def chain(space: Space, size: int) -> LadderCase:
    """One ladder through the whole list."""
    begin, *words = space.maze().chain(size + 1)
    return space.case(begin, words[-1], words)


def tour(space: Space) -> LadderCase:
    """One ladder that takes up and then drops each letter at each position, room allowing.

    A search that lacks one such change is stopped, from whichever end it comes.
    """
    maze = space.maze()
    waiting = set(product(range(space.length), space.alphabet))
    taken_up: set[tuple[int, str]] = set()
    for word in maze.walk():
        before = maze.words[-2]
        place = changed_place(before, word)
        if (place, before[place]) in taken_up:
            waiting.discard((place, before[place]))
        taken_up.add((place, word[place]))
        if not waiting:
            break
    return space.case(maze.words[0], maze.words[-1], maze.words[1:])


def dead_ends(space: Space, size: int, steps: int = 0) -> LadderCase:
    """One ladder with dead ends all along it, so that any search sees most of the list."""
    maze = space.maze()
    ladder = maze.chain(max(steps or size // 25, FEWEST_WORDS))
    maze.branch(size)
    return space.case(ladder[0], ladder[-1], maze.words)


def many_ladders(space: Space, size: int) -> LadderCase:
    """Every two changes can come in either order, which doubles the shortest ladders.

    No pair shares a position with the pair before it, as that would open a short cut.
    """
    begin = end = space.word()
    words: list[str] = []
    places: list[int] = []
    for _ in range(size // 3):
        places = space.rng.sample([p for p in range(space.length) if p not in places], 2)
        left, right = (space.vary(end, place) for place in places)
        end = changed(left, places[1], right[places[1]])
        words += [left, right, end]
    return space.case(begin, end, words)


def detours(space: Space, size: int) -> LadderCase:
    """Beside every two changes runs a way of three, for a search that goes deep to take."""
    ladder = space.maze().chain(size // 4 * 2 + 1)
    asides = []
    for first, middle, last in zip(ladder[::2], ladder[1::2], ladder[2::2], strict=False):
        place = changed_place(middle, last)
        aside = space.vary(first, place)
        asides += [aside, changed(middle, place, aside[place])]
    return space.case(ladder[0], ladder[-1], ladder[1:] + asides)


def near_misses(space: Space, size: int) -> LadderCase:
    """A ladder whose words look like neighbours of later ones, to a loose comparison."""
    begin = space.word()
    ladder = [begin]
    while len(ladder) <= size:
        for lookalike in (_swapped, _shifted, _changed_twice):
            ladder += _straight_way(space.rng, ladder[-2:], lookalike(space, ladder[-1]))
    words = [word for word in ladder[: size + 1] if word != begin]
    return space.case(begin, words[-1], words)


def _swapped(space: Space, word: str) -> str:
    place = space.rng.randrange(len(word) - 1)
    return word[:place] + word[place + 1] + word[place] + word[place + 2 :]


def _shifted(space: Space, word: str) -> str:
    return word[1:] + space.rng.choice(space.alphabet)


def _changed_twice(space: Space, word: str) -> str:
    first, second = space.rng.sample(range(len(word)), 2)
    return space.vary(space.vary(word, first), second)


def _straight_way(rng: Random, last_words: Sequence[str], goal: str) -> Iterator[str]:
    """The place that has just changed goes last, or a ladder could skip the word between."""
    before, word = last_words[0], last_words[-1]
    places = rng.sample(range(len(word)), len(word))
    for place in sorted(places, key=lambda place: before[place] != word[place]):
        if word[place] != goal[place]:
            word = changed(word, place, goal[place])
            yield word


def dense(space: Space, size: int, share: float = 0.5) -> LadderCase:
    """Words of so few letters that they are about this share of all there can be."""
    space = space.narrowed(max(2, round((size / share) ** (1 / space.length))))
    wanted = min(size, len(space.alphabet) ** space.length)
    words: dict[str, None] = {}
    while len(words) < wanted:
        words[space.word()] = None
    return far_apart(space, list(words), size) or chain(space, size)


def far_apart(space: Space, words: Sequence[str], size: int) -> LadderCase | None:
    """A long ladder over the given words, with those nearest to it; None if they have none."""
    shuffled = space.rng.sample(words, len(words))
    if not (connected := _large_component(shuffled)):
        return None
    begin = space.rng.choice(connected)
    end = next(reversed(reachable(begin, shuffled)))
    ladder = shortest_ladder(begin, end, words)[:size]
    nearest = reachable(ladder[len(ladder) // 2], words)
    kept = islice(dict.fromkeys([*ladder, *nearest, *shuffled]), size)
    return space.case(begin, ladder[-1], kept)


def _large_component(words: Sequence[str]) -> list[str]:
    """The largest of the first few groups of words that ladders join."""
    fitting = Counter(pattern for word in words for pattern in patterns(word))
    starts = (word for word in words if any(fitting[pattern] > 1 for pattern in patterns(word)))
    largest: list[str] = []
    for start in islice(starts, _STARTS_TRIED):
        if start not in largest:
            largest = max(largest, list(reachable(start, words)), key=len)
    return largest


def disguised(space: Space, case: LadderCase, steps: int, strangers: int) -> LadderCase:
    """Move the end up to `steps` further on, and add up to `strangers` words with no neighbour.

    The case keeps its shape, and the size of its list no longer tells the answer.
    """
    known = [*dict.fromkeys(word for word in (case.begin, *case.words) if word != case.end)]
    maze = Maze(space.rng, space.alphabet, space.length, [*known, case.end])
    *_, end = maze.chain(len(maze.words) + space.rng.randint(0, steps))
    maze.scatter(space.word() for _ in range(space.rng.randint(0, strangers)))
    return space.case(case.begin, end, [*case.words, *maze.words[len(known) + 1 :]])


def without_end(case: LadderCase) -> LadderCase:
    return solved(case.begin, case.end, [word for word in case.words if word != case.end])


def with_gap(case: LadderCase, share: float = 0.5) -> LadderCase:
    """Drop every word at one distance from `begin`, this share of the way to `end`."""
    if len(case.ladder) < 3:
        return without_end(case)
    gap = 1 + round(share * (len(case.ladder) - 3))
    distance = {case.begin: 0}
    for word, before in islice(reachable(case.begin, case.words).items(), 1, None):
        distance[word] = distance[before] + 1
    return solved(case.begin, case.end, [word for word in case.words if distance.get(word) != gap])
