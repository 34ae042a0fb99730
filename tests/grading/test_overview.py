"""What the class overview says, in the terminal and on the page."""

import click
import pytest
from msgspec.structs import replace

from judge.core.results import SuiteRecord
from judge.core.students import Adjustment, Likeness
from judge.grading.outputs.feedback import write_feedback
from judge.reports.causes import causes_of
from judge.reports.classwide import Overview, rounded_out_of
from judge.reports.html import render
from judge.reports.html.student import FIRST_LINES, FileListing
from judge.reports.terminal import grade
from tests.grading.overviews import case, class_of, student


def scoring(*scores, out_of):
    return [student("a", case(points=out_of, score=score)) for score in scores]


def cause_of(*cases):
    results = class_of(student("ada", *cases))
    [cause] = causes_of(results, results.students[0])
    return cause


def in_terminal(*students):
    return " ".join(click.unstyle(grade.render(class_of(*students))).split())


def test_many_scores_fall_into_tenths_and_the_ungraded_count_for_nothing():
    absent = student("b", max_score=3)
    overview = Overview(class_of(absent, *scoring(*(n / 10 for n in range(31)), out_of=3)))
    bands = overview.distribution()
    assert [bands[0], bands[1], bands[-1]] == [("100%", 1), ("90-99%", 3), ("0-9%", 3)]
    assert {band.students for band in bands[1:]} == {3}
    assert overview.averages() == {"mean": "1.5", "median": "1.5"}


def test_a_score_above_the_maximum_is_in_the_top_band():
    overview = Overview(class_of(*scoring(*range(15), out_of=10)))
    assert overview.distribution()[0] == ("100%", 5)


def test_a_score_in_the_distribution_has_two_decimals():
    assert Overview(class_of(*scoring(6.1334, out_of=10))).distribution() == [("6.13", 1)]


@pytest.mark.parametrize(
    ("score", "shown"), [(6.1334, "6.13/10"), (9.999, "9.999/10"), (0.001, "0.001/10")]
)
def test_a_summary_rounds_a_score_but_never_to_all_or_none(score, shown):
    assert rounded_out_of(score, 10) == shown


def test_a_changed_score_is_rounded_in_the_terminal_and_on_the_page():
    changed = student("ada", case(points=10, score=6.1334), previous="5/10")
    assert "5/10 -> 6.13/10" in in_terminal(changed)
    assert "<td>6.13/10</td>" in render(class_of(changed))


def test_a_failure_is_common_in_the_terminal_only_if_two_students_share_it():
    ada, ben = (student(name, case("WA", "gave up")) for name in ("ada", "ben"))
    assert "Common failures" not in in_terminal(ada)
    assert "2 students, WA: gave up" in in_terminal(ada, ben)


def test_the_failures_of_a_student_without_a_grade_are_not_counted():
    waiting = student("ada", case("CE", "no entry point"), status="needs review", score=None)
    overview = Overview(class_of(waiting, student("ben", case("WA", "gave up"))))
    assert [(each.played, each.verdicts) for each in overview.hardest_cases()] == [(1, "WA 1")]
    assert [each.example for each in overview.common_mistakes] == ["gave up"]


def test_a_limit_of_the_assignment_is_not_said_to_come_from_an_option():
    suite = SuiteRecord(path="s.yaml", problem="x", sha256="", replaced_limits={"guesses": 2})
    said = grade.render(replace(class_of(student("ada", case())), suites=(suite,)))
    assert "s.yaml: guesses 2, in place of the suite's own" in said


def test_a_class_without_points_or_grades_still_has_an_overview():
    for results in (class_of(student("b", max_score=0)), class_of(*scoring(0, out_of=0))):
        assert "1 student" in grade.render(results)
        assert "Every student" in render(results)


def test_the_cause_is_that_of_the_verdict_with_its_place():
    crash = case("RTE", "KeyError: 3\nmore", file="helper.py", line=7)
    cause = cause_of(case(), crash, case("WA", "gave up"))
    assert (cause.text, cause.place) == ("KeyError: 3", "helper.py, line 7")
    assert cause.extent == "failed 2 of 3 cases"


def test_a_hidden_failure_has_its_place_and_not_its_message():
    crash = case("RTE", "KeyError: 'qqxjvv' (cell 2, line 5)", hidden=True, file="a.ipynb")
    cause = cause_of(case(), crash)
    assert (cause.text, cause.place) == ("crashed, only in hidden cases", "a.ipynb, cell 2, line 5")


@pytest.mark.parametrize(
    ("zero", "reason"),
    [
        (student("ada", case("TLE", "used over 2 s")), "used over 2 s"),
        (student("ada", case("WA", "secret", hidden=True)), "wrong answer, only in hidden cases"),
        (student("ada", case(score=0)), "lost points for efficiency in 1 case"),
        (student("ada", case(points=0)), "its cases carry no points"),
        (student("ada", case(), score=0, overridden=True, reason="Copied"), "Copied"),
        (
            student(
                "ada",
                case(),
                score=0,
                earned=4,
                adjustments=(Adjustment(points=-4, reason="9 days late"),),
            ),
            "earned 4 - 4 (9 days late)",
        ),
    ],
    ids=["time", "hidden", "efficiency", "no points", "override", "penalty"],
)
def test_a_zero_has_its_reason_in_its_row_and_in_the_terminal(zero, reason):
    assert reason in render(class_of(zero)).partition('<tr data-name="ada"')[2]
    assert "Why some scored zero ada: " in in_terminal(zero)
    assert reason in in_terminal(zero)


def test_the_terminal_says_how_many_rows_it_leaves_out():
    said = in_terminal(*(student(name, case("WA", name, name=name)) for name in "abcdefgh"))
    assert said.count("... and 3 more, in overview.html") == 2


def test_a_similar_pair_is_listed_once_with_the_caution():
    def like(name):
        return {"similar": (Likeness(student=name, share=0.996),)}

    pair = student("ada", case(), part=like("ben")), student("ben", case(), part=like("ada"))
    assert "Similar sources 99%: ada; ben Short solutions can be alike" in in_terminal(*pair)
    assert "alike by chance" in render(class_of(*pair))


def test_identical_sources_are_not_listed_again_as_similar():
    part = {"copies": 1, "similar": (Likeness(student="ben", share=1),)}
    said = in_terminal(
        student("ada", case(), part=part), student("ben", case(), part={"copies": 1})
    )
    assert "Identical sources ada; ben" in said
    assert "Similar" not in said


def test_a_very_long_file_shows_its_fault_and_counts_what_it_leaves_out():
    text = "".join(f"line {number}\n" for number in range(1, 9001))
    lines = list(FileListing("a.py", text, {5000: ["fault"]}).lines())
    assert [line.text for line in lines if line.faults] == ["line 5000"]
    assert [line.number for line in lines if line.left_out_after] == [FIRST_LINES, 5020]
    assert len(lines) + sum(line.left_out_after for line in lines) == 9000


@pytest.mark.parametrize(("last", "lines"), [("CE", 1), ("WA", 12)])
def test_feedback_has_one_line_for_many_cases_that_all_fail_alike(last, lines):
    cases = [case("CE", name=str(number)) for number in range(12)]
    results = class_of(student("ada", *cases, case(last)))
    text = write_feedback(results, results.students[0], results.solutions)
    assert text.count("\n  CE   ") == lines
    assert ("all 13 cases  0/52" in text) == (lines == 1)


def test_several_students_need_review():
    waiting = (student(name, status="needs review", score=None) for name in ("ada", "ben"))
    assert in_terminal(*waiting).endswith("2 students: 2 need review")
