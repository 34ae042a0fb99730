"""Ctrl-C keeps what was played, and the result never passes for a whole one."""

import contextlib
import signal
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from judge import api
from judge.cli import signals
from judge.reports.registry import FORMATS, render, render_for_terminal
from judge.running.interruption import finished_by_all, score_finished
from judge.running.rounds import round_of_each_case
from judge.running.session import pair_each
from tests.comparing.documents import results, solution
from tests.support import module, wait_for

SUITE = """
problem: guess-the-word
limits: {wall_seconds: 100}
cases:
  - {name: one, words: [aa, bb], secret: bb}
  - {name: two, words: [cc, dd], secret: dd}
  - {name: three, words: [ee, ff], secret: ff}
"""
WINS = "list(map(master.guess, words))"
HELD = 100_000_000
STALLS = f"if 'cc' in words:\n    held = b'x' * {HELD}\n    time.sleep(90)\n{WINS}"
"""The test sees by its memory that it has come to the second case."""


def has_stalled(judge):
    with contextlib.suppress(psutil.Error):
        family = psutil.Process(judge.pid).children(recursive=True)
        return any(each.memory_info().rss > HELD for each in family)


@pytest.mark.parametrize(
    ("command", "kept"),
    [("compare", {"a.py": 1, "b.py": 1, "c.py": 1}), ("run", {"a.py": 3, "b.py": 1})],
)
@pytest.mark.slow
def test_ctrl_c_writes_the_finished_part(write, tmp_path, command, kept):
    write("s.yaml", SUITE)
    for name, body in ("a.py", WINS), ("b.py", STALLS), ("c.py", WINS):
        write(name, module(body))
    words = f"-m judge {command} a.py b.py c.py --suite s.yaml -j 1 --json r.json".split()
    with subprocess.Popen([sys.executable, *words], cwd=tmp_path, stdout=subprocess.PIPE) as judge:
        try:
            wait_for(lambda: has_stalled(judge))
        finally:
            judge.send_signal(signal.SIGINT)
        text = judge.communicate(timeout=60)[0].decode()
    saved = api.load_results(tmp_path / "r.json")
    assert (judge.returncode, saved.interrupted, "Interrupted" in text) == (130, True, True)
    assert {each.path: len(each.cases) for each in saved.solutions} == kept
    assert {*kept, *(each.path for each in saved.left_out)} == {"a.py", "b.py", "c.py"}


@pytest.mark.parametrize("command", ["run", "compare"])
@pytest.mark.parametrize("name", [*FORMATS, "terminal"])
def test_every_report_shows_the_interruption(name, command):
    def report(**fields):
        document = results(solution("a.py", [4]), command=command, **fields)
        return (
            render_for_terminal(document) if name == "terminal" else render(name, document).decode()
        )

    assert "interrupted" in report(interrupted=True).lower()
    assert report(interrupted=True) != report()


@pytest.mark.parametrize(("seconds_between", "interruptions"), [(0.1, 1), (3, 2)])
def test_signals_in_quick_succession_are_one(monkeypatch, seconds_between, interruptions):
    handlers, raised = {}, 0
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    signals.interrupt_once()
    for now in 0, seconds_between:
        monkeypatch.setattr(signals, "time", SimpleNamespace(monotonic=lambda now=now: now))
        try:
            handlers[signal.SIGTERM]()
        except KeyboardInterrupt:
            raised += 1
    assert raised == interruptions


def test_it_is_no_baseline(call, write):
    write("a.py", module(WINS))
    write("r.json", results(solution("a.py", [4]), interrupted=True).to_json())
    with pytest.raises(api.InputError, match=r"r\.json: is of an interrupted run"):
        call("check", "a.py", "--baseline", "r.json")


def test_hidden_cases_stay_in_one_run_for_the_scheduler_to_shuffle(write):
    suite = api.load_suite(write("s.yaml", SUITE.replace("{name: t", "{hidden: true, name: t")))
    rounds = round_of_each_case([suite])
    assert [rounds[id(case)] for case in suite.cases] == [0, 1, 1]


def test_part_of_a_package_is_scored_as_its_chosen_cases(write, tmp_path):
    write("p/problem.yaml", "name: p\nlimits: {time_limit: 5}\nproblem_format_version: 2025-09\n")
    for name in "abc":
        write(f"p/data/secret/{name}.in", name + "\n")
        write(f"p/data/secret/{name}.ans", name + "\n")
    suites = [api.load_suite(tmp_path / "p")]
    solutions = api.find_solutions(write("echo.py", "print(input())"), suites=suites)
    done = []

    def interrupt_in_the_second(games):
        done.append(games)
        if sum(done) > 1:
            raise KeyboardInterrupt

    with api.Judge(api.Settings(jobs=1)) as judge, pytest.raises(api.Interrupted) as stop:
        judge.run_keeping_finished(solutions, judge.prepare(suites), interrupt_in_the_second)
    (kept,) = stop.value.results.solutions
    assert (kept.verdict, kept.warnings) == (api.Verdict.AC, ("interrupted after 1 of 3 cases",))
    assert "Interrupted" in render_for_terminal(stop.value.results)


def test_a_script_that_is_interrupted_in_a_run_ends_by_the_signal(write):
    zero = str(write("zero.py", "def ladderLength(begin, end, words): return 0"))
    script = f"""
        from judge import api

        done = []

        def interrupt_in_the_second(games):
            done.append(games)
            if sum(done) > 1:
                raise KeyboardInterrupt

        solution = api.load_solution({zero!r})
        with api.Judge(api.Settings(jobs=1)) as judge:
            judge.run([solution], ["word-ladder/examples"], interrupt_in_the_second)
    """
    done = subprocess.run([sys.executable, write("script.py", script)], capture_output=True)
    assert done.returncode == -signal.SIGINT


@pytest.fixture
def two_solutions(write):
    """And each one's pairings with the three cases."""
    suites = [api.load_suite(write("s.yaml", SUITE))]
    solutions = api.find_solutions([write(name, module(WINS)) for name in ("a.py", "b.py")])
    return solutions, pair_each(solutions, suites)


def test_a_ranking_keeps_only_the_cases_that_all_have_finished(two_solutions):
    _, groups = two_solutions
    finished = [{0: "a one", 1: "a two"}, {1: "b two", 2: "b three"}]
    assert finished_by_all(groups, finished) == [{1: "a two"}, {1: "b two"}]


def test_a_part_is_marked_and_a_solution_with_no_case_is_left_out(two_solutions):
    solutions, groups = two_solutions
    played = solution("a.py", [4])
    [scored], [left_out] = score_finished(
        lambda *_: played, solutions, groups, [{0: played.cases[0]}, {}]
    )
    assert scored.warnings == ("interrupted after 1 of 3 cases",)
    assert (left_out.path, left_out.reason) == (solutions[1].path, "the run was interrupted")
