"""Tell the instructor what to upload, in which order, and whom that does not reach."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.core.students import Student
from judge.core.text import count, listing, one_line, wrap
from judge.grading.downloads.layouts import BLACKBOARD, CANVAS, MOODLE
from judge.grading.gradebook.comments import has_edited_comment
from judge.grading.outputs.upload_names import FeedbackEntry, is_anonymous
from judge.grading.store import folder as layout
from judge.grading.students.intake import Intake

FEEDBACK, BY_TEAM, CHANGED, SENT, STEPS = (
    f"{layout.UPLOAD}/{name}"
    for name in ("feedback.zip", "feedback-by-team.zip", "changed.zip", "sent.zip", "steps.txt")
)
MOST_NAMES = 10
_IMPORT = {
    CANVAS: "Under Grades, choose Import",
    MOODLE: "Among the assignment's grading actions, choose 'Upload grading worksheet'",
    BLACKBOARD: "In the Grade Center, choose Work Offline, then Upload (Ultra: Upload Gradebook)",
}


@dataclass
class Upload:
    """What was written for the course system."""

    system: str
    intake: Intake
    students: Sequence[Student]
    grades: Mapping[str, float]
    entries: Sequence[FeedbackEntry] = ()
    """Empty if the system takes no zip of this class."""
    teams: Sequence[FeedbackEntry] = ()
    changed: int | None = None
    """How many files differ from those that Canvas was sent, if that is known."""
    unreadable: str = ""
    """What is wrong with the zip that was sent."""


def in_brief(upload: Upload, folder: Path) -> list[str]:
    """For the terminal: where the steps are, and the graded students whom they do not reach.

    The summary of the class names those who are not graded already.
    """
    if upload.system not in _IMPORT:
        return []
    opening = f"To return the results to {upload.system}, follow {folder / STEPS}."
    if any(student.status != "graded" for student in upload.students):
        opening += " Only those who are graded get a grade that way."
    paragraphs = [opening]
    for heading, students in _exceptions(upload).items():
        if graded := [student.student for student in students if student.status == "graded"]:
            where = f" (all are in {STEPS})" if len(graded) > MOST_NAMES else ""
            paragraphs.append(f"{heading}: {listing(graded, MOST_NAMES, '; ')}{where}")
    return paragraphs


def in_full(upload: Upload) -> str:
    """The text of `steps.txt`, which names every student that the steps miss."""
    paragraphs = [wrap(one_line(step)) for step in _steps(upload)]
    for heading, students in _exceptions(upload).items():
        lines = (one_line(f"  {student.student}  {student.feedback}") for student in students)
        paragraphs.append("\n".join([wrap(f"{heading}:"), *lines]))
    return "\n\n".join(paragraphs) + "\n"


def _steps(upload: Upload) -> Iterator[str]:
    if upload.system not in _IMPORT:
        yield (
            f"Nothing can be uploaded in bulk: take the scores from {layout.GRADES}, and give each"
            f" student their file from {layout.FEEDBACK}/. With a Moodle worksheet after"
            f" --gradebook, or Canvas's download, there is {FEEDBACK}."
        )
        return
    yield f"To return the results to {upload.system}, in this order:"
    steps = [_grades_step(upload), *_feedback_steps(upload)]
    yield from (f"{number}. {step}" for number, step in enumerate(steps, 1))


def _grades_step(upload: Upload) -> str:
    book = upload.intake.gradebook
    if not upload.grades and any(is_anonymous(e.submission) for e in upload.intake.students):
        return (
            "Canvas imports no grades for an anonymous assignment that is not posted, so leave"
            f" out --gradebook. Enter them in SpeedGrader from {layout.GRADES}."
        )
    if book is None:
        return (
            f"For grades that {upload.system} imports, run this again with its export after"
            f" --gradebook. The scores are in {layout.GRADES}."
        )
    if not upload.grades:
        return f"There is no grade to import yet, so leave {layout.GRADEBOOK} for now."
    holds = count(len(upload.grades), "grade")
    if book.comment_column is not None:
        holds += ", each with a comment"
    elif book.system != CANVAS:
        holds += ", and no comments, since no column for them was found in the export"
    return f"{_IMPORT[book.system]}, and give it {layout.GRADEBOOK} ({holds})."


def _feedback_steps(upload: Upload) -> Iterator[str]:
    files = sum(bool(entry.name) for entry in upload.entries)
    by_hand = f"Give each student their file from {layout.FEEDBACK}/."
    if upload.system == BLACKBOARD:
        yield f"No student gets a feedback file this way: no bulk import is known. {by_hand}"
    elif not upload.entries:
        yield (
            "No student gets feedback this way: Canvas attaches it to an upload, whose number only"
            f" its own download shows. {by_hand}"
        )
    elif not files:
        yield f"There is no feedback to upload, so no {FEEDBACK}."
    elif upload.system == CANVAS:
        yield from _canvas_steps(upload, files)
    else:
        yield from _moodle_steps(upload, files)


def _canvas_steps(upload: Upload, files: int) -> Iterator[str]:
    if upload.changed == 0:
        yield f"Upload no feedback: {SENT} shows that Canvas has it all."
        return
    what = f"{FEEDBACK} ({count(files, 'file')})"
    if upload.changed:
        what = f"{CHANGED} ({count(upload.changed, 'file')} that {SENT} does not have)"
    elif upload.unreadable:
        what += f". That repeats what was sent, since {SENT} cannot be read ({upload.unreadable})"
    yield f"On the assignment's page, choose Re-Upload Submissions, and give it {what}."
    yield (
        f"Rename {FEEDBACK} to {SENT}. Each upload adds its comments again, so after a regrade"
        " you then get a zip of only what has changed."
    )
    yield (
        "Tell the class that the file in the comment is plain text, though it has the name of"
        " their own upload, such as hw.zip. Every member of a group sees the same one."
    )


def _moodle_steps(upload: Upload, files: int) -> Iterator[str]:
    action = (
        "With 'Feedback files' on in the assignment's settings, choose 'Upload multiple feedback"
        " files in a zip', and give it"
    )
    by_student = f"{FEEDBACK} ({count(files, 'file')})"
    if any(entry.name for entry in upload.teams):
        yield (
            f"{action} {BY_TEAM}. Confirm only if the preview gives each team's file to its own"
            f" members. If not, this Moodle goes by participants: cancel, and give it {by_student}."
        )
    elif upload.intake.gradebook is None:
        yield (
            f"{action} {by_student}. If the class worked in teams, give --gradebook first: some"
            " versions of Moodle take a team's number for some other student's."
        )
    elif any(e.member and e.member.section for e in upload.intake.students):
        yield (
            f"{action} {by_student}. Confirm only if the preview lists just these students: in a"
            " team assignment, some versions of Moodle take a student's number for a team's."
        )
    else:
        yield f"{action} {by_student}."
    yield (
        "Before you grade again, download a new worksheet. After either upload, Moodle skips"
        " those students' rows of the old one."
    )


def _exceptions(upload: Upload) -> dict[str, list[Student]]:
    """Whom the steps do not serve, under a heading that says why."""
    found = defaultdict(list)
    for heading, student in _gradebook_exceptions(upload):
        found[heading].append(student)
    for name, entries in ((FEEDBACK, upload.entries), (BY_TEAM, upload.teams)):
        for entry in entries:
            if entry.obstacle:
                found[f"Not in {name}, {entry.obstacle}"].append(entry.student)
    return found


def _is_above(grade: float, maximum: float | None) -> bool:
    if not maximum:
        return False
    return round(grade, 2) > maximum


def _gradebook_exceptions(upload: Upload) -> Iterator[tuple[str, Student]]:
    book = upload.intake.gradebook
    if book is None:
        return
    comments = {
        book.members[row.line].id: row.at(book.comment_column)
        for row in book.rows
        if row.line in book.members
    }
    for listed, student in zip(upload.intake.students, upload.students, strict=True):
        member, none = listed.member, f"No grade in {layout.GRADEBOOK}"
        if student.status != "graded":
            yield f"{none}, {student.status}", student
        elif member is None:
            yield f"{none}, not matched to a row", student
        elif member.id not in upload.grades:
            yield f"{none}, excused", student
        elif member.locked:
            yield "Moodle will skip the grade, which is locked", student
        elif book.system == MOODLE and _is_above(upload.grades[member.id], member.points):
            yield "Moodle will skip the grade, which is over the maximum", student
        elif has_edited_comment(comments[member.id]):
            yield "Our earlier comment was edited, and stays beside the new one", student
