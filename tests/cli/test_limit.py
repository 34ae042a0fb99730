"""`--limit` on the judge's own suites."""

import json
import shlex

import pytest

from judge import api
from tests.support import LADDER, filtering, guess_suite


@pytest.fixture
def files(write):
    write("a.py", filtering())
    write("suite.yaml", guess_suite("secret: abcczz"))
    return "a.py", "--suite", "suite.yaml"


def test_a_limit_decides_the_verdict_and_is_in_the_replay(call, files):
    assert call("run", *files).returncode == 0
    done = call("run", *files, "--limit", "guesses=1", "--limit", "Memory-MB = 100")
    assert done.returncode == 1
    assert "guesses 1, from --limit" in done.stdout
    replay = next(line for line in done.stdout.splitlines() if "judge run" in line)
    assert "--limit guesses=1 --limit memory_mb=100" in replay
    again = call(*shlex.split(replay)[1:])
    assert "QLE" in again.stdout and "diverged" not in again.stderr


@pytest.mark.slow
def test_compare_takes_it(call, files):
    done = call("compare", *files, "--limit", "guesses=1", "--json", "-")
    results = json.loads(done.stdout)
    assert results["suites"][0]["replaced_limits"] == {"guesses": 1}
    assert results["solutions"][0]["verdict"] == "QLE"


@pytest.mark.slow
def test_hunt_keeps_it_in_the_suite_that_it_writes(call, write, tmp_path):
    write("a.py", "def findSecretWord(words, master):\n    pass\n")
    assert call("hunt", "a.py", "--out", "x.yaml", "--limit", "memory_mb=99").returncode == 1
    assert api.load_suite("x.yaml").cases[0].limits.memory_mb == 99
    assert "--limit memory_mb=99" in (tmp_path / "x.yaml").read_text()


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        (["5"], "not KEY=VALUE"),
        (["cpu_second=5"], "did you mean 'cpu_seconds'"),
        (["cpu_seconds=nan"], "must be a number, above 0 and at most 3,600, not 'nan'"),
        (["memory_mb=1.5"], "must be a whole number"),
        (["guesses="], "must be a whole number"),
        (["guesses=3", "guesses=4"], "given as 3 and as 4"),
    ],
)
def test_a_bad_limit_is_refused(call, files, settings, said):
    with pytest.raises(api.InputError, match=said):
        call("run", *files, *(f"--limit={setting}" for setting in settings))


@pytest.mark.parametrize("command", [["check"], ["grade", "--dry-run"]])
def test_a_limit_on_guesses_is_refused_for_a_folder_that_counts_none(call, write, command):
    folder = write("class/ada.py", "def ladderLength(a, b, c): ...").parent
    with pytest.raises(api.InputError, match="word-ladder has none to count"):
        call(*command, folder, "--suite", write("l.yaml", LADDER), "--limit", "guesses=3")


def test_an_option_that_could_change_nothing_is_refused(call, write):
    files = write("a.py", "def ladderLength(a, b, c): ..."), "--suite", write("l.yaml", LADDER)
    with pytest.raises(api.InputError, match="word-ladder has none to count"):
        call("run", *files, "--limit", "guesses=3")
    with pytest.raises(api.InputError, match="--pypy is for the solutions of a problem package"):
        call("run", *files, "--pypy")
