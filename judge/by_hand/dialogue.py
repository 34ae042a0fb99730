"""What `judge play` says to the player, and does with each line that they type."""

from collections.abc import Callable, Sequence
from typing import Any

from judge.by_hand.typed_moves import Mistyped, read_move
from judge.core.protocol import ANSWER
from judge.core.recorded import recorded
from judge.core.results import Turn
from judge.core.signature import Callback
from judge.core.text import count, one_line, plural, wrap
from judge.core.types import Value
from judge.engine.play.by_hand import HandGame
from judge.reports import turns
from judge.reports.turning_point import losing_move_text
from judge.reports.values import shown

MOST_LISTED, FEW = 300, 8


class Dialogue:
    """`echo` shows one line, or a wrapped paragraph."""

    def __init__(self, game: HandGame, echo: Callable[[str], object]) -> None:
        self._echo = echo
        self.game, self.noun = game, game.problem.call_noun
        self._has_stopped = False
        self._commands = {
            "hint": self._hint,
            "?": self._hint,
            "list": self._list,
            "help": self._help,
            "quit": self._stop,
            "done": self._stop,
        }
        for callback in game.signature.callbacks:
            self._commands.pop(callback.name, None)

    @property
    def is_over(self) -> bool:
        return self.game.is_over or self._has_stopped

    def open(self) -> None:
        for name, value in self.game.arguments.items():
            self._say(f"{name} = {_spelt_out(value) if isinstance(value, tuple) else shown(value)}")
        self._echo("")
        self._help()
        if self.game.budget is not None:
            self._say(f"You have {count(self.game.budget, self.noun)}.")

    def hear(self, line: str) -> None:
        try:
            if command := self._commands.get(line.lower()):
                command()
            elif line:
                self._move(line)
        except Mistyped as mistake:
            self._say(f"That costs nothing: {mistake}")

    def close(self) -> bool:
        """Whether the game is won."""
        game = self.game
        if (cause := game.why_lost()) is None:
            self._say(f"You won with {count(game.calls_made, self.noun)}.")
            return True
        for line in f"You lost: {cause}".split("\n"):
            self._say(line)
        if game.secret is not None:
            self._say(f"The secret was {shown(recorded(game.secret))}.")
        if point := game.turning_point():
            self._say(f"The losing move: {losing_move_text(point, self.noun)}.")
        return False

    def _move(self, line: str) -> None:
        game = self.game
        callback, values = read_move(line, game.signature)
        if callback is None:
            game.answer(values[0])
            return
        if callback.counted and game.calls_left == 0:
            ending = f"{ANSWER} and your answer" if game.signature.returns else "done"
            raise Mistyped(f"no {plural(self.noun)} are left; type {ending}")
        if game.adviser:
            values = (self._allowed(values[0]),)
        self._report(callback, game.call(callback, values))

    def _allowed(self, typed: Value) -> Value:
        assert self.game.adviser
        for reading in _readings(typed):
            if self.game.adviser.allows(reading):
                return reading
        raise Mistyped(f"{shown(recorded(typed))} is not an allowed {self.noun}")

    def _report(self, callback: Callback, turn: Turn) -> None:
        """The turn is shown without the problem's notes, which could give the secret away."""
        game, look = self.game, turns.spelt_out(self.game.problem, turn, None)
        label = f"{game.calls_made:>2}." if callback.counted else "   "
        call = f"{label} {turn.call} {look.arguments}".rstrip()
        self._echo(one_line(f"{call} -> {look.reply}" if look.reply else call))
        if game.adviser and game.position is not None:
            left, candidates = game.adviser.summary(game.position), self._candidates()
            if len(candidates) <= FEW and not game.is_over:
                left += f": {_spelt_out(candidates)}"
            self._echo(wrap(left, "    ", "    "))

    def _candidates(self) -> Sequence[Any]:
        if self.game.adviser is None or self.game.position is None:
            raise Mistyped("this game keeps no list of the secrets that are still possible")
        return self.game.adviser.candidates(self.game.position)

    def _list(self) -> None:
        self._say(_spelt_out(self._candidates()))

    def _hint(self) -> None:
        game = self.game
        if game.adviser is None or game.position is None:
            raise Mistyped("this game has no hints")
        sure, move = game.adviser.hint(game.position, game.calls_left)
        if move is None or game.calls_left == 0:
            advice = f"{ANSWER} {shown(recorded(self._candidates()[0]))}"
        else:
            advice = f"{game.signature.callbacks[0].name} {shown(recorded(move))}"
        if sure:
            self._say(f"Hint: `{advice}` is proved to keep a sure win.")
        elif sure is None:
            self._say(
                f"Hint: try `{advice}`. The search could not tell whether a win is still sure."
            )
        else:
            self._say(
                f"Hint: try `{advice}`. No strategy is sure to win from here, so it takes luck."
            )

    def _help(self) -> None:
        signature = self.game.signature
        rows = {}
        for call in signature.callbacks:
            remarks = [f"gives {call.returns}" if call.returns else "gives nothing"]
            if not call.counted:
                remarks.append("free")
            if len(signature.callbacks) == 1 and call.parameters:
                remarks.append("the name may be left out")
            rows[" ".join([call.name, *(f"<{t}>" for t in call.parameters)])] = "; ".join(remarks)
        if signature.returns:
            rows[f"{ANSWER} <{signature.returns}>"] = "ends the game"
        if self.game.adviser:
            rows |= {"hint": "a good move", "list": "the secrets that are still possible"}
        rows |= {"help": "this table", "quit": "stop, and have the game judged as it is"}
        width = max(map(len, rows))
        for typed, meaning in rows.items():
            self._echo(one_line(f"  {typed:<{width}}  {meaning}"))

    def _stop(self) -> None:
        self._has_stopped = True

    def _say(self, text: str) -> None:
        self._echo(wrap(one_line(text)))


def _readings(typed: Value) -> list[Value]:
    """The ways to read a value: as typed, then in lower case, or `1122` as [1, 1, 2, 2]."""
    if isinstance(typed, str):
        return [typed, typed.lower()]
    if isinstance(typed, tuple) and len(typed) == 1 and str(typed[0]).isdecimal():
        return [typed, tuple(map(int, str(typed[0])))]
    return [typed]


def _spelt_out(values: Sequence[Any]) -> str:
    """No line is broken within a list that is one of the values."""
    words = [shown(recorded(value)).replace(", ", ",") for value in values[:MOST_LISTED]]
    if len(values) > MOST_LISTED:
        words.append(f"and {len(values) - MOST_LISTED:,} more")
    return " ".join(words) or "[]"
