import json

import pytest

from judge import api
from judge.core.results import Game
from judge.engine.scoring import score_case, score_solution
from judge.grading.gradescope import autograder
from tests.grading.classes import FIVE, standings
from tests.slow import slow_except
from tests.support import WORDS

LADDERS = """
problem: word-ladder
cases:
  - {name: five, group: a, hidden: true, points: 2, begin: hit, end: cog,
     words: &all [hot, dot, dog, cog]}
  - {name: two, group: a, hidden: true, begin: hit, end: hot, words: *all}
  - {name: kept, group: b, points: 4, begin: hit, end: cog, words: *all}
  - {name: alone, points: 8, begin: hit, end: cog, words: *all}
"""
FORFEITED = "no points, as group 'a' failed"


@pytest.fixture
def scored(write):
    """Each case is its suite, its keys, and the verdicts of its games."""
    solution = api.load_solution(write("five.py", FIVE))

    def scored(*cases):
        results = []
        for name, keys, verdicts in cases:
            text = f"problem: guess-the-word\ncases: [{{words: {WORDS}, secrets: all, {keys}}}]"
            suite = api.load_suite(write(name, text))
            games = [
                Game(seed=0, verdict=api.Verdict(code), guesses=4, cpu_seconds=0, message="")
                for code in verdicts.split()
            ]
            results.append(score_case(suite, suite.cases[0], games, "full"))
        result = score_solution(solution, results)
        assert score_solution(solution, result.cases) == result
        return result

    return scored


@pytest.mark.parametrize(
    ("suite", "keys", "verdicts", "scores"),
    [
        ("s", "group: a", "AC", [8, 1]),
        ("s", "group: a", "AC WA", [0, 0]),
        ("s", "group: b", "WA", [8, 0]),
        ("other", "group: a", "WA", [8, 0]),
        ("s", "group: a, points: 0", "WA", [0, 0]),
        ("s", "group: a, points: 0", "AC", [8, 0]),
        ("s", "group: a, scoring: {partial: true}", "AC WA", [4, 0.5]),
        ("s", "group: a, scoring: {efficiency: 1, target: 1}", "AC", [2, 0.25]),
        ("s", "group: a", "JE", [8, None]),
    ],
)
def test_a_group_earns_its_lowest_share(scored, suite, keys, verdicts, scores):
    result = scored(("s", "group: a, points: 8", "AC"), (suite, keys, verdicts))
    assert [case.score for case in result.cases] == scores
    assert result.score == (None if None in scores else sum(scores))
    assert result.cases[0].verdict == "AC"


def test_the_arithmetic_ends_in_the_score(scored):
    partial = "s", "group: a, points: 8, scoring: {partial: true}", "AC WA"
    case, _ = scored(partial, ("s", "group: a", "WA")).cases
    assert case.arithmetic == "8 points x 1/2 games won = 4, lowered to 0 by its group"


@pytest.mark.parametrize("command", slow_except(["run", "compare", "check"], "run"))
def test_every_command_adds_up_alike(call, write, tmp_path, command):
    suite, source = write("suite.yaml", LADDERS), write("five.py", FIVE)
    call(command, source, "--suite", suite, "--json", "r.json", "--html", "r.html", "-j", 1)
    [solution] = api.load_results(tmp_path / "r.json").solutions
    assert (solution.score, [case.score for case in solution.cases]) == (12, [0, 0, 4, 8])
    assert FORFEITED in (tmp_path / "r.html").read_text()
    assert FORFEITED in call("report", "r.json", "--junit", "-").stdout


@pytest.fixture
def terminal(call, write):
    def terminal(suite, *options):
        files = write("five.py", FIVE), "--suite", write("suite.yaml", suite)
        return call("run", *files, "-j", 1, *options).stdout

    return terminal


def test_the_terminal_says_why_a_passed_case_has_no_points(terminal):
    said = terminal(LADDERS)
    assert f"hidden, 0/2 points; {FORFEITED}" in said
    assert "expected 2" not in said


@pytest.mark.slow
def test_only_the_chosen_cases_of_a_group_count(terminal):
    assert "2/2 points" in terminal(LADDERS, "--case", "five")


@pytest.mark.slow
def test_a_long_suites_summary_counts_the_cases_that_their_group_cost(terminal):
    said = terminal(LADDERS + "  - {begin: hit, end: cog, words: *all}\n" * 9)
    assert "1 case with no points, as another of the same group failed\n  AC   11 other" in said


@pytest.mark.slow
def test_a_class_is_regraded_by_new_groups_without_a_game(call, write, tmp_path):
    write("in/ada.py", FIVE)
    grade = "grade", "in", "--out", "out", "-j", 1, "--suite", "suite.yaml"
    write("suite.yaml", LADDERS.replace("group: a, ", ""))
    call(*grade)
    write("suite.yaml", LADDERS)
    done = call(*grade)
    assert ("Playing 0 cases" in done.stderr, "ada: 14/15 -> 12/15" in done.stdout) == (True, True)
    assert standings(tmp_path / "out") == {"ada": "12"}
    feedback = (tmp_path / "out/feedback/ada.txt").read_text()
    assert f"0/2  hidden, accepted; {FORFEITED}" in feedback
    assert "expected 2" not in feedback
    appeal = call("report", "out", "--student", "ada", "--show-hidden").stdout
    assert f"Hidden case five: 0/2  accepted; {FORFEITED}" in appeal


@pytest.mark.slow
def test_gradescopes_tests_add_up(write, tmp_path):
    write("source/assignment/hidden.yaml", LADDERS)
    write("submission/five.py", FIVE)
    autograder.main(str(tmp_path))
    result = json.loads((tmp_path / "results/results.json").read_text())
    assert (result["score"], [test["score"] for test in result["tests"]]) == (12, [0, 0, 4, 8])
    assert FORFEITED in result["tests"][0]["output"]
