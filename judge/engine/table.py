"""The games that one process is playing, and their conversation so far. No I/O happens here.

A table starts with one game, or under branching play with all of a case's. Its games have had the
same replies so far, so it splits whenever their referees differ.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.core.limits import Limits
from judge.core.results import Turn
from judge.core.signature import Atom, Signature
from judge.core.text import count, shorten
from judge.core.verdicts import Verdict
from judge.engine.lines import NOUNS, Answer, Call
from judge.engine.verdict import Ruling
from judge.problems.base import Referee, WrongAnswer

OVERRUN = 10
"""With `overrun`, a game may go on to this many times the limit."""
_TYPES: dict[str, type] = {"int": int, "str": str, "bool": bool}


class Seat(Struct):
    """One game."""

    number: int
    referee: Referee
    hit_at: int | None = None
    rejection: Ruling | None = None


class Table(Struct):
    seats: list[Seat]
    signature: Signature
    limits: Limits
    overrun: bool
    turns: tuple[Turn, ...] = ()
    answer: Answer | None = None
    crash: Ruling | None = None
    closed: bool = False
    """Every game is lost, so the process is to be stopped."""

    def reject(self, ruling: Ruling) -> None:
        for seat in self.seats:
            seat.rejection = seat.rejection or ruling
        self.closed = True

    def split(self, call: Call) -> list["Table"]:
        """Put the call to every referee: a table for each reply, in the order of their games."""
        groups: dict[tuple[Atom | None, bool], list[Seat]] = {}
        limit, made = self.limits.guesses or 0, len(self.turns) + 1
        for seat in self.seats:
            if made > limit:
                seat.rejection = seat.rejection or self._over_limit(seat, limit)
            reply = self._ask(seat, call, made)
            spared = self.overrun and not seat.hit_at and made < OVERRUN * limit
            closed = reply is None or (seat.rejection is not None and not spared)
            groups.setdefault((reply, closed), []).append(seat)
        arguments = tuple(shorten(a, 100) if isinstance(a, str) else a for a in call.arguments)
        tables = []
        for (reply, closed), seats in groups.items():
            turns = (*self.turns, Turn(call.callback.name, arguments, reply))
            tables.append(replace(self, seats=seats, closed=closed, turns=turns))
        return tables

    def take_answer(self, answer: Answer) -> None:
        self.answer = answer
        for seat in self.seats:
            seat.rejection = seat.rejection or self._check_answer(seat, answer)
        self.closed = all(seat.rejection for seat in self.seats)

    def shortfall(self, seat: Seat) -> Ruling | None:
        """What is wrong with a game whose process has ended cleanly."""
        if not self.signature.returns:
            return _checked(seat.referee, None)
        return None if self.answer else Ruling(Verdict.WA, "ended without giving an answer")

    def _check_answer(self, seat: Seat, answer: Answer) -> Ruling | None:
        if answer.is_valid:
            return _checked(seat.referee, answer.value)
        wanted = NOUNS[self.signature.returns or "int"]
        if seat.referee.expected is not None:
            wanted += f" ({seat.referee.expected})"
        return Ruling(Verdict.WA, f"expected {wanted}, got {answer.value}")

    def _ask(self, seat: Seat, call: Call, made: int) -> Atom | None:
        name, returns = call.callback.name, call.callback.returns
        try:
            reply: Atom = getattr(seat.referee, name)(*call.arguments)
        except WrongAnswer as wrong:
            seat.rejection = seat.rejection or Ruling(Verdict.WA, str(wrong))
            return None
        if type(reply) is not _TYPES[returns]:
            raise TypeError(f"{name}() returned {reply!r}, but its signature says {returns}")
        if seat.referee.hit and not seat.hit_at:
            seat.hit_at = made
        return reply

    @staticmethod
    def _over_limit(seat: Seat, limit: int) -> Ruling:
        if seat.hit_at:
            return Ruling(
                Verdict.QLE,
                f"found the secret, but then went on past the limit of {count(limit, 'guess')}",
            )
        return Ruling(Verdict.QLE, f"needed more than the limit of {count(limit, 'guess')}")


def _checked(referee: Referee, answer: Any) -> Ruling | None:
    try:
        referee.check(answer)
    except WrongAnswer as wrong:
        return Ruling(Verdict.WA, str(wrong))
    return None
