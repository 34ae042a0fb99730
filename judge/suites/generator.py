"""Follow a problem's recipe, and let only legal and fair cases through."""

import dataclasses
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from judge.core.errors import InputError, JudgeError
from judge.core.limits import MOST_CALLS, Limits
from judge.core.shipped import TESTCASES
from judge.core.text import count, suggestion
from judge.problems.base import Problem, flaws_of, limits_of, par_of
from judge.problems.options import checked_order
from judge.problems.recipes import Draft, NoFairCase, Order
from judge.suites.secrets import fault_in
from judge.suites.words import load_words

ENGLISH = TESTCASES / "english" / "words.txt"
STEPS_FROM_NEAR = (0, 1, -1, 2)
"""The budgets to try around a recipe's estimate. A lower one may do, since luck wins a high one."""
SECONDS_TO_ADVISE = 20
"""After this, no further budget is tried."""


def read_dictionary(path: Path = ENGLISH) -> tuple[str, ...]:
    """The file's words, sorted so that their order in it does not change a suite."""
    words = load_words(path)
    if not words:
        raise InputError(f"{path}: has no word that is made of a to z")
    return tuple(sorted(words))


@cache
def _english() -> tuple[str, ...]:
    return read_dictionary()


class _EnglishOnDemand(Sequence[str]):
    """Only a recipe that looks at the dictionary has it read."""

    def __len__(self) -> int:
        return len(_english())

    def __getitem__(self, index: Any) -> Any:
        return _english()[index]

    def __iter__(self) -> Iterator[str]:
        return iter(_english())


def objection(problem: Problem[Any], fields: Any, limits: Limits) -> str:
    """Why the case is not both legal and provably fair, or nothing if it is."""
    if flaws := flaws_of(problem, fields):
        return flaws[0].cause
    return _unfairness(problem, fields, limits)


def _unfairness(problem: Problem[Any], fields: Any, limits: Limits) -> str:
    if limits.guesses is not None:
        par = par_of(problem, fields, limits.guesses)
        if par is not None and par.fair(limits.guesses) is not True:
            budget = count(limits.guesses, problem.call_noun)
            return f"no strategy is known to win it within {budget}"
    return ""


def objection_to(problem: Problem[Any], draft: Draft, guesses: int | None = None) -> str:
    """As `objection`, under the limits that it will have in a suite that sets this budget."""
    if flaws := flaws_of(problem, draft.fields):  # Only a legal case may be asked for its budget.
        return flaws[0].cause
    limits = limits_of(problem, draft, guesses)
    return fault_in(problem, draft) or _unfairness(problem, draft.fields, limits)


def generate_cases(problem: Problem[Any], kind: str, order: Order) -> list[Draft]:
    """The cases of a new suite. An order without a dictionary gets the English one."""
    recipes = problem.recipes()
    if not recipes:
        raise InputError(f"{problem.name} has no recipes to generate a suite from")
    if kind not in recipes:
        raise InputError(f"{problem.name} has no kind '{kind}'; {suggestion(kind, recipes)}")
    if order.guesses is not None and not problem.signature.callbacks:
        raise InputError(f"{problem.name} has no guesses to limit; leave out --guesses")
    drafts = _follow(recipes[kind], kind, checked_order(problem, order))
    if not drafts:
        raise InputError(f"the kind '{kind}' of {problem.name} made no case")
    for draft in drafts:
        if cause := objection_to(problem, draft, order.guesses):
            message = f"the kind '{kind}' made the unusable case '{draft.name}': {cause}"
            if order.guesses and not (flaws_of(problem, draft.fields) or fault_in(problem, draft)):
                raise NoFairCase(message, partial(_highest_par, problem, drafts))
            raise InputError(message)
    return drafts


def _highest_par(problem: Problem[Any], drafts: Iterable[Draft]) -> int:
    legal = (draft.fields for draft in drafts if not flaws_of(problem, draft.fields))
    return max(par.upper for fields in legal if (par := par_of(problem, fields, None)))


def generate_or_advise(
    problem: Problem[Any], kind: str, order_for: Callable[[int | None], Order], guesses: int | None
) -> list[Draft]:
    """If no case is fair, the error names a budget under which the same order has been met."""
    try:
        return generate_cases(problem, kind, order_for(guesses))
    except NoFairCase as error:
        deadline = time.monotonic() + SECONDS_TO_ADVISE
        near, tried = error.near(), list[int]()
        for budget in (near + step for step in STEPS_FROM_NEAR):
            if not 1 <= budget <= MOST_CALLS or budget == (guesses or problem.guess_limit):
                continue
            if tried and time.monotonic() > deadline:
                break
            try:
                generate_cases(problem, kind, order_for(budget))
            except InputError:
                tried.append(budget)
            else:
                raise InputError(f"{error}; --guesses {budget} would do") from None
        failed = f" nor does --guesses {' or '.join(map(str, sorted(tried)))} do;" if tried else ""
        raise InputError(f"{error};{failed} change the size, or the --kind") from None


def lists_in(fields: Any) -> dict[str, Sequence[Any]]:
    values = {field.name: getattr(fields, field.name) for field in dataclasses.fields(fields)}
    return {name: value for name, value in values.items() if isinstance(value, tuple | list)}


def _follow(recipe: Callable[[Order], Iterable[Draft]], kind: str, order: Order) -> list[Draft]:
    """A dictionary or an opponent that the recipe has no use for is an error, not ignored."""
    unplayed = set(range(len(order.opponents)))

    def play(number: int, fields: Any) -> Sequence[int]:
        unplayed.discard(number)
        return order.opponents[number](fields)

    opponents = [partial(play, number) for number in sorted(unplayed)]
    dictionary = order.dictionary or _EnglishOnDemand()
    drafts = list(recipe(replace(order, dictionary=dictionary, opponents=opponents)))
    if not all(isinstance(draft, Draft) for draft in drafts):
        raise JudgeError(f"the recipe for the kind '{kind}' gave something that is not a Draft")
    if unplayed:
        raise InputError(f"the kind '{kind}' plays no solutions; leave out --against")
    lists = (listed for draft in drafts for listed in lists_in(draft.fields).values() if listed)
    if order.dictionary and not any(map(set(order.dictionary).issuperset, lists)):
        raise InputError(f"the kind '{kind}' took no words from --dictionary; try another --kind")
    return drafts
