"""Members of a plug-in that the judge never reads, and that look meant for it."""

import difflib
import re
from collections.abc import Collection, Iterator
from typing import Any

from judge.problems.base import PluginMistake, Problem
from judge.problems.mistakes import referees_of

_LIKENESS = 0.75
_SOUNDS_LIKE_A_BUDGET = re.compile(
    r"budget|limit|(max|most|allowed).*(guess|call|quer|tries|attempt)", re.IGNORECASE
)


def misspellings(problem: Problem[Any], read: Collection[str]) -> Iterator[PluginMistake]:
    """`read` has the attributes that the plug-in's own code reads, which are its helpers."""
    own, known = _members(type(problem))
    known |= {"name", "signature", "fields"}
    given = own | vars(problem).keys()
    lacks_budget = (
        bool(problem.signature.callbacks)
        and problem.default_limits.guesses is None
        and given.isdisjoint({"guess_limit", "budget_for"})
    )
    for name in sorted(given - known):
        if lacks_budget and not name.startswith("_") and _SOUNDS_LIKE_A_BUDGET.search(name):
            cause = (
                f"'{name}' means nothing to the judge, so games have no budget;"
                " write 'guess_limit', which may be None, or 'budget_for'"
            )
            yield PluginMistake((name,), cause, tolerated=True)
        elif name not in read:
            yield from _near_miss((name,), known - given)
    callbacks = {callback.name for callback in problem.signature.callbacks}
    for referee in referees_of(problem):
        own, known = _members(referee)
        for name in sorted(own - known - callbacks - set(read)):
            yield from _near_miss(("referee", referee.__name__, name), known - own)


def _members(subclass: type) -> tuple[set[str], set[str]]:
    """The members that the plug-in's classes define, and the public ones of the judge's classes."""
    bases = [each for each in subclass.__mro__ if each.__module__.startswith("judge.")]
    own = {name for each in subclass.__mro__ if each not in bases for name in vars(each)}
    return own, {name for each in bases for name in vars(each) if not name.startswith("_")}


def _near_miss(trail: tuple[str, ...], undefined: set[str]) -> Iterator[PluginMistake]:
    name = trail[-1]
    if not name.startswith("_"):
        for meant in difflib.get_close_matches(name.lower(), undefined, n=1, cutoff=_LIKENESS):
            cause = f"'{name}' means nothing to the judge; did you mean '{meant}'?"
            yield PluginMistake(trail, cause, tolerated=True)
