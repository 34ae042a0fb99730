"""What the suites, statements and solutions of Wordle and Mastermind promise."""

import shlex
from math import prod
from pathlib import PurePath
from random import Random

import pytest

from judge import api
from judge.core.shipped import SOLUTIONS, TESTCASES
from judge.grading.assignment.creating import create
from judge.problems.guessing import greedy
from judge.problems.registry import get_problem
from tests.languages.toolchains import need

BOTH = pytest.mark.parametrize("problem", ["wordle", "mastermind"])
REFERENCES = {"wordle": "minimax", "mastermind": "knuth"}


def verdicts(problem, suite, pattern):
    with api.Judge() as judge:
        solutions = api.find_solutions((SOLUTIONS / problem).glob(pattern))
        results = judge.run(solutions, [api.load_suite(f"{problem}/{suite}")])
    return {PurePath(solution.path).stem: solution.verdict for solution in results.solutions}


@BOTH
@pytest.mark.parametrize("suite", ["examples", "standard", "adversarial"])
def test_every_case_is_fair(problem, suite):
    for case in api.load_suite(f"{problem}/{suite}").cases:
        limit = case.limits.guesses
        assert case.problem.par(case.fields, limit, 1).fair(limit) is True


@BOTH
@pytest.mark.parametrize("suite", ["standard", "adversarial"])
@pytest.mark.slow
def test_the_recorded_command_makes_the_suite(problem, suite, call, tmp_path):
    shipped = (TESTCASES / problem / f"{suite}.yaml").read_text()
    arguments = shlex.split(shipped.splitlines()[1].removeprefix("#"))[3:]
    call("suite", "generate", *arguments)
    assert (tmp_path / arguments[-1]).read_text() == shipped


@BOTH
def test_filtering_wins_the_examples(problem):
    assert verdicts(problem, "examples", "*/first_candidate.py") == {"first_candidate": "AC"}


@pytest.mark.slow
@BOTH
def test_standard_catches_every_wrong_solution(problem):
    found = verdicts(problem, "standard", "wrong_answer/*.py")
    assert "random_filtering" in found
    assert len(found) >= 5 and set(found.values()) == {"WA", "QLE"}


@pytest.mark.slow
def test_only_looking_ahead_passes_adversarial_wordle():
    found = verdicts("wordle", "adversarial", "accepted/*.py")
    assert found == {"look_ahead": "AC", "minimax": "QLE", "entropy": "QLE"}


@pytest.mark.slow
@BOTH
@pytest.mark.parametrize("language", ["js", "ts", "cpp", "java"])
def test_the_references_play_alike(problem, language):
    need(language)
    reference = SOLUTIONS / problem / "accepted" / REFERENCES[problem]
    played = []
    for suffix in ("py", language):
        (solution,) = api.run(f"{reference}.{suffix}", f"{problem}/examples").solutions
        assert solution.verdict == "AC"
        played.append([game.transcript for case in solution.cases for game in case.games])
    assert played[0] == played[1]


def assert_skill_passes_and_luck_does_not(cases):
    rng, runs, shares = Random(1), 500, []
    for case in cases:
        board, limit = case.problem.board(case.fields), case.limits.guesses
        assert case.plays_every_secret and greedy.skill_wins(board, limit, greedy.SIZE_RULES)
        assert greedy.picks_beaten(board, limit) >= 5
        shares.append(sum(greedy.luck_wins(board, rng, limit) for _ in range(runs)) / runs)
    assert max(shares) < 0.3 and prod(shares) < 0.003
    assert sum(len(case.secrets) for case in cases) <= 600


@BOTH
def test_standard_tells_skill_from_luck(problem):
    assert_skill_passes_and_luck_does_not(api.load_suite(f"{problem}/standard").cases)


@pytest.mark.slow
@BOTH
def test_a_hidden_suite_tells_skill_from_luck(problem, tmp_path):
    create(tmp_path / "course", [get_problem(problem)], "python", Random(2))
    assert_skill_passes_and_luck_does_not(api.load_suite(tmp_path / "course/hidden.yaml").cases)


@pytest.mark.slow
def test_a_new_wordle_assignment_hides_other_lists_than_it_shows(call):
    call("init", "course", "--problem", "wordle")
    public, hidden = (
        {frozenset(case.secrets) for case in api.load_suite(f"course/{name}.yaml").cases}
        for name in ("handout/public", "hidden")
    )
    assert hidden and hidden.isdisjoint(public)
