"""A grade reaches the student who earned it, and an import changes nothing else."""

import csv
import io

import click
import pytest

from judge.core.errors import InputError
from judge.core.text import spreadsheet_cell
from judge.grading.downloads.archives import list_archive
from judge.grading.downloads.layouts import recognise
from judge.grading.gradebook.sheet import parse_gradebook
from judge.grading.students.class_list import list_students
from tests.grading.classes import FIRST_WORD, GOOD, download_of, grades, standings, zipped

ENGLISH = "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade),Feedback\n"
GERMAN = "ID,Name,Status,Gruppe,Bewertung,Bestwertung,Zuletzt geändert\n"
CANVAS = "Student,ID,Section,Words (9)\nPoints Possible,,,10\n"


def worksheet(*students, status="Submitted"):
    """They are participants 10, 11 and so on."""
    rows = enumerate(students, 10)
    return ENGLISH + "".join(
        f"Participant {number},{name},{status},{team},,20,-,\n" for number, (name, team) in rows
    )


def owners(files, text, column=None):
    """The ids that get a grade, and the doubts."""
    book = parse_gradebook(text.encode(), column)
    roster = {member.id: member.name for member in book.members.values()}
    files = files if isinstance(files, dict) else dict.fromkeys(files, GOOD)
    download = recognise(list_archive(zipped(files)), zipped=True, roster=roster)
    listed = [student for student in list_students(download, book, []) if student.submission.items]
    return sorted(e.member.id for e in listed if e.member), [d for e in listed for d in e.doubts]


def folders(*prefixes):
    return [f"{prefix}_assignsubmission_file/a.py" for prefix in prefixes]


@pytest.mark.parametrize(
    ("team", "folder"),
    [
        ("Ada's team", "Adas team_12"),
        ("R&D: 1/2", "RD 12_12"),
        ("A & B", "A amp; B_12"),
        ("A &amp; B", "A  B_12"),
        ("team_one", "team one_12"),
        ("Cy", "Cy_12"),
        ("Ada A", "Ada A_10"),
        ("Default group", "Default group"),
    ],
)
def test_a_team_is_found_by_its_name(team, folder):
    text = worksheet(("Ada A", team), ("Ben B", team), ("Cy C", "Other"))
    assert owners(folders(folder), text) == (["10", "11"], [])


@pytest.mark.parametrize("marker", ["", "Max M,"])
def test_a_team_in_another_language(marker):
    text = GERMAN.replace("Gruppe,", "Gruppe,Bewerter/in,") if marker else GERMAN
    for number, team in ((10, "Rot"), (11, "Rot"), (12, "Blau")):
        text += f"Teilnehmer/in{number},Name {number},Abgegeben,{team},{marker},20,-\n"
    assert owners(folders("Rot_12"), text, "Bewertung") == (["10", "11"], [])
    assert owners(folders("Teilnehmerin_12"), text, "Bewertung") == (["12"], [])


@pytest.mark.parametrize(
    ("folder", "doubt"),
    [
        ("Unlisted team_11", "in the roster, 11 is 'Ben B' and not 'Unlisted team'"),
        ("Ben B fans_11", "in the roster, 11 is 'Ben B' and not 'Ben B fans'"),
        ("Adas_11", "more than one team in the roster could be 'Adas'"),
        ("Ben B_99", "no match in the roster for '99'"),
    ],
)
def test_a_number_or_a_name_alone_is_nobody(folder, doubt):
    text = worksheet(("Ada A", "Ada's"), ("Ben B", "Adas"))
    assert owners(folders(folder), text) == ([], [doubt])


@pytest.mark.parametrize("name", ["Zoë ONeil", "ONEIL, Zoe", "Red-Zoë ONeil", "Participant"])
def test_the_names_that_moodle_gives_a_participant(name):
    assert owners(folders(f"{name}_10"), worksheet(("Zoë O'Neil", "Red"))) == (["10"], [])


def test_blind_marking_under_a_word_that_the_worksheet_lacks():
    text = worksheet(("A", ""), ("B", ""), ("C", ""))
    assert owners(folders("X_10", "X_11", "X_12"), text) == (["10", "11", "12"], [])


@pytest.mark.parametrize(
    ("file", "owner", "doubt"),
    [
        ("group_1_1001_5001_a.py", "1001", ""),
        ("lab_2_team_3_4_1001_5001_a.py", "1001", ""),
        ("team_2024_LATE_1001_5001_a.py", "1001", ""),
        ("group_1_1001_text.html", "1001", ""),
        ("doejane_1001_1002_2030_a.py", "1001", ""),
        ("red_1001_5001_2030_01_a.py", "1001", ""),
        ("team_2024_1001_5001_a.py", "", "whether the id is 2024 or 1001"),
        ("dropped_1003_1002_2030_a.py", "", "whether the id is 1003 or 1002"),
        ("roerick_1001_5001_a.py", "", "1001 is 'Doe, Jane' and not 'roerick'"),
    ],
)
def test_numbers_in_a_canvas_name(file, owner, doubt):
    ids, doubts = owners([file], CANVAS + '"Doe, Jane",1001,A,\n"Roe, Rick",1002,A,\n')
    assert (ids, bool(doubts)) == ([owner] if owner else [], bool(doubt))
    assert doubt in "; ".join(doubts)


def test_a_groups_number_is_not_a_student_with_a_short_id():
    roster = CANVAS + '"Doe, Jane",1,A,\n'
    ids, doubts = owners(["group_1_45_301_a.py"], roster)
    assert not ids
    assert "whether the id is 1 or 45" in doubts[-1]
    assert owners(["doejane_1_45_301_a.py"], roster) == (["1"], [])


def test_a_canvas_group_without_a_roster():
    (own,) = download_of({"group_12_1001_5001_a.py": GOOD}).submissions
    assert (own.name, own.id, own.items[0].name) == ("group_12", "1001", "a.py")


@pytest.mark.parametrize(("name", "ids"), [("Jane Q. Doe", ["1001"]), ("Rick Roe", [])])
def test_a_mistyped_student_number_on_gradescope(name, ids):
    metadata = f"submission_1:\n  :submitters:\n  - :name: {name}\n    :sid: '1001'\n"
    files = {"submission_metadata.yml": metadata, "submission_1/a.py": GOOD}
    assert owners(files, CANVAS + '"Doe, Jane",1001,A,\n')[0] == ids


def test_an_assignment_that_the_import_makes_keeps_its_maximum():
    text = CANVAS.replace(" (9)", "") + "Jane,1001,A,\nRick,1002,A,3\n"
    filled = parse_gradebook(text.encode(), "Words").filled({"1001": 2})
    assert filled == "Student,ID,Section,Words\nPoints Possible,,,10.00\nJane,1001,A,2.00\n"


@pytest.mark.parametrize("name", ["=1+1", "a;=1+1", "a\t@x", 'a;"+1', "a; -1+1", "a\n=1"])
def test_no_separator_makes_a_formula_of_a_name(name):
    quoted = '"' + name.replace('"', '""') + '"'
    written = [
        parse_gradebook(f"{CANVAS}{quoted},10,A,\n".encode()).filled({"10": 1}),
        parse_gradebook(worksheet((quoted, "")).encode()).filled({"10": 1}),
        spreadsheet_cell(name),
    ]
    for text in written:
        for separator in ",;\t":
            rows = csv.reader(io.StringIO(text), delimiter=separator)
            cells = [cell.strip() for row in rows for cell in row]
            assert not [cell for cell in cells if cell[1:] and cell[0] in "=+-@"]


def test_moodles_comments_and_dashes_are_left_alone():
    text = worksheet(("Ada A", "")).replace("-,\n", "-,- good;-)\n")
    assert parse_gradebook(text.encode()).filled({}) == text


def test_a_cell_with_a_pasted_picture():
    text = worksheet(("Ada A", "")).replace("-,\n", f"-,<img src=data:{'A' * 200_000}>\n")
    assert parse_gradebook(text.encode()).filled({}) == text


@pytest.mark.slow
def test_a_draft_and_a_regrade_on_the_same_worksheet(grade, write, tmp_path):
    (file,) = folders("Ada A_10")
    text = worksheet(("Ada A", ""), status="Draft (not submitted)")
    write("book.csv", text)

    def told(files=None):
        return " ".join(grade(files, "--gradebook", "book.csv").stderr.split())

    assert "drafts that were not submitted are graded: Ada A" in told({file: FIRST_WORD})
    assert "a draft" in grades(tmp_path / "out")["Ada A"]["note"]
    assert "worksheet anew" not in told()
    assert "differs in 1 grade" in told({file: GOOD})
    write("book.csv", text.replace(",20,-,", "20.00,20,Monday,"))
    assert "worksheet anew" not in told({file: FIRST_WORD})


def test_a_legacy_encoding_and_a_missing_maximum(grade, write, tmp_path):
    write("book.csv", "Student,ID,Section,Words (9)\nDvořák,1001,A,\n".encode("cp1250"))
    told = grade({"dvořák_1001_5001_a.py": GOOD}, "--gradebook", "book.csv").stderr
    for phrase in ("'Dvoøák'", "Windows-1252 was assumed", "--encoding", "'Points Possible' row"):
        assert phrase in " ".join(told.split())

    done = grade({}, "--gradebook", "book.csv", "--encoding", "windows-1250")
    assert "assumed" not in done.stderr
    assert standings(tmp_path / "out") == {"Dvořák": "4"}
    assert (tmp_path / "out/gradebook.csv").read_bytes().endswith("Dvořák,1001,A,4.00\n".encode())


def test_the_wrong_encoding_is_refused_with_its_line(grade, write):
    write("book.csv", "Student,ID,Section,Words (9)\nDvořák,1001,A,\n".encode("cp1250"))
    with pytest.raises(InputError, match=r"book\.csv:2: this is not utf-8"):
        grade({"a.py": GOOD}, "--gradebook", "book.csv", "--encoding", "utf-8")


def test_a_codec_that_is_no_encoding_is_refused(grade):
    with pytest.raises(click.UsageError, match="'hex' is no encoding"):
        grade({}, "--gradebook", "book.csv", "--encoding", "hex")
