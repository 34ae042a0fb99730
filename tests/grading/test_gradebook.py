import csv
import io

import pytest

from judge.core.errors import InputError
from judge.grading.gradebook.sheet import parse_gradebook
from judge.grading.students.class_list import list_students
from tests.grading.classes import FIRST_WORD, GOOD, download_of, grades, standings, zipped

CANVAS = [
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (8)", "Words (9)", "Total"],
    ["", "", "", "", "", "", "Manual Posting", ""],
    ["    Points Possible", "", "", "", "", "5.00", "10.00", "(read only)"],
    ["Doe, Jane", "1001", "007", "jdoe", "A", "4.50", "", "=1"],
    ["Doe, Jane", "1002", "008", "jdoe2", "A", "", "7.00", ""],
    ['李, "明"', "1003", "009", "li", "B", "EX", "3.00", ""],
    ["Roe, Rick", "1004", "010", "rroe", "B", "", "EX", ""],
]
MOODLE = [
    [
        "Identifier", "Full name", "Email address", "Status", "Group", "Grade", "Maximum Grade",
        "Last modified (grade)", "Feedback comments",
    ],
    ["Participant 2001", "Jane Doe", "j@x.test", "1 day late", "Red", "", "20.00", "-", "a\nb"],
    ["Participant 2002", "Rick Roe", "r@x.test", "Submitted", "Red", "5.00", "20.00", "-", ""],
]  # fmt: skip


def saved(rows, separator=",", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **dialect).writerows(rows)
    return text.getvalue()


def cells(text, separator=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(("separator", "mark"), [(",", "."), (";", ","), ("\t", ","), (";", ".")])
@pytest.mark.parametrize(
    ("rows", "key", "row", "column"), [(CANVAS, "1001", 3, 6), (MOODLE, "2001", 1, 5)]
)
def test_a_gradebook_is_filled_in_however_it_was_saved(
    rows, key, row, column, separator, mark, encoding
):
    rows = [[c.replace(".", mark) if c[:1].isdigit() else c for c in line] for line in rows]
    untidy = [["Grades, week 1"], [], rows[0], [""] * 3, *rows[1:], []]
    book = parse_gradebook(saved(untidy, separator).encode(encoding), "words" * (key == "1001"))
    rows[row][column] = f"8{mark}50"
    if key == "1001":
        rows, separator = [[*r[:5], r[6]] for r in (rows[0], rows[3])], separator.replace("\t", ",")
    assert book.filled({key: 8.5}) == saved(rows, separator)
    assert {member.points for member in book.members.values()} == {10 if key == "1001" else 20}


def test_numbers_and_spaces_that_another_program_has_respelt():
    text = "Student,ID,Words\xa0(9)\nPoints\xa0Possible,,1.000E+01\nJane\xa0Doe,1001.0,\n"
    book = parse_gradebook(text.encode())
    assert [(m.name, m.id, m.points) for m in book.members.values()] == [("Jane Doe", "1001", 10)]
    assert book.filled({"1001": 2}) == "Student,ID,Section,Words (9)\nJane Doe,1001,,2.00\n"


def test_a_worksheet_in_another_language():
    text = "ID;Name;Status;Bewertung;Bestwertung\nTeilnehmer/in2001;Jane Doe;;;1.000,00\n"
    with pytest.raises(InputError, match="say with --column"):
        parse_gradebook(text.encode())
    book = parse_gradebook(text.encode(), "Bewertung")
    assert book.members[2].points == 1000
    assert book.filled({"2001": 2.5}) == text.replace(";;;", ";;2,50;")


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        (saved(CANVAS), None, r"1: say with --column .* 'Quiz \(8\)', 'Words \(9\)'"),
        (saved(CANVAS), "Word (9)", r"did you mean 'Words \(9\)'"),
        (saved(CANVAS), "ID", "1: the column 'ID' says who a student is"),
        (saved([*CANVAS, CANVAS[3]]), "Words", "8: the id 1001 is on line 4 too"),
        (saved(CANVAS).replace("10.00", "ten"), "Words", "3: the maximum grade 'ten'"),
        (saved(CANVAS).replace('"Roe, Rick"', '"Roe, Rick'), "Words", "7: not valid CSV"),
        (saved(CANVAS).replace('"Doe, Jane"', "Doe, Jane"), "Words", "4: the row has more cells"),
        (saved(CANVAS[:3]), "Words", "no student"),
        ("Identifier,Grade,Scale\nParticipant 1,,Pass\n", None, "2: .* on a scale"),
        ("name,score\nJane,1\n", None, "1: found no header"),
        ("PK\x03\x04", None, "save it as CSV"),
    ],
)
def test_a_bad_gradebook_is_refused_with_its_line(text, column, message):
    with pytest.raises(InputError, match=message):
        parse_gradebook(text.encode(), column)


def test_from_the_canvas_download_to_the_upload(grade, write, tmp_path):
    files = {
        "doejane_LATE_1001_1_a.py": FIRST_WORD,
        "doejane_1002_2_a.zip": "not a zip",
        "roerick_1004_3_a.py": GOOD,
        "stranger_77_4_a.py": GOOD,
    }
    write("in.zip", zipped(files))
    write("book.csv", saved(CANVAS).encode())
    done = grade({}, "--gradebook", "book.csv", "--column", "Words", source="in.zip")
    out = tmp_path / "out"
    assert standings(out) == {
        "Doe, Jane (1001)": "1",
        "Doe, Jane (1002)": "needs review",
        '李, "明"': "missing",
        "Roe, Rick": "4",
        "stranger": "needs review",
    }
    assert grades(out)["Doe, Jane (1001)"]["late"] == "late"
    expected = [[*CANVAS[0][:5], "Words (9)"], [*CANVAS[3][:5], "2.50"]]
    assert cells((out / "gradebook.csv").read_text()) == expected
    assert "scaled to the gradebook's 10" in done.stderr
    assert "1 / 4 x 10 = 2.50" in (out / "feedback/doejane_1001.txt").read_text()

    write("out/overrides.yaml", "stranger: {id: 1003}\n1002: {score: 2, reason: by hand}")
    done = grade({}, "--gradebook", "book.csv", "--column", "Words", source="in.zip")
    expected += [[*CANVAS[4][:5], "5.00"], [*CANVAS[5][:5], "10.00"]]
    assert cells((out / "gradebook.csv").read_text()) == expected
    assert '李, "明": needs review -> 4/4' in done.stdout
    assert "no longer" not in done.stderr

    grade(source="in.zip")
    assert not (out / "gradebook.csv").exists()


def joined(files, rows, column=None):
    listed = list_students(download_of(files), parse_gradebook(saved(rows).encode(), column), [])
    return {e.submission.name: e.doubt or e.member.id for e in listed if e.submission.items}


def test_other_downloads_join_on_any_id_and_never_on_a_name():
    files = dict.fromkeys(["JDOE.py", "008.py", "Roe, Rick.py", "li.py", "1003.py"], GOOD)
    found = joined(files, CANVAS, "Words")
    assert (found["JDOE"], found["008"]) == ("1001", "1002")
    assert found["Roe, Rick"].startswith("no match in the roster")
    assert found["li"] == found["1003"]
    assert found["li"].startswith("more than one submission")


def test_a_moodle_team_is_its_members_and_not_the_participant_with_its_number():
    book = parse_gradebook(saved(MOODLE).encode())
    listed = list_students(download_of({"Red_2002_assignsubmission_file/a.py": GOOD}), book, [])
    assert [(e.id, e.member.late, len(e.submission.items)) for e in listed] == [
        ("2001", True, 1),
        ("2002", False, 1),
    ]


def test_ids_of_two_systems_are_not_joined():
    with pytest.raises(InputError, match="from Moodle and the gradebook is from Canvas"):
        joined({"Jane_1001_assignsubmission_file/a.py": GOOD}, CANVAS, "Words")
