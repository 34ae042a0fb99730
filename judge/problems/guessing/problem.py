"""The base class of guessing problems.

Analysis and generators are imported where they are used, to keep a plain run's start-up short.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from judge.core.limits import Limits
from judge.core.recorded import recorded_briefly, spelt
from judge.core.results import Game, Par, Turn
from judge.core.types import conformed
from judge.core.verdicts import Verdict
from judge.problems.base import FieldsT, Problem, Referee, WrongAnswer
from judge.problems.guessing import notes
from judge.problems.guessing.board import BOARDS_KEPT, Board, Renaming
from judge.problems.guessing.referees import FixedSecret, GreedyAdversary, Setup
from judge.problems.recipes import Draft, Order

if TYPE_CHECKING:
    from judge.problems.advice import Adviser
    from judge.problems.guessing.par import Analysis


class GuessingProblem(Problem[FieldsT]):
    """A game that is won by guessing the secret. A subclass gives `reply` and `secrets`."""

    refusal_note: ClassVar[str] = "not allowed"
    """With `refusal_hint`, what is said of a guess that is not allowed."""
    refusal_hint: ClassVar[str] = "Make only the guesses that the statement allows."
    secrets_noun: ClassVar[str] = "candidates"
    """What a hint calls the secrets that are still possible."""

    call_noun = "guess"
    _latest: tuple[Any, Board] | None = None

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if (signature := getattr(cls, "signature", None)) is None:
            return
        shapes = [
            (len(call.parameters), bool(call.returns), call.counted) for call in signature.callbacks
        ]
        if shapes != [(1, True, True)] or signature.returns:
            raise TypeError(
                f"the signature of {cls.__name__} needs one counted callback, which takes a guess"
                " and returns the reply, and no result of its own"
            )

    @abstractmethod
    def reply(self, guess: Any, secret: Any) -> Any:
        """To an allowed guess. It must depend on nothing else. Lists arrive as tuples."""

    @abstractmethod
    def secrets(self, case: FieldsT) -> Sequence[Any]:
        """Every secret that the solution's arguments leave possible."""

    def guesses(self, case: FieldsT) -> Sequence[Any]:
        """What may be guessed beside the secrets. It may hold those too."""
        return ()

    def arguments(self, case: FieldsT) -> Sequence[Any]:
        """By default, the case's fields that the signature's parameters are named after."""
        return [getattr(case, name) for name, kind in self.signature.declared.items() if kind]

    def refuse(self, case: FieldsT, guess: Any) -> Any:
        """The reply to a guess that is not allowed. It must tell nothing about the secret."""
        raise WrongAnswer(f"the guess {spelt(recorded_briefly(guess))} is not allowed")

    def symmetries(self, case: FieldsT) -> Iterable[Renaming]:
        """Functions that keep every reply when applied to both the guess and the secret."""
        return ()

    def board(self, case: FieldsT) -> Board:
        """Each game of a case asks for it, and hashing a long case every time would be slow."""
        latest = self._latest
        if latest is None or latest[0] is not case:
            latest = self._latest = case, _board_of(self, case)
        return latest[1]

    def make_board(self, case: FieldsT) -> Board:
        call = self.signature.callbacks[0]
        (guess_type,), reply_type = call.parameter_types, call.result_type
        assert reply_type
        secrets, guesses = (
            [conformed(value, guess_type) for value in values]
            for values in (self.secrets(case), self.guesses(case))
        )

        def hashable_reply(guess: Any, secret: Any) -> Any:
            return conformed(self.reply(guess, secret), reply_type)

        reply = hashable_reply if reply_type.items else self.reply
        return Board(secrets, guesses, reply, partial(self.symmetries, case))

    def analysis(self, case: FieldsT) -> "Analysis":
        from judge.problems.guessing.par import analyse

        return analyse(self.board(case))

    def plays_every_secret(self, case: FieldsT) -> bool:
        return True

    def referee(self, case: FieldsT, secret: Any, limits: Limits) -> Referee:
        setup = self._setup(case)
        return self._answering(FixedSecret(setup, conformed(secret, setup.guess_type)))

    def adversary_referees(self) -> Mapping[str, Callable[[FieldsT, Limits], Referee]]:
        return {"greedy": self._greedy, "optimal": self._optimal}

    def par(self, case: FieldsT, limit: int | None, effort: int) -> Par:
        return self.analysis(case).bounds(limit, effort).par

    def strategy(self, case: FieldsT, effort: int) -> object:
        return self.analysis(case).bounds(None, effort).strategy

    def annotate(self, case: FieldsT, turns: Sequence[Turn]) -> Sequence[str]:
        return list(notes.notes(self.board(case), turns, self.refusal_note))

    def adviser(self, case: FieldsT) -> "Adviser[Any] | None":
        from judge.problems.guessing.adviser import adviser_for

        return adviser_for(self.analysis(case))

    def hint_for(self, game: Game, limits: Limits) -> str:
        if game.verdict not in (Verdict.WA, Verdict.QLE):
            return ""
        if notes.is_noted(game, self.refusal_note):
            return self.refusal_hint
        if notes.is_noted(game, notes.REPEATED):
            drop = f"drop the {self.secrets_noun} that contradict it"
            return f"A guess was repeated. After each reply, {drop}."
        return notes.hint_on_ending(game, limits)

    def generate(self, rng: Random) -> FieldsT | None:
        from judge.problems.guessing.hunt import random_case

        return random_case(self.fields, rng)

    def shrink(self, case: FieldsT, rng: Random) -> Iterable[FieldsT]:
        from judge.problems.guessing.hunt import smaller_cases

        return smaller_cases(case, rng)

    def recipes(self) -> Mapping[str, Callable[[Order], Iterator[Draft]]]:
        from judge.problems.guessing.recipes import adversarial, standard

        return {"standard": partial(standard, self), "adversarial": partial(adversarial, self)}

    def _greedy(self, case: FieldsT, limits: Limits) -> Referee:
        return self._answering(GreedyAdversary(self._setup(case)))

    def _optimal(self, case: FieldsT, limits: Limits) -> Referee:
        from judge.problems.guessing.optimal import OptimalAdversary

        adversary = OptimalAdversary(self._setup(case), self.analysis(case))
        adversary.in_tester = False  # It searches for the best strategy.
        return self._answering(adversary)

    def _setup(self, case: FieldsT) -> Setup:
        (guess_type,) = self.signature.callbacks[0].parameter_types
        arguments, refuse = partial(self.arguments, case), partial(self.refuse, case)
        return Setup(self.board(case), arguments, guess_type, refuse)

    def _answering(self, referee: FixedSecret) -> Referee:
        """The referee, with a method of the callback's name."""
        if (name := self.signature.callbacks[0].name) != "guess":
            setattr(referee, name, referee.guess)
        return referee


def _board_of(problem: GuessingProblem[Any], case: Any) -> Board:
    try:
        hash(case)
    except TypeError:  # One of its fields is a list or a mapping.
        return problem.make_board(case)
    return _kept_board(problem, case)


@lru_cache(maxsize=BOARDS_KEPT)
def _kept_board(problem: GuessingProblem[Any], case: Any) -> Board:
    return problem.make_board(case)
