"""The rule of Mastermind, and a board that applies it to all the codes at once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from operator import eq

from judge.problems.guessing.board import Board, Renaming, by_count

MOST_SEARCHED = 5_040
"""The codes of Bulls and Cows. A larger board gets only the bounds that need no search."""
FEW_CODES = 8
"""So few are quicker to score one by one."""

Code = tuple[int, ...]


def score(guess: Code, secret: Code) -> tuple[int, int]:
    black = sum(map(eq, guess, secret))
    common = sum(min(guess.count(colour), secret.count(colour)) for colour in set(guess))
    return black, common - black


class CodeBoard(Board):
    def __init__(self, codes: Sequence[Code], colours: int) -> None:
        self._pegs = len(codes[0])
        super().__init__(codes, (), score, partial(_renamings, self._pegs, colours))
        self._placed: dict[tuple[int, int], int] = defaultdict(int)
        self._holding: dict[tuple[int, int], int] = defaultdict(int)
        for index, code in enumerate(codes):
            for place in enumerate(code):
                self._placed[place] |= 1 << index
            for copy in _copies(code):
                self._holding[copy] |= 1 << index

    @property
    def searchable(self) -> bool:
        return len(self.secrets) <= MOST_SEARCHED

    @property
    def most_misses(self) -> int:
        """Every pair of numbers, but for the hit and for one white peg beside only black ones."""
        return (self._pegs + 1) * (self._pegs + 2) // 2 - 2

    def groups(self, guess: Code, among: int) -> dict[tuple[int, int], int]:
        if among.bit_count() <= FEW_CODES:
            return super().groups(guess, among)
        by_black = by_count(map(self._placed.__getitem__, enumerate(guess)), among)
        by_common = by_count(map(self._holding.__getitem__, _copies(guess)), among)
        return {
            (black, white): group
            for black, placed in enumerate(by_black)
            for white, holding in enumerate(by_common[black:])
            if (group := placed & holding)
        }


def _copies(code: Code) -> list[tuple[int, int]]:
    """Each peg as its colour, and the number of earlier pegs that have it."""
    return [(colour, code[:position].count(colour)) for position, colour in enumerate(code)]


def _renamings(pegs: int, colours: int) -> Iterator[Renaming]:
    for first, second in combinations(range(1, colours + 1), 2):
        yield partial(_swap, {}, {first: second, second: first})
    for first, second in combinations(range(pegs), 2):
        positions = {first: second, second: first}
        yield partial(_swap, positions, {})
        # Only both swaps together keep the guess 1, 2, 3, ...
        yield partial(_swap, positions, {first + 1: second + 1, second + 1: first + 1})


def _swap(positions: dict[int, int], colours: dict[int, int], code: Code) -> Code:
    moved = [code[positions.get(position, position)] for position in range(len(code))]
    return tuple([colours.get(colour, colour) for colour in moved])
