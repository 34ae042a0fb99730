"""The members of `Problem` whose names an older plug-in may use for helpers of its own.

One that is not what the judge needs is left to the plug-in, and the judge uses the default.
"""

import inspect
from collections.abc import Iterator, Mapping
from typing import Any

from judge.problems.base import PluginMistake, Problem
from judge.problems.methods import method_mistake
from judge.problems.recipes import RecipeOption

NEWER_METHODS = (
    "budget_for",
    "adversary_referees",
    "sample_key",
    "hint_for",
    "show_turn",
    "adviser",
)
_NEWER_TEXTS = ("call_noun", "sample_noun", "statement")
OPTIONS_FORM = '{"size": RecipeOption("What it sets.", 1, 100)}'


def newer_member_mistakes(problem: Problem[Any]) -> Iterator[PluginMistake]:
    for name, cause in _unusable(problem).items():
        # Every older plug-in with callbacks has a `guess_limit`, so this one means a budget.
        if name == "budget_for" and problem.signature.callbacks and problem.guess_limit is None:
            yield PluginMistake((name,), cause)
        else:
            remark = f"{cause}; it is taken for a helper, so the judge does not use it"
            yield PluginMistake((name,), remark, tolerated=True)


def as_judged(problem: Problem[Any]) -> Problem[Any]:
    """The problem, or else a proxy for it that has the defaults in place of its unusable members.

    The plug-in's methods stay bound to its own object, where they still find their helpers.
    """
    if not (unusable := _unusable(problem)):
        return problem
    own = type(problem)
    members: dict[str, Any] = {
        name: staticmethod(getattr(problem, name))
        for name in vars(Problem)
        if not name.startswith("_") and name not in unusable and _is_overridden(problem, name)
    }
    members["__getattr__"] = lambda _, name: getattr(problem, name)
    members |= {"__module__": own.__module__, "__doc__": own.__doc__}
    proxy: Problem[Any] = type(own.__name__, (Problem,), members)()
    return proxy


def has_options(problem: Problem[Any]) -> bool:
    """Whether `recipe_options` is meant for the judge, even if some of it is wrong."""
    options: object = problem.recipe_options
    return isinstance(options, Mapping) and (
        not options or any(isinstance(each, RecipeOption) for each in options.values())
    )


def _unusable(problem: Problem[Any]) -> dict[str, str]:
    """The newer members that the judge cannot use, each with the reason."""
    causes = {name: cause for name in NEWER_METHODS if (cause := method_mistake(problem, name))}
    for name in _NEWER_TEXTS:
        if not isinstance(getattr(problem, name), str):
            causes[name] = f"'{name}' must be a string"
    if problem.guess_limit is not None and _is_overridden(problem, "budget_for"):
        causes["budget_for"] = (
            "'guess_limit' is the budget, and 'budget_for' counts only where that is None"
        )
    name = "adversary_referees"
    if name not in causes and not isinstance(problem.adversary_referees(), Mapping):
        causes[name] = f"'{name}' must return a dict"
    if not has_options(problem):
        causes["recipe_options"] = f"'recipe_options' must be a dict, such as {OPTIONS_FORM}"
    return causes


def _is_overridden(problem: Problem[Any], name: str) -> bool:
    return inspect.getattr_static(problem, name) is not vars(Problem)[name]
