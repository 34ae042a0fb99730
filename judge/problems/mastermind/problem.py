"""Mastermind. Its recipes are imported where they are used, to keep start-up short."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import permutations, product
from math import perm
from random import Random
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from judge.core.recorded import recorded, spelt
from judge.core.text import count
from judge.problems import Callback, Flaw, Look, Signature, Turn, WrongAnswer
from judge.problems.guessing.problem import GuessingProblem
from judge.problems.mastermind.board import Code, CodeBoard, score
from judge.problems.recipes import Draft, Order, RecipeOption

MOST_PEGS, MOST_COLOURS, MOST_CODES = 10, 20, 50_000
MOST_HUNTED = 400
"""The codes of a case that `judge hunt` tries."""


@dataclass(frozen=True)
class MastermindCase:
    pegs: Annotated[int, Meta(ge=1, le=MOST_PEGS)]
    colours: Annotated[int, Meta(ge=1, le=MOST_COLOURS)]
    repeats: bool = True

    @property
    def size(self) -> int:
        """The number of codes."""
        return int(self.colours**self.pegs) if self.repeats else perm(self.colours, self.pegs)


def cases_of(sizes: range) -> list[MastermindCase]:
    shapes = product(range(1, MOST_PEGS + 1), range(1, MOST_COLOURS + 1), (True, False))
    return [case for shape in shapes if (case := MastermindCase(*shape)).size in sizes]


@lru_cache(maxsize=8)
def _codes(case: MastermindCase) -> tuple[Code, ...]:
    colours = range(1, case.colours + 1)
    if case.repeats:
        return tuple(product(colours, repeat=case.pegs))
    return tuple(permutations(colours, case.pegs))


class Mastermind(GuessingProblem[MastermindCase]):
    name = "mastermind"
    signature = Signature(
        names=("breakCode", "break_code"),
        parameters={"pegs": "int", "colours": "int", "repeats": "bool"},
        callbacks=(Callback("guess", ("list[int]",), "tuple[int, int]"),),
    )
    fields = MastermindCase
    aliases: ClassVar[Mapping[str, str]] = {"colors": "colours"}
    guess_limit = 10
    sample_noun = "board"
    secrets_noun = "codes"
    refusal_note = "not a code"
    refusal_hint = (
        "A code has `pegs` numbers, each from 1 to `colours`, and all different unless `repeats`."
    )
    recipe_options: ClassVar[Mapping[str, RecipeOption]] = {
        "pegs": RecipeOption("Pegs in a code.", 1, MOST_PEGS),
        "colours": RecipeOption("Colours of a peg.", 1, MOST_COLOURS),
    }

    def reply(self, guess: Code, secret: Code) -> tuple[int, int]:
        return score(guess, secret)

    def secrets(self, case: MastermindCase) -> tuple[Code, ...]:
        return _codes(case)

    def make_board(self, case: MastermindCase) -> CodeBoard:
        return CodeBoard(_codes(case), case.colours)

    def refuse(self, case: MastermindCase, guess: Code) -> Any:
        if len(guess) != case.pegs:
            cause = f"has {count(len(guess), 'peg')}, not {case.pegs}"
        elif outside := [colour for colour in guess if not 1 <= colour <= case.colours]:
            cause = f"has the colour {outside[0]}, but colours go from 1 to {case.colours}"
        else:
            cause = "repeats a colour, which this case does not allow"
        raise WrongAnswer(f"the guess {spelt(recorded(guess))} {cause}")

    def validate(self, case: MastermindCase) -> Iterator[Flaw]:
        if not case.size:
            yield Flaw("colours", f"without repeats, {case.pegs} pegs need as many colours")
        elif case.size > MOST_CODES:
            yield Flaw("pegs", f"the case has {case.size:,} codes; the limit is {MOST_CODES:,}")

    def show_turn(self, turn: Turn, secret: Any) -> Look:
        (code,), reply = turn.arguments, turn.reply
        if not (isinstance(code, tuple) and isinstance(reply, tuple)):
            return Look()
        pairs = zip(code, secret if isinstance(secret, tuple) else (), strict=False)
        return Look(
            reply=f"{reply[0]} black, {reply[1]} white",
            tiles=tuple((str(own), "hit" if own == other else "") for own, other in pairs),
        )

    def generate(self, rng: Random) -> MastermindCase:
        return rng.choice(cases_of(range(1, MOST_HUNTED + 1)))

    def recipes(self) -> Mapping[str, Callable[[Order], Iterator[Draft]]]:
        from judge.problems.mastermind.recipes import RECIPES

        return {kind: partial(recipe, self) for kind, recipe in RECIPES.items()}
