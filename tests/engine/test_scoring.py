import pytest

from judge import api
from judge.core.results import Game
from judge.engine.scoring import score_case
from tests.support import guess_suite

WON = [("AC", 1), ("AC", 2), ("AC", 2), ("AC", 4)]
BY_PAR = "10 points x (0.8 + 0.2 x min(1, par 2 / worst game of 4 guesses)) = 9"
BY_MEAN = "10 points x (0 + 1 x min(1, target 3 / mean of 2.25 guesses)) = 10"
ONE_LOST = [("AC", 1), ("RTE", 1), ("WA", 2), ("AC", 2)]


@pytest.mark.parametrize(
    ("rule", "games", "verdict", "score", "arithmetic"),
    [
        ("", WON, "AC", 10, ""),
        ("", ONE_LOST, "RTE", 0, ""),
        ("partial: true", ONE_LOST, "RTE", 5, "10 points x 2/4 games won = 5"),
        ("partial: true", [*ONE_LOST, ("JE", 0)], "JE", None, ""),
        ("efficiency: 0.2", WON, "AC", 9, BY_PAR),
        ("efficiency: 1, target: 3", WON, "AC", 10, BY_MEAN),
        ("partial: true, efficiency: 1, target: 2.5", ONE_LOST, "RTE", 2, None),
    ],
)
def test_a_cases_score_follows_its_rule(write, rule, games, verdict, score, arithmetic):
    text = guess_suite("secrets: all, points: 10", extra=f"scoring: {{{rule}}}")
    suite = api.load_suite(write("suite.yaml", text))
    played = [
        Game(seed=0, verdict=api.Verdict(code), guesses=guesses, cpu_seconds=0, message="")
        for code, guesses in games
    ]
    result = score_case(suite, suite.cases[0], played, "full")
    assert (result.verdict, result.score) == (verdict, score)
    assert arithmetic in (None, result.arithmetic)
