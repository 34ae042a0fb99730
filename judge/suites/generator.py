"""Follow a problem's recipe, and let only legal and fair cases through."""

import dataclasses
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from judge.core.errors import InputError, JudgeError
from judge.core.limits import Limits
from judge.core.shipped import TESTCASES
from judge.core.text import suggestion
from judge.problems.base import Problem, flaws_of, par_of
from judge.problems.recipes import Draft, Order
from judge.suites.fields import MOST_WORDS_IN_ALL
from judge.suites.words import load_words

ENGLISH = TESTCASES / "english" / "words.txt"


def read_dictionary(path: Path = ENGLISH) -> tuple[str, ...]:
    """The file's words, sorted so that their order in it does not change a suite."""
    words = load_words(path)
    if not words:
        raise InputError(f"{path}: has no word that is made of the letters a to z")
    return tuple(sorted(words))


@cache
def _english() -> tuple[str, ...]:
    return read_dictionary()


def order_limits(problem: Problem[Any], guesses: int | None) -> Limits:
    """The limits of a suite that is made for this many guesses, or for the usual number."""
    if guesses is not None and problem.guess_limit is None:
        raise InputError(f"{problem.name} has no guesses to limit; leave out --guesses")
    return Limits(guesses=guesses or problem.guess_limit)


def objection(problem: Problem[Any], fields: Any, limits: Limits) -> str:
    """Why the case is not both legal and provably fair, or nothing if it is."""
    for flaw in flaws_of(problem, fields):
        return flaw.cause
    if limits.guesses is not None:
        par = par_of(problem, fields, limits.guesses)
        if par is not None and par.fair(limits.guesses) is not True:
            return f"no strategy is known to win it within {limits.guesses} guesses"
    return ""


def generate_cases(problem: Problem[Any], kind: str, order: Order) -> list[Draft]:
    """The cases of a new suite. An order without a dictionary gets the English one."""
    recipes = problem.recipes()
    if not recipes:
        raise InputError(f"{problem.name} has no recipes to generate a suite from")
    if kind not in recipes:
        raise InputError(f"{problem.name} has no kind '{kind}'; {suggestion(kind, recipes)}")
    limits = order_limits(problem, order.guesses)
    if (order.cases or 1) * (order.words or 1) > MOST_WORDS_IN_ALL:
        raise InputError(f"a suite holds {MOST_WORDS_IN_ALL:,} words at most; ask for fewer")
    drafts = _follow(recipes[kind], kind, order)
    if not drafts:
        raise InputError(f"the kind '{kind}' of {problem.name} made no case")
    for draft in drafts:
        if cause := objection(problem, draft.fields, draft.limits or limits):
            raise InputError(f"the kind '{kind}' made the unusable case '{draft.name}': {cause}")
    return drafts


def lists_in(fields: Any) -> dict[str, tuple[Any, ...]]:
    values = {field.name: getattr(fields, field.name) for field in dataclasses.fields(fields)}
    return {name: value for name, value in values.items() if isinstance(value, tuple)}


def _follow(recipe: Callable[[Order], Iterable[Draft]], kind: str, order: Order) -> list[Draft]:
    """A dictionary or an opponent that the recipe has no use for is an error, not ignored."""
    unplayed = set(range(len(order.opponents)))

    def play(number: int, fields: Any) -> Sequence[int]:
        unplayed.discard(number)
        return order.opponents[number](fields)

    opponents = [partial(play, number) for number in sorted(unplayed)]
    dictionary = order.dictionary or _english()
    drafts = list(recipe(replace(order, dictionary=dictionary, opponents=opponents)))
    if not all(isinstance(draft, Draft) for draft in drafts):
        raise JudgeError(f"the recipe for the kind '{kind}' gave something that is not a Draft")
    if unplayed:
        raise InputError(f"the kind '{kind}' plays no solutions; leave out --against")
    lists = (listed for draft in drafts for listed in lists_in(draft.fields).values())
    if order.dictionary and not any(map(set(order.dictionary).issuperset, lists)):
        raise InputError(f"the kind '{kind}' took no words from --dictionary; try --kind english")
    return drafts
