"""Cases that are generated as they are needed, as `--fresh` plays them.

A case depends only on its problem, kind, seed and number. Its suite's name holds the first three
and its own name the last, so a replay command can make it again, and no file is written.
"""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from judge.core.errors import ArgumentError, InputError
from judge.problems.base import Problem, limits_of
from judge.problems.recipes import Draft, Order
from judge.problems.registry import get_problem
from judge.suites.generator import generate_cases
from judge.suites.model import Case, Suite

MOST_CASES = 10_000
SEEDS_TRIED = 5
"""A kind that makes the same case under this many seeds is taken to make no other."""
_USUAL_KINDS = ("random", "english", "standard")
"""`standard` is last, since it may be picked for the strategies that win it."""
_SUITE_NAME = re.compile(r"fresh:(.+):([^:]+):(-?[0-9]{1,100})")
_CASE_NAME = re.compile(r"fresh-([1-9][0-9]{0,8})")


@dataclass(frozen=True)
class Fresh:
    """What `--fresh` asks for."""

    cases: int
    kind: str | None = None
    """One of the kinds of `judge suite generate`."""
    limits: Mapping[str, float] = field(default_factory=dict)
    """As `--limit`."""

    def __post_init__(self) -> None:
        if not 1 <= self.cases <= MOST_CASES:
            cause = f"must be from 1 to {MOST_CASES:,}, not {self.cases:,}"
            raise ArgumentError(f"the number of fresh cases {cause}")


class FreshCases:
    def __init__(self, problem: Problem[Any], kind: str | None, seed: int) -> None:
        kinds = [*(each for each in _USUAL_KINDS if each in problem.recipes()), *problem.recipes()]
        if not kinds:
            raise InputError(f"{problem.name} has no recipes to generate cases from for --fresh")
        self.problem, self.kind, self.seed = problem, kind or kinds[0], seed
        self.path = f"fresh:{problem.name}:{self.kind}:{seed}"

    def suite(self, numbers: Iterable[int]) -> Suite:
        digest = hashlib.sha256(self.path.encode(errors="replace")).hexdigest()
        return Suite(self.path, self.problem, tuple(map(self._case, numbers)), sha256=digest)

    def check_variety(self) -> None:
        """A recipe may draw random numbers and still always come to the same cases."""
        made = (
            [(draft.fields, draft.secrets) for draft in self._drafts(Random(seed))]
            for seed in range(SEEDS_TRIED)
        )
        first = next(made)
        if all(other == first for other in made):
            raise InputError(
                f"--fresh cannot use the kind '{self.kind}' of {self.problem.name}:"
                " it makes the same case under every seed"
            )

    def _drafts(self, rng: Random) -> list[Draft]:
        try:
            return generate_cases(self.problem, self.kind, Order(rng=rng, cases=1))
        except InputError as error:
            cause = str(error).removesuffix("; leave out --cases")
            raise InputError(f"--fresh cannot use the kind '{self.kind}': {cause}") from error

    def _case(self, number: int) -> Case:
        rng = Random(f"{self.seed}:{number}")
        draft = rng.choice(self._drafts(rng))  # Some kinds add cases of their own.
        return Case(
            name=f"fresh-{number}",
            problem=self.problem,
            fields=draft.fields,
            limits=limits_of(self.problem, draft),
            picked=draft.secrets,
            adversary=draft.adversary,
        )


def suite_to_replay(suite_name: str, case_names: Sequence[str]) -> Suite:
    parts = _SUITE_NAME.fullmatch(suite_name)
    if not parts:
        raise InputError(f"{suite_name}: no such file, and not fresh:PROBLEM:KIND:SEED")
    numbers = {int(found[1]) for name in case_names if (found := _CASE_NAME.fullmatch(name))}
    if not numbers:
        raise InputError(f"{suite_name}: name one of its cases, such as --case fresh-1")
    return FreshCases(get_problem(parts[1]), parts[2], int(parts[3])).suite(sorted(numbers))
