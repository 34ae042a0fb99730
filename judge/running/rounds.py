"""An order of play in which solutions keep level, so that an interrupted run can rank them."""

import itertools
import math
from collections.abc import Iterator, Sequence

from judge.packages.naming import is_package_suite
from judge.suites.model import Case, Suite

ROUNDS = 8
"""For each suite. They are few, since a worker sets up a sandbox whenever its solution changes."""


def round_of_each_case(suites: Sequence[Suite]) -> dict[int, int]:
    """By the case's `id`. Every solution plays a round's cases before any starts the next."""
    rounds = (cases for suite in suites for cases in _rounds(suite))
    return {id(case): number for number, cases in enumerate(rounds) for case in cases}


def _rounds(suite: Suite) -> Iterator[Sequence[Case]]:
    """A package's cases depend on each other, and hidden ones are shuffled, so neither is cut."""
    if is_package_suite(suite):
        yield suite.cases
        return
    size = math.ceil(len(suite.cases) / ROUNDS)
    for hidden, run in itertools.groupby(suite.cases, lambda case: case.hidden):
        cases = list(run)
        step = len(cases) if hidden else size
        yield from (cases[start : start + step] for start in range(0, len(cases), step))
