"""Which strategies are proved to pass an assignment's cases."""

from collections.abc import Sequence
from typing import Any

from judge.core.text import plural, wrap
from judge.problems.base import Problem
from judge.problems.recipes import CERTIFIED, Draft
from judge.problems.registry import is_built_in


def surest_kind(problem: Problem[Any]) -> str:
    """The recipe whose cases are best proved to be winnable.

    For a plug-in it is `standard`, even if it inherits other recipes from a built-in problem.
    """
    is_offered = is_built_in(problem.name) and CERTIFIED in problem.recipes()
    return CERTIFIED if is_offered else "standard"


def sure_to_pass(problem: Problem[Any], drafts: Sequence[Draft]) -> str:
    """Markdown that names what is proved to pass all the cases, or "" if nothing is."""
    named = drafts[0].sure_to_pass if drafts else ()
    common = [name for name in named if all(name in draft.sure_to_pass for draft in drafts)]
    if not common:
        return ""
    opening = (
        f"These strategies are proved to win every game of {problem.name}, public and hidden,"
        " however they break ties:"
    )
    closing = (
        f"The proof counts {plural(problem.call_noun)}, not time or memory. It holds for code that"
        " keeps as candidates just what fits the replies, chooses by the strategy from the first"
        " turn on, and takes the last candidate when one is left. Any other strategy may pass the"
        " public cases and still lose a hidden one."
    )
    items = "\n".join(wrap(name, first="- ") for name in sorted(common))
    return "\n\n".join([wrap(opening, rest=""), items, wrap(closing, rest="")])
