"""What an instructor does with a graded class: appeals, regrades and further reports."""

import pytest

from judge.core.errors import InputError
from tests.grading.classes import CRASH, GOOD, SUITE, grades

ROSTER = 'Student,ID,Section,Guess (9)\n"Doe, Jo",11,A,\n"Doe, Jo",12,A,\n"Roe, Al",13,A,\n'
CLASS = {"doejo_11_1_a.py": CRASH, "doejo_LATE_12_2_a.py": CRASH, "roeal_13_3_a.py": GOOD}


@pytest.fixture
def graded(grade, write):
    return grade(CLASS, "--gradebook", write("roster.csv", ROSTER), "--csv", "again.csv")


def test_an_appeal_shows_the_grade_as_given_and_changes_nothing(graded, call, write, tmp_path):
    def contents():
        return {path: path.read_bytes() for path in tmp_path.glob("out/**/*") if path.is_file()}

    def appeal(name):
        return call("report", "out/results.json", "--student", name).stdout

    before = contents()
    write("in/doejo_11_1_a.py", GOOD)
    for name in ("11", "Doe, Jo (11)", "doejo_11"):
        assert appeal(name).startswith("Doe, Jo (11)\nScore: 0/4")
    assert appeal("roe, al") == appeal("roeal")
    with pytest.raises(InputError, match=r"could be 'Doe, Jo \(11\)', 'Doe, Jo \(12\)'"):
        appeal("Doe, Jo")
    assert contents() == before


def test_an_appeal_needs_a_graded_class(call, write):
    call("run", write("a.py", GOOD), "--suite", write("s.yaml", SUITE), "--json", "run.json")
    with pytest.raises(InputError, match="from judge run, so it has no students"):
        call("report", "run.json", "--student", "11")


def test_a_regrade_without_the_gradebook_says_that_the_copy_goes(graded, grade):
    assert "warning: out/gradebook.csv may be out of date" in grade().stderr
    assert "gradebook" not in grade().stderr


def test_a_class_has_one_csv_form_whose_lists_keep_names_apart(graded, grade, tmp_path):
    assert (tmp_path / "again.csv").read_text() == (tmp_path / "out/grades.csv").read_text()
    grade({"roeal_13_3_a.py": CRASH}, "--gradebook", "roster.csv")
    assert grades(tmp_path / "out")["Roe, Al"]["identical_to"] == "Doe, Jo (11); Doe, Jo (12)"


def test_a_dry_run_writes_every_id_alike(grade, write):
    shown = grade(CLASS, "--gradebook", write("roster.csv", ROSTER), "--dry-run").stdout
    assert shown == "  Doe, Jo (11): a.py\n  Doe, Jo (12), late: a.py\n  Roe, Al (13): a.py\n"


def test_feedback_names_none_of_the_instructors_folders(call, write, tmp_path):
    write("in/ada.py", CRASH)
    call("grade", "in", "--out", tmp_path / "out", "--suite", write("term/s.yaml", SUITE), "-j", 1)
    text = (tmp_path / "out/feedback/ada.txt").read_text()
    assert "judge run ada.py --suite s.yaml --case" in text
    assert str(tmp_path) not in text


@pytest.mark.parametrize("target", ["suite.yaml", "roster.csv", "out/gradebook.csv"])
def test_a_report_does_not_replace_what_grading_needs(grade, write, target):
    with pytest.raises(InputError, match="would overwrite"):
        grade(CLASS, "--gradebook", write("roster.csv", ROSTER), "--csv", target)


@pytest.mark.parametrize("name", ["overrides.yml", "overrides.yaml.txt"])
def test_overrides_are_found_as_an_editor_names_them(grade, write, name):
    write(f"out/{name}", "11: {score: 1, reason: Oral exam}")
    assert "score set to 1" in grade(CLASS, "--dry-run").stdout
    write("out/overrides.yaml", "")
    with pytest.raises(InputError, match="keep one"):
        grade()
