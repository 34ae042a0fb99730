"""One game that a person plays, under the rules that a solution meets. No I/O happens here."""

from typing import Any

from judge.core.conversation import Conversation
from judge.core.results import Turn, TurningPoint
from judge.core.signature import Callback
from judge.core.types import Value, conformed
from judge.engine.play.group import GameGroup, GameState, Rules
from judge.engine.play.lines import Answer, Call, Verb
from judge.engine.play.transcript import Transcript
from judge.problems.base import referee_for
from judge.suites.model import Case


class HandGame:
    def __init__(self, case: Case, secret: Value | None) -> None:
        self.problem, self.budget, self._secret = case.problem, case.limits.guesses, secret
        self.signature = self.problem.signature
        referee = referee_for(self.problem, case.fields, secret, case.adversary, case.limits)
        noun = self.problem.call_noun
        rules = Rules(signature=self.signature, budget=self.budget, noun=noun, overrun=False)
        self._state = GameState(0, referee)
        self._group = GameGroup([self._state], rules, Conversation(), Transcript())
        self.adviser = self.problem.adviser(case.fields)
        self.position: Any = self.adviser.start if self.adviser else None
        """The position as the adviser sees it, or None where there is nothing to advise on."""

    @property
    def arguments(self) -> dict[str, Value]:
        kinds = {name: kind for name, kind in self.signature.declared.items() if kind}
        pairs = zip(kinds.items(), self._state.referee.arguments(), strict=True)
        return {name: conformed(value, kind) for (name, kind), value in pairs}

    @property
    def calls_made(self) -> int:
        return self._group.transcript.counted

    @property
    def calls_left(self) -> int | None:
        return None if self.budget is None else self.budget - self.calls_made

    @property
    def is_over(self) -> bool:
        if self._group.closed or self._group.answer:
            return True
        if self.signature.returns:
            return False
        can_call = self.calls_left != 0 or not all(c.counted for c in self.signature.callbacks)
        return bool(self._state.hit_at) or not can_call

    @property
    def secret(self) -> Any:
        settled = self._state.fact("secret")
        return self._secret if settled is None else settled

    def call(self, callback: Callback, arguments: tuple[Value, ...]) -> Turn:
        kinds, result = callback.parameter_types, callback.result_type
        verb = Verb(callback.name, kinds, result, callback.counted, scalars=())
        self._group.split(Call(verb, arguments, can_fork=False))
        transcript = self._group.transcript
        turn = (transcript.last or transcript.first)[-1]
        if self.adviser and self.position is not None:
            self.position = self.adviser.after(self.position, turn)
        return turn

    def answer(self, value: Value) -> None:
        self._group.take_answer(Answer(value, is_valid=True))

    def why_lost(self) -> str | None:
        """Ends the game. None if it is won."""
        ruling = self._state.rejection or self._group.shortfall(self._state)
        return ruling.message if ruling else None

    def turning_point(self) -> TurningPoint | None:
        if self.adviser is None or self.budget is None:
            return None
        return self.adviser.turning_point(self._group.transcript.first, self.budget)
