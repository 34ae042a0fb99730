"""A package once it is read and found sound."""

import dataclasses
import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge.core.limits import Limits
from judge.core.results import PackageRecord
from judge.core.signature import Signature
from judge.languages.base import Files, Solution
from judge.packages.groups import Group
from judge.packages.naming import PROBLEM_PREFIX
from judge.problems.base import Problem, Referee
from judge.suites.model import Case, Suite

Version = Literal["legacy", "2023-07-draft", "2025-09"]


class DataFile(NamedTuple):
    """A file of test data. It is read only when needed, since all of them may not fit in memory."""

    sha256: str
    read: Callable[[], bytes]
    oddity: str = ""
    """What the format forbids in how it was saved, such as "a byte order mark"."""


@dataclass(frozen=True, kw_only=True)
class CaseData:
    input: DataFile
    answer: DataFile
    files: Mapping[str, DataFile] = field(default_factory=dict)
    """The files that are put into the solver's working folder."""
    arguments: tuple[str, ...] = ()
    validator_arguments: tuple[str, ...] = ()

    @cached_property
    def sha256(self) -> str:
        files = sorted((name, file.sha256) for name, file in self.files.items())
        given = self.input.sha256, self.answer.sha256, self.arguments, self.validator_arguments
        return hashlib.sha256(ascii((given, files)).encode()).hexdigest()


class Validation(Struct, frozen=True, kw_only=True):
    """How each case of a package is played and its output judged."""

    validators: tuple[Solution, ...] = ()
    """All must accept. With none, the default validator judges."""
    interactive: bool = False
    passes: int = 1
    """The most that a case may have. Above 1, the problem is multi-pass."""
    limits: Limits = Limits(cpu_seconds=60, wall_seconds=60, memory_mb=2048, output_kb=8192)
    """The limits that a validator or a grader runs under."""
    solver_may_write: bool = True
    """Whether a solver may make files in its working folder."""


class Timing(Struct, frozen=True, kw_only=True):
    """How a time limit follows from the submissions' times."""

    multiplier: float
    """The limit is at least the slowest run that must pass, times this."""
    safety_margin: float
    """A run that must time out should take at least the limit times this."""
    resolution: float = 1


class SubmissionRules(Struct, frozen=True, kw_only=True):
    """What the package asks of any solution's files, and adds to them."""

    included: Mapping[str, Files] = {}
    """The files that are added, by the format's code for a language or by `default`."""
    languages: tuple[str, ...] = ()
    """The format's codes for the allowed languages. Empty if all are allowed."""
    code_kb: int | None = None
    compilation_seconds: int = 60
    compilation_mb: int = 2048
    pypy: bool = False
    """The user asks that Python solutions run under PyPy."""


class PackageProblem(Problem[CaseData]):
    signature = Signature(names=("main",), parameters={})
    fields = CaseData
    sample_noun = "case"

    def __init__(self, short_name: str, statement: str = "") -> None:
        self.short_name = short_name
        # These are class variables of other problems, so mypy forbids a plain assignment.
        vars(self).update(name=PROBLEM_PREFIX + short_name, statement=statement)

    def referee(self, case: CaseData, secret: Any, limits: Limits) -> Referee:
        raise TypeError("a package's referee is its validator, which only the engine can run")

    def sample_key(self, case: CaseData, limits: Limits) -> str:
        return case.sha256


@dataclass(frozen=True)
class PackageCase(Case):
    """Its name is its path under `data/` without `.in`, and its fields are a `CaseData`."""

    ends: tuple[str, ...] = ()
    """The groups whose later cases cannot count once this one has failed. "" is the root."""
    ends_only_if_exhausted: bool = False
    """Whether `ends` applies only when the solver runs out of time or memory."""
    package_sha256: str = ""

    @cached_property
    def sha256(self) -> str:
        facts = [self.package_sha256, self.name, self.limits]
        return hashlib.sha256(msgspec.json.encode(facts)).hexdigest()


@dataclass(frozen=True, kw_only=True)
class Package(Suite):
    """`files` is its folder or archive. `sha256` covers all that decides a verdict or a score."""

    problem: PackageProblem
    cases: tuple[PackageCase, ...]
    """In the format's order. Until there is a `time_limit`, their limits on time mean nothing."""
    version: Version
    root: Group
    validation: Validation
    grader: Solution | None = None
    is_built: bool = False
    """Whether its validators and its grader have been compiled."""
    scoring: bool = False
    objective: Literal["max", "min"] = "max"
    timing: Timing
    time_limit: float | None = None
    time_limit_source: str = ""
    """In words that follow the limit in a sentence, such as "from problem.yaml"."""
    submission_rules: SubmissionRules = field(default_factory=SubmissionRules)
    read_submissions: Callable[[], Files] = dict
    """All files under `submissions/`, by their paths from there, with the constants filled in."""
    warnings: tuple[str, ...] = ()
    """What is odd about it, and was passed over."""
    cases_left_out: tuple[PackageCase, ...] = ()
    """The cases that `--case` did not choose. The time limit is inferred from these too."""

    is_package: ClassVar[bool] = True

    @property
    def is_narrowed(self) -> bool:
        """Whether only some of its cases are left, so that its rules give no score."""
        return len(self.cases) < sum(1 for _ in self.root.case_names())

    def with_time_limit(self, seconds: float, source: str) -> "Package":
        wall = self.replaced_limits.get("wall_seconds", min(3600, 2 * seconds + 1))
        cases = tuple(
            dataclasses.replace(
                case, limits=replace(case.limits, cpu_seconds=seconds, wall_seconds=wall)
            )
            for case in self.cases
        )
        return dataclasses.replace(self, cases=cases, time_limit=seconds, time_limit_source=source)

    def record(self) -> PackageRecord:
        return PackageRecord(
            version=self.version,
            interactive=self.validation.interactive,
            passes=self.validation.passes,
            scoring=self.scoring,
            objective=self.objective,
            time_limit=self.time_limit,
            time_limit_source=self.time_limit_source,
            warnings=self.warnings,
            pypy=self.submission_rules.pypy,
            cases_left_out=len(self.cases_left_out),
        )
