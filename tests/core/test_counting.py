"""Losing a game is never the way to a lower count."""

import pytest

from judge.core.counting import calls_by_game, counted_calls, mean_text
from judge.core.results import SolutionResult
from tests.core.records import case, game

WON, CRASHED = game(guesses=4), game("RTE", guesses=1)
UNDER_A_BUDGET = {
    "a win": (WON, 4),
    "an early crash": (CRASHED, 11),
    "a game that ran on": (game("QLE", guesses=30), 30),
    "a skipped game": (game("SKIP"), 11),
}


@pytest.mark.parametrize(("played", "calls"), UNDER_A_BUDGET.values(), ids=UNDER_A_BUDGET)
def test_a_lost_game_counts_as_more_than_the_budget(played, calls):
    assert counted_calls(case(played, budget=10), loss=99) == [calls]


def test_without_a_budget_a_lost_game_has_no_count():
    assert calls_by_game(case(WON, CRASHED)) == [4, None]
    assert counted_calls(case(WON, CRASHED)) == []


def test_without_a_budget_a_lost_game_may_be_given_a_count():
    assert counted_calls(case(WON, CRASHED), loss=99) == [4, 99]


def test_a_game_of_a_problem_without_calls_has_no_count():
    assert counted_calls(case(game())) == []


@pytest.mark.parametrize(("mean", "text"), [(2, "2.00"), (999.994, "999.99"), (1000.4, "1000")])
def test_a_large_mean_has_no_decimals(mean, text):
    assert mean_text(mean) == text


def notebook_table(played):
    result = SolutionResult(path="a", verdict=played.verdict, score=0, max_score=1, cases=(played,))
    return result._repr_html_()


def test_a_notebook_counts_a_lost_game_as_more_than_the_budget():
    assert ">7.50<" in notebook_table(case(WON, CRASHED, budget=10))


def test_a_notebook_shows_no_mean_if_a_lost_game_has_no_count():
    assert ">4.00<" in notebook_table(case(WON, WON))
    assert "Mean calls" not in notebook_table(case(WON, CRASHED))
