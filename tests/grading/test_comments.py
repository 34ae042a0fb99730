import csv
import html
import re

import pytest

from judge.core.students import Adjustment, Student
from judge.grading.gradebook.comments import comment_on, has_edited_comment, with_comment
from judge.grading.gradebook.sheet import parse_gradebook

HOSTILE = 'Mind <b>a</b> &amp; "b",\nand [judge 0000] too.'
GERMAN = "ID,Name,Status,Gruppe,Bewerter/in,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet"
SUBMITTED = "Freitag, 1. Februar 2030, 08:00"
ROW = f'Teilnehmer/in10,Ada,Abgegeben,Rot,Max M,,"1000,00",Ja,"{SUBMITTED}",-'


def test_the_comment_shows_the_arithmetic():
    changes = (Adjustment(points=-2, reason="2 days late"), Adjustment(points=0.5, reason="tests"))
    student = Student(
        student="Ada", status="graded", score=6.5, max_score=10, earned=8, adjustments=changes
    )
    assert comment_on(student, 13, 20) == (
        "Score: 6.5/10. That is 8 - 2 (2 days late) + 0.5 (tests)."
        " In the gradebook: 6.5/10 x 20 = 13.00."
    )


def test_a_comment_stays_text():
    assert re.findall("<[^>]*>", with_comment("", HOSTILE)) == ["<p>", "<br>", "</p>"]


@pytest.mark.parametrize(
    "come_back",
    [
        str,
        lambda cell: html.unescape(re.sub("<[^>]*>", "", cell)),
        lambda cell: cell.replace('"', "&quot;").replace("<br>", "<br />\n"),
    ],
    ids=["as it was", "without HTML", "through an editor"],
)
def test_a_regrade_replaces_our_comment_and_keeps_the_instructors(come_back):
    cell = come_back(with_comment("Before.", HOSTILE) + "After.")
    assert not has_edited_comment(cell)
    again = re.sub("</?p>", "", with_comment(cell, "New."))
    assert re.fullmatch(r"Before\.\[judge\] New\. \[judge \w{4}\]After\.", again)


def test_words_typed_into_our_comment_are_kept():
    edited = with_comment("", "Score: 1/4.").replace("1/4.", "1/4. See me.")
    assert has_edited_comment(edited)
    twice = with_comment(with_comment(edited, "Score: 2/4."), "Score: 3/4.")
    assert twice == with_comment(edited, "Score: 3/4.")
    assert twice.startswith(edited)


def test_the_columns_of_a_german_worksheet():
    book = parse_gradebook(f"{GERMAN},Kommentar\n{ROW},Gut.\n".encode(), "Bewertung")
    (ada,) = book.members.values()
    assert (ada.status, ada.section, ada.marker) == ("Abgegeben", "Rot", "Max M")
    assert ada.submitted == SUBMITTED
    _, row = csv.reader(book.filled({"10": 1}, {"10": "Late in 2030."}).splitlines())
    assert row[-2:] == ["-", with_comment("Gut.", "Late in 2030.")]


def test_a_comment_with_a_year_does_not_hide_its_column():
    book = parse_gradebook(f"{GERMAN},Kommentar\n{ROW},[judge] 2030\n".encode(), "Bewertung")
    assert book.comment_column == 10


def test_a_line_below_the_students_does_not_hide_the_comments():
    book = parse_gradebook(f"{GERMAN},Kommentar\n{ROW},\nSumme\n".encode(), "Bewertung")
    assert book.comment_column == 10


def test_no_comment_goes_into_the_time_of_the_grade():
    book = parse_gradebook(f"{GERMAN}\n{ROW}\n".encode(), "Bewertung")
    assert book.filled({"10": 1}, {"10": "Hello."}).endswith(",-\n")


def test_under_blind_marking_the_status_is_not_taken_for_a_name():
    text = "ID,Status,Bewertung,Bestwertung\nTeilnehmer/in10,Abgegeben,,5\n"
    (member,) = parse_gradebook(text.encode(), "Bewertung").members.values()
    assert member.name == "Teilnehmer/in10"
