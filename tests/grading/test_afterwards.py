"""What an instructor does with a graded class: appeals, regrades and further reports."""

import json
import shutil
import tracemalloc
from pathlib import Path

import pytest

from judge.core.errors import InputError
from judge.grading.outputs.appeal import load_student
from tests.grading.classes import CRASH, GOOD, SUITE, grades, standings
from tests.support import guess_suite, random_words

RELEASED_RESULTS = Path(__file__).parents[1] / "samples/grading/format-1/out/results.json"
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


@pytest.mark.slow
def test_a_regrade_without_the_gradebook_says_that_the_copy_goes(graded, grade):
    assert "warning: out/gradebook.csv may be out of date" in grade().stderr
    assert "gradebook.csv" not in grade().stderr


@pytest.mark.slow
def test_a_class_has_one_csv_form_whose_lists_keep_names_apart(graded, grade, tmp_path):
    assert (tmp_path / "again.csv").read_text() == (tmp_path / "out/grades.csv").read_text()
    grade({"roeal_13_3_a.py": CRASH}, "--gradebook", "roster.csv")
    assert grades(tmp_path / "out")["Roe, Al"]["identical_to"] == "Doe, Jo (11); Doe, Jo (12)"


def test_a_dry_run_writes_every_id_alike(grade, write):
    shown = grade(CLASS, "--gradebook", write("roster.csv", ROSTER), "--dry-run").stdout
    assert shown == "  Doe, Jo (11): a.py\n  Doe, Jo (12), late: a.py\n  Roe, Al (13): a.py\n"


@pytest.mark.slow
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


def test_a_regrade_that_forgets_the_suite_is_refused(graded, call, tmp_path):
    before = (tmp_path / "out/gradebook.csv").read_text()
    with pytest.raises(InputError, match=r"was graded with --suite suite\.yaml"):
        call("grade", "in", "--out", "out", "--gradebook", "roster.csv")
    with pytest.raises(InputError, match="was graded with"):
        call("grade", "in", "--out", "out", "--dry-run")
    assert (tmp_path / "out/gradebook.csv").read_text() == before


@pytest.mark.slow
def test_a_set_score_is_pointed_out_when_the_maximum_changes(graded, grade, write):
    write("out/overrides.yaml", "Al Roe: {score: 2, reason: Oral exam}")
    assert "maximum" not in grade({}, "--gradebook", "roster.csv").stderr
    write("suite.yaml", SUITE.replace("points: 3", "points: 1"))
    said = " ".join(grade({}, "--gradebook", "roster.csv").stderr.split())
    assert "the maximum was 4 and is now 2; check the scores that you set for Roe, Al" in said


NUMBERED = {"701.py": GOOD, "702.py": CRASH, "12.py": GOOD + "# a visitor\n"}
BY_SIS_ID = "Student,ID,SIS User ID,Guess (9)\nAda,11,701,\nBen,12,702,\nCy,13,703,\n"


@pytest.mark.slow
def test_a_number_is_not_taken_for_another_students_id_of_another_kind(grade, write, tmp_path):
    grade(NUMBERED, "--gradebook", write("roster.csv", BY_SIS_ID))
    expected = {"Ada": "4", "Ben": "0", "Cy": "missing", "12": "needs review"}
    assert standings(tmp_path / "out") == expected
    assert "Ben (12), as 702: 702.py" in grade({}, "--gradebook", "roster.csv", "--dry-run").stdout


@pytest.mark.slow
def test_adding_a_roster_changes_nobody_who_is_on_it(grade, call, write):
    grade(NUMBERED)
    done = grade({}, "--gradebook", write("roster.csv", BY_SIS_ID))
    changes = [line.strip() for line in done.stdout.split("\n") if "->" in line]
    assert changes == ["12: 4/4 -> needs review", "Cy: not listed -> missing"]
    assert "no longer" not in done.stderr
    assert call("report", "out", "--student", "702").stdout.startswith("Ben\n")


@pytest.mark.slow
def test_feedback_tells_one_who_spent_every_guess_to_choose_better(grade, tmp_path):
    spends = "def findSecretWord(words, master):\n    for word in words[:10]: master.guess(word)"
    words = random_words(0, 11)
    (tmp_path / "suite.yaml").write_text(guess_suite(f"secret: {words[-1]}", words))
    grade({"ada.py": spends})
    assert "hint: Every guess was used" in (tmp_path / "out/feedback/ada.txt").read_text()


@pytest.mark.slow
def test_feedback_says_once_what_many_cases_share(grade, write, tmp_path):
    cases = (f"{{words: [{letter}], secret: {letter}}}" for letter in "abcdefghijklmn")
    write("suite.yaml", f"problem: guess-the-word\ncases: [{', '.join(cases)}]")
    source = "def findSecretWord(words, master):\n    master.guess(words[0])\n"
    grade({"ada.py": source + "    assert words[0] > 'b', f'got {words[0]}'"})
    text = (tmp_path / "out/feedback/ada.txt").read_text()
    assert "  AC   12 other cases  12/12\n" in text
    assert text.count("RTE: AssertionError") == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("numbers", "twelve"), [(["701", "12"], "Cy"), (["701", "702", "11", "12"], "12")]
)
def test_a_number_of_two_students_is_settled_only_by_a_whole_class(
    grade, write, tmp_path, numbers, twelve
):
    roster = write("roster.csv", BY_SIS_ID.replace("703", "12"))
    grade({f"{number}.py": GOOD for number in numbers}, "--gradebook", roster)
    [row] = [row for row in grades(tmp_path / "out").values() if row["file"] == "12.py"]
    assert (row["student"], row["score"]) == (twelve, "4" if twelve == "Cy" else "")


@pytest.mark.slow
def test_a_namesake_does_not_hide_that_a_student_has_left(grade, tmp_path):
    grade({"doejo_11_1_a.py": GOOD})
    (tmp_path / "in/doejo_11_1_a.py").unlink()
    assert "no longer in the submissions: doejo" in grade({"doejo_99_2_a.py": GOOD}).stderr


@pytest.mark.slow
def test_a_later_report_does_not_replace_the_gradebook(graded, call):
    with pytest.raises(InputError, match="would overwrite"):
        call("report", "out", "--csv", "out/gradebook.csv")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text)).encode(),
        lambda text: json.dumps(json.loads(text), indent=2).encode(),
    ],
    ids=["BOM and CRLF", "UTF-16", "one line", "indented"],
)
def test_an_appeal_reads_the_results_however_they_are_saved(call, tmp_path, saved):
    path = Path(shutil.copy(RELEASED_RESULTS, tmp_path))
    shown = call("report", path, "--student", "ada", "--show-hidden").stdout
    assert shown.startswith("ada\nScore: 1/")
    path.write_bytes(saved(path.read_text()))
    assert call("report", path, "--student", "ada", "--show-hidden").stdout == shown


def test_an_appeal_holds_no_other_students_games(tmp_path):
    first, line, last = RELEASED_RESULTS.read_text().splitlines()
    path = tmp_path / "results.json"
    lines = ",\n".join([line.replace("ada.py", "other.py")] * 5000 + [line])
    last = last.replace('"solution":0', '"solution":5000')
    path.write_text(f"{first}\n{lines}\n{last}\n")
    tracemalloc.start()
    (own,) = load_student(path, "ada").solutions
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert own.path.endswith("ada.py")
    assert peak < path.stat().st_size / 5


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"verdict":"WA"', '"verdict":7', r"results.json:2: damaged: .*verdict"),
        ('"solution":0', '"solution":1', "has no solution number 1"),
        ('],"command"', '"command"', "not a results file"),
        ('"format":1', '"format":2', "upgrade"),
    ],
)
def test_an_appeal_names_the_damage(write, old, new, cause):
    with pytest.raises(InputError, match=cause):
        load_student(write("results.json", RELEASED_RESULTS.read_text().replace(old, new)), "ada")
