"""Guess Number Higher or Lower, declared as a search for a number."""

from collections.abc import Mapping
from typing import Any, ClassVar

from judge.core.verdicts import Verdict
from judge.problems import Callback, Game, Limits, Look, Signature, Turn
from judge.problems.number_search.problem import NumberSearch
from judge.problems.number_search.referee import NumberReferee

TOO_HIGH, RIGHT, TOO_LOW = -1, 0, 1
_MEANINGS: dict[object, str] = {TOO_HIGH: "too high", RIGHT: "right", TOO_LOW: "too low"}


class GuessGame(NumberReferee):
    def guess(self, number: int) -> int:
        return self.ask(number, GuessNumber.reply)


class GuessNumber(NumberSearch):
    name = "guess-number-higher-or-lower"
    signature = Signature(
        names=("guessNumber", "guess_number"),
        parameters={"n": "int"},
        returns="int",
        callbacks=(Callback("guess", ("int",), "int"),),
        master="GuessGame",
        global_calls=True,
    )
    aliases: ClassVar[Mapping[str, str]] = {"pick": "secret"}
    pasted_keys = ("n", "pick")
    referee_class = GuessGame

    @staticmethod
    def reply(number: int, secret: int) -> int:
        if number == secret:
            return RIGHT
        return TOO_HIGH if number > secret else TOO_LOW

    def fewest_calls(self, n: int) -> int:
        """The last number needs no guess, so k guesses tell at most 2^(k + 1) - 1 apart."""
        return n.bit_length() - 1

    def show_turn(self, turn: Turn, secret: Any) -> Look:
        meaning = _MEANINGS.get(turn.reply)
        return Look(reply=f"{turn.reply} ({meaning})") if meaning else Look()

    def hint_for(self, game: Game, limits: Limits) -> str:
        if game.verdict in (Verdict.WA, Verdict.QLE) and _went_the_wrong_way(game):
            return "A reply of -1 means that your guess is too high, and 1 that it is too low."
        return super().hint_for(game, limits)


def _went_the_wrong_way(game: Game) -> bool:
    """Whether the second number, guessed or returned, contradicts the first reply."""
    if not game.transcript:
        return False
    before, after = [*(turn.arguments[0] for turn in game.transcript[:2]), game.answer][:2]
    reply = game.transcript[0].reply
    if not isinstance(before, int) or not isinstance(after, int) or after < 0:
        return False
    return (reply == TOO_HIGH and after > before) or (reply == TOO_LOW and after < before)
