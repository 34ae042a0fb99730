"""From what is known of a student to their status and score, with no game played."""

import pytest

from judge.core.students import Student
from judge.grading.assignment.settings_file import read_settings
from judge.grading.downloads.archives import Item
from judge.grading.downloads.submissions import Submission
from judge.grading.gradebook.members import Member
from judge.grading.marking.adjustments import adjust
from judge.grading.marking.history import History
from judge.grading.marking.scores import gradebook_grade, mark
from judge.grading.picking.model import Picked
from judge.grading.rules.penalties import Amount
from judge.grading.rules.policy import GradingPolicy
from judge.grading.students.listed_student import ListedStudent
from judge.grading.students.overrides import Override

RULES = "deadline: 2030-01-31 23:59\ntime_zone: Europe/Berlin\nlate_penalty: {per_day: 25%}"


def handed_in(name="ada", **facts):
    return Submission(name=name, items=[Item("a.py")], **facts)


@pytest.mark.parametrize(
    ("override", "score"),
    [
        (Override(), 2),
        (Override(due="2030-02-01 23:59"), 3),
        (Override(due="2030-02-02"), 4),
        (Override(late=False), 4),
        (Override(submitted="2030-02-01 00:30"), 3),
        (Override(adjust=Amount(-25, is_percent=True)), 1),
        (Override(score=4), 4),
    ],
    ids=["none", "short extension", "long extension", "on time", "time", "adjust", "set score"],
)
def test_an_override_for_a_hand_in_that_is_two_days_late(write, override, score):
    policy = read_settings(write("assignment.yaml", RULES)).policy
    ada = ListedStudent(handed_in(submitted="2030-02-02 10:00:00"), override=override)
    assert adjust(ada, policy, earned=4, max_score=4).score == score


@pytest.mark.parametrize(
    ("points", "score", "reason"),
    [(5, 4, "no score goes above 4"), (-3, 0, "no score goes below 0")],
)
def test_an_adjustment_stops_at_the_ends_of_the_scale(points, score, reason):
    ada = ListedStudent(handed_in(), override=Override(adjust=Amount(points)))
    adjusted = adjust(ada, GradingPolicy(), earned=1, max_score=4)
    assert adjusted.score == score
    assert reason in adjusted.adjustments[0].reason


@pytest.mark.parametrize(
    ("facts", "status", "score"),
    [
        ({}, "missing", None),
        ({"doubt": "no match in the roster"}, "needs review", None),
        ({"picked": Picked(doubts=["2 plausible files"])}, "needs review", None),
        ({"picked": Picked(doubts=["corrupt"]), "override": Override(score=0)}, "graded", 0),
    ],
    ids=["nothing handed in", "unknown student", "unknown file", "a set score of 0"],
)
def test_the_status_of_a_student_without_a_solution(facts, status, score):
    student = mark(ListedStudent(Submission(name="ada"), **facts), [], [], 4, GradingPolicy())
    assert (student.status, student.score) == (status, score)


@pytest.mark.parametrize(
    ("member", "grade"),
    [
        (Member("1", "Ada", (), points=10), 2.5),
        (Member("1", "Ada", (), points=None), 1),
        (Member("1", "Ada", (), points=10, excused=True), None),
        (None, None),
    ],
    ids=["scaled", "no maximum", "excused", "not on the roster"],
)
def test_what_one_of_four_points_is_in_the_gradebook(member, grade):
    assert gradebook_grade(ListedStudent(handed_in(), member), 1, 4) == grade


def graded(label, known_as, handed_in_as):
    return Student(
        student=label, id=known_as, handed_in_as=handed_in_as, status="graded", score=4, max_score=4
    )


def test_a_student_is_recognised_after_a_roster_gives_them_a_name():
    before = graded("702", "", ("702", ""))
    ben = ListedStudent(handed_in("702"), Member("12", "Ben", (), None), label="Ben")
    history = History([before], [ben])
    assert (history.earlier, history.gone) == ({ben: before}, [])


def test_a_student_is_recognised_in_another_team():
    before = graded("Ben", "12", ("Red", "7"))
    ben = ListedStudent(handed_in("Blue", id="8"), Member("12", "Ben", (), None), label="Ben")
    assert History([before], [ben]).earlier == {ben: before}


def test_a_namesake_is_not_taken_for_a_student_who_has_left():
    before = graded("doe", "11", ("doe", "11"))
    history = History([before], [ListedStudent(handed_in("doe", id="99"), label="doe")])
    assert (history.earlier, history.gone) == ({}, [before])
