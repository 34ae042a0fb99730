"""An assignment's deadline, languages and markers, from the download to the feedback."""

import pytest

from judge.core.errors import InputError
from tests.grading.classes import GOOD, SUITE, grades, standings

RULES = """
suites: [suite.yaml]
deadline: 2030-01-31 23:59
time_zone: Europe/Berlin
late_penalty: {per_day: 25%}
"""
TWO_DAYS_LATE = {"Lab_ada_attempt_2030-02-02-10-00-00_a.py": GOOD}


@pytest.fixture
def grade(call, write):
    write("hw/suite.yaml", SUITE)
    write("hw/assignment.yaml", RULES)

    def grade(files, *options, overrides=""):
        for name, content in files.items():
            write(f"in/{name}", content)
        if overrides:
            write("out/overrides.yaml", overrides)
        done = call("grade", "in", "--out", "out", "--assignment", "hw", "-j", 1, *options)
        return " ".join(done.stderr.split())

    return grade


def feedback(tmp_path):
    [file] = tmp_path.glob("out/feedback/*")
    return " ".join(file.read_text().split())


def test_the_feedback_shows_the_penalty_and_the_zone(grade, tmp_path):
    grade(TWO_DAYS_LATE)
    assert standings(tmp_path / "out") == {"ada": "2"}
    assert "Score: 2/4 4 earned - 2 " in feedback(tmp_path)
    assert "Europe/Berlin" in feedback(tmp_path)


def test_an_extension_reaches_the_score(grade, tmp_path):
    grade(TWO_DAYS_LATE, overrides="ada: {due: 2030-02-01 23:59}")
    assert standings(tmp_path / "out") == {"ada": "3"}


@pytest.mark.slow
def test_an_earlier_attempt_is_late_only_by_its_own_time(grade, tmp_path):
    files = TWO_DAYS_LATE | {"Lab_ada_attempt_2030-01-31-23-59-30_a.py": GOOD}
    grade(files, overrides="ada: {attempt: 1}")
    assert standings(tmp_path / "out") == {"ada": "4"}


def test_a_late_mark_without_a_time_needs_review(grade, tmp_path):
    grade({"ada_LATE_1001_5001_a.py": GOOD})
    assert standings(tmp_path / "out") == {"ada": "needs review"}
    assert "# submitted: " in (tmp_path / "out/review.yaml").read_text()


def test_a_penalty_that_nothing_can_trigger_is_warned_of(grade):
    assert "nothing shows when ada handed in" in grade({"ada.zip": "?"})


def test_canvas_tells_who_is_on_time(grade):
    assert "warning" not in grade({"ada_1001_5001_a.zip": "?"})


@pytest.mark.slow
def test_another_language_needs_review_until_the_file_is_chosen(grade, write, tmp_path):
    write("hw/assignment.yaml", "suites: [suite.yaml]\nlanguages: [java]")
    grade({"ada.py": GOOD})
    assert "the assignment allows only java" in grades(tmp_path / "out")["ada"]["note"]
    grade({}, overrides="ada: {file: ada.py}")
    assert standings(tmp_path / "out") == {"ada": "4"}


def test_drafts_are_grouped_by_marker(grade, write, tmp_path):
    write("hw/assignment.yaml", "suites: [suite.yaml]\nmarkers: [kim]")
    grade({"ada.zip": "?", "ben.zip": "?"}, overrides="ada: {marker: lou}")
    lines = (tmp_path / "out/review.yaml").read_text().splitlines()
    shown = [line.strip("#- :") for line in lines if line.startswith(("# --", "ada", "ben"))]
    assert shown == ["For kim", "ben", "For lou", "ada"]


@pytest.mark.slow
def test_a_regrade_without_the_assignment_is_not_silent(grade, call):
    grade(TWO_DAYS_LATE)
    with pytest.raises(InputError, match=r"was graded with --assignment \S*hw;"):
        call("grade", "in", "--out", "out")
    done = call("grade", "in", "--out", "out", "--suite", "hw/suite.yaml")
    assert "its deadline, languages and scoring do not count" in " ".join(done.stderr.split())
