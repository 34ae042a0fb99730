"""Name each student's feedback as the course system imports it, or say why none will do."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.core.students import Student
from judge.grading.downloads.layouts import CANVAS, MOODLE
from judge.grading.downloads.names import as_in_moodle, run_together
from judge.grading.downloads.submissions import Submission
from judge.grading.outputs.feedback import opening
from judge.grading.students.intake import Intake
from judge.grading.students.listed_student import ListedStudent

_LONGEST_NAME = 40
_NOT_YET = {
    "needs review": "held back until the review is settled",
    "judge error": "held back until the judge has run without an error",
}
_CANVAS_PREFACE = (
    "This is the feedback on your submission. Canvas gives it the name of the file\n"
    "that you handed in, but it is plain text: save it as feedback.txt.\n"
    "In a group assignment it is for the whole group.\n\n"
)


class FeedbackEntry(NamedTuple):
    """One student's file in the zip of feedback."""

    student: Student
    name: str = ""
    """Its name in the zip. Empty if the student gets no file there."""
    preface: str = ""
    obstacle: str = ""
    """Why there is no name."""


def feedback_entries(
    intake: Intake, students: Sequence[Student], system: str
) -> list[FeedbackEntry]:
    """One for each student. `system` is Canvas or Moodle."""
    unmatched = any(listed.doubt for listed in intake.students)
    found = []
    for listed, student in zip(intake.students, students, strict=True):
        if student.status in _NOT_YET:
            found.append(FeedbackEntry(student, obstacle=_NOT_YET[student.status]))
        elif system == CANVAS:
            found.append(_in_canvas(listed, student))
        elif student.status == "missing" and unmatched:
            found.append(FeedbackEntry(student, obstacle="an unmatched submission may be theirs"))
        else:
            found.append(_in_moodle(listed, student, intake))
    return found


def is_anonymous(own: Submission) -> bool:
    return own.name == f"anon_{own.id}"


def _in_canvas(listed: ListedStudent, student: Student) -> FeedbackEntry:
    """Canvas takes the first two numbers for the user and the upload, so the name has no digit."""
    own = listed.submission
    if student.status == "missing":
        return FeedbackEntry(
            student, obstacle="no upload to attach it to (a group's members share one)"
        )
    if not own.upload:
        return FeedbackEntry(
            student, obstacle="no file in Canvas to attach it to, as with a text entry"
        )
    if is_anonymous(own):
        return FeedbackEntry(student, f"{own.name}_{own.upload}_feedback.txt", _CANVAS_PREFACE)
    # A name with two readings ends in the id that goes with `upload`.
    uploader = own.id or own.name.rpartition("_")[2]
    if uploader != listed.id:
        return FeedbackEntry(
            student, obstacle="the upload is not known to be under this student's id"
        )
    name = re.sub(r"[\d_]", "", run_together(own.name))[:_LONGEST_NAME]
    if name in ("", "anon"):
        name = "student"
    return FeedbackEntry(student, f"{name}_{uploader}_{own.upload}_feedback.txt", _CANVAS_PREFACE)


def _in_moodle(listed: ListedStudent, student: Student, intake: Intake) -> FeedbackEntry:
    if listed.member:
        return FeedbackEntry(student, _moodle_name(listed.name, listed.member.id))
    if intake.gradebook:
        return FeedbackEntry(student, obstacle="not matched to a row of the worksheet")
    if not (listed.submission.id.isdecimal() and listed.id == listed.submission.id):
        return FeedbackEntry(
            student, obstacle="the participant's number is not known; give --gradebook"
        )
    return FeedbackEntry(student, _moodle_name(listed.name, listed.id))


def _moodle_name(name: str, number: str, file: str = "feedback") -> str:
    return f"{_moodle_words(name)}_{number}_assignsubmission_file_{file}.txt"


def _moodle_words(name: str) -> str:
    """Moodle splits at underscores, and skips what starts with `.` or `~`."""
    return " ".join(re.findall(r"\w+", as_in_moodle(name)))[:_LONGEST_NAME].strip() or "Participant"


def team_entries(intake: Intake, students: Sequence[Student]) -> list[FeedbackEntry]:
    """For the versions of Moodle that take the number in a team assignment for a group's.

    A team shares one file, which is named after it so that Moodle's preview shows any mix-up.
    """
    teams: dict[tuple[str, str], list[Student]] = defaultdict(list)
    others = []
    for listed, student in zip(intake.students, students, strict=True):
        own, member = listed.submission, listed.member
        named = member and as_in_moodle(own.name) in map(as_in_moodle, member.teams)
        if named and own.items and intake.layout == MOODLE:
            teams[own.name, own.id].append(student)
        elif student.status not in _NOT_YET:
            others.append(student)
    if not teams:
        return []
    found = [FeedbackEntry(own, obstacle="no team's folder") for own in others]
    for (team, number), members in teams.items():
        first = members[0]
        if not number:
            found += (
                FeedbackEntry(own, obstacle="the default group has no number") for own in members
            )
        elif len(set(map(_told_to, members))) > 1:
            found += (FeedbackEntry(own, obstacle="the team's members differ") for own in members)
        elif first.status == "graded":
            name = _moodle_name(team, number, f"feedback for {_moodle_words(team)}")
            found.append(FeedbackEntry(first, name, "This feedback is for the whole team.\n\n"))
    return found


def _told_to(member: Student) -> tuple[str, ...]:
    """The personal part of a member's feedback. A team shares a file only if theirs are equal."""
    nameless = replace(member, student="", pseudonym="")
    return *opening(nameless), *(part.file for part in member.parts)
