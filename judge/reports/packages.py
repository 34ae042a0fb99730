"""What every format says of a problem package and of a score on it. Nothing here is escaped."""

import math
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from judge.core.results import CaseResult, Game, GroupResult, PackageRecord, Results, SolutionResult
from judge.core.text import count, figure, out_of
from judge.core.verdicts import Verdict
from judge.packages.naming import PROBLEM_PREFIX, is_in
from judge.reports.left_out import sentences

WHY_SKIPPED = (
    "A skipped case came after a failure that had already settled its group;"
    " --play-all plays every case."
)


def is_package_case(case: CaseResult) -> bool:
    return case.problem.startswith(PROBLEM_PREFIX)


def did_not_compile(case: CaseResult) -> bool:
    """Whether it is a package's CE. No data was read by then, so even a hidden case may show it."""
    return is_package_case(case) and case.verdict is Verdict.CE


def package_of(results: Results, solution: SolutionResult) -> PackageRecord | None:
    """The package that it was judged on. Its scoring is off if only some cases were chosen."""
    paths = {case.suite for case in solution.cases[:1]}
    package = next((suite.package for suite in results.suites if suite.path in paths), None)
    if package and package.cases_left_out:
        return replace(package, scoring=False, objective="max")
    return package


def root_of(solution: SolutionResult) -> GroupResult | None:
    return next((group for group in solution.groups if not group.name), None)


def subgroups(solution: SolutionResult) -> list[GroupResult]:
    return [group for group in solution.groups if group.name]


def cases_in(solution: SolutionResult, group: GroupResult) -> list[CaseResult]:
    return [case for case in solution.cases if is_in(case.name, group.name)]


def best_score(package: PackageRecord | None, result: SolutionResult | GroupResult) -> float | None:
    """The maximum score. None if there is none, or if a lower score is better."""
    if package and package.objective == "min":
        return None
    root = root_of(result) if isinstance(result, SolutionResult) else None
    return (root or result).max_score


def score(package: PackageRecord | None, result: SolutionResult | GroupResult) -> str:
    """`35/100`, or `35` where there is no maximum. `package` is None for an ordinary suite."""
    best = best_score(package, result)
    if best is None and result.score is not None:
        return figure(result.score)
    return out_of(result.score, best or 0)


def group_score(package: PackageRecord, group: GroupResult) -> str:
    """The group's score, or an empty string if it has no points to earn."""
    return (
        score(package, group) if package.scoring and (group.score or group.max_score != 0) else ""
    )


def points(results: Results, solution: SolutionResult) -> str:
    return score(package_of(results, solution), solution)


def is_partial(package: PackageRecord | None, result: SolutionResult | GroupResult) -> bool:
    """Whether it is accepted with less than the best score."""
    if not package or result.verdict is not Verdict.AC:
        return False
    best = best_score(package, result)
    return best is not None and (result.score or 0) < best


def is_partly_accepted(results: Results, solution: SolutionResult) -> bool:
    """A package may accept a solution that fails cases, or that falls short of the best score."""
    package = package_of(results, solution)
    if not package or solution.verdict is not Verdict.AC:
        return False
    counting = (c for c in solution.cases if not is_in(c.name, "sample"))
    return is_partial(package, solution) or any(c.verdict is not Verdict.AC for c in counting)


def is_solved(results: Results, solution: SolutionResult) -> bool:
    return solution.verdict is Verdict.AC and not is_partly_accepted(results, solution)


def faults(solution: SolutionResult) -> list[str]:
    """The errors in scoring its groups, which make it JE although no case is."""
    return list(dict.fromkeys(group.message for group in solution.groups if group.message))


def slowest(cases: Iterable[CaseResult]) -> float | None:
    """The CPU seconds of the slowest game that was won. The time of a lost one says little."""
    won = (game for case in cases for game in case.games if game.verdict is Verdict.AC)
    return max((game.cpu_seconds for game in won), default=None)


def merit(
    package: PackageRecord, solution: SolutionResult, slowest_win: float | None
) -> tuple[float, ...]:
    """A sort key, the best first. Solutions that earned nothing tie for the last place."""
    score, lowest = solution.score or 0, package.objective == "min"
    if solution.verdict is not Verdict.AC and (lowest or score <= 0):
        return math.inf, 0
    return (score if lowest else -score), slowest_win or 0


def passed(cases: Sequence[CaseResult]) -> int:
    return sum(case.verdict is Verdict.AC for case in cases)


def has_skipped(solution: SolutionResult) -> bool:
    """Whether a case was skipped for a reason that needs explaining, which a CE does not."""
    skipped = any(case.verdict is Verdict.SKIP for case in solution.cases)
    return skipped and solution.verdict is not Verdict.CE


def time_limit(package: PackageRecord, quote: Callable[[str], str] = str) -> str:
    if package.time_limit is None:
        return "no time limit is stated; it is inferred from the submissions when they are judged"
    return f"time limit {figure(package.time_limit)} s, {quote(package.time_limit_source)}"


def notes(results: Results, quote: Callable[[str], str] = str) -> list[str]:
    """The terms under which the run was played. `quote` is applied to users' text."""
    # For a class, results do not record whether --limit or the assignment replaced a limit.
    is_class = results.command == "grade" or any(each.student for each in results.solutions)
    source = "in place of the suite's own" if is_class else "from --limit"
    said = []
    for suite in results.suites:
        path, package = quote(suite.path), suite.package
        terms = [time_limit(package, quote)] if package else []
        terms += (
            f"{quote(key)} {figure(value)}, {source}"
            for key, value in suite.replaced_limits.items()
            if not (package and key == "cpu_seconds")
        )
        if package and package.pypy:
            terms.append("Python under PyPy")
        if package and package.cases_left_out:
            unscored = ", so the package's scoring does not apply" if package.scoring else ""
            terms.append(f"{count(package.cases_left_out, 'case')} not chosen{unscored}")
        elif package and package.scoring and package.objective == "min":
            terms.append("a lower score is better")
        if terms:
            said.append(f"{path}: {'; '.join(terms)}")
        if package:
            said += (f"warning: {quote(text)}" for text in package.warnings)
    if results.command == "check":
        return [*said, *sentences(results.left_out, quote)]
    left_out = (f"{quote(f.path)} is left out: {quote(f.reason)}" for f in results.left_out)
    return [*said, *left_out]


def validator_score(case: CaseResult) -> str:
    """The case's lowest score, as the validator wrote it. Empty if it wrote none."""
    game = lowest_game(case)
    if game.score_multiplier is not None:
        return f"score multiplier {figure(game.score_multiplier)}"
    return "" if game.score is None else f"score {figure(game.score)}"


def lowest_game(case: CaseResult) -> Game:
    """The game to which the validator gave the lowest score."""

    def written(game: Game) -> tuple[bool, float]:
        value = game.score_multiplier if game.score is None else game.score
        return value is None, value or 0

    return min(case.games, key=written)
