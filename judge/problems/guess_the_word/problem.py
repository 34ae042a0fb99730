"""Guess the Word. Its cases name their secrets and adversary in fields of their own.

Generators are imported where they are used, to keep a plain run's start-up short.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from judge.problems import Callback, Flaw, Limits, Look, Referee, Signature, Turn
from judge.problems.base import LONGEST_WORD
from judge.problems.guess_the_word.board import WordBoard, matches
from judge.problems.guess_the_word.case import MOST_WORDS, USUAL_LIMIT, GuessCase
from judge.problems.guessing.problem import GuessingProblem
from judge.problems.recipes import Draft, Order, RecipeOption

if TYPE_CHECKING:
    from judge.problems.guessing.par import Analysis

UNLISTED = -1


class GuessTheWord(GuessingProblem[GuessCase]):
    name = "guess-the-word"
    signature = Signature(
        names=("findSecretWord", "find_secret_word", "solve"),
        parameters={"words": "list[str]"},
        callbacks=(Callback("guess", ("str",), "int"),),
    )
    fields = GuessCase
    aliases: ClassVar[Mapping[str, str]] = {"wordlist": "words"}
    pasted_keys = ("secret", "words", "allowedGuesses")
    guess_limit = USUAL_LIMIT
    sample_noun = "list"
    secrets_noun = "words"
    refusal_note = "not in the list"
    refusal_hint = "Guess only words of the list: any other tells you nothing, and counts."
    recipe_options: ClassVar[Mapping[str, RecipeOption]] = {
        "words": RecipeOption("Words in a list.", 1, MOST_WORDS),
        "length": RecipeOption("Word length.", 1, LONGEST_WORD),
        "letters": RecipeOption("Size of the alphabet.", 2, 26),
    }

    def reply(self, guess: str, secret: str) -> int:
        return matches(guess, secret)

    def refuse(self, case: GuessCase, guess: str) -> int:
        return UNLISTED

    def board(self, case: GuessCase) -> WordBoard:
        return case.board

    def analysis(self, case: GuessCase) -> "Analysis":
        return case.analysis

    def validate(self, case: GuessCase) -> Iterable[Flaw]:
        return case.flaws()

    def secrets(self, case: GuessCase) -> Sequence[str | None]:
        if isinstance(case.secrets, tuple):
            return case.secrets
        return case.words if case.secrets == "all" else (case.secret,)

    def allows_secret(self, case: GuessCase, secret: Any) -> bool:
        return secret in case.words

    def plays_every_secret(self, case: GuessCase) -> bool:
        return case.secrets == "all"

    def sample_key(self, case: GuessCase, limits: Limits) -> frozenset[str]:
        return frozenset(case.words)

    def referee(self, case: GuessCase, secret: str | None, limits: Limits) -> Referee:
        if secret is None:
            return self.adversary_referees()[case.adversary or "optimal"](case, limits)
        return super().referee(case, secret, limits)

    def show_turn(self, turn: Turn, secret: Any) -> Look:
        """Letters are marked only where that explains the reply."""
        word = str(turn.arguments[0])
        comparable = isinstance(secret, str) and len(word) == len(secret)
        if not comparable or turn.reply != matches(word, secret):
            return Look()
        pairs = zip(word, secret, strict=True)
        return Look(tiles=tuple((own, "hit" if own == other else "") for own, other in pairs))

    def generate(self, rng: Random) -> GuessCase:
        from judge.problems.guess_the_word.hunt import random_case

        return random_case(rng)

    def shrink(self, case: GuessCase, rng: Random) -> Iterable[GuessCase]:
        from judge.problems.guess_the_word.hunt import smaller_cases

        return smaller_cases(case, rng)

    def recipes(self) -> Mapping[str, Callable[[Order], Iterator[Draft]]]:
        from judge.problems.guess_the_word.recipes import RECIPES

        return RECIPES
