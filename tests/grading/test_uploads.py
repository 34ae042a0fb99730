"""Feedback reaches its own student through the course system, and nobody is passed over unsaid."""

import csv
import zipfile

import pytest
from msgspec.structs import replace

from judge.core.students import Student
from judge.grading.gradebook.sheet import parse_gradebook
from judge.grading.outputs.uploads import write_uploads
from judge.grading.store.folder import GradingFolder
from judge.grading.students.class_list import list_students
from judge.grading.students.intake import Intake
from judge.grading.students.overrides import Override
from tests.grading.classes import FIRST_WORD, GOOD, download_of
from tests.grading.importers import canvas_recipient, moodle_recipient

CANVAS = 'Student,ID,Section,Words (9)\nPoints Possible,,,10\n"Doe, Jane",1001,A,\nRick,1002,A,\n'
MOODLE = (
    "Identifier,Full name,Email address,Group,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (grade),Feedback comments\n"
)
REVIEW = {"status": "needs review", "score": None}


def worksheet(*students):
    """Each is a name and a team. They are participants 10, 11 and so on."""
    return MOODLE + "".join(
        f'Participant {number},"{name}",p{number}@x.test,{team},,20,Yes,-,\n'
        for number, (name, team) in enumerate(students, 10)
    )


def folders(*prefixes):
    return [f"{prefix}_assignsubmission_file/a.py" for prefix in prefixes]


def entries(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def upload(out):
    """Write the uploads of a class that has full marks, but for the changes given by id."""
    folder = GradingFolder(out)

    def upload(files, book="", changes=None, overrides=()):
        download = download_of(dict.fromkeys(files, GOOD))
        gradebook = parse_gradebook(book.encode()) if book else None
        class_list, students = list_students(download, gradebook, overrides), []
        for listed in class_list:
            student = Student(student=listed.label, status="graded", score=4, max_score=4)
            if listed.doubt:
                student = replace(student, **REVIEW)
            elif not listed.submission.items:
                student = replace(student, status="missing", score=None)
            own = (changes or {}).get(listed.id, {})
            students.append(replace(student, feedback=f"feedback/{listed.slug}.txt", **own))
            folder.write(students[-1].feedback, f"{students[-1].standing} for {listed.id}")
        intake = Intake([], class_list, gradebook, download.layout)
        upload.printed = write_uploads(intake, students, folder)
        steps = (out / "upload/steps.txt").read_text()
        return "\n".join([" ".join(steps.split()), *upload.printed])

    return upload


@pytest.mark.parametrize(
    ("file", "user"),
    [
        ("doejane_LATE_1001_5001_2030_link.py", "1001"),
        ("group_1_1001_5001_a.py", "1001"),
        ("r2d2_1001_5001_a.py", "1001"),
        ("42_1001_5001_a.py", "1001"),
        ("anon1_1001_5001_a.py", "1001"),
        ("李明_1001_5001_a.py", "1001"),
        ("_1001_5001_a.py", "1001"),
        ("anon_Ab3xZ_5001_a.py", "Ab3xZ"),
        ("LATE_anon_23456_5001_a.py", "23456"),
    ],
)
def test_canvas_gives_the_feedback_to_whoever_uploaded(upload, out, file, user):
    upload([file])
    ((name, text),) = entries(out / "upload/feedback.zip").items()
    assert canvas_recipient(name, {user: ["5001"]}, groups=["group_1", "group", "42"]) == user
    assert text.startswith("This is the feedback")
    assert text.endswith(f"4/4 for {user}")


def test_canvas_feedback_goes_on_the_current_upload_when_an_earlier_one_is_graded(upload, out):
    first = Override(student="1001", attempt=1)
    upload(["doe_1001_5001_a.py", "doe_LATE_1001_5007_a-1.py"], overrides=[first])
    (name,) = entries(out / "upload/feedback.zip")
    assert canvas_recipient(name, {"1001": ["5007"]}) == "1001"


def test_canvas_cannot_reach_a_text_entry_or_a_missing_student(upload, out):
    told = upload(["doejane_1001_text.html"], CANVAS)
    assert "as with a text entry: Doe, Jane" in told
    assert "no upload to attach it to (a group's members share one): Rick" in told
    assert not (out / "upload/feedback.zip").exists()


def test_an_upload_that_is_credited_to_another_student_takes_no_feedback(upload, out):
    told = upload(["stranger_77_5001_a.py"], CANVAS, overrides=[Override(student="77", id="1002")])
    assert "not known to be under this student's id: Rick" in told
    assert not (out / "upload/feedback.zip").exists()


def test_anonymous_grades_cannot_be_imported(upload):
    assert "1. Canvas imports no grades for an anonymous" in upload(["anon_Ab3xZ_5001_a.py"])


def test_folders_have_no_number_that_canvas_needs(upload, out):
    assert "No student gets feedback this way" in upload(["1001/a.py", "1002/a.py"], CANVAS)
    assert not (out / "upload/feedback.zip").exists()


@pytest.mark.parametrize("status", ["needs review", "judge error"])
@pytest.mark.parametrize("files", [["ada_10_1_a.py", "ben_11_2_a.py"], folders("ada_10", "ben_11")])
def test_what_is_not_settled_is_held_back(upload, out, files, status):
    told = upload(files, changes={"11": {"status": status, "score": None}})
    assert [name[:6] for name in entries(out / "upload/feedback.zip")] == ["ada_10"]
    assert "held back until" in told
    assert ": ben feedback/" in told


def test_a_regrade_sends_canvas_only_what_it_does_not_have(upload, out):
    files = ["ada_10_1_a.py", "ben_11_2_a.py", "cy_12_3_a.py"]
    upload(files, changes={"11": REVIEW})
    (out / "upload/feedback.zip").rename(out / "upload/sent.zip")
    upload(files)  # This run's zip is never uploaded.
    told = upload(files, changes={"12": {"score": 3}})
    assert "give it upload/changed.zip (2 files" in told
    assert [name[:2] for name in entries(out / "upload/changed.zip")] == ["be", "cy"]
    (out / "upload/feedback.zip").replace(out / "upload/sent.zip")
    assert "Upload no feedback" in upload(files, changes={"12": {"score": 3}})
    assert not (out / "upload/changed.zip").exists()


def test_a_damaged_record_of_what_was_sent_is_named(upload, out):
    upload(["ada_10_1_a.py"])
    (out / "upload/sent.zip").write_text("not a zip")
    assert "upload/sent.zip cannot be read" in upload(["ada_10_1_a.py"])


def test_the_zip_holds_no_time_and_no_order_of_the_run(upload, out):
    path, files = out / "upload/feedback.zip", ["ada_10_1_a.py", "ben_11_2_a.py"]
    upload(files)
    before = path.read_bytes()
    upload(files[::-1])
    assert path.read_bytes() == before
    with zipfile.ZipFile(path) as archive:
        assert {info.date_time[0] for info in archive.infolist()} == {1980}


def test_no_stale_zip_stays(upload, out):
    upload(folders("Red_7"), worksheet(("Ada", "Red")))
    assert len(list(out.glob("upload/*.zip"))) == 2
    assert "Nothing can be uploaded in bulk" in upload(["ada.py"])
    assert not list(out.glob("upload/*.zip"))


@pytest.mark.parametrize("name", ["a_11_b", ".dot", "~x", "../a/b", "Zoë O'Neil", "_", "李" * 200])
def test_moodle_takes_any_name(upload, out, name):
    upload(["p10@x.test/a.py", "p11@x.test/a.py"], worksheet((name, ""), ("Ben", "")))
    files = entries(out / "upload/feedback.zip")
    assert {moodle_recipient(name, ["10", "11"]): text for name, text in files.items()} == {
        ("10", "feedback.txt"): "4/4 for 10",
        ("11", "feedback.txt"): "4/4 for 11",
    }
    assert max(len(name.encode()) for name in files) < 255


def test_moodle_under_blind_marking(upload, out):
    upload(folders("Participant_10"), "Identifier,Grade,Maximum Grade\nParticipant 10,,4\n")
    (name,) = entries(out / "upload/feedback.zip")
    assert moodle_recipient(name, ["10"]) == ("10", "feedback.txt")


def test_a_missing_student_hears_so_through_moodle(upload, out):
    told = upload(folders("Ada_10"), worksheet(("Ada", ""), ("Ben", "")))
    assert "missing for 11" in entries(out / "upload/feedback.zip").values()
    assert "No grade in gradebook.csv, missing: Ben" in told


def test_nobody_hears_that_they_are_missing_while_a_submission_is_unmatched(upload, out):
    told = upload(folders("Ada_10", "Ben_99"), worksheet(("Ada", ""), ("Ben", "")))
    assert list(entries(out / "upload/feedback.zip").values()) == ["4/4 for 10"]
    assert "an unmatched submission may be theirs: Ben (11)" in told


def test_a_team_is_reached_by_either_kind_of_moodle(upload, out):
    book = worksheet(("Ada", "R&D"), ("Ben", "R&D"), ("Cy", "Blue"), ("Di", "Default group"))
    told = upload(folders("RD_12", "Default group"), book)
    by_member = entries(out / "upload/feedback.zip")
    numbers = ["10", "11", "12", "13"]
    assert {moodle_recipient(name, numbers)[0]: text for name, text in by_member.items()} == {
        "10": "4/4 for 10",
        "11": "4/4 for 11",
        "12": "missing for 12",
        "13": "4/4 for 13",
    }
    (name,) = entries(out / "upload/feedback-by-team.zip")
    assert moodle_recipient(name, ["12"]) == ("12", "feedback for RD.txt")
    assert "by-team.zip, no team's folder: Cy" in told
    assert "by-team.zip, the default group has no number: Di" in told


@pytest.mark.parametrize(
    "personal",
    [{"comment": "See me."}, {"notes": ("in hospital",)}, {"lateness": "Within your extension."}],
)
def test_a_word_to_one_member_is_not_sent_to_the_team(upload, out, personal):
    book = worksheet(("Ada", "Red"), ("Ben", "Red"))
    told = upload(folders("Red_7"), book, {"10": personal})
    assert not (out / "upload/feedback-by-team.zip").exists()
    assert "the team's members differ: Ada; Ben" in told


def test_grades_that_moodle_will_skip_are_named(upload):
    book = worksheet(("Ada", ""), ("Ben", "")).replace("Yes", "No", 1)
    told = upload(folders("Ada_10", "Ben_11"), book, {"11": {"score": 5}})
    assert "which is locked: Ada" in told
    assert "which is over the maximum: Ben" in told


def test_the_file_of_steps_names_everybody(upload, out):
    told = upload([f"s{number}x_{number}_text.html" for number in range(100, 130)])
    assert "and 20 more (all are in upload/steps.txt)" in told
    steps = (out / "upload/steps.txt").read_text()
    assert all(f"s{n}x  feedback/s{n}x_{n}.txt" in steps for n in range(100, 130))


def test_a_plain_folder_is_told_nothing_of_uploads(upload):
    upload(["ada.py"])
    assert upload.printed == []


def test_the_terminal_does_not_name_the_ungraded_again(upload, out):
    upload(["doejane_1001_5001_a.py"], CANVAS)
    assert upload.printed == [
        f"To return the results to Canvas, follow {out}/upload/steps.txt. Only those who are graded"
        " get a grade that way."
    ]


def test_from_moodles_download_to_its_upload(grade, write, out):
    write("book.csv", worksheet(("Ada", "")).replace("-,\n", "-,<p>Tidy.</p>\n"))
    write("more.yaml", "Ada: {adjust: -0.5, reason: no header, comment: Use a < b.}")
    (file,) = folders("Ada_10")
    done = grade({file: FIRST_WORD}, "--gradebook", "book.csv", "--overrides", "more.yaml")
    assert "follow out/upload/steps.txt" in " ".join(done.stderr.split())
    told = " ".join((out / "upload/steps.txt").read_text().split())
    assert told.index("Upload grading worksheet") < told.index("feedback files in a zip")
    assert entries(out / "upload/feedback.zip") == {
        "Ada_10_assignsubmission_file_feedback.txt": (out / "feedback/Ada_10.txt").read_text()
    }
    (row,) = csv.DictReader((out / "gradebook.csv").read_text().splitlines())
    comment = row["Feedback comments"]
    assert row["Grade"] == "2.50"
    assert comment.startswith("<p>Tidy.</p><p>[judge] Score: 0.5/4. That is 1 - 0.5 (")
    assert "0.5/4 x 20 = 2.50. Use a &lt; b." in comment
