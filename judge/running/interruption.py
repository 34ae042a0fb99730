"""Keep the cases that were finished when Ctrl-C came.

Only whole cases are kept: games that are played together count only once all of them are in.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from judge.core.results import CaseResult, LeftOut, SolutionResult
from judge.engine.schedule.plan import Pairing
from judge.languages.base import Solution
from judge.running.selection import select
from judge.suites.model import Suite

Finished = dict[int, CaseResult]
"""One solution's finished cases, by their position among its pairings."""
Scorer = Callable[[Solution, Sequence[Suite], Sequence[CaseResult]], SolutionResult]


def finished_by_all(
    groups: Sequence[Sequence[Pairing]], finished: Sequence[Finished]
) -> list[Finished]:
    """Without the cases that some solution has yet to finish. `groups` has each one's pairings."""
    unfinished = {
        id(pairing.case)
        for pairings, cases in zip(groups, finished, strict=True)
        for position, pairing in enumerate(pairings)
        if position not in cases
    }
    return [
        {at: case for at, case in cases.items() if id(pairings[at].case) not in unfinished}
        for pairings, cases in zip(groups, finished, strict=True)
    ]


def score_finished(
    score: Scorer,
    solutions: Sequence[Solution],
    groups: Sequence[Sequence[Pairing]],
    finished: Sequence[Finished],
) -> tuple[list[SolutionResult], list[LeftOut]]:
    """Each solution's result so far. One that has finished none of its cases is left out."""
    scored, left_out = [], []
    for solution, pairings, by_position in zip(solutions, groups, finished, strict=True):
        cases = [by_position[position] for position in sorted(by_position)]
        suites = list({id(pairing.suite): pairing.suite for pairing in pairings}.values())
        if len(cases) == len(pairings):
            scored.append(score(solution, suites, cases))
        elif cases:
            part = score(solution, _finished_part_of_packages(suites, cases), cases)
            scored.append(cut_short(part, len(pairings)))
        else:
            left_out.append(LeftOut(solution.path, "the run was interrupted", solution.variant))
    return scored, left_out


def _finished_part_of_packages(suites: Sequence[Suite], cases: Sequence[CaseResult]) -> list[Suite]:
    """A package's own scoring needs all of its cases, so a part is scored as under `--case`."""
    parts = []
    for suite in suites:
        names = [case.name for case in cases if case.suite == suite.path]
        if suite.is_package and names:
            parts += select([suite], cases=names)
    return parts


def cut_short(result: SolutionResult, total: int) -> SolutionResult:
    warning = f"interrupted after {len(result.cases):,} of {total:,} cases"
    return replace(result, warnings=(*result.warnings, warning))
