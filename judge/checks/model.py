"""What `judge check` is to do."""

from pathlib import Path
from typing import NamedTuple

from judge.checks.discovery import Recognition
from judge.checks.rules import Rule
from judge.checks.terms import Terms
from judge.core.results import LeftOut
from judge.engine.schedule.plan import Pairing
from judge.languages.base import Solution
from judge.packages.expectations import Expectation
from judge.packages.model import Package
from judge.running.session import pair
from judge.suites.model import Suite


class Check(NamedTuple):
    solution: Solution
    suites: tuple[Suite, ...]
    terms: Terms
    expectation: Expectation | None = None
    """Of a package's own submission, in place of the terms."""
    variant: str = ""
    """Its entry point, if that is part of its name."""

    @property
    def packages(self) -> list[Package]:
        return [suite for suite in self.suites if isinstance(suite, Package)]

    def pairings(self) -> list[Pairing]:
        return pair([self.solution], self.suites)


class File(NamedTuple):
    path: Path
    rules: list[Rule]
    terms: Terms
    recognition: Recognition
    packages: tuple[Package, ...] = ()
    """If it is taken for a whole program: those that it may be for."""
    given: Terms = Terms()
    """The command's options, which also win over a rule for one of its entry points."""
    named: bool = False


class Refusal(NamedTuple):
    """A package of which nothing can be checked."""

    path: str
    reason: str
    judge_failed: bool = False


class Checklist(NamedTuple):
    checks: list[Check]
    left_out: tuple[LeftOut, ...]
    refusals: tuple[Refusal, ...] = ()
    packages: tuple[Path, ...] = ()
    """The absolute path of each that was met, whether or not it is checked."""
    notes: tuple[str, ...] = ()
    """On data files that were asked for, and are not given."""
