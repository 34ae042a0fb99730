"""The interface that every problem implements, built in or plugged in. It does no I/O."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from judge.core.errors import JudgeError
from judge.core.limits import MOST_CALLS, Limits
from judge.core.recorded import recorded, spelt
from judge.core.results import Game, Par, Turn
from judge.core.signature import Signature
from judge.core.types import Atom, Value
from judge.problems.plain import plain
from judge.problems.recipes import Draft, Order, RecipeOption

if TYPE_CHECKING:
    from judge.problems.advice import Adviser

LONGEST_WORD = 32
MOST_WORDS_IN_ALL = 2_000_000
"""In all the lists of a suite together."""
Word = Annotated[str, Meta(pattern=f"^[a-z]{{1,{LONGEST_WORD}}}$")]
"""A case field of this type is stripped and lower-cased when it is read."""
Words = tuple[Word, ...]
"""Unique words. A field `x` of this type may also be one pasted string, or a file, as `x_file`."""

FieldsT = TypeVar("FieldsT")


class Flaw(NamedTuple):
    """A mistake in a case: the field, the cause, and for a list the index of the item."""

    field: str
    cause: str
    item: int | None = None


class PluginMistake(NamedTuple):
    """A mistake in a problem's class."""

    trail: tuple[str, ...]
    """How to find its line: a member of the class, and then names or strings within that."""
    cause: str
    tolerated: bool = False
    """The problem can be played all the same, so this is only a warning."""
    line: int | None = None


class Look(NamedTuple):
    """How a turn is shown in reports. What is left empty is spelt from the turn's values."""

    arguments: str = ""
    reply: str = ""
    tiles: tuple[tuple[str, Literal["", "hit", "near"]], ...] = ()
    """In a page, the arguments as a row of symbols, each with its mark."""


class WrongAnswer(Exception):
    """Raised by a referee to end the game as WA. The message is shown to the solution's author."""


class Referee(ABC):
    """One game. Besides these members it has a method for each callback of the signature."""

    secret: Any = None
    """Read when the game ends, so an adversary may settle it as late as that."""
    hit: bool | None = None
    """Set it to True at the call that finds the secret; later calls then cost no `guesses`."""
    expected: Any = None
    in_tester: bool | None = None
    """As `Problem.in_tester`, for this referee alone."""

    @abstractmethod
    def arguments(self) -> Sequence[Any]:
        """A value for each parameter of the signature, but for the object with the callbacks."""

    def check(self, answer: Any) -> None:
        """Raise WrongAnswer unless the game is won. With no return type, `answer` is None.

        By default the answer must equal `expected`.
        """
        if self.expected is None:
            raise NotImplementedError("a referee must define check(), or else set 'expected'")
        if answer is None:
            raise TypeError(
                f"{type(self).__name__} sets 'expected', but the signature has no 'returns', so"
                " there is no answer to compare; add it, or define check()"
            )
        if plain(answer) != (wanted := plain_expected(self)):
            expected, got = (spelt(recorded(value)) for value in (wanted, answer))
            raise WrongAnswer(f"expected {expected}, got {got}")


def plain_expected(referee: Referee) -> Value:
    try:
        return plain(referee.expected)
    except TypeError as error:
        raise TypeError(
            f"'expected' of {type(referee).__name__} has {error}, which no answer can equal;"
            " use numbers, strings, lists and tuples, or define check()"
        ) from None


class Problem(ABC, Generic[FieldsT]):
    name: ClassVar[str]
    signature: ClassVar[Signature]
    fields: type[FieldsT]
    """A frozen dataclass: the keys that a case has in a suite, beside those of every case."""
    aliases: ClassVar[Mapping[str, str]] = {}
    """Other spellings of those keys."""
    pasted_keys: ClassVar[tuple[str, ...]] = ()
    """The keys whose values LeetCode's test case box has, one to a line, in its order."""
    guess_limit: ClassVar[int | None] = None
    """The usual budget of counted calls, or None to leave it to `budget_for`."""
    statement: ClassVar[str] = ""
    """Markdown for students. By default it is the docstring. The calls and limits are added."""
    recipe_options: ClassVar[Mapping[str, RecipeOption]] = {}
    """The sizes that `judge suite generate` takes, and passes on as `Order.options`."""
    sample_noun: ClassVar[str] = "sample"
    """What the cases that share a `sample_key` are called."""
    in_tester: ClassVar[bool | None] = None
    """Whether students may read what the referee does during a game. None lets the judge decide."""

    @cached_property  # Unlike a property, it lets a constructor set the name.
    def call_noun(self) -> str:
        """What a counted call is called: a guess, a query, a comparison."""
        names = [callback.name for callback in self.signature.callbacks]
        return "guess" if "guess" in names else "call"

    @property
    def default_limits(self) -> Limits:
        return Limits(guesses=self.guess_limit)

    def budget_for(self, case: FieldsT) -> int | None:
        """The counted calls that a game of this case may make, unless its suite says otherwise."""
        return self.default_limits.guesses

    @abstractmethod
    def referee(self, case: FieldsT, secret: Any, limits: Limits) -> Referee:
        """A fresh referee for the game that has this one of `secrets(case)`."""

    def validate(self, case: FieldsT) -> Iterable[Flaw]:
        """The case's mistakes, beyond those of type."""
        return ()

    def secrets(self, case: FieldsT) -> Sequence[Value | None]:
        """One game for each, and at least one. None is a game whose referee needs only the case."""
        return (None,)

    def allows_secret(self, case: FieldsT, secret: Any) -> bool:
        """Whether a suite or `--secret` may name it."""
        return secret in self.secrets(case)

    def plays_every_secret(self, case: FieldsT) -> bool:
        """True if the games have equal arguments, and cover every secret that those allow.

        The replies on offer then tell a solver nothing, so the games may be played by branching.
        """
        return False

    def adversary_referees(self) -> Mapping[str, Callable[[FieldsT, Limits], Referee]]:
        """By the name that a case gives as its `adversary`: referees that fix no secret."""
        return {}

    def sample_key(self, case: FieldsT, limits: Limits) -> Hashable:
        """Equal for cases whose results are not independent evidence of how good a solver is.

        The secrets behind one set of arguments go down one decision tree, so they are one sample,
        also in another order. Where there are no secrets, each distinct case is a sample.
        """
        if (secret := next(iter(self.secrets(case)))) is None:
            return repr(case)
        given = self.referee(case, secret, limits).arguments()
        return tuple(
            repr(value if isinstance(value, Atom) else sorted(map(repr, value))) for value in given
        )

    def hint_for(self, game: Game, limits: Limits) -> str:
        """Advice for the author of a lost game. Without it, the verdict's usual hint is given."""
        return ""

    def show_turn(self, turn: Turn, secret: Any) -> Look:
        """`turn` and `secret` are as results keep them: a very long value is cut to a string."""
        return Look()

    def annotate(self, case: FieldsT, turns: Sequence[Turn]) -> Sequence[str]:
        """A remark on each turn of a lost game."""
        return [""] * len(turns)

    def adviser(self, case: FieldsT) -> "Adviser[Any] | None":
        """What names a lost game's losing move, and gives the hints of `judge play`."""
        return None

    def par(self, case: FieldsT, limit: int | None, effort: int) -> Par | None:
        """Bounds on par, or None if the problem has no such notion.

        Given a `limit`, the work may stop once par is known to be within it or above it. `effort`
        is 1, unless the user has asked for a search that many times as long.
        """
        return None

    def strategy(self, case: FieldsT, effort: int) -> object:
        """The evidence for the upper bound on par, as data that can be written as JSON."""
        return None

    def generate(self, rng: Random) -> FieldsT | None:
        """A random legal case for `judge hunt`, or None if the problem has no generator."""
        return None

    def shrink(self, case: FieldsT, rng: Random) -> Iterable[FieldsT]:
        """Simpler cases for `judge hunt` to try, the boldest first."""
        return ()

    def recipes(self) -> Mapping[str, Callable[[Order], Iterator[Draft]]]:
        """The kinds of suite that `judge suite generate` can write."""
        return {}


def referee_for(
    problem: Problem[FieldsT], case: FieldsT, secret: Any, adversary: str, limits: Limits
) -> Referee:
    if adversary:
        return problem.adversary_referees()[adversary](case, limits)
    return problem.referee(case, secret, limits)


def problem_classes(module: ModuleType) -> list[type[Problem[Any]]]:
    """The subclasses of `Problem` that the module itself defines."""
    classes = dict.fromkeys(each for each in vars(module).values() if isinstance(each, type))
    own = (each for each in classes if each.__module__ == module.__name__)
    return [each for each in own if issubclass(each, Problem)]


def is_budget(value: object) -> bool:
    return value is None or (type(value) is int and 1 <= value <= MOST_CALLS)


def limits_for(problem: Problem[FieldsT], case: FieldsT) -> Limits:
    """The limits of a case whose suite sets none."""
    budget = problem.budget_for(case) if problem.signature.callbacks else None
    if not is_budget(budget):
        code = getattr(problem.budget_for, "__code__", None)
        place = f"{code.co_filename}:{code.co_firstlineno}: " if code else ""
        raise JudgeError(
            f"{place}budget_for() of {problem.name} returned {budget!r}; it must return a whole"
            f" number from 1 to {MOST_CALLS:,}, or None for no budget"
        )
    return replace(problem.default_limits, guesses=budget)


def limits_of(problem: Problem[Any], draft: Draft, guesses: int | None = None) -> Limits:
    """The limits that a generated case will have in a suite that sets this budget, or none."""
    usual = limits_for(problem, draft.fields)
    own = draft.limits or replace(usual, guesses=None)
    budget = own.guesses or guesses or usual.guesses
    return replace(own, guesses=budget if problem.signature.callbacks else None)


def par_of(
    problem: Problem[FieldsT], case: FieldsT, limit: int | None, effort: int = 1
) -> Par | None:
    par = problem.par(case, limit, effort)
    if not isinstance(par, Par | None):
        raise JudgeError(f"par() of {problem.name} returned {par!r}, which is not a Par")
    return par


def flaws_of(problem: Problem[FieldsT], case: FieldsT) -> list[Flaw]:
    found = problem.validate(case)
    flaws = [found] if isinstance(found, Flaw) else list(found or ())
    # Only a case that is otherwise sound may be asked for its secrets.
    if not flaws and not list(islice(problem.secrets(case), 1)):
        return [Flaw("name", f"the case has no games: secrets() of {problem.name} gives none")]
    return flaws
