import pytest
import yaml

from tests.grading.classes import CRASH, FIRST_WORD, GOOD, standings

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


def test_the_drafts_may_follow_other_overrides(grade, write, review, tmp_path):
    overrides = write("out/overrides.yaml", "ada:\n  adjust: -1")
    grade({"ada.py": NUMBERED})
    (tmp_path / overrides).write_text("ada:\n  adjust: -1" + review.read_text())
    grade()
    assert standings(tmp_path / "out") == {"ada": "3"}
    assert not review.exists()


def test_giving_the_drafts_keeps_the_folders_overrides(grade, write, tmp_path):
    write("out/overrides.yaml", "ada: {adjust: -1}")
    grade({"ada.py": NUMBERED})
    grade({}, "--overrides", "out/review.yaml")
    assert standings(tmp_path / "out") == {"ada": "3"}


def test_a_choice_is_made_by_taking_a_comment_mark_off(grade, review, tmp_path):
    grade({"eve/a.py": GOOD, "eve/b.py": CRASH})
    review.write_text(review.read_text().replace("# file: a.py", "file: a.py"))
    grade({}, "--overrides", "out/review.yaml")
    assert standings(tmp_path / "out") == {"eve": "4"}


def test_edited_drafts_are_neither_replaced_nor_passed_over_in_silence(grade, review):
    grade({"eve/a.py": GOOD, "eve/b.py": CRASH})
    review.write_text(edited := review.read_text().replace("# file: a.py", "file: a.py"))
    assert "review.yaml was edited but is not read" in " ".join(grade().stderr.split())
    assert review.read_text() == edited


def test_a_stranger_is_offered_the_nearest_absent_student(grade, write, review, tmp_path):
    write("book.csv", "Student,ID,Section,Lab (9)\nAda Byron,1001,A,\nZoe Quinn,1002,A,\n")
    grade({"adabyron.py": GOOD}, "--gradebook", "book.csv")
    review.write_text(review.read_text().replace("# id:", "id:"))
    grade({}, "--gradebook", "book.csv", "--overrides", "out/review.yaml")
    assert standings(tmp_path / "out") == {"Ada Byron": "4", "Zoe Quinn": "missing"}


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
