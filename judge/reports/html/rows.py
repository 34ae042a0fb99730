"""What the class overview and a student's page both say of a student, and where they lead."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from judge.core.students import Likeness, Student
from judge.reports.causes import Cause
from judge.reports.classwide import Overview, adjusted, copy_groups


class Links(NamedTuple):
    """Addresses relative to one page. That of a file that does not exist is empty or absent."""

    pages: Mapping[str, str] = {}
    """Each student's page, by their name."""
    files: Mapping[str, str] = {}
    """The files that the results name, by their paths in the grading folder."""
    drafts: Mapping[str, str] = {}
    """The files of drafted overrides, by their names."""
    overview: str = ""
    copies: str = ""
    upload_steps: str = ""
    named_leaderboard: str = ""
    leaderboard: str = ""


class StudentRow(NamedTuple):
    student: Student
    causes: list[Cause]
    failures: list[str]
    """The keys of their common mistakes."""
    identical: list[list[str]]
    """Each group with the same source that they are in."""

    @property
    def arithmetic(self) -> str:
        return adjusted(self.student)

    @property
    def shipped(self) -> list[str]:
        return [part.shipped for part in self.student.parts if part.shipped]

    @property
    def similar(self) -> list[Likeness]:
        every = (likeness for part in self.student.parts for likeness in part.similar)
        return sorted(every, key=lambda likeness: -likeness.share)

    @property
    def statuses(self) -> list[str]:
        """Every choice of the status filter that shows this student."""
        student, score = self.student, self.student.score
        further = {
            "zero": score == 0,
            "below full marks": score is not None and score < student.max_score,
            "late": student.late,
            "adjusted": student.adjustments,
            "set by the instructor": student.overridden,
            "changed": student.previous,
            "like another source": self.identical or self.shipped or self.similar,
        }
        return [student.status, *(name for name, holds in further.items() if holds)]


def rows_of(overview: Overview) -> list[StudentRow]:
    groups, keys = copy_groups(overview.students), defaultdict(list)
    for mistake in overview.common_mistakes:
        for name in mistake.students:
            keys[name].append(mistake.key)
    return [
        StudentRow(
            student,
            causes,
            keys[student.student],
            [groups[part.copies] for part in student.parts if part.copies],
        )
        for student, causes in overview.causes
    ]
