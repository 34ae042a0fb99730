"""Write what goes back into the course system."""

import io
import zipfile
import zlib
from collections.abc import Mapping, Sequence

from judge.core.students import Student
from judge.grading.downloads.layouts import CANVAS, MOODLE
from judge.grading.gradebook.comments import comment_on
from judge.grading.marking.scores import gradebook_grade
from judge.grading.outputs import upload_steps
from judge.grading.outputs.upload_names import FeedbackEntry, feedback_entries, team_entries
from judge.grading.outputs.upload_steps import BY_TEAM, CHANGED, FEEDBACK, SENT, STEPS, Upload
from judge.grading.store import folder as layout
from judge.grading.students.intake import Intake

_ANY_TIME = (1980, 1, 1, 0, 0, 0)


def write_uploads(
    intake: Intake, students: Sequence[Student], folder: layout.GradingFolder
) -> list[str]:
    """Write the gradebook and the zips, and return the instructor's next steps.

    The students' feedback files must have been written already.
    """
    for name in (FEEDBACK, BY_TEAM, CHANGED, STEPS):  # Even a run that fails leaves no stale one.
        (folder.path / name).unlink(missing_ok=True)
    system = intake.gradebook.system if intake.gradebook else intake.layout
    upload = Upload(system, intake, students, _write_gradebook(intake, students, folder))
    if system == MOODLE or system == intake.layout == CANVAS:
        upload.entries = feedback_entries(intake, students, system)
        files = _files(upload.entries, folder)
        _write_zip(folder, FEEDBACK, files)
        if system == MOODLE:
            upload.teams = team_entries(intake, students)
            _write_zip(folder, BY_TEAM, _files(upload.teams, folder))
        elif (folder.path / SENT).exists():
            _write_changes(upload, files, folder)
    folder.write(STEPS, upload_steps.in_full(upload))
    return upload_steps.in_brief(upload, folder.path)


def _write_gradebook(
    intake: Intake, students: Sequence[Student], folder: layout.GradingFolder
) -> dict[str, float]:
    """Fill in the gradebook, and return the grades that it holds, by student id."""
    if intake.gradebook is None:
        (folder.path / layout.GRADEBOOK).unlink(missing_ok=True)  # Its grades may be out of date.
        return {}
    grades, comments = {}, {}
    for listed, student in zip(intake.students, students, strict=True):
        grade = gradebook_grade(listed, student.score, student.max_score)
        if grade is not None and listed.member:
            grades[listed.id] = grade
            comments[listed.id] = comment_on(student, grade, listed.member.points)
    folder.write(layout.GRADEBOOK, intake.gradebook.filled(grades, comments))
    return grades


def _files(entries: Sequence[FeedbackEntry], folder: layout.GradingFolder) -> dict[str, bytes]:
    return {
        entry.name: entry.preface.encode() + (folder.path / entry.student.feedback).read_bytes()
        for entry in entries
        if entry.name
    }


def _write_changes(
    upload: Upload, files: Mapping[str, bytes], folder: layout.GradingFolder
) -> None:
    """Zip the files that differ from those in `sent.zip`.

    Canvas adds a comment again for each file that is uploaded again, and only the instructor knows
    what was uploaded.
    """
    try:
        with zipfile.ZipFile(folder.path / SENT) as archive:
            sent = {info.filename: (info.file_size, info.CRC) for info in archive.infolist()}
    except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError) as error:
        upload.unreadable = str(error)
        return
    changed = {
        name: content
        for name, content in files.items()
        if sent.get(name) != (len(content), zlib.crc32(content))
    }
    upload.changed = len(changed)
    _write_zip(folder, CHANGED, changed)


def _write_zip(folder: layout.GradingFolder, name: str, files: Mapping[str, bytes]) -> None:
    """Write a zip whose bytes depend only on the files. Without files, write nothing."""
    if not files:
        return
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for entry, content in sorted(files.items()):
            info = zipfile.ZipInfo(entry, _ANY_TIME)
            info.external_attr = 0o100644 << 16
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    folder.write(name, data.getvalue())
