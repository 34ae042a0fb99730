"""Make the public and the hidden cases of a new assignment."""

from functools import partial
from random import Random
from typing import Any, NamedTuple

from judge.core.errors import InputError
from judge.grading.assignment.assurance import surest_kind
from judge.problems.base import Problem
from judge.problems.recipes import Draft, Order
from judge.suites.generator import generate_cases, objection_to
from judge.suites.hiding import HiddenSuite, hide

_RANDOM_CASES, _RANDOM_TRIES = 10, 200


class AssignmentCases(NamedTuple):
    public: list[Draft]
    hidden: HiddenSuite
    weight: int
    """The number of hidden cases before any were added. Added ones share the same points."""


def make_cases(problem: Problem[Any], rng: Random) -> AssignmentCases:
    draw = partial(_fresh, problem, rng)
    public, hidden = draw(), draw()
    return AssignmentCases(public, hide(problem, hidden, draw, rng), len(hidden))


def _fresh(problem: Problem[Any], rng: Random) -> list[Draft]:
    """Cases from a random stream of their own, so that the public ones betray no hidden one."""
    own = Random(rng.getrandbits(128))
    if (kind := surest_kind(problem)) in problem.recipes():
        return generate_cases(problem, kind, Order(rng=own))
    drafts: list[Draft] = []
    for _ in range(_RANDOM_TRIES):
        if len(drafts) == _RANDOM_CASES:
            break
        fields = problem.generate(own)
        draft = Draft(f"random-{len(drafts) + 1}", fields)
        if fields is not None and not objection_to(problem, draft):
            drafts.append(draft)
    if not drafts:
        raise InputError(
            f"{problem.name} has no way to make cases; give its class a method generate(self, rng)"
            " that returns a random valid case, or a 'standard' recipe"
        )
    return drafts
