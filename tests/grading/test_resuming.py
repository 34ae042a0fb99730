import errno
import itertools
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from judge import api
from judge.core.errors import InputError, JudgeError
from judge.grading.store.folder import open_folder
from tests import support
from tests.grading.classes import CRASH, FIRST_WORD, GOOD, SUITE, standings

CLASS = {"ada.py": GOOD, "ben.py": FIRST_WORD, "cy.py": CRASH}
GRADES = {"ada": "4", "ben": "1", "cy": "0"}
SAMPLES = Path(__file__).parents[1] / "samples" / "grading"


def test_a_regrade_plays_nothing_and_writes_the_same_results(grade, tmp_path):
    assert "Playing 6 cases (15 games)" in grade(CLASS).stderr
    first = (tmp_path / "out/results.json").read_bytes()
    again = grade()
    assert "Playing 0 cases" in again.stderr
    assert "Changed" not in again.stdout
    assert (tmp_path / "out/results.json").read_bytes() == first


def test_only_a_changed_source_is_played_again(grade):
    grade({"ada.py": FIRST_WORD, "cy.py": CRASH})
    resubmitted = grade({"cy.py": GOOD})
    assert "Playing 2 cases" in resubmitted.stderr
    assert "before\n  cy: 0/4 -> 4/4\n\n" in resubmitted.stdout


def test_only_a_changed_case_is_played_again(grade, write):
    grade({"ben.py": FIRST_WORD})
    write("suite.yaml", SUITE.replace("secret: acckzz", "secret: abcczz"))
    corrected = grade()
    assert "Playing 1 case (1 game)" in corrected.stderr
    assert "before\n  ben: 1/4 -> 0/4\n\n" in corrected.stdout


def test_other_points_are_scored_without_playing(grade, write, tmp_path):
    grade({"ada.py": GOOD})
    write("suite.yaml", SUITE.replace("points: 3", "points: 9"))
    assert "Playing 0 cases" in grade().stderr
    assert standings(tmp_path / "out") == {"ada": "10"}


@pytest.mark.slow
def test_another_seed_plays_everything_again(grade):
    grade({"ada.py": GOOD})
    assert "Playing 2 cases" in grade({}, "--seed", 1).stderr


@pytest.mark.slow
def test_games_that_shared_a_process_are_played_again_under_no_branching(grade):
    grade({"ada.py": GOOD})
    assert "Playing 1 case (4 games)" in grade({}, "--no-branching").stderr
    assert "Playing 0 cases" in grade({}, "--no-branching").stderr
    assert "Playing 0 cases" in grade().stderr


def test_a_student_who_has_left_the_download_is_named(grade, tmp_path):
    grade({"ada.py": GOOD, "ben.py": GOOD})
    (tmp_path / "in/ben.py").unlink()
    assert "no longer in the submissions: ben (4/4)" in grade().stderr
    assert os.listdir(tmp_path / "out/feedback") == ["ada.txt"]


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=["SIGINT", "SIGKILL"])
def test_an_interrupted_run_goes_on_where_it_stopped(grade, write, tmp_path, stop):
    for name, source in CLASS.items():
        write(f"in/{name}", source)
    # The last student sleeps until the signal comes, however busy the machine is.
    write("suite.yaml", SUITE + "limits: {wall_seconds: 200}\n")
    write("in/zed.py", support.module("time.sleep(100)"))
    command = [sys.executable, *"-m judge grade in --out out --suite suite.yaml -j1".split()]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) as process:
        support.wait_for(lambda: len(list(tmp_path.glob("out/games/*/*.json"))) == 6)
        with pytest.raises(InputError, match="another judge grade is using this folder"):
            grade()
        process.send_signal(stop)
    assert not (tmp_path / "out/grades.csv").exists()
    assert "Playing 2 cases (5 games); 6 already" in grade({"zed.py": GOOD + "# awake\n"}).stderr
    assert standings(tmp_path / "out") == GRADES | {"zed": "4"}


@pytest.mark.parametrize(
    "room", [3, *(pytest.param(n, marks=pytest.mark.slow) for n in range(9) if n != 3)]
)
def test_a_disk_that_fills_at_any_write_loses_nothing(grade, tmp_path, monkeypatch, room):
    writes = itertools.count()

    def fill(descriptor):
        if next(writes) >= room:
            os.ftruncate(descriptor, 3)
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full, pytest.raises(JudgeError, match="No space left"):
        full.setattr(os, "fsync", fill)
        grade({"ben.py": FIRST_WORD})
    written = [path for path in tmp_path.glob("out/**/*") if path.is_file()]
    unended = {p.name: p.read_bytes() for p in written if not p.read_bytes().endswith(b"\n")}
    assert unended in ({".lock": b""}, {".lock": b"", ".judge-root": b""})
    games_written = min(2, max(0, room - 2))  # The folder's state and the hand-in come first.
    assert f"{games_written} already stored" in grade().stderr
    assert standings(tmp_path / "out") == {"ben": "1"}


@pytest.mark.slow
def test_damaged_games_are_played_again_and_drafts_are_cleared(grade, write, tmp_path):
    grade({"ada.py": GOOD})
    next(tmp_path.glob("out/games/*/*.json")).write_text('{"games": [')
    draft = write("out/feedback/.123-abcd.tmp", "half")
    assert "Playing 1 case " in grade().stderr
    assert not draft.exists()


def test_a_weak_sandbox_needs_the_flag_and_never_passes_for_full(grade, tmp_path, monkeypatch):
    def level():
        return api.load_results(tmp_path / "out/results.json").sandbox.level

    with monkeypatch.context() as weakened:
        weakened.setenv("JUDGE_SANDBOX", "off")
        with pytest.raises(InputError, match="--allow-weak-sandbox"):
            grade({"ada.py": GOOD})
        assert "not fully confined" in grade({}, "--allow-weak-sandbox").stderr
    assert "Playing 0 cases" in grade({}, "--allow-weak-sandbox").stderr
    assert level() == "limits-only"
    assert "Playing 2 cases" in grade().stderr
    assert level() == "full"


@pytest.mark.slow
def test_a_cluster_worker_with_a_weak_sandbox_needs_the_flag(cli, write, tmp_path):
    from distributed import LocalCluster

    trace = tmp_path / "it ran"
    write("in/ada.py", f"open({str(trace)!r}, 'w').close()\n{GOOD}")
    with LocalCluster(
        n_workers=1,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        local_directory=str(tmp_path),
        env={"JUDGE_SANDBOX": "off"},
    ) as cluster:
        command = ["grade", "in", "--out", "out", "--suite", write("suite.yaml", SUITE)]
        command += ["--cluster", cluster.scheduler_address]
        refused = cli(*command, env={"JUDGE_SANDBOX": ""})
        assert (refused.returncode, list(tmp_path.glob("out/games/*"))) == (2, [])
        assert "of a worker is 'limits-only'" in refused.stderr
        assert not trace.exists()
        assert cli(*command, "--allow-weak-sandbox", env={"JUDGE_SANDBOX": ""}).returncode == 0
    assert (standings(tmp_path / "out"), trace.exists()) == ({"ada": "4"}, True)
    assert api.load_results(tmp_path / "out/results.json").sandbox.level == "limits-only"


def test_a_folder_of_format_1_still_opens(grade, call, tmp_path):
    shutil.copytree(SAMPLES / "format-1", tmp_path, dirs_exist_ok=True)
    assert "2 students: 1 graded, 1 needs review" in call("report", "out/results.json").stdout
    done = grade()
    assert "Playing 0 cases" in done.stderr
    assert "Changed" not in done.stdout
    assert standings(tmp_path / "out") == {"ada": "1", "ben": "needs review"}


def test_a_newer_folder_is_refused_untouched(write, tmp_path):
    state = write("out/grading.json", json.dumps({"format": 2, "students": "other"}))
    with pytest.raises(InputError, match=r"format 2.* upgrade"), open_folder(tmp_path / "out"):
        pass
    assert json.loads(state.read_text())["format"] == 2


@pytest.mark.parametrize("name", ["pages/notes.html", "hand-ins/late.py", "leaderboard.html"])
def test_the_users_own_file_in_a_folder_of_version_1_0_is_not_replaced(grade, write, name):
    write("out/grading.json", json.dumps({"format": 1}))
    mine = write(f"out/{name}", "mine")
    for _ in range(2):  # The refusal must not make the folder one of this version.
        with pytest.raises(InputError, match=f"would replace your {name.partition('/')[0]}"):
            grade({"ada.py": GOOD})
    assert mine.read_text() == "mine"
