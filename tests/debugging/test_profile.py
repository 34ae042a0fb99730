import re

import pytest

from judge import api
from tests.support import guess_suite, module

HELPERS = """
def slow(): time.sleep(0.01)
def quick(): pass
"""
WINS = "for word in words:\n    quick()\n    if master.guess(word) == 6: return slow()"


def calls_of(done):
    """By function, in the order listed."""
    rows = re.findall(r"^ +\d+% +\S+ +\S+ +(\S+)  (.*)$", done.stdout, re.M)
    return {name: int(calls.replace(",", "")) for calls, name in rows}


def test_only_the_solutions_own_functions_are_listed_the_slowest_first(run):
    done = run(module(WINS, HELPERS), "--profile")
    rows = re.findall(r"% +(\S+) +\S+ +\d+  (\S+)", done.stdout)
    own_ms = {name: float(own.replace(",", "")) for own, name in rows}
    assert own_ms["slow"] >= 39 and [*own_ms.values()] == sorted(own_ms.values(), reverse=True)
    assert calls_of(done) == {
        "slow (solver.py:3)": 4,
        "quick (solver.py:4)": 1 + 2 + 3 + 4,
        "findSecretWord (solver.py:6)": 4,
        "<module> (solver.py:1)": 4,
    }


@pytest.mark.slow
def test_the_verdict_and_the_reports_come_from_a_run_without_the_profiler(run, tmp_path):
    slow_if_profiled = """
        if 'cProfile' in sys.modules:
            while time.process_time() < 0.5: pass
        master.guess(words[0])
    """
    suite = guess_suite(limits="cpu_seconds: 0.2")
    done = run(module(slow_if_profiled), "--profile", "--json", "out.json", suite=suite)
    assert done.returncode == 0 and calls_of(done) and "out of time" not in done.stdout
    assert api.load_results(tmp_path / "out.json").solutions[0].cases[0].games[0].cpu_seconds < 0.2


@pytest.mark.slow
def test_a_game_that_runs_out_of_time_has_a_profile(run):
    source = module("for _ in range(10**8): quick()", HELPERS)
    done = run(source, "--profile", suite=guess_suite(limits="cpu_seconds: 0.1"))
    assert calls_of(done)["quick (solver.py:4)"] > 100 and "1 game ran out of time" in done.stdout


@pytest.mark.slow
def test_a_game_that_the_judge_stops_has_a_profile(run):
    source = module("for _ in range(99): quick(); master.guess(words[1])", HELPERS)
    assert calls_of(run(source, "--profile", suite=guess_suite()))["quick (solver.py:4)"] == 11


@pytest.mark.slow
def test_a_game_that_writes_no_profile_is_named(run):
    done = run(module("master.guess(words[0]); os._exit(0)"), "--profile", suite=guess_suite())
    assert not calls_of(done) and "left out: 1 game" in done.stdout


def test_a_hidden_case_is_left_out(run):
    hidden = "  - {name: two, hidden: true, words: [secret, sacred], secret: sacred}\n"
    done = run(module(WINS, HELPERS), "--profile", suite=guess_suite() + hidden)
    assert calls_of(done)["quick (solver.py:4)"] == 1 and "1 hidden case" in done.stdout


def test_a_file_that_does_not_compile_has_no_profile(run):
    done = run(module("x = = 1"), "--profile")
    assert done.returncode == 1 and "there is none" in done.stdout
