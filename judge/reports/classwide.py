"""What the class overview shows, worked out once for the terminal and for the page."""

import statistics
import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, get_args

from judge.core.results import CaseResult, Results
from judge.core.students import Likeness, Status, Student
from judge.core.text import figure, out_of
from judge.core.verdicts import Verdict
from judge.reports import adjustments, failures
from judge.reports.causes import causes_of, why_zero

BANDS = 10
ALIKE_BY_CHANCE = "Short solutions can be alike by chance. This changes no grade."
_UNDECIDED = (Verdict.JE, Verdict.SKIP)


class Band(NamedTuple):
    """One bar of the score distribution."""

    label: str
    students: int


@dataclass
class CaseTally:
    """How many students played one case, and how they failed it."""

    case: CaseResult
    played: int = 0
    failed: Counter[Verdict] = field(default_factory=Counter)

    @property
    def verdicts(self) -> str:
        return ", ".join(f"{verdict} {number:,}" for verdict, number in self.failed.most_common())


@dataclass
class CommonMistake:
    key: str
    """The same after a regrade, so that a bookmark can hold it."""
    verdict: Verdict
    example: str
    noun: str
    students: dict[str, None] = field(default_factory=dict)
    """Their names, as an ordered set."""


class Overview:
    def __init__(self, results: Results) -> None:
        self.students = results.students
        self.scores = [student.score for student in self.students if student.score is not None]
        self.max_score = max((student.max_score for student in self.students), default=0)
        self.causes = [(student, causes_of(results, student)) for student in self.students]
        # The failures of a student who has no grade yet may go away with the review.
        self._graded = [
            (student, cause)
            for student, causes in self.causes
            if student.score is not None
            for cause in causes
        ]

    def having(self, status: Status) -> list[Student]:
        return [student for student in self.students if student.status == status]

    def statuses(self) -> dict[Status, int]:
        return {status: len(self.having(status)) for status in get_args(Status)}

    def averages(self) -> dict[str, str]:
        if not self.scores:
            return {}
        mean, median = statistics.fmean(self.scores), statistics.median(self.scores)
        return {"mean": figure(round(mean, 2)), "median": figure(round(median, 2))}

    def distribution(self) -> list[Band]:
        """The best first: a band for each score if there are few, or else for each tenth."""
        each = Counter(round(score, 2) for score in self.scores)
        if len(each) <= BANDS or not self.max_score:
            return [Band(figure(score), each[score]) for score in sorted(each, reverse=True)]
        tenths = (int(score / self.max_score * BANDS + 1e-9) for score in self.scores)
        # A score beyond either end, such as one with a bonus, counts in the nearest band.
        bands = Counter(min(max(tenth, 0), BANDS) for tenth in tenths)
        step = 100 // BANDS
        below = (Band(f"{n * step}-{(n + 1) * step - 1}%", bands[n]) for n in range(BANDS))
        return [*below, Band("100%", bands[BANDS])][::-1]

    def hardest_cases(self) -> list[CaseTally]:
        tallies: dict[tuple[str, str], CaseTally] = {}
        for _, cause in self._graded:
            for case in cause.solution.cases:
                tally = tallies.setdefault((case.suite, case.name), CaseTally(case))
                if case.verdict in _UNDECIDED:
                    continue
                tally.played += 1
                if case.verdict is not Verdict.AC:
                    tally.failed[case.verdict] += 1
        failing = (tally for tally in tallies.values() if tally.failed)
        return sorted(failing, key=lambda tally: -tally.failed.total())

    @cached_property
    def common_mistakes(self) -> list[CommonMistake]:
        mistakes: dict[tuple[Verdict, str], CommonMistake] = {}
        for student, cause in self._graded:
            for fault in cause.faults:
                kind = fault.verdict, failures.gist(fault.text)
                if kind not in mistakes:
                    key = f"{fault.verdict}-{zlib.crc32(ascii(kind[1]).encode()):08x}"
                    mistakes[kind] = CommonMistake(key, fault.verdict, fault.text, cause.noun)
                mistakes[kind].students[student.student] = None
        return sorted(mistakes.values(), key=lambda mistake: -len(mistake.students))

    def copies(self) -> list[tuple[str, list[str]]]:
        """Each group of identical sources: the shipped solution that they equal, and the names.

        The first is empty if they equal only one another.
        """
        groups: dict[tuple[str, int | None], list[str]] = defaultdict(list)
        for student in self.students:
            for part in student.parts:
                if part.shipped or part.copies:
                    groups[part.shipped, part.copies].append(student.student)
        distinct = dict.fromkeys((key[0], tuple(names)) for key, names in groups.items())
        return [(shipped, list(names)) for shipped, names in distinct]

    def similar_pairs(self) -> list[tuple[str, Likeness]]:
        """Each pair once for each problem, the most alike first, without identical ones."""
        groups = {number: set(names) for number, names in copy_groups(self.students).items()}
        pairs: dict[object, tuple[str, Likeness]] = {}
        for student in self.students:
            for part in student.parts:
                identical = groups.get(part.copies or 0, set())
                for likeness in part.similar:
                    if likeness.student in identical or likeness.student == part.shipped:
                        continue
                    key = part.problem, frozenset((student.student, likeness.student))
                    pairs.setdefault(key, (student.student, likeness))
        return sorted(pairs.values(), key=lambda pair: -pair[1].share)

    def zeros(self) -> list[tuple[str, list[str]]]:
        """An example of each reason for a zero, and who got one for it. The commonest first."""
        groups: dict[str, tuple[str, list[str]]] = {}
        for student, causes in self.causes:
            if student.score == 0:
                reason = why_zero(student, causes)
                _, names = groups.setdefault(failures.gist(reason), (reason, []))
                names.append(student.student)
        return sorted(groups.values(), key=lambda group: -len(group[1]))

    def changed(self) -> list[Student]:
        return [student for student in self.students if student.previous]


def copy_groups(students: Sequence[Student]) -> dict[int, list[str]]:
    """The students in each group of identical sources, by the group's number."""
    groups = defaultdict(list)
    for student in students:
        for part in student.parts:
            if part.copies:
                groups[part.copies].append(student.student)
    return groups


def rounded_out_of(score: float, max_score: float) -> str:
    """For a summary: two decimals, unless those would make the score look like none or all."""
    rounded = round(score, 2)
    return out_of(score if rounded in (0, max_score) else rounded, max_score)


def brief_standing(student: Student) -> str:
    """The rounded score, or else the status."""
    if student.score is None:
        return student.status
    return rounded_out_of(student.score, student.max_score)


def adjusted(student: Student) -> str:
    """Such as `earned 10 - 2 (1 day late)`. Empty if nothing was adjusted."""
    if not student.adjustments:
        return ""
    return f"{'given' if student.overridden else 'earned'} {adjustments.as_sum(student)}"


def percent(share: float) -> str:
    """Rounded down, so that only a whole match reads 100%."""
    return f"{int(share * 100 + 1e-9)}%"
