"""The result of one solution, and of each of its cases."""

from typing import Literal

from msgspec import Struct

from judge.core.limits import Limits
from judge.core.results.games import Game, Way
from judge.core.text import count, out_of
from judge.core.verdicts import Verdict

SandboxLevel = Literal["full", "separate-user", "partial", "limits-only"]


class Par(Struct, frozen=True):
    """Proven bounds on the fewest guesses with which some strategy finds every secret."""

    lower: int
    upper: int

    def fair(self, limit: int) -> bool | None:
        """Whether par is within the limit; None if the bounds do not decide it."""
        if self.upper <= limit:
            return True
        if self.lower > limit:
            return False
        return None


class CaseResult(Struct, frozen=True, kw_only=True, omit_defaults=True):
    suite: str
    problem: str
    name: str
    verdict: Verdict
    points: float
    score: float | None
    """None if the verdict is JE."""
    arithmetic: str = ""
    """How the score came about, where it is more than all or nothing."""
    hidden: bool = False
    known: bool = False
    """Under `judge check --allow-known`, it fails, but no worse than in the baseline."""
    group: str = ""
    """The cases of one suite that have the same group earn their points only together."""
    limits: Limits
    par: Par | None = None
    list_number: int | None = None
    """Under `compare` and `grade`, cases that are not independent samples have the same number."""
    noun: str = "guess"
    """What the problem calls a counted call."""
    sample_noun: str = "list"
    """What it calls the cases that share a `list_number`."""
    played: tuple[Way, ...] = ()
    """The ways in which its games were played."""
    sandbox: SandboxLevel
    games: tuple[Game, ...]

    def __repr__(self) -> str:
        games = "hidden" if self.hidden else count(len(self.games), "game")
        score = out_of(self.score, self.points)
        return f"<CaseResult {self.name!r}: {self.verdict}, {score}, {games}>"

    def counted_guesses(self) -> list[int]:
        """Each game's calls. Under a budget, a lost game counts as at least the budget + 1."""
        if self.limits.guesses is None:
            return [game.guesses for game in self.games if game.guesses is not None]
        lost = self.limits.guesses + 1
        return [
            max(game.guesses or 0, 0 if game.verdict is Verdict.AC else lost) for game in self.games
        ]


class GroupResult(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One group of a package's cases."""

    suite: str
    name: str
    """Its path under `data/`. The root is "", and has the package's verdict and score."""
    verdict: Verdict
    score: float | None
    """None if the verdict is JE."""
    max_score: float | None
    """None if the package sets no bound."""
    message: str = ""
    """Why it is JE, where no case is."""


class Repair(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What kept a solution from running, where that says nothing of its algorithm."""

    changes: tuple[str, ...] = ()
    """What was done to a copy of it."""
    entry: str = ""
    """The definition that the copy has in place of a missing entry point."""
    is_guess: bool = False
    """Another definition, or other arguments, could have been meant."""
    verdict: Verdict | None = None
    """The copy's, as is `score`. None if there is an obstacle."""
    score: float | None = None
    path: str = ""
    """Under `judge grade`, where the copy is kept."""
    obstacle: str = ""
    """What no change could get past, such as a library that is not installed."""
    advice: str = ""
    """What an instructor can do about the obstacle, or why the verdict is JE."""


def solution_name(path: str, variant: str) -> str:
    return f"{path}::{variant}" if variant else path


class SolutionResult(Struct, frozen=True, kw_only=True, omit_defaults=True):
    path: str
    variant: str = ""
    """Where one file may give several solutions, what tells this one apart: its entry point or
    constants."""
    params: tuple[str, ...] = ()
    """By `--param`, each as NAME=VALUE."""
    student: str = ""
    """Under `judge compare`, whose it is in a grading folder. Reports then use this name."""
    verdict: Verdict
    score: float | None
    """None if the verdict is JE."""
    max_score: float
    message: str = ""
    """Why it has no cases: nothing showed which problem it is for."""
    language: str = ""
    entry: str = ""
    entry_line: int | None = None
    entry_given: bool = False
    other_entries: tuple[str, ...] = ()
    """Entry points that the file also has, and that `--entry` could pick."""
    program: bool = False
    sha256: str = ""
    """Of the solution's own files together."""
    data: tuple[str, ...] = ()
    """The data files that it was given, by their paths from its folder."""
    unmet: tuple[str, ...] | None = None
    """Under `judge check`, the expectations that it fell short of; empty if it met them all."""
    known: tuple[str, ...] = ()
    """Under `--allow-known`, what would be `unmet`, but is no worse than in the baseline."""
    expected: tuple[Verdict, ...] = ()
    """Under `judge check`, the verdicts of which it had to get one."""
    unexpected_cases: tuple[str, ...] = ()
    """Under `judge check` on a package, the cases whose failures explain what is `unmet`."""
    warnings: tuple[str, ...] = ()
    repair: Repair | None = None
    """Under `judge run` and `judge grade`. It changes neither the verdict nor the score."""
    groups: tuple[GroupResult, ...] = ()
    """On a package. Its score is then that of the root, and not the sum of its cases' scores."""
    cases: tuple[CaseResult, ...]

    @property
    def name(self) -> str:
        return self.student or solution_name(self.path, self.variant)

    def __repr__(self) -> str:
        score, cases = out_of(self.score, self.max_score), count(len(self.cases), "case")
        return f"<SolutionResult {self.name!r}: {self.verdict}, {score}, {cases}>"

    def _repr_html_(self) -> str:
        from judge.core.results.notebook_tables import solution_table

        return solution_table(self)
