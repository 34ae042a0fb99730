"""A solution as a black box: give it a case, and learn how its games went."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from judge.core.counting import counted_calls
from judge.core.errors import InputError, JudgeError
from judge.core.results import CaseResult, Game
from judge.core.verdicts import Verdict
from judge.engine.schedule.scheduler import Progress
from judge.languages.base import Solution
from judge.problems import Draft, Problem
from judge.problems.base import limits_of
from judge.problems.registry import get_problem
from judge.running.session import Judge
from judge.suites.model import Case, Suite


@dataclass(frozen=True)
class Player:
    judge: Judge
    solution: Solution

    def play(self, case: Case, progress: Progress | None = None) -> CaseResult:
        """Raises for CE and JE, which say nothing about the case."""
        results = self.judge.run([self.solution], [Suite("", case.problem, (case,))], progress)
        result = results.solutions[0].cases[0]
        if result.verdict is Verdict.JE:
            raise JudgeError(first_failure(result).message)
        if result.verdict is Verdict.CE:
            game = first_failure(result)
            line = f":{game.line}" if game.line and game.file == self.solution.main else ""
            raise InputError(f"{self.solution.path}{line}: does not load: {game.message}")
        return result

    def counted_guesses(self, guesses: int | None, fields: Any) -> Sequence[int]:
        """Its calls in each game of this case. Where none are counted, a loss is 1 and a win 0."""
        problem = problem_of(self.solution)
        limits = limits_of(problem, Draft("", fields), guesses)
        result = self.play(Case("candidate", problem, fields, limits))
        losses = [0 if game.verdict is Verdict.AC else 1 for game in result.games]
        return counted_calls(result) or losses


def problem_of(solution: Solution) -> Problem[Any]:
    if solution.problem is None:
        cause = "a program needs --problem" if solution.program else solution.remark
        raise InputError(f"{solution.path}: {cause}")
    return get_problem(solution.problem)


def first_failure(result: CaseResult) -> Game:
    return next(game for game in result.games if game.verdict is result.verdict)
