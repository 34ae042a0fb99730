"""What version 1.1 stores must open in every later one. Its samples are never changed."""

import csv
import shutil
from pathlib import Path

import pytest

from judge import api

SAMPLES = Path(__file__).parents[1] / "samples" / "version-1.1"
REGRADE = "grade", "--assignment", "hw", "--out", "grades"


@pytest.fixture(autouse=True)
def stored(tmp_path):
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)


def grades_in(folder):
    columns = "status", "score", "earned", "adjustments", "late", "marker", "pseudonym"
    with (folder / "grades/grades.csv").open(encoding="utf-8-sig") as file:
        return {row["student"]: [row[name] for name in columns] for row in csv.DictReader(file)}


def scores_in(path):
    return [
        (solution.name, solution.score, [(case.name, case.verdict) for case in solution.cases])
        for solution in api.load_results(path).solutions
    ]


def test_a_kept_class_is_regraded_from_its_folder_without_playing(call, tmp_path):
    shutil.rmtree(tmp_path / "late")
    assert "Playing 0 cases" in call(*REGRADE).stderr
    assert grades_in(tmp_path) == grades_in(SAMPLES)


def test_a_kept_class_played_again_gets_the_same_grades(call, tmp_path):
    shutil.rmtree(tmp_path / "grades/games")
    call(*REGRADE)
    assert grades_in(tmp_path) == grades_in(SAMPLES)


def test_a_stored_draft_can_be_accepted(call, tmp_path):
    call(*REGRADE, "--overrides", "grades/overrides.yaml", "--overrides", "grades/review.yaml")
    assert grades_in(tmp_path)["cy"][:2] == ["graded", "10"]


@pytest.mark.parametrize(
    ("folder", "baseline"), [("repository", "check.json"), ("half", "package.json")]
)
def test_stored_rules_and_packages_give_the_stored_results(call, tmp_path, folder, baseline):
    assert call("check", folder, "--baseline", baseline, "--json", "now.json").returncode == 0
    assert scores_in(tmp_path / "now.json") == scores_in(SAMPLES / baseline)


def test_a_pasted_case_is_still_a_suite(tmp_path):
    results = api.run(tmp_path / "class/ben.py", tmp_path / "pasted.txt")
    [game] = results.solutions[0].cases[0].games
    assert (game.secret, game.guesses) == ("ab", 3)
