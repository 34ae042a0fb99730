"""All that is decided before a game is played: who is in the class, and with which files."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from judge.core.errors import InputError
from judge.core.signature import Signature
from judge.engine.scoring import DIGITS
from judge.grading.downloads.layouts import Download
from judge.grading.gradebook.sheet import Gradebook
from judge.grading.packages import packages_in
from judge.grading.picking.model import ANY_PROBLEM, Criteria, Picked
from judge.grading.picking.repaired_copies import pick_repaired
from judge.grading.picking.solutions import pick
from judge.grading.rules.policy import GradingPolicy
from judge.grading.students.batches import course_system
from judge.grading.students.class_list import list_students
from judge.grading.students.listed_student import ListedStudent
from judge.grading.students.overrides import read_overrides
from judge.languages.base import Solution
from judge.packages.model import Package
from judge.problems.registry import all_problems
from judge.solutions.repairs.steps import Copy, without_running
from judge.suites.model import Suite


@dataclass
class Intake:
    suites: Sequence[Suite]
    students: list[ListedStudent]
    gradebook: Gradebook | None = None
    layout: str = ""
    """Which course system made the download."""
    policy: GradingPolicy = field(default_factory=GradingPolicy)
    overrides: Sequence[Path] = ()

    @cached_property
    def problems(self) -> list[str]:
        return list(dict.fromkeys(suite.problem.name for suite in self.suites))

    @cached_property
    def max_score(self) -> float:
        return round(sum(points for suite in self.suites for points in _points(suite)), DIGITS)

    @property
    def solutions(self) -> list[Solution]:
        return [solution for student in self.students for solution in student.to_judge.values()]


def build_intake(
    download: Download,
    suites: Sequence[Suite],
    *,
    gradebook: Gradebook | None = None,
    added: Sequence[Download] = (),
    overrides: Sequence[Path] = (),
    out: Path | None = None,
    entry: str | None = None,
    program: bool = False,
    policy: GradingPolicy | None = None,
) -> Intake:
    """List the students, apply their overrides, and find each one's solutions."""
    layout = course_system([download, *added])
    intake = Intake(suites, [], gradebook, layout, policy or GradingPolicy(), overrides)
    signatures = {s.problem.name: s.problem.signature for s in suites if not isinstance(s, Package)}
    packages = packages_in(suites)
    if program and len(signatures) > 1:
        raise InputError("a program does not show which problem it is for; grade one at a time")
    decided = read_overrides(overrides, intake.problems, intake.max_score, out)
    intake.students = list_students(download, gradebook, decided, added)
    for student in intake.students:
        override = student.override
        entries = {ANY_PROBLEM: entry, **override.entries} if entry else override.entries
        criteria = Criteria(signatures, program, entries, override.files, packages)
        items, copies = student.submission.items, override.repaired
        picked = pick_repaired(items, criteria, copies) if copies else pick(items, criteria)
        student.picked = _with_repairable(picked, signatures)
    return intake


def _with_repairable(picked: Picked, signatures: Mapping[str, Signature]) -> Picked:
    """If the only doubt is a missing entry point that a repair can supply, play the file."""
    if not picked.without_entry or len(picked.doubts) > len(picked.without_entry):
        return picked
    still_without = {}
    for problem, solution in picked.without_entry.items():
        copy = without_running(Copy(solution), signatures[problem])
        if not (copy and copy.solution.entry):
            return picked
        if copy.entry:
            still_without[problem] = solution
    solutions = {**picked.solutions, **picked.without_entry}
    return picked._replace(solutions=solutions, doubts=(), without_entry=still_without)


def _points(suite: Suite) -> list[float]:
    if isinstance(suite, Package):
        return [suite.root.max_score or 0]
    return [case.points for case in suite.cases]


def usual_problems(download: Download) -> Collection[str]:
    """The problems that most of the class has answered. One stray file must not add a problem."""
    signatures = {problem.name: problem.signature for problem in all_problems()}
    answers = [pick(own.items, Criteria(signatures)).answered for own in download.submissions]
    votes, voters = Counter(name for own in answers for name in own), sum(map(bool, answers))
    if problems := [name for name in signatures if votes[name] * 2 > voters]:
        return problems
    raise InputError("the submissions do not show which problem was set; name it with --suite")
