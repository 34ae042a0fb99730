"""For the top of the page: each solution's mistakes, with the first games of each."""

from typing import NamedTuple

from judge.core.results import CaseResult, Game, Results, SolutionResult
from judge.core.verdicts import Verdict
from judge.reports import failures
from judge.reports.html.evidence import NOT_LOST
from judge.reports.short_names import short_names
from judge.reports.values import shown, shown_answer, shown_secret

MOST_MISTAKES = 5
MOST_EXAMPLES = 8
FEW_SOLUTIONS = 10
"""Where more than this fail, a mistake has one example, and the further solutions are folded."""


class Example(NamedTuple):
    case: CaseResult
    game: Game
    secret: str
    expected: str
    got: str


class ExplainedMistake(NamedTuple):
    first: failures.Failure
    replay: str
    examples: list[Example]
    """Empty if the solution did not compile, which has nothing to do with a case."""


class FailedSolution(NamedTuple):
    solution: SolutionResult
    name: str
    mistakes: list[ExplainedMistake]
    further_mistakes: int
    played: int
    lost: int
    skipped: int
    """`played`, `lost` and `skipped` count only the games of public cases."""
    hidden_cases_failed: int
    is_open: bool
    """Whether the page shows it unfolded."""


def failed_solutions(results: Results) -> list[FailedSolution]:
    """One for each solution that went wrong. What `judge check` did not expect comes first."""
    names = short_names([solution.name for solution in results.solutions])
    failing = [
        (solution, solution.student or name)
        for solution, name in zip(results.solutions, names, strict=True)
        if _went_wrong(solution)
    ]
    failing.sort(key=lambda named: not named[0].unmet)
    return [_failed_solution(results, solution, name, len(failing)) for solution, name in failing]


def expected_and_got(game: Game) -> tuple[str, str]:
    """Either is empty if the game has none."""
    expected = "" if game.expected is None else shown(game.expected)
    return expected, shown_answer(game)


def _went_wrong(solution: SolutionResult) -> bool:
    """Whether it failed. Under `judge check`, a failure that was expected does not count."""
    if solution.unmet is not None:
        return bool(solution.unmet or solution.known)
    return bool(solution.message) or any(case.verdict not in NOT_LOST for case in solution.cases)


def _failed_solution(
    results: Results, solution: SolutionResult, name: str, failing: int
) -> FailedSolution:
    kinds = failures.group(solution.cases, staff=True)
    is_one_of_few = failing <= FEW_SOLUTIONS
    mistakes = [
        ExplainedMistake(
            kind,
            failures.replay_command(results, solution, kind.case, kind.game),
            _examples(solution, kind, MOST_EXAMPLES if is_one_of_few else 1),
        )
        for kind in kinds[:MOST_MISTAKES]
    ]
    if results.command == "check":
        is_open = bool(solution.unmet)
    else:
        is_open = results.command == "run" and is_one_of_few
    verdicts = [game.verdict for case in solution.cases if not case.hidden for game in case.games]
    skipped = verdicts.count(Verdict.SKIP)
    return FailedSolution(
        solution,
        name,
        mistakes,
        further_mistakes=len(kinds) - len(mistakes),
        played=len(verdicts) - skipped,
        lost=sum(kind.games for kind in kinds),
        skipped=skipped,
        hidden_cases_failed=sum(c.hidden and c.verdict not in NOT_LOST for c in solution.cases),
        is_open=is_open or len(results.solutions) == 1,
    )


def _examples(solution: SolutionResult, kind: failures.Failure, most: int) -> list[Example]:
    if kind.game.verdict is Verdict.CE:
        return []
    wanted, found = failures.kind_of(kind.game, staff=True), []
    for case in solution.cases:
        for game in failures.public_games(case):
            if game.verdict not in NOT_LOST and failures.kind_of(game, staff=True) == wanted:
                found.append(Example(case, game, shown_secret(game), *expected_and_got(game)))
                if len(found) == most:
                    return found
    return found
