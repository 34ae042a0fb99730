"""Play a solution on public cases, and say how it went."""

import argparse
import sys
from collections.abc import Iterable
from os import _exit  # Imported early: `os._exit` is replaced before a solution runs.
from types import SimpleNamespace
from typing import Any, NoReturn

from judge.core.errors import InputError
from judge.core.limits import Limits
from judge.core.results import CaseResult, Game
from judge.core.text import count, one_line, plural, wrap
from judge.core.verdicts import Verdict, overall
from judge.engine.play.group import Rules
from judge.engine.schedule.plan import solver_seed
from judge.grading.tester.home.cases import PublicCase, PublicProblem
from judge.grading.tester.home.game import HomeGame
from judge.grading.tester.home.stand_ins import PROBLEMS
from judge.grading.tester.replay import command_line
from judge.reports import failures
from judge.reports.values import secret_option

MOST_FAILURES = 5
_NO_LIMITS = "No time or memory limit was enforced here. The grading has both, and hidden cases."
_WENT_ON = (
    "Your code caught the end of a game and went on calling, so no more games were played."
    " Write `except Exception:` in place of a bare `except:`."
)


class HomeSession:
    def __init__(
        self, solver: Any, options: argparse.Namespace, python: str, *, names_problem: bool
    ) -> None:
        """`python` is the version on which the assignment was made."""
        self._python = python
        self._solver, self._options, self._names_problem = solver, options, names_problem
        self._results: list[CaseResult] = []
        self._left_out: list[str] = []
        self._with_secrets: set[str] = set()

    def play_all(self, cases: Iterable[tuple[PublicProblem, PublicCase]]) -> None:
        for problem, case in cases:
            self._play(problem, case)

    def _play(self, problem: PublicProblem, case: PublicCase) -> None:
        if not case.data:
            self._left_out.append(case.name)
            return
        options, games = self._options, list[Game]()
        recorded = case.load(options.secret, options.case)
        rules = Rules(
            signature=problem.signature, budget=case.budget, noun=problem.noun, overrun=False
        )
        show_turn = recorded.show_turn or _plain_look
        PROBLEMS[problem.name] = SimpleNamespace(name=problem.name, show_turn=show_turn)
        if len(recorded.games) > 1 or options.secret:
            self._with_secrets.add(case.name)

        def give_up(game: Game) -> NoReturn:
            self._conclude(problem, case, [*games, game])
            self.report()
            print(wrap(_WENT_ON, rest=""), flush=True)
            _exit(1)  # The solution would catch any exception.

        for each in recorded.games:
            game = HomeGame(rules, recorded, each, options.seed, give_up)
            games.append(
                game.play(self._solver, solver_seed(options.seed, case.name), options.entry)
            )
        if games:
            self._conclude(problem, case, games)

    def report(self) -> bool:
        """Print the failures and the verdict. Returns whether every case played passed."""
        results = self._results
        if self._left_out:
            names = one_line(", ".join(self._left_out))
            said = f"Only the grading can play these cases, so ask your instructor: {names}"
            if not results:
                raise InputError(said)
            print(wrap(said))
        if not results:
            raise InputError(f"no game that was asked for has the secret {self._options.secret}")
        found = failures.group(results)
        for failure in found[:MOST_FAILURES]:
            print(f"\n{failures.explain(failure, self._replay(failure))}")
        if len(found) > MOST_FAILURES:
            print(f"\n... and {count(len(found) - MOST_FAILURES, 'more kind')} of failure")
        verdict = overall(result.verdict for result in results)
        own = "{}.{}".format(*sys.version_info)
        if own != self._python and verdict in (Verdict.RTE, Verdict.CE):
            print(f"\nThis is Python {own}, and the assignment was made with {self._python}.")
        noun = next((each.noun for each in results if each.verdict is verdict), "")
        passed = sum(result.verdict is Verdict.AC for result in results)
        tally = f"passed {passed} of {count(len(results), 'public case')}"
        print(f"\n{verdict} ({verdict.meaning_for(noun)}), {tally}\n{_NO_LIMITS}")
        return verdict is Verdict.AC

    def _conclude(self, problem: PublicProblem, case: PublicCase, games: list[Game]) -> None:
        if not self._results or self._results[-1].problem != problem.name:
            print(one_line(f"{self._options.solution} on {problem.name}"))
        verdict = overall(game.verdict for game in games)
        self._results.append(
            CaseResult(
                suite="",
                problem=problem.name,
                name=case.name,
                verdict=verdict,
                points=0,
                score=None,
                limits=Limits(guesses=case.budget),
                noun=problem.noun,
                sandbox="limits-only",
                games=tuple(games),
            )
        )
        won = [game.guesses or 0 for game in games if game.verdict is Verdict.AC]
        facts = [f"won {len(won):,} of {len(games):,} games"] if len(games) > 1 else []
        if case.budget and verdict is Verdict.AC:
            facts.append(f"needed {max(won):,} of {case.budget:,} {plural(problem.noun)}")
        width = min(36, max(len(each.name) for each in problem.cases))
        print(f"  {verdict:<3}  {one_line(case.name):<{width}}  {', '.join(facts)}".rstrip())
        sys.stdout.flush()

    def _replay(self, failure: failures.Failure) -> str:
        case, game, options = failure.case, failure.game, self._options
        secret = None
        if case.name in self._with_secrets and game.secret is not None:
            secret = secret_option(game.secret)
        return command_line(
            options.solution,
            problem=case.problem if self._names_problem else "",
            case=case.name,
            secret=secret or "",
            seed=str(options.seed or ""),
            entry=options.entry or "",
        )


def _plain_look(turn: object, secret: object) -> None:
    return None
