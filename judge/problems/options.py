"""Which size options a problem's recipes take, and how they reach an `Order`."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from judge.core.errors import InputError
from judge.core.text import suggestion
from judge.problems.base import LONGEST_WORD, MOST_WORDS_IN_ALL, Problem
from judge.problems.recipes import Order, RecipeOption

WORD_OPTIONS = {
    "words": RecipeOption("Words in a list.", 1, 100_000),
    "length": RecipeOption("Letters in a word.", 1, LONGEST_WORD),
    "letters": RecipeOption("Size of the alphabet.", 2, 26),
}
"""These are fields of an `Order` too, and a problem that declares no options is given them."""


def options_of(problem: Problem[Any]) -> Mapping[str, RecipeOption]:
    declares_none = problem.recipe_options is Problem.recipe_options
    return WORD_OPTIONS if declares_none else problem.recipe_options


def checked_order(problem: Problem[Any], order: Order) -> Order:
    """Refuse unknown options, and give each of `WORD_OPTIONS` both as a field and in `options`."""
    known = options_of(problem)
    as_fields = {name: size for name in WORD_OPTIONS if (size := getattr(order, name)) is not None}
    given = {**as_fields, **order.options}
    for name in given:
        if name not in known:
            flags = [f"--{each}" for each in known]
            remedy = suggestion(f"--{name}", flags) if flags else "leave it out"
            raise InputError(f"{problem.name} has no option --{name}; {remedy}")
    if (order.cases or 1) * given.get("words", 1) > MOST_WORDS_IN_ALL:
        raise InputError(f"a suite holds {MOST_WORDS_IN_ALL:,} words at most; ask for fewer")
    return replace(order, options=given, **{name: given.get(name) for name in WORD_OPTIONS})
