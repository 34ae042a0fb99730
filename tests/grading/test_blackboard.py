import csv

import pytest

from judge.core.errors import InputError
from judge.grading.gradebook.comments import with_comment
from judge.grading.gradebook.sheet import parse_gradebook
from tests.grading.classes import FIRST_WORD, standings

LAB = "Lab [2] [Total Pts: 10 Score] |9001"
TEXTS = ["Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"]
ROWS = [
    ["Last Name", "First Name", "Username", "Student ID", "Total [Total Pts: up to 9] |8", LAB],
    ["Doe", "Jané", "jdoe", "007", "3.00", "Needs Grading"],
    ["Roe", "Rick", "rroe", "008", "", "7.00"],
]


def downloaded(rows):
    """As Blackboard's `.xls`, which is text."""
    return "".join("\t".join(f'"{c}"' for c in row) + "\n" for row in rows).encode("utf-16")


def test_from_blackboards_download_to_its_upload(grade, write, tmp_path):
    write("gc.xls", downloaded(ROWS))
    done = grade({"Lab_jdoe_attempt_2030-01-31-23-59-00_a.py": FIRST_WORD}, "--gradebook", "gc.xls")
    assert standings(tmp_path / "out") == {"Doe, Jané": "1", "Roe, Rick": "missing"}
    assert (tmp_path / "out/gradebook.csv").read_text() == (
        f'"Last Name","First Name","Username","{LAB}"\n"Doe","Jané","jdoe","2.50"\n'
    )
    assert "To return the results to Blackboard" in done.stderr
    told = " ".join((tmp_path / "out/upload/steps.txt").read_text().split())
    assert "Work Offline" in told
    assert "No student gets a feedback file this way" in told


def test_a_column_that_came_with_its_comments_gets_ours_too():
    texts = [TEXTS, ["- mine", "SMART_TEXT", "Good.", "SMART_TEXT"], ["", "", "", ""]]
    book = parse_gradebook(downloaded(row + more for row, more in zip(ROWS, texts, strict=True)))
    filled = book.filled({"jdoe": 1, "rroe": 2}, {"jdoe": "One.", "rroe": "Two."})
    assert [row[4:] for row in csv.reader(filled.splitlines())] == [
        TEXTS,
        ["- mine", "SMART_TEXT", with_comment("Good.", "One."), "SMART_TEXT"],
        ["", "", with_comment("", "Two."), "HTML"],
    ]


@pytest.mark.parametrize(
    ("scale", "points"), [("10", 10), ("7.5 Score", 7.5), ("1,000 Score", 1e3)]
)
def test_the_maximum_is_in_the_title(scale, points):
    text = f'Username,Quiz [Total Pts: 3] |1,"Lab [Total Pts: {scale}] |2"\njdoe,,\n'
    assert parse_gradebook(text.encode(), "lab").members[2].points == points


@pytest.mark.parametrize("scale", ["10 Percentage", "10 Letter", "0 Text"])
def test_a_column_that_does_not_show_points_is_refused(scale):
    with pytest.raises(InputError, match=r"1: the column 'Lab .* takes no points"):
        parse_gradebook(f"Username,Lab [Total Pts: {scale}] |2\njdoe,\n".encode())
