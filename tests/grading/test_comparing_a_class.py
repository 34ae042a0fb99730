"""The leaderboards and `judge compare`, on classes that are really graded."""

import csv
import io
import json
import shutil
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from judge import api
from judge.cli.main import judge
from judge.core.errors import InputError
from judge.running.session import Judge
from tests.grading.classes import CRASH, GOOD
from tests.grading.test_leaderboard import tables
from tests.grading.test_packages import SECRET, SMALL_ONLY, scored_files
from tests.packages.support import DOUBLE, write_package

SUITE = """
problem: guess-the-word
cases:
  - {name: open, words: [acckzz, ccbazz, eiowzz, abcczz], secrets: all}
  - {name: again, words: [abcczz, eiowzz, ccbazz, acckzz], secrets: all}
  - {name: unseen, words: [qqqqqa, qqqqqb, qqqqqc, qqqqqd, qqqqqe], secrets: all, hidden: true}
  - {name: other, words: [aaaaaa, bbbbbb, cccccc, aaaabb, bbbbcc, ccccaa], secrets: all}
"""
CLASS = {
    "Ada Lovelace/mine.py": GOOD,
    "Benedikt/in_order.py": (
        "def findSecretWord(words, master):\n"
        "    any(master.guess(word) == 6 for word in sorted(words))\n"
    ),
    "Cyrus/crash.py": CRASH,
    "Deepa/notes.py": "x = 1\n",
}
FIGURES = """
    rank solution games wins mean_guesses mean_margin worst_guesses behind_leader behind_margin
    cannot_be_told_apart_from
""".split()


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    home = tmp_path_factory.mktemp("class")
    (home / "suite.yaml").write_text(SUITE)
    for name, text in CLASS.items():
        (home / "in" / name).parent.mkdir(parents=True)
        (home / "in" / name).write_text(text)
    words = "grade", home / "in", "--suite", home / "suite.yaml", "--out", home / "out", "-j", 1
    done = CliRunner().invoke(judge, list(map(str, words)), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return home / "out"


def rows(done):
    return [{key: row[key] for key in FIGURES} for row in csv.DictReader(io.StringIO(done.stdout))]


@pytest.mark.slow
def test_the_stored_games_give_the_figures_of_playing_the_sources_again(out, call):
    stored = rows(call("compare", out, "--csv", "-"))
    assert [row["solution"] for row in stored] == ["Ada Lovelace", "Benedikt", "Cyrus"]
    assert all(row["mean_margin"] for row in stored)
    again = out.glob("sources/[ABC]*/*")
    assert (
        rows(call("compare", *again, "--suite", out.parent / "suite.yaml", "--csv", "-")) == stored
    )


def test_the_named_page_has_the_figures_of_compare(out, call):
    (page,) = tables((out / "ranking.html").read_text())
    compared = rows(call("compare", out, "--csv", "-"))
    assert [row["Student"] for row in page] == [row["solution"] for row in compared]
    for shown, row in zip(page[:2], compared[:2], strict=True):
        mean, margin = float(row["mean_guesses"]), float(row["mean_margin"])
        assert shown["Mean guesses"] == f"{mean:.2f} ±{margin:.2f}"


def test_each_student_finds_their_row_by_the_pseudonym_in_their_feedback(out):
    (public,) = tables((out / "leaderboard.html").read_text())
    for row, name in zip(public, ["Ada_Lovelace", "Benedikt", "Cyrus"], strict=True):
        assert row["Pseudonym"] in " ".join((out / f"feedback/{name}.txt").read_text().split())


def test_the_public_page_holds_nothing_of_a_student_or_a_case(out):
    page, saved = (out / "leaderboard.html").read_text(), api.load_results(out / "results.json")
    private = ["Lovelace", "Benedikt", "Cyrus", "Deepa", ".py", "suite.yaml", "qqqqq", "Division"]
    private += [str(out.parent), *(solution.sha256[:10] for solution in saved.solutions)]
    assert [text for text in private if text in page] == []


def test_compare_plays_nothing(out, call, monkeypatch):
    def refuse(*_, **__):
        pytest.fail("a judge was started")

    monkeypatch.setattr(Judge, "__init__", refuse)
    assert call("compare", out).returncode == 0
    # Comparing the sources does play, which shows that a started judge would be noticed.
    with pytest.raises(pytest.fail.Exception, match="a judge was started"):
        call("compare", out.parent / "in/Cyrus", "--suite", out.parent / "suite.yaml")


def test_compare_says_who_is_left_out(out, call):
    assert "Deepa is left out: needs review" in call("compare", out).stdout


def test_hidden_cases_are_shown_only_on_request(out, call):
    assert "qqqqqb" not in call("compare", out, "--html", "-").stdout
    assert "qqqqqb" in call("compare", out, "--html", "-", "--show-hidden").stdout


def test_a_saved_comparison_still_names_students(out, call):
    shown = call("compare", out, "--json", "saved.json").stdout
    assert "Ada Lovelace" in shown
    assert call("report", "saved.json").stdout == shown


@pytest.mark.parametrize(
    "option", [["--suite", "standard"], ["--seed", "0"], ["--repeat", "2"], ["--no-branching"]]
)
def test_an_option_for_playing_is_refused(out, call, option):
    with pytest.raises(click.UsageError, match=f"{option[0]} does not go with a grading folder"):
        call("compare", out, *option)


def test_a_grading_folder_is_compared_alone(out, call):
    with pytest.raises(click.UsageError, match="is a grading folder, which is compared alone"):
        call("compare", out.parent / "in/Cyrus", out)


@pytest.mark.parametrize("target", ["results.json", "leaderboard.html", "pseudonyms.json"])
def test_a_report_replaces_none_of_the_folders_files(out, call, target):
    with pytest.raises(InputError, match="would overwrite"):
        call("compare", out, "--json", out / target)


@pytest.mark.slow
def test_two_hand_ins_of_one_student_are_told_apart(out, call, tmp_path):
    own = shutil.copytree(out, tmp_path / "copy") / "sources/Cyrus"
    (latest,) = own.iterdir()
    shutil.copytree(latest, own / "earlier")
    done = call("compare", *own.iterdir(), "--suite", out.parent / "suite.yaml", "--csv", "-")
    names = {row["solution"] for row in rows(done)}
    assert names == {"Cyrus (earlier/crash.py)", f"Cyrus ({latest.name}/crash.py)"}


def test_a_judge_error_in_the_class_sets_the_exit_status(out, call, write):
    saved = (out / "results.json").read_text()
    write("out/results.json", saved.replace('"status":"needs review"', '"status":"judge error"'))
    write("out/grading.json", (out / "grading.json").read_bytes())
    done = call("compare", "out")
    assert (done.returncode, "Deepa is left out: judge error" in done.stdout) == (3, True)


def test_a_folder_whose_first_run_did_not_finish_is_explained(call, write):
    write("out/grading.json", json.dumps({"format": 1}))
    with pytest.raises(InputError, match=r"out: has no results\.json; run judge grade"):
        call("compare", "out")


def test_a_folder_of_the_first_release_is_ranked_without_intervals(call):
    done = call("compare", Path(__file__).parents[1] / "samples/grading/format-1/out", "--csv", "-")
    found = [(row["solution"], row["mean_guesses"], row["mean_margin"]) for row in rows(done)]
    assert found == [("ada", "7", "")]
    assert "too little for intervals" in " ".join(done.stderr.split())


def test_a_late_batch_changes_nobodys_pseudonym(out, call, write, tmp_path):
    def pseudonyms(folder):
        return {s.student: s.pseudonym for s in api.load_results(folder / "results.json").students}

    copy = shutil.copytree(out, tmp_path / "copy")
    write("late/Aaron/a.py", GOOD)
    call("grade", "late", "--add", "--out", copy, "--suite", out.parent / "suite.yaml", "-j", 1)
    assert pseudonyms(out).items() < pseudonyms(copy).items()


def test_a_package_is_ranked_by_a_score_that_is_not_published(call, write, tmp_path):
    write_package(tmp_path / "double", scored_files())
    write("in/ada.py", SMALL_ONLY)
    write("in/ben.py", DOUBLE)
    call("grade", "in", "--out", "out", "--suite", "double", "-j", 1)
    public, named = (
        (tmp_path / "out" / n).read_text() for n in ("leaderboard.html", "ranking.html")
    )
    found = [(row["Student"], row["Score"]) for row in tables(named)[0]]
    assert found == [("ben", "100/100"), ("ada", "30/100")]
    assert [row["Cases passed"] for row in tables(public)[0]] == ["5/5", "3/5"]
    assert "30/100" not in public and str(SECRET) not in public
    assert [row["solution"] for row in rows(call("compare", "out", "--csv", "-"))] == ["ben", "ada"]
