"""The referee of a game whose secret is fixed in advance."""

from collections.abc import Sequence

from judge.core.signature import Value
from judge.problems.base import Referee, WrongAnswer
from judge.problems.guess_the_word.board import Board, matches

UNLISTED = -1


class FixedSecret(Referee):
    secret: str

    def __init__(self, board: Board, secret: str) -> None:
        self.board = board
        self.secret = secret
        self.hit = False

    def arguments(self) -> Sequence[Value]:
        return (self.board.words,)

    def guess(self, word: str) -> int:
        if word not in self.board.index:
            return UNLISTED
        self.hit = self.hit or word == self.secret
        return matches(word, self.secret)

    def check(self, answer: None) -> None:
        if not self.hit:
            raise WrongAnswer("ended without naming the secret")
