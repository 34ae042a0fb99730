"""Explain a score that a package's validator lowered without rejecting the output."""

from msgspec.structs import replace

from judge.core.results import CaseResult, Results, SolutionResult
from judge.core.text import figure
from judge.core.verdicts import Verdict
from judge.packages.naming import is_in
from judge.reports import failures, packages


def explain(results: Results, solution: SolutionResult, *, staff: bool = False) -> list[str]:
    """One paragraph, or none. A hidden case contributes nothing."""
    found = _case_to_show(results, solution)
    if found is None:
        return []
    case, headline = found
    game, replay = packages.lowest_game(case), ""
    if len(solution.cases) > 1:
        replay = failures.replay_command(results, solution, case, game)
    game = replace(game, message=f"{headline}\n{game.message}".rstrip())
    return [failures.explain(failures.Failure(case, game, games=1), replay, staff=staff)]


def _case_to_show(results: Results, solution: SolutionResult) -> tuple[CaseResult, str] | None:
    """The case that best shows where points were lost, with a headline for it."""
    package = packages.package_of(results, solution)
    accepted = (c for c in solution.cases if c.verdict is Verdict.AC and not c.hidden)
    scored = [case for case in accepted if packages.validator_score(case)]
    if not package or not scored:
        return None
    if package.cases_left_out:
        return scored[0], f"the validator gave the {packages.validator_score(scored[0])}"
    if packages.is_solved(results, solution) or package.objective == "min":
        return None
    scored = [case for case in scored if not is_in(case.name, "sample")] or scored
    for case in scored:
        if (case.score or 0) < case.points:
            return case, f"it scored {figure(case.score or 0)} of {figure(case.points)}"
    # Legacy grading gives only a group a maximum, and none to its cases.
    partial = {group.name for group in solution.groups if packages.is_partial(package, group)}
    short = [case for case in scored if case.name.rpartition("/")[0] in partial]
    if lowest := min(short, key=lambda case: case.score or 0, default=None):
        return (
            lowest,
            f"it scored {figure(lowest.score or 0)}, the least in a group that fell short",
        )
    return None
