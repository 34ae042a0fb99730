"""The games that one process is playing, and their conversation so far. No I/O happens here.

A group starts with one game, or under branching play with all of a case's. Its games have had the
same replies so far, so it splits whenever their referees differ.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.core import protocol
from judge.core.conversation import Conversation, Move
from judge.core.decision_tree import ROOT, DecisionTree, after_reply
from judge.core.recorded import recorded, spelt
from judge.core.signature import Signature
from judge.core.text import count
from judge.core.types import Type, Value, as_declared, conformed
from judge.core.verdicts import Verdict
from judge.engine.play.lines import Answer, Call
from judge.engine.play.transcript import Transcript
from judge.engine.play.verdict import Ruling
from judge.problems.base import Referee, WrongAnswer
from judge.problems.checking import (
    check_answer,
    is_exception,
    require_fitting_expected,
    returned_objection,
)
from judge.problems.plain import plain_or_text
from judge.sandbox.ending import Ending

OVERRUN = 10
"""With `overrun`, a game may go on to this many times its budget."""
MOST_OVERRUN_CALLS = 10_000
_RUNNER_COMMANDS = (f"{protocol.FORK} ", protocol.STOP)
_Reply = tuple[Value | None, bool]
"""A referee's reply, and whether the game ends there."""


class GameState(Struct):
    number: int
    referee: Referee
    hit_at: int | None = None
    rejection: Ruling | None = None

    def fact(self, name: str) -> Any:
        """The referee's `secret`, `hit` or `expected`, unless a callback has taken that name."""
        value = getattr(self.referee, name)
        if value is None or callable(value):
            return None
        return bool(value) if name == "hit" else plain_or_text(value)


class Rules(Struct, frozen=True, kw_only=True):
    signature: Signature
    budget: int | None
    noun: str
    overrun: bool


class GameGroup(Struct):
    games: list[GameState]
    rules: Rules
    conversation: Conversation
    transcript: Transcript
    tree: DecisionTree | None = None
    """Records each move, where the games must be shown to be one strategy with other games."""
    position: bytes = ROOT
    reply: bytes = b""
    """The line that answers the latest call."""
    answer: Answer | None = None
    crash: Ruling | None = None
    closed: bool = False
    """Every game is lost, so the process is to be stopped."""
    has_ended: bool = False
    """In a series, the runner has said that the game is over."""

    def reject(self, ruling: Ruling) -> None:
        for game in self.games:
            game.rejection = game.rejection or ruling
        self.closed = True

    def split(self, call: Call) -> list["GameGroup"]:
        """Put the call to every referee: a group for each reply, in the order of their games."""
        self._note((call.callback.name, call.arguments))
        made = self.transcript.counted
        if call.callback.counted:
            made += 1
        if len(self.games) == 1:
            self._take_reply(call, self._ask(self.games[0], call, made))
            return [self]
        by_reply: dict[_Reply, list[GameState]] = {}
        for game in self.games:
            by_reply.setdefault(self._ask(game, call, made), []).append(game)
        groups = []
        for reply, games in by_reply.items():
            group = self
            if len(by_reply) > 1:
                group = replace(self, games=games, transcript=self.transcript.copy())
            group._take_reply(call, reply)
            groups.append(group)
        return groups

    def take_answer(self, answer: Answer) -> None:
        self.answer = answer
        self._note((protocol.ANSWER, (answer.value,)))
        self.position = after_reply(self.position, b"")
        for game in self.games:
            game.rejection = game.rejection or self._check_answer(game, answer)
        self.closed = all(game.rejection for game in self.games)

    def note_end(self, ending: Ending) -> None:
        """Returning or raising is the solver's choice, so the tree takes it. A kill is not."""
        if self.tree and not self.closed and not ending.breach and not ending.host_fault:
            if self.crash and self.crash.verdict is not Verdict.MLE:
                self.tree.add(self.position, b"raised")
            elif ending.status == 0:
                self.tree.add(self.position, b"returned")

    def shortfall(self, game: GameState) -> Ruling | None:
        """What is wrong with a game whose process has ended cleanly."""
        if not self.rules.signature.returns:
            return _checked(game.referee, None, None)
        return None if self.answer else Ruling(Verdict.WA, "ended without giving an answer")

    def _note(self, move: Move) -> None:
        self.conversation = self.conversation.after(move)
        if self.tree:
            self.tree.add(self.position, self.conversation.digest)

    def _take_reply(self, call: Call, reply: _Reply) -> None:
        value, self.closed = reply
        self.transcript.add(call, value)
        if self.closed:
            return
        result = call.callback.result
        text = protocol.write_value(value, result) if result else protocol.DONE
        if text.startswith(_RUNNER_COMMANDS):
            text = f" {text}"  # With a space before it, a runner reads it as a value.
        self.reply = f"{text}\n".encode()
        if self.tree:
            self.position = after_reply(self.position, self.reply)

    def _check_answer(self, game: GameState, answer: Answer) -> Ruling | None:
        kind = self.rules.signature.result_type
        assert kind
        if answer.is_valid:
            return _checked(game.referee, as_declared(answer.value, kind), kind)
        require_fitting_expected(game.referee, kind)
        wanted, expected = kind.noun, game.fact("expected")
        if expected is not None:
            wanted += f" ({spelt(recorded(expected))})"
        message = f"expected {wanted}, got {answer.value}"
        if answer.value in ("None", "undefined"):
            message += "\nreturn the answer; printing it is not enough"
        return Ruling(Verdict.WA, message)

    def _ask(self, game: GameState, call: Call, made: int) -> _Reply:
        budget, callback = self.rules.budget, call.callback
        if budget is not None and made > budget:
            game.rejection = game.rejection or self._over_budget(game, budget)
        arguments = call.arguments
        if not callback.scalars:
            arguments = tuple(map(as_declared, arguments, callback.parameters))
        try:
            reply = getattr(game.referee, callback.name)(*arguments)
        except WrongAnswer as wrong:
            game.rejection = game.rejection or Ruling(Verdict.WA, str(wrong))
            return None, True
        # The attribute is tested first because `fact` is slower, and this runs for every call.
        if not game.hit_at and game.referee.hit and game.fact("hit"):
            game.hit_at = made
        closed = game.rejection is not None and not self._may_overrun(game, made)
        if (kind := callback.result) is None:
            if is_exception(reply):
                raise returned_objection(game.referee, callback.name, reply)
            return None, closed
        try:
            return conformed(reply, kind), closed
        except TypeError:
            said = f"{callback.name}() returned {reply!r}, but its signature says {kind}"
            raise TypeError(said) from None

    def _may_overrun(self, game: GameState, made: int) -> bool:
        budget = self.rules.budget or 0
        furthest = min(OVERRUN * budget, budget + MOST_OVERRUN_CALLS)
        return self.rules.overrun and not game.hit_at and made < furthest

    def _over_budget(self, game: GameState, budget: int) -> Ruling:
        limit = f"the limit of {count(budget, self.rules.noun)}"
        if game.hit_at:
            return Ruling(Verdict.QLE, f"found the secret, but then went on past {limit}")
        return Ruling(Verdict.QLE, f"needed more than {limit}")


def _checked(referee: Referee, answer: Any, kind: Type | None) -> Ruling | None:
    try:
        check_answer(referee, answer, kind)
    except WrongAnswer as wrong:
        return Ruling(Verdict.WA, str(wrong))
    return None
