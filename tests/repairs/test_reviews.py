"""What `judge grade`, the autograder and `judge run` make of a solution that needs a repair."""

import json
import re
import shutil

import pytest
from msgspec.structs import replace

from judge import api
from judge.grading.gradescope import autograder
from tests.grading.classes import GOOD, SUITE, grades
from tests.packages.support import DOUBLE, doubling_files, write_package
from tests.repairs.samples import (
    ASKS,
    LADDERS,
    PYTHON,
    WRONG,
    fenced,
    inside,
    misspelt,
    numbered,
    smart,
)

REVIEW = "needs review"


@pytest.fixture
def grade(call, write, tmp_path):
    write("suite.yaml", LADDERS)

    def grade(files, *options):
        for name, content in files.items():
            write(f"in/{name}", content)
        grade.done = call("grade", "in", "--out", "out", "--suite", "suite.yaml", "-j", 1, *options)
        return grades(tmp_path / "out")

    return grade


@pytest.mark.slow
def test_a_repaired_copy_has_the_helpers_that_the_fault_hid(grade):
    main = "from pack.helper import ONE\n" + inside("assert ONE")
    files = {"ada/pack/a.py": fenced(main), "ben/a.py": numbered(main)}
    for student in "ada", "ben":
        files[f"{student}/pack/helper.py"] = numbered("from .deep import ONE\npass\n")
        files[f"{student}/pack/deep.py"] = "ONE = 1\n"
    rows = grade(files).values()
    assert [row["score_if_repaired"] for row in rows] == ["2", "2"]
    assert all("a.py: " in row["note"] for row in rows)


def test_the_review_is_in_every_output_and_an_override_accepts_it(grade, write, tmp_path):
    write("book.csv", "Student,ID,Ladder (1)\nPoints Possible,,2\nAda,11,\nBen,12,\n")
    files = {"11.py": fenced(PYTHON), "12.py": misspelt(PYTHON)}
    grade(files, "--gradebook", "book.csv")
    out, printed = tmp_path / "out", " ".join(grade.done.stdout.split())
    feedback = " ".join(next((out / "feedback").glob("11*")).read_text().split())
    for text in printed, feedback, (out / "overview.html").read_text():
        assert "remove the Markdown fences and prose; with that, the score would be 2/2" in text
    assert (printed + grade.done.stderr).count("drafted") == 1
    assert "entry: Solution.ladderLenght" in (out / "review.yaml").read_text()
    assert "override" not in feedback
    assert "Ada,11,,2" not in (out / "gradebook.csv").read_text()
    results = api.load_results(out / "results.json")
    solution = results.solutions[0]
    assert (solution.verdict, solution.score, solution.repair.score) == ("CE", 0, 2)
    assert (tmp_path / solution.repair.path).read_text().strip() == PYTHON.strip()
    write("out/overrides.yaml", "Ada: {score: 2, reason: Fine.}\nBen: {entry: ladderLenght}")
    assert [row["score"] for row in grade({}, "--gradebook", "book.csv").values()] == ["2", "2"]
    assert "Ada,11,,2" in (out / "gradebook.csv").read_text()


@pytest.mark.slow
def test_a_program_for_a_package_is_repaired_too(call, write, tmp_path):
    write_package(tmp_path / "double", doubling_files())
    write("in/ada.py", fenced(DOUBLE))
    write("in/ben.py", f"import absent_library\n{DOUBLE}")
    call("grade", "in", "--out", "out", "--suite", "double", "-j", 1, "--limit", "cpu_seconds=2")
    rows = grades(tmp_path / "out")
    assert (rows["ada"]["status"], rows["ada"]["score_if_repaired"]) == (REVIEW, "1")
    assert "'absent_library'" in rows["ben"]["note"]


def test_a_helper_of_a_program_for_a_package_is_repaired(call, write, tmp_path):
    write_package(tmp_path / "double", doubling_files())
    write("in/ada/main.py", f"import helper\n{DOUBLE}")
    write("in/ada/helper.py", fenced("ONE = 1\n"))
    call("grade", "in", "--out", "out", "--suite", "double", "-j", 1, "--limit", "cpu_seconds=2")
    row = grades(tmp_path / "out")["ada"]
    assert (row["status"], row["score_if_repaired"]) == (REVIEW, "1")
    assert "fences and prose in helper.py" in row["note"]


@pytest.mark.slow
def test_of_two_problems_the_total_counts_both(grade, write):
    write("guess.yaml", SUITE)
    files = {"ada/guess.py": GOOD, "ada/ladder.py": numbered(PYTHON)}
    row = grade(files, "--suite", "guess.yaml")["ada"]
    assert (row["status"], row["score"], row["score_if_repaired"]) == (REVIEW, "", "6")


@pytest.mark.slow
def test_a_regrade_plays_only_what_lacked_a_library(grade, monkeypatch):
    grade({"ada.py": fenced(PYTHON), "ben.py": f"import absent_library\n{PYTHON}", "cy.py": PYTHON})
    played, play = [], api.Judge.play

    def noting(judge, pairings, progress=None):
        played.extend(pairing.solution.files[pairing.solution.main][:13] for pairing in pairings)
        return play(judge, pairings, progress)

    monkeypatch.setattr(api.Judge, "play", noting)
    assert grade({})["ada"]["score_if_repaired"] == "2"
    assert played == [b"import absent"] * 2


def test_a_failure_of_the_host_with_the_copy_is_a_judge_error(grade, monkeypatch):
    play = api.Judge.play

    def failing(judge, pairings, progress=None):
        for position, case in play(judge, pairings, progress):
            if case.verdict is api.Verdict.AC:
                lost = replace(case.games[0], verdict=api.Verdict.JE, message="the disk is full")
                case = replace(case, verdict=api.Verdict.JE, games=(lost,))
            yield position, case

    with monkeypatch.context() as patch:
        patch.setattr(api.Judge, "play", failing)
        row = grade({"ada.py": fenced(PYTHON)})["ada"]
    assert (row["status"], row["note"]) == ("judge error", "the disk is full")
    assert grade.done.returncode == 3
    assert grade({})["ada"]["score_if_repaired"] == "2"


def test_a_review_does_not_quote_a_hidden_case(grade, tmp_path):
    rows = grade({"ada.py": inside("end == 'cog' or __import__(end)")})
    assert rows["ada"]["status"] == REVIEW
    for name in "feedback/ada.txt", "grades.csv":
        assert "zzq" not in (tmp_path / "out" / name).read_text()


@pytest.mark.slow
def test_the_autograder_tells_the_student_the_repair(call, write, tmp_path):
    call("init", "hw", "--problem", "first-bad-version")
    shutil.move(tmp_path / "hw", write("source/x", "").parent / autograder.ASSIGNMENT)
    (reference,) = (tmp_path / "source/assignment/trial/reference").glob("*.py")
    write("submission/mine.py", fenced(reference.read_text()))
    result = autograder.grade(tmp_path, allow_weak=False)
    assert "mine.py: it needs a repair: remove the Markdown fences" in result["output"]
    assert result["score"] == 0
    assert result["extra_data"]["status"] == REVIEW
    assert result["extra_data"]["score_if_repaired"] > 0


def test_run_names_the_repair_and_keeps_the_verdict(call, write, tmp_path):
    write("a.py", smart(PYTHON + ASKS))
    done = call("run", "a.py", "--suite", "word-ladder/examples", "--json", "a.json")
    said = " ".join(done.stdout.split())
    assert "replace the smart quotes or dashes, and remove the top-level code from line 15" in said
    assert "that would give AC, 4/4" in said
    assert done.returncode == 1
    assert json.loads((tmp_path / "a.json").read_text())["solutions"][0]["verdict"] == "CE"


@pytest.mark.slow
def test_run_finds_the_problem_of_a_source_that_only_a_repair_makes_readable(call, write):
    write("a.py", numbered("def firstBadVersion(n):\n    return 1\n"))
    done = call("run", "a.py")
    assert "remove the line numbers; that would give WA" in " ".join(done.stdout.split())
    assert done.returncode == 1


@pytest.mark.slow
def test_a_student_can_replay_a_game_that_read_a_path_of_another_machine(grade, call, tmp_path):
    reads = "open(r'C:\\Data\\Words.txt'), open('drive/My Drive/words.txt')\n"
    grade({"ada/a.py": reads + WRONG, "ada/data/words.txt": "hot"})
    feedback = (tmp_path / "out/feedback/ada.txt").read_text()
    assert re.findall(r"--data (\S+)", feedback) == ["data/words.txt"]
    done = call("run", "in/ada/a.py", "--suite", "suite.yaml", "--data", "data/words.txt")
    assert "WA: expected" in done.stdout
