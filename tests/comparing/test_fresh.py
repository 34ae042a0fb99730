"""`judge compare --fresh`"""

import contextlib
import shlex

import pytest

from judge import api
from judge.problems.registry import get_problem
from judge.reports.failures import replay_command
from judge.running import streaming
from judge.running.comparing import compare
from judge.running.fresh import Fresh, FreshCases
from tests.cli.in_process import run_judge

BISECTING = """
def firstBadVersion(n):
    low = 1
    while low < n:
        middle = (low + n) // 2
        low, n = (low, middle) if isBadVersion(middle) else (middle + 1, n)
    return low
"""


def play(path, cases, progress=lambda _: None):
    def display(total):
        return contextlib.nullcontext(progress)

    solutions, settings = api.find_solutions(path), api.Settings(jobs=1)
    return compare(solutions, [], settings, display, repeat_randomised=True, fresh=Fresh(cases))


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_case_depends_only_on_the_seed_and_its_number():
    def lists(seed, numbers):
        cases = FreshCases(get_problem("guess-the-word"), None, seed).suite(numbers).cases
        return [case.fields.words for case in cases]

    assert lists(1, [1, 2, 3])[2:] == lists(1, [3])
    assert len({*lists(1, [1, 2]), *lists(2, [1, 2])}) == 4


@pytest.mark.slow
def test_a_kind_that_shuffles_and_then_picks_one_board_is_refused():
    with pytest.raises(api.InputError, match="the same case under every seed"):
        FreshCases(get_problem("mastermind"), "adversarial", 0).check_variety()


def test_later_games_keep_their_figures_and_not_their_calls(write, monkeypatch):
    monkeypatch.setattr(streaming, "CASES_KEPT_WHOLE", 2)
    cases = play(write("a.py", BISECTING), 3).solutions[0].cases
    assert [case.list_number for case in cases] == [0, 1, 2]
    assert all(len(game.transcript) == game.guesses > 0 for game in cases[1].games)
    assert all(not g.transcript and g.calls_left_out == g.guesses > 0 for g in cases[2].games)


def test_ctrl_c_keeps_the_finished_cases_of_a_long_stream(write):
    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stop:
        play(write("a.py", BISECTING), 10_000, interrupt)
    assert stop.value.results.interrupted
    assert stop.value.results.solutions[0].warnings == ("interrupted after 2 of 10,000 cases",)


def test_a_lost_game_replays_with_no_file(call, write, tmp_path):
    write("a.py", BISECTING)
    call(*"compare a.py --fresh 2 --seed 7 --limit guesses=3 --json r.json".split())
    results = api.load_results(tmp_path / "r.json")
    case = results.solutions[0].cases[1]
    lost = next(game for game in case.games if game.verdict is api.Verdict.QLE)
    again = call(*shlex.split(replay_command(results, results.solutions[0], case, lost))[1:])
    assert (again.returncode, "diverged" in again.stderr) == (1, False)
    assert f"case fresh-2, secret {lost.secret}" in again.stdout


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ("--fresh 2 --suite first-bad-version/standard", "--suite does not go with --fresh"),
        ("--fresh 0", "must be from 1 to 10,000, not 0"),
        ("--kind random", "add --fresh N"),
        ("--fresh 2 --kind randon", "did you mean 'random'"),
        ("--fresh 2 --kind standard", "chooses its own cases"),
        ("--suite fresh:first-bad-version:random:0", "such as --case fresh-1"),
    ],
)
def test_what_cannot_be_played_is_refused(write, options, error):
    write("a.py", BISECTING)
    done = run_judge("compare", "a.py", *options.split())
    assert (done.returncode, error in done.stderr) == (2, True), done.stderr
