"""The whole document, and how it is read and written."""

from collections import Counter
from pathlib import Path
from typing import ClassVar, Literal

import msgspec
from msgspec import Struct

from judge.core.errors import InputError
from judge.core.files import read_text
from judge.core.formats import decode_stored, encode
from judge.core.results.solutions import SandboxLevel, SolutionResult, solution_name
from judge.core.students import Student
from judge.core.text import count

FORMAT = 1
LARGEST_FILE_MB = 2048
Command = Literal["run", "compare", "check", "grade"]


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
        if self.interrupted:
            tally += "; interrupted"
        return f"<Results of {self.command}: {count(outcomes.total(), noun)}{tally}>"

    def _repr_html_(self) -> str:
        from judge.core.results.notebook_tables import results_table

        return results_table(self)


def load_results(path: str | Path) -> Results:
    """Read a results file that any command wrote."""
    text = read_text(Path(path), LARGEST_FILE_MB)
    try:
        return decode_stored(text, Results, FORMAT, f"{path}: results")
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{path}: not a results file of this judge: {error}") from error
