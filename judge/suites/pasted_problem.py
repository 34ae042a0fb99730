"""Tell which problem a pasted case belongs to."""

import dataclasses
from collections.abc import Callable
from typing import Any

from judge.core.errors import InputError
from judge.problems.base import Problem
from judge.problems.registry import all_problems
from judge.suites.pasted import GUESS_LIMIT, Paste
from judge.suites.reader import bare

ReadAs = Callable[[Problem[Any]], object]
"""Raises InputError unless the paste is a sound suite of this problem."""


class ProblemInDoubt(InputError):
    """A pasted case does not show its problem. The caller may tell it from the solution."""


def problem_of(paste: Paste, read_as: ReadAs) -> Problem[Any]:
    """The only problem that has all the pasted names or, without names, accepts the values."""
    known = [each for each in all_problems(installed=False) if each.pasted_keys]
    if names := set(map(bare, paste.names)):
        fitting = [each for each in known if names <= _spellings(each)]
    else:
        fitting = [each for each in known if _succeeds(read_as, each)]
    if len(fitting) == 1:
        return fitting[0]
    choices = " or ".join(each.name for each in fitting)
    doubt = f"may be of {choices}" if fitting else "fits no built-in problem"
    raise ProblemInDoubt(
        f"{paste.path}:{paste.line}: the pasted case {doubt}; name its problem with --problem"
    )


def _spellings(problem: Problem[Any]) -> set[str]:
    own = (field.name for field in dataclasses.fields(problem.fields))
    return set(map(bare, [*own, *problem.aliases, *problem.pasted_keys, *GUESS_LIMIT]))


def _succeeds(read_as: ReadAs, problem: Problem[Any]) -> bool:
    try:
        read_as(problem)
    except InputError:
        return False
    return True
