"""Make things with a wheel of the released commit, and use them with this version."""

import csv
import json
import os
import pickle
import shutil
import subprocess
import sys
import zipfile

import pytest

from judge import api
from tests.docs.manual import FENCE, ROOT

pytestmark = pytest.mark.network
RELEASED_COMMIT = "3db1af17c9412819cf863e90ab7bbb8bc50bf888"
THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
SUITES = "--suite", "hw/handout/public.yaml", "--suite", "hw/hidden.yaml"
CLASS = {
    "ada": "accepted/minimax.py",
    "ben": "wrong_answer/first_candidate.py",
    "cy": "wrong_answer/first_candidate.py",
}


def run(*command, cwd):
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("GITHUB_")}
    done = subprocess.run(command, cwd=cwd, env=inherited, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """The released source, with its wheel installed in `venv`."""
    folder = tmp_path_factory.mktemp("release")
    run("git", "archive", "--output", folder / "source.tar", RELEASED_COMMIT, cwd=ROOT)
    run("tar", "-xf", "source.tar", cwd=folder)
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    run("venv/bin/pip", "wheel", "--no-deps", ".", cwd=folder)
    run("venv/bin/pip", "install", *folder.glob("*.whl"), cwd=folder)
    return folder


@pytest.fixture(scope="module")
def course(release, tmp_path_factory):
    """What a user of the release has stored."""
    folder = tmp_path_factory.mktemp("course")

    def judge(*arguments):
        run(release / "venv/bin/judge", *arguments, cwd=folder)

    for name in ("class", "grades", "repository"):
        (folder / name).mkdir()
    for student, solution in CLASS.items():
        shutil.copy(release / "solutions/guess-the-word" / solution, folder / f"class/{student}.py")
    (folder / "grades/overrides.yaml").write_text("cy: {score: 6, reason: Shown in the lab.}")
    judge("init", "hw")
    judge("init", "hw", "--gradescope", "old.zip", "--gradescope-python", THIS_PYTHON)
    judge("grade", "class", *SUITES, "--out", "grades")
    judge("compare", "class/ada.py", "class/ben.py", "--json", "results.json")

    shutil.copy(folder / "class/ada.py", folder / "repository/minimax.py")
    rules = "rules: [{match: minimax.py, max_worst_guesses: 10}]"
    (folder / "repository/judge.yaml").write_text(rules)
    judge("check", "repository", "--json", "baseline.json")

    for _, name, text in FENCE.findall((release / "docs/problems.md").read_text()):
        if name:
            (folder / name).write_text(text)
    plugin = "--plugin", "guess_number.py"
    judge("run", "halving.py", *plugin, "--suite", "numbers.yaml", "--json", "numbers.json")
    judge("init", "numbers", "--problem", "guess-number", *plugin)
    return folder


@pytest.fixture
def stored(course, tmp_path):
    shutil.copytree(course, tmp_path, dirs_exist_ok=True)
    return tmp_path


def grades_in(folder):
    with (folder / "grades.csv").open(encoding="utf-8-sig") as file:
        return {row["student"]: (row["status"], row["score"]) for row in csv.DictReader(file)}


def outcomes_in(path):
    return {
        (solution.name, case.name, game.secret): (game.verdict, game.guesses)
        for solution in api.load_results(path).solutions
        for case in solution.cases
        for game in case.games
    }


def test_a_grading_folder_keeps_its_grades_without_playing_again(stored, course, cli):
    done = cli("grade", "class", *SUITES, "--out", "grades")
    assert "Playing 0 cases" in done.stderr
    assert grades_in(stored / "grades") == grades_in(course / "grades")
    assert grades_in(stored / "grades")["cy"] == ("graded", "6")


def test_a_grading_folder_played_again_gives_the_same_grades(stored, course, cli):
    shutil.rmtree(stored / "grades/games")
    done = cli("grade", "class", *SUITES, "--out", "grades")
    assert done.returncode == 0
    assert "Playing 0 cases" not in done.stderr
    assert grades_in(stored / "grades") == grades_in(course / "grades")


def test_a_grading_folder_takes_a_late_batch_once_it_is_regraded(stored, course, cli, write):
    write("late/di.py", (stored / "class/ada.py").read_bytes())
    cli("grade", "class", *SUITES, "--out", "grades")
    cli("grade", "late", *SUITES, "--out", "grades", "--add")
    before = grades_in(course / "grades")
    assert grades_in(stored / "grades") == {**before, "di": before["ada"]}


def test_a_grading_folder_answers_an_appeal(stored, cli):
    _, score = grades_in(stored / "grades")["ben"]
    appeal = cli("report", "grades", "--student", "ben", "--show-hidden")
    assert f"Score: {score}/" in appeal.stdout
    assert "hw/hidden.yaml" in appeal.stdout


def test_a_grading_folder_can_be_ranked(stored, cli):
    ranking = cli("compare", "grades", "--csv", "-").stdout
    assert ranking.index("ada") < ranking.index("ben")


@pytest.mark.parametrize("name", ["results.json", "baseline.json", "grades/results.json"])
def test_results_open_whole_and_give_reports(stored, cli, name):
    results = api.load_results(stored / name)
    assert json.loads(results.to_json()) == json.loads((stored / name).read_text())
    assert cli("report", name, "--html", "page.html", "--junit", "junit.xml").returncode == 0
    assert results.solutions[0].name in (stored / "junit.xml").read_text()


def test_a_comparison_played_again_has_the_same_games(stored, cli):
    cli("compare", "class/ada.py", "class/ben.py", "--json", "now.json")
    assert outcomes_in(stored / "now.json") == outcomes_in(stored / "results.json")


def test_pickled_results_open(stored, release):
    dump = "import pickle; from judge import api; results = api.load_results('results.json')\n"
    dump += "with open('results.pickle', 'wb') as file: pickle.dump(results, file)"
    run(release / "venv/bin/python", "-c", dump, cwd=stored)
    unpickled = pickle.loads((stored / "results.pickle").read_bytes())
    assert unpickled == api.load_results(stored / "results.json")


def test_a_baseline_passes_the_same_solution(stored, cli):
    done = cli("check", "repository", "--baseline", "baseline.json")
    assert done.returncode == 0
    assert "warning" not in (done.stdout + done.stderr).lower()


def test_a_baseline_fails_a_worse_solution(stored, cli):
    shutil.copy(stored / "class/ben.py", stored / "repository/minimax.py")
    done = cli("check", "repository", "--baseline", "baseline.json")
    assert done.returncode == 1
    assert "worse than the baseline" in done.stdout


def test_an_assignment_grades_the_class_as_its_suites_did(stored, course, cli):
    cli("grade", "class", "--assignment", "hw", "--out", "grades")
    assert grades_in(stored / "grades") == grades_in(course / "grades")


def test_an_assignment_gains_a_tester_and_keeps_its_cases(stored, course, cli):
    assert cli("init", "hw").returncode == 0
    run(sys.executable, "hw/handout/try_it.py", "class/ada.py", cwd=stored)
    for name in ("hw/hidden.yaml", "hw/handout/public.yaml"):
        assert (stored / name).read_bytes() == (course / name).read_bytes()


def unpack_autograder(archive, root, submission):
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(root / "source")
    (root / "submission").mkdir()
    shutil.copy(submission, root / "submission")
    run("bash", "source/setup.sh", cwd=root)


def autograded(root):
    run("bash", "source/run_autograder", cwd=root)
    result = json.loads((root / "results/results.json").read_text())
    return result["score"], [(test["name"], test["score"]) for test in result["tests"]]


def test_a_gradescope_zip_scores_the_same_when_it_is_built_again(stored, cli):
    cli("init", "hw", "--gradescope", "new.zip", "--gradescope-python", THIS_PYTHON)
    for name in ("old", "new"):
        unpack_autograder(stored / f"{name}.zip", stored / name, stored / "class/ada.py")
    score, tests = autograded(stored / "new")
    assert (score, tests) == autograded(stored / "old")
    assert score == float(grades_in(stored / "grades")["ada"][1])


def test_a_gradescope_zip_holds_an_assignment_that_this_version_grades_by(stored, cli):
    shutil.unpack_archive(stored / "old.zip", stored / "zip")
    cli("grade", "class", "--assignment", "zip/assignment", "--out", "anew")
    assert grades_in(stored / "anew")["ada"] == grades_in(stored / "grades")["ada"]


def test_a_plug_in_plays_the_same_games(stored, cli):
    suite = "--plugin", "guess_number.py", "--suite", "numbers.yaml"
    cli("run", "halving.py", *suite, "--json", "now.json")
    assert outcomes_in(stored / "now.json") == outcomes_in(stored / "numbers.json")


def test_a_plug_in_generates_the_same_cases(stored, release, cli):
    command = "suite", "generate", "--plugin", "guess_number.py", "--problem", "guess-number"
    run(release / "venv/bin/judge", *command, "--seed", "1", "--out", "old.yaml", cwd=stored)
    cli(*command, "--seed", "1", "--out", "new.yaml")
    api.load_plugin(stored / "guess_number.py")
    old, new = (api.load_suite(stored / name).cases for name in ("old.yaml", "new.yaml"))
    assert [case.fields for case in new] == [case.fields for case in old]


def test_an_assignment_for_a_plug_in_gives_full_marks_to_a_right_solution(stored, cli, write):
    write("numerate/ada.py", (stored / "halving.py").read_bytes())
    cli("grade", "numerate", "--assignment", "numbers", "--out", "anew")
    [ada] = api.load_results(stored / "anew/results.json").solutions
    assert (ada.verdict, ada.score) == (api.Verdict.AC, ada.max_score)


@pytest.mark.parametrize("page", ["api.md", "problems.md"])
def test_the_programs_of_the_released_manual_still_run(release, page):
    blocks = FENCE.findall((release / "docs" / page).read_text())
    programs = [text for language, _, text in blocks if language == "python"]
    assert programs
    for program in programs:
        # Isolated, so that the released source in this folder is not what is imported.
        run(sys.executable, "-I", "-c", program, cwd=release)
