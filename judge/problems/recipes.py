"""What `judge suite generate` asks of a problem, and what it gets back."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from judge.core.errors import InputError
from judge.core.limits import Limits
from judge.core.types import Value

CERTIFIED = "certified"
"""A built-in problem's kind that is like `standard`, but sure to be passed by more strategies."""


class NoFairCase(InputError):
    """A recipe found no case for the order's budget. `near` is a budget that looks likelier."""

    def __init__(self, message: str, near: Callable[[], int]) -> None:
        super().__init__(message)
        self.near = near


class RecipeOption(NamedTuple):
    """A whole number that `judge suite generate` takes for one problem, as `--NAME N`."""

    help: str
    least: int
    most: int


class Order(Struct, frozen=True, kw_only=True):
    """The user's wishes. Where one is None, the recipe chooses.

    A recipe raises InputError for wishes that it cannot meet.
    """

    rng: Random
    cases: int | None = None
    words: int | None = None
    length: int | None = None
    letters: int | None = None
    """With `words` and `length`: the `options` of those names."""
    guesses: int | None = None
    """The budget of every case, in place of the problem's own."""
    options: Mapping[str, int] = {}
    """Those of the problem's `recipe_options` that were given."""
    dictionary: Sequence[str] = ()
    """The user's own words, or else the shipped English ones, which are read on first use."""
    opponents: Sequence[Callable[[Any], Sequence[int]]] = ()
    """Solutions to harden against. Each plays a case's fields and returns its counted guesses
    for each game (for a problem without callbacks: 1 for a lost game and 0 for a won one)."""


class Draft(Struct, frozen=True):
    """A generated case."""

    name: str
    fields: Any
    comment: str = ""
    limits: Limits | None = None
    """None leaves the case under the suite's limits."""
    secrets: tuple[Value, ...] = ()
    """Those to play, if not all that the problem's `secrets` gives."""
    adversary: str = ""
    sure_to_pass: tuple[str, ...] = ()
    """The strategies that are proved to win all its games, however they break ties."""
