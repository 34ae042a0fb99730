"""The referees that need no analysis of the board."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from judge.core.types import Type, conformed
from judge.problems.base import Referee, WrongAnswer
from judge.problems.guessing.board import Board, fullest


class Setup(NamedTuple):
    """What all the games of a case share."""

    board: Board
    arguments: Callable[[], Sequence[Any]]
    guess_type: Type
    refuse: Callable[[Any], Any]
    """The reply to a guess that is not allowed."""


class FixedSecret(Referee):
    def __init__(self, setup: Setup, secret: Any) -> None:
        self.setup = setup
        self.board = setup.board
        self.secret = secret
        self.hit = False

    def arguments(self) -> Sequence[Any]:
        return self.setup.arguments()

    def guess(self, guess: Any) -> Any:
        if self.setup.guess_type.items:
            guess = conformed(guess, self.setup.guess_type)
        if guess not in self.board.index:
            return self.setup.refuse(guess)
        self.settle_secret(guess)
        self.hit = self.hit or guess == self.secret
        return self.board.reply(guess, self.secret)

    def settle_secret(self, guess: Any) -> None:
        """An adversary's chance to change the secret before it replies."""

    def check(self, answer: None) -> None:
        if not self.hit:
            raise WrongAnswer("ended without naming the secret")


class GreedyAdversary(FixedSecret):
    """Fixes no secret: it keeps the most candidates, and admits a hit only when one is left."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, setup.board.secrets[0])
        self.candidates = self.board.everything

    def settle_secret(self, guess: Any) -> None:
        if self.candidates.bit_count() > 1:
            self.candidates &= self.choose(guess)
            self.secret = self.board.first(self.candidates)

    def choose(self, guess: Any) -> int:
        """The group of secrets to keep, which is one of the guess's `misses`."""
        return fullest(self.board.misses(guess), self.candidates)
