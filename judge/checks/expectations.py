"""Hold a solution's result to its terms."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from judge.checks.model import Check
from judge.checks.submissions import JUDGE_FAILED, deciding_verdict
from judge.checks.terms import FOLDERS, Terms, counts_calls
from judge.core import nouns
from judge.core.counting import counted_calls
from judge.core.results import CaseResult, Game, SolutionResult
from judge.core.text import count, figure, plural
from judge.core.verdicts import Verdict, overall
from judge.engine.scoring import score_solution
from judge.packages.misnamed import meant_folder
from judge.reports.values import shown


def assess(check: Check, cases: Sequence[CaseResult]) -> SolutionResult:
    result, terms = score_solution(check.solution, cases), check.terms
    if result.verdict is Verdict.JE:
        unmet = [JUDGE_FAILED]
    else:
        unmet = [*_verdict(result, terms), *_score(result, terms), *above_ceilings(check, result)]
    warnings = (*_slowness(result), *_misnamed_folders(result, terms))
    result = replace(result, variant=check.variant, expected=terms.expected)
    return replace(result, unmet=tuple(unmet), warnings=warnings)


def above_ceilings(check: Check, result: SolutionResult) -> Iterator[str]:
    if check.terms.limits_guesses and any(counts_calls(suite.problem) for suite in check.suites):
        yield from _calls(result, check.terms)


def assess_on_packages(check: Check, result: SolutionResult) -> SolutionResult:
    """For a solution that is not a package's own submission."""
    verdict = overall(deciding_verdict(package, result) for package in check.packages)
    decided = replace(result, verdict=verdict)
    if verdict is Verdict.JE:
        unmet = ["\n".join([JUDGE_FAILED, *(g.message for g in result.groups if g.message)])]
    else:
        unmet = [*_verdict(decided, check.terms), *_score(result, check.terms)]
    failed = (case.name for case in result.cases if case.verdict not in (Verdict.AC, Verdict.SKIP))
    return replace(
        result,
        expected=check.terms.expected,
        unmet=tuple(unmet),
        unexpected_cases=() if verdict in check.terms.expected else tuple(failed),
        warnings=(*_slowness(decided), *_misnamed_folders(decided, check.terms)),
    )


def game_name(case: CaseResult, game: Game) -> str:
    if case.hidden or game.secret is None:
        return f"case {case.name}"
    seed = f", seed {game.seed}" if game.seed else ""
    return f"secret {shown(game.secret)} of case {case.name}{seed}"


def precise(mean: float, digits: int) -> str:
    """A large mean gets more than these digits, so that it has decimals and no exponent."""
    return f"{mean:.{digits}g}" if mean < 1000 else figure(mean)


def _verdict(result: SolutionResult, terms: Terms) -> Iterator[str]:
    if result.verdict in terms.expected:
        return
    names = terms.verdict or ("accepted",)
    wanted = " or ".join(name.replace("_", " ") if name in FOLDERS else name for name in names)
    wanted = wanted.replace("any", "any verdict of a game")
    if result.verdict is Verdict.AC:
        yield f"expected {wanted}, but it was accepted: the suite no longer catches it"
    else:
        yield f"expected {wanted}, got {result.verdict} ({nouns.meaning(result)})"


def _misnamed_folders(result: SolutionResult, terms: Terms) -> Iterator[str]:
    """The folders whose names, if spelt as the judge reads them, would expect this failure."""
    if terms.verdict or result.verdict is Verdict.AC:
        return
    for folder in Path(result.path).parent.parts:
        meant = meant_folder(folder, FOLDERS)
        if meant and result.verdict in FOLDERS[meant]:
            yield f"if it is meant to fail, rename the folder {folder} to {meant}"


def _score(result: SolutionResult, terms: Terms) -> Iterator[str]:
    score = result.score or 0
    if terms.min_score is not None and score < terms.min_score:
        scored = f"scored {figure(score)} of {figure(result.max_score)}"
        yield f"{scored}, below min_score {figure(terms.min_score)}"


def _calls(result: SolutionResult, terms: Terms) -> Iterator[str]:
    noun = nouns.call_noun(result.cases)
    if uncounted := next((case for case in result.cases if not counted_calls(case)), None):
        game = next(game for game in uncounted.games if game.verdict is not Verdict.AC)
        key = "max_worst_guesses" if terms.max_mean_guesses is None else "max_mean_guesses"
        yield (
            f"a lost game on {game_name(uncounted, game)}, which has no limit on {plural(noun)},"
            f" counts as above {key}"
        )
        return
    games = [
        (calls, case, game)
        for case in result.cases
        for calls, game in zip(counted_calls(case), case.games, strict=True)
    ]
    mean, ceiling = sum(calls for calls, _, _ in games) / len(games), terms.max_mean_guesses
    if ceiling is not None and mean > ceiling:
        needed = f"{precise(mean, 6)} {plural(noun)}"
        yield f"a mean of {needed}, above max_mean_guesses {figure(ceiling)}"
    worst, case, game = max(games, key=lambda played: played[0])
    if terms.max_worst_guesses is not None and worst > terms.max_worst_guesses:
        lost = "" if game.verdict is Verdict.AC else " (a lost game)"
        yield (
            f"{count(worst, noun)}{lost} on {game_name(case, game)},"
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
