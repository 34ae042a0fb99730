"""Keep the cases that were finished when Ctrl-C came.

Only whole cases are kept: games that are played together count only once all of them are in.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from judge.core.results import CaseResult, LeftOut, Results, SolutionResult
from judge.engine.schedule.plan import Pairing
from judge.engine.schedule.scheduler import Progress
from judge.languages.base import Solution
from judge.packages.naming import is_package_suite
from judge.running.selection import select
from judge.running.session import Judge, pair, pair_each
from judge.suites.model import Suite

Played = dict[tuple[int, int, int], CaseResult]
"""By `key_of` its pairing."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, after some cases were finished. `results` has those, and is marked as interrupted."""

    def __init__(self, results: Results) -> None:
        super().__init__()
        self.results = replace(results, interrupted=True)


def key_of(pairing: Pairing) -> tuple[int, int, int]:
    return id(pairing.solution), id(pairing.suite), id(pairing.case)


def run_or_keep(
    judge: Judge,
    solutions: Sequence[Solution],
    suites: Sequence[Suite],
    progress: Progress | None,
    order: Sequence[Pairing] | None = None,
    *,
    shared_only: bool = False,
) -> Results:
    """As `Judge.run` on prepared suites, but Ctrl-C raises `Interrupted` if a case was finished.

    With `shared_only`, a case is kept only if all the solutions for it have finished it.
    """
    each = pair_each(solutions, suites)
    pairings = order or [pairing for own in each for pairing in own]
    played: Played = {}
    try:
        for position, case in judge.play(pairings, progress):
            played[key_of(pairings[position])] = case
        return _results(judge, solutions, suites, played)
    except KeyboardInterrupt:
        judge.close()
        if shared_only:
            played = _shared(pairings, played)
        if not played:
            raise
        raise Interrupted(_results(judge, solutions, suites, played)) from None


def _shared(pairings: Iterable[Pairing], played: Played) -> Played:
    unfinished = {key[1:] for key in map(key_of, pairings) if key not in played}
    return {key: case for key, case in played.items() if key[1:] not in unfinished}


def _results(
    judge: Judge, solutions: Sequence[Solution], suites: Sequence[Suite], played: Played
) -> Results:
    scored, left_out = [], []
    for solution in solutions:
        keys = list(map(key_of, pair([solution], suites)))
        cases = [played[key] for key in keys if key in played]
        if len(cases) == len(keys):
            scored.append(judge.score(solution, suites, cases))
        elif cases:
            scored.append(_score_part(judge, solution, suites, cases, len(keys)))
        else:
            left_out.append(LeftOut(solution.path, "the run was interrupted", solution.variant))
    return replace(judge.results("run", suites, scored), left_out=tuple(left_out))


def _score_part(
    judge: Judge, solution: Solution, suites: Sequence[Suite], cases: list[CaseResult], total: int
) -> SolutionResult:
    """A package's own scoring needs all of its cases, so this part is scored as under `--case`."""
    packages = [
        select([suite], cases=names)[0]
        for suite in filter(is_package_suite, suites)
        if (names := [case.name for case in cases if case.suite == suite.path])
    ]
    return cut_short(judge.score(solution, packages, cases), total)


def cut_short(result: SolutionResult, total: int) -> SolutionResult:
    warning = f"interrupted after {len(result.cases):,} of {total:,} cases"
    return replace(result, warnings=(*result.warnings, warning))
