"""The results document, from which every report is drawn."""

from collections import Counter
from pathlib import Path
from typing import ClassVar, Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType

from judge.core.errors import InputError
from judge.core.files import read_text
from judge.core.formats import decode_stored, encode
from judge.core.limits import Limits
from judge.core.recorded import Recorded
from judge.core.students import Student
from judge.core.text import count, out_of, shorten
from judge.core.verdicts import Verdict

FORMAT = 1
FIRST_TURNS_KEPT, LAST_TURNS_KEPT = 1000, 10
LARGEST_FILE_MB = 2048
SandboxLevel = Literal["full", "separate-user", "partial", "limits-only"]
Command = Literal["run", "compare", "check", "grade"]
Way = Literal["alone", "branching", "series"]
"""How a game was played: in a process of its own, in a fork, or after others in one process."""
TO_SOLVER, FROM_SOLVER, NEXT_PASS = "<", ">", "---"
"""The `call` of a turn in a package's transcript. The first two have a line as their argument."""


class Par(Struct, frozen=True):
    """Proven bounds on the fewest guesses with which some strategy finds every secret."""

    lower: int
    upper: int

    def fair(self, limit: int) -> bool | None:
        """Whether par is within the limit; None if the bounds do not decide it."""
        return True if self.upper <= limit else False if self.lower > limit else None


class Turn(Struct, frozen=True, omit_defaults=True, gc=False):
    """One call to the judge. Only the turns of a failed game have notes."""

    call: str
    arguments: tuple[Recorded, ...]
    reply: Recorded | None
    """None if the call has no result, or ended the game."""
    note: str = ""
    number: int | None = None
    """Among the counted calls, where that is not its place in the transcript; 0 for a free call."""


class TurningPoint(Struct, frozen=True, gc=False):
    """Where a lost game of a guessing problem threw a sure win away."""

    turn: int
    """The first guess, counted from 1, after whose reply no strategy was sure to win."""
    better: Recorded
    """A guess that would have kept the win."""


class Printed(Struct, frozen=True, gc=False):
    """What a solver printed between two calls."""

    after_calls: int
    """How many it had made, free ones included."""
    text: str


class Game(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    secret: Recorded | None = None
    seed: int
    hidden_seed: bool = False
    """The solver's randomness was seeded as in every hidden case, and not by the case's name."""
    verdict: Verdict
    played: Way | None = None
    """None if it was not played, or in older results. Times of different ways do not compare."""
    guesses: int | None = None
    """Counted calls up to and including the first hit, or all of them if there was none."""
    hit: bool | None = None
    expected: Recorded | None = None
    answer: Recorded | UnsetType | None = UNSET
    cpu_seconds: float
    memory_mb: float = 0
    message: str
    file: str = ""
    """With `line`, where it crashed: one of the solution's own files, relative to its folder."""
    line: int | None = None
    trace: str = ""
    output: str = ""
    """The start and end of what a failed game printed."""
    printed: tuple[Printed, ...] = ()
    """Under `judge run --verbose`, all that it printed, whether it won or lost."""
    transcript: tuple[Turn, ...] = ()
    calls_left_out: int = 0
    """From the middle of a long game's transcript, after its `FIRST_TURNS_KEPT`."""
    turning_point: TurningPoint | None = None
    """None where that is not proved."""
    staff_message: str = ""
    """What a package's validator says to the staff alone. No feedback shows it."""
    score: float | None = None
    """From a package's validator, as is `score_multiplier`."""
    score_multiplier: float | None = None

    def __repr__(self) -> str:
        facts = [str(self.verdict)]
        if self.secret is not None:
            facts.append(f"secret {shorten(repr(self.secret))}")
        if self.guesses is not None:
            facts.append(count(self.guesses, "call"))
        if self.message:
            facts.append(repr(shorten(self.message)))
        return f"<Game: {', '.join(facts)}>"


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
        """Each game's calls as figures count them: a lost game is at least the budget + 1."""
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
        from judge.core.notebook import solution_table

        return solution_table(self)


class PackageRecord(Struct, frozen=True, kw_only=True, omit_defaults=True):
    version: str
    interactive: bool
    passes: int
    scoring: bool
    objective: Literal["max", "min"]
    time_limit: float | None
    time_limit_source: str
    warnings: tuple[str, ...] = ()
    pypy: bool = False
    cases_left_out: int = 0
    """By `--case`. Each of the others is then worth a point, and the root is the only group."""


class SuiteRecord(Struct, frozen=True, kw_only=True, omit_defaults=True):
    path: str
    problem: str
    sha256: str
    package: PackageRecord | None = None
    replaced_limits: dict[str, float] = {}
    """By `--limit`."""
    problem_given: bool = False
    """Its file does not say which problem it is for, so a replay has to."""


class LeftOut(Struct, frozen=True, omit_defaults=True):
    """A file, or an entry point in one, that looks like a solution and was not judged."""

    path: str
    reason: str
    variant: str = ""
    line: int | None = None

    @property
    def name(self) -> str:
        return solution_name(self.path, self.variant)

    def __str__(self) -> str:
        return f"{self.name} is not checked: {self.reason}"


class Sandbox(Struct, frozen=True, kw_only=True):
    """The weakest protection that any game ran under."""

    level: SandboxLevel
    landlock_abi: int
    missing: tuple[str, ...]

    @property
    def suffices(self) -> bool:
        """Whether a class may be graded under it without `--allow-weak-sandbox`."""
        return self.level in ("full", "separate-user")


class Results(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    command: Command
    seed: int
    repeat: int
    versions: dict[str, str]
    sandbox: Sandbox
    plugins: tuple[str, ...] = ()
    suites: tuple[SuiteRecord, ...]
    solutions: tuple[SolutionResult, ...]
    students: tuple[Student, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    interrupted: bool = False
    """Ctrl-C ended the run, and only the cases that were finished are here."""

    shows_hidden: ClassVar[bool] = False

    def to_json(self) -> bytes:
        return encode(self)

    def __repr__(self) -> str:
        if self.students:
            noun, outcomes = "student", Counter[str](each.status for each in self.students)
        else:
            noun, outcomes = "solution", Counter[str](each.verdict for each in self.solutions)
        tally = "".join(f", {number:,} {outcome!s}" for outcome, number in outcomes.most_common())
        tally += "; interrupted" if self.interrupted else ""
        return f"<Results of {self.command}: {count(outcomes.total(), noun)}{tally}>"

    def _repr_html_(self) -> str:
        from judge.core.notebook import results_table

        return results_table(self)


def load_results(path: str | Path) -> Results:
    """Read a results file that any command wrote."""
    text = read_text(Path(path), LARGEST_FILE_MB)
    try:
        return decode_stored(text, Results, FORMAT, f"{path}: results")
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{path}: not a results file of this judge: {error}") from error
