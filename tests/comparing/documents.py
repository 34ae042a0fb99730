"""Results documents made without playing, for tests of what is drawn from them."""

from msgspec.structs import replace

from judge.core.limits import Limits
from judge.core.results import CaseResult, Game, Results, Sandbox, SolutionResult
from judge.core.verdicts import Verdict, overall

PARTIAL = Sandbox(level="partial", landlock_abi=0, missing=("files are not confined",))
HOSTILE = "=1+1 <img src=x onerror=alert(1)></script> `a|b` [x](y) \x1b[2J\n::error::\u202e.py"


def game(guesses, seed=0, **fields):
    verdict = Verdict.AC if guesses <= 10 else Verdict.QLE
    usual = {"verdict": verdict, "hit": True, "cpu_seconds": 0.002, "memory_mb": 9, "message": ""}
    return Game(guesses=guesses, seed=seed, **usual | fields)


def case(games, number=0, **fields):
    """`games` may be numbers of guesses."""
    games = tuple(game(each) if isinstance(each, int) else each for each in games)
    verdict = overall(each.verdict for each in games)
    usual = CaseResult(
        suite="s.yaml",
        problem="guess-the-word",
        name=f"list-{number}",
        verdict=verdict,
        points=1,
        score=None if verdict is Verdict.JE else int(verdict is Verdict.AC),
        limits=Limits(guesses=10),
        list_number=number,
        sandbox="full",
        games=games,
    )
    return replace(usual, **fields)


def ladder_case(seconds, verdict=Verdict.AC):
    played = Game(seed=0, verdict=verdict, expected=5, answer=5, cpu_seconds=seconds, message="")
    return case([played], suite="ladder.yaml", problem="word-ladder", limits=Limits())


def solution(path, *cases, **fields):
    """A case may be a list of games."""
    cases = tuple(
        each if isinstance(each, CaseResult) else case(each, number)
        for number, each in enumerate(cases)
    )
    verdict = overall(each.verdict for each in cases) if cases else Verdict.CE
    score = None if verdict is Verdict.JE else sum(each.score for each in cases)
    return SolutionResult(
        path=path, verdict=verdict, score=score, max_score=len(cases), cases=cases, **fields
    )


def results(*solutions, **fields):
    usual = Results(
        format=1,
        command="compare",
        seed=0,
        repeat=1,
        versions={"judge": "1"},
        sandbox=Sandbox(level="full", landlock_abi=6, missing=()),
        suites=(),
        solutions=solutions,
    )
    return replace(usual, **fields)
