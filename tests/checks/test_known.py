"""`--allow-known`"""

import sys
from pathlib import Path

import pytest
from junitparser import Failure, Skipped
from msgspec.structs import replace

from judge import api
from judge.checks.baseline import Baseline
from judge.checks.expectations import assess
from judge.reports import github, registry
from tests.checks.samples import CRASHING, GUESS, IN_ORDER, LADDER, RIGHT, WRONG, guesser
from tests.checks.test_integrations import ACTION, run_steps
from tests.checks.test_reports import outcomes
from tests.cli.in_process import run_judge

BROKEN = RIGHT + "("
WRONG_ON_SHUT = RIGHT.replace("else 0", "else 1")
WRONG_ON_BOTH = WRONG.replace("else 0", "else 1")


@pytest.fixture
def since(write, check):
    def since(before, now, between=lambda: None, path="a.py"):
        write(path, before)
        check()
        Path("results.json").rename("baseline.json")
        write(path, now)
        between()
        return check("--baseline", "baseline.json", "--allow-known")

    return since


@pytest.mark.parametrize(
    ("before", "now", "new"),
    [
        (WRONG, WRONG, ""),
        (BROKEN, BROKEN, ""),
        (BROKEN, WRONG, ""),
        (CRASHING, WRONG, ""),
        (WRONG_ON_BOTH, WRONG, ""),
        (RIGHT, WRONG, "expected accepted"),
        (WRONG, WRONG_ON_SHUT, "case shut (AC -> WA)"),
        (WRONG, CRASHING, "case open (WA -> RTE)"),
        (WRONG_ON_BOTH, BROKEN, "case open (WA -> CE)"),
        (guesser("aa bb cc"), guesser("aa bb"), "lost games 1 -> 2"),
    ],
)
def test_only_what_is_worse_fails(since, before, now, new):
    status, results = since(before, now)
    (result,) = results.solutions
    assert (status, bool(result.known)) == (bool(new), not new)
    assert new in "\n".join(result.unmet)


def test_a_new_solution_or_case_is_not_known(write, since):
    def add():
        write("b.py", WRONG)
        write("ladder.yaml", LADDER + "  - {name: more, begin: a, end: b, words: [b]}\n")

    status, results = since(WRONG, WRONG, add)
    old, new = results.solutions
    assert (status, old.unmet[1], new.known) == (1, "not a known failure: case more (new)", ())
    read = outcomes(results)
    assert isinstance(read["a.py", "ladder.yaml: open"], Skipped)
    assert isinstance(read["a.py", "ladder.yaml: more"], Failure)


def test_a_namesake_is_known_only_in_another_checkout(write, since, check):
    since(WRONG, WRONG, path="old/a.py")
    write("new/a.py", WRONG)
    arguments = ("new", "--baseline", "baseline.json", "--allow-known")
    with pytest.raises(api.InputError, match="none of these solutions"):
        check(*arguments)
    write("new/.git", "")
    assert check(*arguments)[0] == 0


@pytest.mark.parametrize(("before", "status"), [(RIGHT, 0), (WRONG, 1), (CRASHING, 1)])
def test_a_wrong_solution_that_is_not_caught(since, before, status):
    assert since(before, RIGHT, path="wrong_answer/a.py")[0] == status


def test_a_ceiling(write, since):
    write("judge.yaml", "rules: [{match: a.py, max_worst_guesses: 3}]")
    assert since(IN_ORDER, IN_ORDER)[0] == 0
    more = GUESS + "  - {name: more, words: [aa, bb, cc, dd], secret: dd}\n"
    assert since(IN_ORDER, IN_ORDER, lambda: write("guess.yaml", more))[0] == 1


def test_a_failure_of_the_judge_is_never_known(write, check, plan):
    write("a.py", WRONG)
    results, (own,) = check()[1], plan(suites=("ladder.yaml",)).checks
    (wrong,) = results.solutions
    failed = assess(own, [replace(case, verdict=api.Verdict.JE) for case in wrong.cases])
    Path("baseline.json").write_bytes(replace(results, solutions=(failed,)).to_json())
    baseline = Baseline(Path("baseline.json"), [own], api.Settings(), known=True)
    assert all(baseline.hold(own, now).unmet for now in (failed, wrong))


def test_every_report_shows_it_and_its_results_serve_as_the_next_baseline(since, check):
    results = since(WRONG, WRONG)[1]
    text = registry.render_for_terminal(results)
    assert "0 of 1 solution as expected, 1 known failure" in text
    texts = [registry.render(name, results).decode() for name in ("markdown", "html", "csv")]
    for each in (text, *texts, github.summary(results)):
        assert "known" in each
        assert "expected accepted, got WA" in each
    assert github.annotations(results).startswith("::notice file=a.py,")
    assert not any(isinstance(each, Failure) for each in outcomes(results).values())
    Path("results.json").rename("next.json")
    assert check("--baseline", "next.json", "--allow-known")[0] == 0
    assert check("--baseline", "next.json")[0] == 1


def test_a_mended_solution_asks_for_a_new_baseline(since):
    status, results = since(WRONG, RIGHT)
    assert (status, "write a new one" in results.solutions[0].warnings[0]) == (0, True)


def test_it_needs_a_baseline():
    done = run_judge("check", "--allow-known")
    assert (done.returncode, "needs --baseline" in done.stderr) == (2, True)


@pytest.mark.slow
def test_the_action(write, since, tmp_path):
    since(WRONG, WRONG)
    script = f'#!/bin/sh\n"{sys.executable}" -m judge "$@"'
    write(".temp/interactive-judge/bin/judge", script).chmod(0o755)
    for value, status in (("true", 0), ("false", 1), ("perhaps", 2)):
        inputs = {"baseline": "baseline.json", "allow-known": value, "args": "--suite ladder.yaml"}
        done = run_steps(ACTION["runs"]["steps"][-1:], tmp_path / ".temp", **inputs)
        assert done.returncode == status
