import json

import pytest
import yaml

from tests.grading.classes import CRASH, FIRST_WORD, GOOD, SUITE, grades, standings

NUMBERED = "".join(f"{n}  {line}\n" for n, line in enumerate(GOOD.splitlines(), 1))
CLASS = {
    "ada.py": NUMBERED,
    "ben.py": GOOD.replace("findSecretWord", "findSecretword"),
    "cy/main.py": "from helper import go\ndef findSecretWord(w, m):\n    go(w, m)\n",
    "cy/helper.py": NUMBERED.replace("findSecretWord", "go"),
    "dee.py": "```python\n" + GOOD.replace("findSecretWord", "findSecretword") + "\n```\n",
    "eve/a.py": GOOD,
    "eve/b.py": CRASH,
    "fay.py": FIRST_WORD,
}
ACCEPTED = {"ada": "4", "ben": "4", "cy": "4", "dee": "4", "eve": "needs review", "fay": "1"}

BAD_VERSION = "def firstBadVersion(n):\n    return next(filter(isBadVersion, range(1, n + 1)))\n"
NUMBER = "def guessNumber(n):\n    return next(x for x in range(1, n + 1) if not guess(x))\n"


@pytest.fixture
def grade_two(grade, write):
    """On two problems whose entry points take the same arguments."""
    write("suite.yaml", "problem: first-bad-version\ncases: [{name: a, n: 5, secret: 4}]")
    write("b.yaml", "problem: guess-number-higher-or-lower\ncases: [{name: b, n: 5, secret: 2}]")
    return lambda files, *options: grade(files, "--suite", "b.yaml", *options)


@pytest.fixture
def review(tmp_path):
    return tmp_path / "out/review.yaml"


def test_the_drafts_count_only_once_they_are_given(grade, review, tmp_path):
    grade(CLASS)
    assert list(yaml.safe_load(review.read_text())) == ["ada", "ben", "cy", "dee", "eve"]
    grade()
    assert standings(tmp_path / "out")["ada"] == "needs review"
    drafted = review.read_text()
    grade({}, "--overrides", "out/review.yaml")
    assert standings(tmp_path / "out") == ACCEPTED
    assert review.read_text() == drafted
    assert list(yaml.safe_load(review.with_name("review-2.yaml").read_text())) == ["eve"]


@pytest.mark.slow
def test_the_drafts_may_follow_other_overrides(grade, write, review, tmp_path):
    overrides = write("out/overrides.yaml", "ada:\n  adjust: -1")
    grade({"ada.py": NUMBERED})
    (tmp_path / overrides).write_text("ada:\n  adjust: -1" + review.read_text())
    grade()
    assert standings(tmp_path / "out") == {"ada": "3"}
    assert not review.exists()


@pytest.mark.slow
def test_giving_the_drafts_keeps_the_folders_overrides(grade, write, tmp_path):
    write("out/overrides.yaml", "ada: {adjust: -1}")
    grade({"ada.py": NUMBERED})
    grade({}, "--overrides", "out/review.yaml")
    assert standings(tmp_path / "out") == {"ada": "3"}


def test_a_choice_is_made_by_taking_a_comment_mark_off(grade, review, tmp_path):
    done = grade({"eve/a.py": GOOD, "eve/b.py": CRASH})
    assert "any choices that it leaves as comments" in " ".join((done.stdout + done.stderr).split())
    review.write_text(review.read_text().replace("# file: a.py", "file: a.py"))
    grade({}, "--overrides", "out/review.yaml")
    assert standings(tmp_path / "out") == {"eve": "4"}


def test_edited_drafts_are_neither_replaced_nor_passed_over_in_silence(grade, review):
    grade({"eve/a.py": GOOD, "eve/b.py": CRASH})
    review.write_text(edited := review.read_text().replace("# file: a.py", "file: a.py"))
    assert "review.yaml was edited but is not read" in " ".join(grade().stderr.split())
    assert review.read_text() == edited


@pytest.mark.slow
def test_a_stranger_is_offered_the_nearest_absent_student(grade, write, review, tmp_path):
    write("book.csv", "Student,ID,Section,Lab (9)\nAda Byron,1001,A,\nZoe Quinn,1002,A,\n")
    grade({"adabyron.py": GOOD}, "--gradebook", "book.csv")
    review.write_text(review.read_text().replace("# id:", "id:"))
    grade({}, "--gradebook", "book.csv", "--overrides", "out/review.yaml")
    assert standings(tmp_path / "out") == {"Ada Byron": "4", "Zoe Quinn": "missing"}


@pytest.mark.slow
def test_a_stranger_with_the_name_of_an_absent_student_can_be_made_them(grade, write, review):
    write("book.csv", "Identifier,Full name,Grade,Maximum Grade\nParticipant 13,Jo Roe,,4\n")
    grade({"Jo Roe_99_assignsubmission_file/a.py": GOOD}, "--gradebook", "book.csv")
    review.write_text(review.read_text().replace("# id:", "id:"))
    grade({}, "--gradebook", "book.csv", "--overrides", "out/review.yaml")
    assert standings(review.parent) == {"Jo Roe": "4"}


@pytest.mark.slow
def test_an_empty_last_attempt_is_offered_the_one_before(grade, tmp_path):
    grade(
        {
            "Lab_ada_attempt_2030-01-30-10-00-00_a.py": GOOD,
            "Lab_ada_attempt_2030-01-31-10-00-00.txt": "Name: Ada (ada)\n",
        }
    )
    grade({}, "--overrides", "out/review.yaml")
    assert standings(tmp_path / "out") == {"Ada": "4"}


@pytest.mark.parametrize("end", ["\n", "\r", "\x85", "\u2028"])
def test_a_files_name_cannot_write_an_override(grade, review, end):
    name = f"a{end}ben: {{score: 4, reason: x}}{end}#.py"
    grade({f"eve{end}x: 1/{name}": GOOD, f"eve{end}x: 1/b.py": CRASH, "ben.py": CRASH})
    assert yaml.safe_load(review.read_text()) == {f"eve{end}x: 1": None}


@pytest.mark.slow
def test_a_misspelt_entry_point_is_accepted_for_its_own_problem_alone(grade_two, tmp_path):
    misspelt = BAD_VERSION.replace("firstBadVersion", "firstBadversion")
    other = NUMBER.replace("guessNumber", "guessnumber")
    grade_two({"ada/a.py": misspelt, "ada/b.py": NUMBER, "ben/a.py": misspelt, "ben/b.py": other})
    grade_two({}, "--overrides", "out/review.yaml")
    assert standings(tmp_path / "out") == {"ada": "2", "ben": "2"}


@pytest.mark.slow
def test_one_file_may_be_repaired_differently_for_two_problems(grade_two, tmp_path):
    sources = BAD_VERSION, NUMBER, "print(firstBadVersion(5))\nx = input()"
    cells = [{"cell_type": "code", "source": source} for source in sources]
    grade_two({"ada.ipynb": json.dumps({"nbformat": 4, "metadata": {}, "cells": cells})})
    grade_two({}, "--overrides", "out/review.yaml")
    assert standings(tmp_path / "out") == {"ada": "2"}


@pytest.mark.slow
def test_a_file_can_be_chosen_for_each_of_two_problems(grade_two, review, tmp_path):
    files = {"a.py": BAD_VERSION, "b.py": NUMBER}
    files |= {f"old_{name}": source.replace("n + 1", "2") for name, source in files.items()}
    grade_two({f"ada/{name}": source for name, source in files.items()})
    text = review.read_text().replace("# file:", "file:")
    for line in ("first-bad-version: a.py", "guess-number-higher-or-lower: b.py"):
        text = text.replace(f"#   {line}", f"  {line}")
    review.write_text(text)
    grade_two({}, "--overrides", "out/review.yaml")
    assert standings(tmp_path / "out") == {"ada": "2"}


def test_the_file_beside_an_untouched_starter_is_offered(grade, review):
    stub = "def findSecretWord(words, master):\n    pass\n"
    grade({"ada/starter.py": stub, "ada/mine.py": GOOD.replace("findSecretWord", "play")})
    assert "# file: mine.py" in review.read_text()


def test_the_promised_score_is_after_the_late_penalty(call, write, tmp_path):
    write("hw/hidden.yaml", SUITE)
    write("hw/assignment.yaml", "late_penalty: {flat: 1 point}")
    write("in/ada_LATE_1001_5001_a.py", NUMBERED)
    command = "grade", "in", "--assignment", "hw", "--out", "out"
    call(*command)
    row = grades(tmp_path / "out")["ada"]
    assert row["score_if_repaired"] == "3"
    assert "would be 3/4 (4 earned; late: 1 point)" in row["note"]
    call(*command, "--overrides", "out/review.yaml")
    assert standings(tmp_path / "out") == {"ada": "3"}


def test_a_file_that_cannot_be_judged_is_not_offered(grade, review):
    grade({"ada/report.pdf": "%PDF-1.4", "ben.py": GOOD})
    assert "# score: 0" in review.read_text()
    assert "# file:" not in review.read_text()
