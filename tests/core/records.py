"""Games and cases that are written out, for tests that play nothing."""

from judge.core.limits import Limits
from judge.core.results import CaseResult, Game, Turn
from judge.core.verdicts import Verdict, overall


def game(verdict="AC", calls=(), **facts):
    """`calls` has the one argument of each call."""
    turns = tuple(Turn("ask", (argument,), 0) for argument in calls)
    usual = {"seed": 0, "cpu_seconds": 0, "message": "", "transcript": turns}
    return Game(verdict=Verdict(verdict), **usual | facts)


def case(*games, budget=None):
    return CaseResult(
        suite="suite.yaml",
        problem="problem",
        name="case",
        verdict=overall(each.verdict for each in games),
        points=1,
        score=0,
        limits=Limits(guesses=budget),
        sandbox="full",
        games=games,
    )
