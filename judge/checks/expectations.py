"""Hold a solution's result to its terms."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from judge.checks.plan import Check
from judge.checks.terms import FOLDERS, Terms
from judge.core.results import CaseResult, Game, SolutionResult
from judge.core.text import count, figure
from judge.core.verdicts import Verdict
from judge.engine.scoring import score_solution
from judge.reports.failures import shown


def assess(check: Check, cases: Sequence[CaseResult]) -> SolutionResult:
    result, terms = score_solution(check.solution, cases), check.terms
    if result.verdict is Verdict.JE:
        unmet = ["the judge failed, so nothing is known of this solution"]
    else:
        unmet = [*_verdict(result, terms), *_score(result, terms), *_guesses(result, terms)]
    warnings = tuple(_slowness(result))
    return replace(result, expected=terms.expected, unmet=tuple(unmet), warnings=warnings)


def game_name(case: CaseResult, game: Game) -> str:
    if case.hidden or game.secret is None:
        return f"case {case.name}"
    seed = f", seed {game.seed}" if game.seed else ""
    return f"secret {shown(game.secret)} of case {case.name}{seed}"


def _verdict(result: SolutionResult, terms: Terms) -> Iterator[str]:
    if result.verdict in terms.expected:
        return
    names = terms.verdict or ("accepted",)
    wanted = " or ".join(name.replace("_", " ") if name in FOLDERS else name for name in names)
    wanted = wanted.replace("any", "any verdict of a game")
    if result.verdict is Verdict.AC:
        yield f"expected {wanted}, but it was accepted: the suite no longer catches it"
    else:
        yield f"expected {wanted}, got {result.verdict} ({result.verdict.meaning})"


def _score(result: SolutionResult, terms: Terms) -> Iterator[str]:
    score = result.score or 0
    if terms.min_score is not None and score < terms.min_score:
        scored = f"scored {figure(score)} of {figure(result.max_score)}"
        yield f"{scored}, below min_score {figure(terms.min_score)}"


def _guesses(result: SolutionResult, terms: Terms) -> Iterator[str]:
    games = [
        (guesses, case, game)
        for case in result.cases
        for guesses, game in zip(case.counted_guesses(), case.games, strict=False)
    ]
    if not games:
        return
    mean = sum(guesses for guesses, _, _ in games) / len(games)
    if terms.max_mean_guesses is not None and mean > terms.max_mean_guesses:
        yield f"a mean of {mean:.6g} guesses, above max_mean_guesses {terms.max_mean_guesses:g}"
    worst, case, game = max(games, key=lambda played: played[0])
    if terms.max_worst_guesses is not None and worst > terms.max_worst_guesses:
        lost = "" if game.verdict is Verdict.AC else " (a lost game)"
        yield (
            f"{count(worst, 'guess')}{lost} on {game_name(case, game)},"
            f" above max_worst_guesses {terms.max_worst_guesses}"
        )


def _slowness(result: SolutionResult) -> Iterator[str]:
    if result.verdict is not Verdict.AC:
        return
    games = ((case, game) for case in result.cases for game in case.games)
    case, game = max(games, key=lambda pair: pair[1].cpu_seconds / pair[0].limits.cpu_seconds)
    if game.cpu_seconds > case.limits.cpu_seconds / 2:
        used = "" if case.hidden else f" ({game.cpu_seconds:.2f} of {case.limits.cpu_seconds:g} s)"
        yield (
            f"used over half of its time limit{used} on {game_name(case, game)};"
            " it may fail on a slower machine"
        )
