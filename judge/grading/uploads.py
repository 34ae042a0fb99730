"""Write what goes back into the course system."""

from collections.abc import Sequence

from judge.core.students import Student
from judge.grading import folder as layout
from judge.grading.intake import Intake
from judge.grading.marking import gradebook_grade


def write_uploads(intake: Intake, students: Sequence[Student], folder: layout.Folder) -> list[str]:
    """What to tell the instructor, a paragraph each. The feedback files are written already."""
    _write_gradebook(intake, students, folder)
    return []


def _write_gradebook(intake: Intake, students: Sequence[Student], folder: layout.Folder) -> None:
    if intake.gradebook is None:
        (folder.path / layout.GRADEBOOK).unlink(missing_ok=True)  # Its grades may be out of date.
        return
    grades = {
        entrant.id: grade
        for entrant, student in zip(intake.entrants, students, strict=True)
        if (grade := gradebook_grade(entrant, student.score, student.max_score)) is not None
    }
    folder.write(layout.GRADEBOOK, intake.gradebook.filled(grades))
