"""What `judge run` and `api.run` do."""

import dataclasses
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from judge.api import loading
from judge.api.loading import Loaded, Selection, Tell
from judge.core.conversation import short_digest
from judge.core.observation import Observation
from judge.core.results import Results, SolutionResult
from judge.core.verdicts import Verdict
from judge.running.arguments import Settings, checked, several
from judge.running.session import Display, Interrupted, Judge, count_games, pair
from judge.suites.model import Suite


@checked
def run(
    path: str | Path | Iterable[str | Path],
    *suites: str | Path | Suite,
    data: str | Iterable[str] = (),
    **settings: Any,
) -> Results:
    """Judge files or folders, by default on the `standard` suite. Keywords are `Settings`."""
    selection = Selection(
        paths=list(map(Path, several(path))), suites=suites, data=list(map(str, several(data)))
    )
    with loading.telling_by_warnings() as tell:
        loaded = loading.load(selection, tell, reports={})
    with Judge(Settings(**settings)) as judge:
        return _with_left_out(judge.run(loaded.solutions, loaded.suites), loaded)


def run_and_explain(
    loaded: Loaded, settings: Settings, tell: Tell, display: Display, *, verbose: bool
) -> tuple[Results, list[Suite]]:
    """The results, with a repair for each solution that crashed, and the suites as prepared.

    After Ctrl-C, the results go as far as the games did.
    """
    observation = Observation("verbose") if verbose else None
    watched = [dataclasses.replace(each, observation=observation) for each in loaded.solutions]
    with Judge(settings) as judge:
        suites = loading.prepare(judge, loaded.suites, tell)
        try:
            with display(count_games(pair(watched, suites), settings)) as advance:
                results = judge.run_keeping_finished(watched, suites, advance)
        except Interrupted as stop:
            return _with_left_out(stop.results, loaded), suites
        if any(map(_crashed, results.solutions)):
            try:
                from judge.running.repairing import with_repairs

                results = with_repairs(judge, results, loaded.solutions, suites)
            except KeyboardInterrupt:
                results = replace(results, interrupted=True)
    return _with_left_out(results, loaded), suites


def with_hidden_seed(loaded: Loaded, hidden_seed: bool) -> Loaded:
    """Decide for every case, hidden or not, whether it seeds a solution as a hidden one does."""
    suites = []
    for suite in loaded.suites:
        cases = (dataclasses.replace(case, hidden_seed=hidden_seed) for case in suite.cases)
        suites.append(dataclasses.replace(suite, cases=tuple(cases)))
    return loaded._replace(suites=suites)


def has_diverged(results: Results, first_digest: str) -> bool:
    """Whether a replay is known to differ from the game that had this digest."""
    cases = [case for solution in results.solutions for case in solution.cases]
    if any(game.calls_left_out for case in cases for game in case.games):
        return False  # The digest may cover calls that a long game's transcript no longer keeps.
    digests = (short_digest(game, case.limits.guesses) for case in cases for game in case.games)
    return first_digest not in digests


def _with_left_out(results: Results, loaded: Loaded) -> Results:
    return replace(results, left_out=(*loaded.left_out, *results.left_out))


def _crashed(solution: SolutionResult) -> bool:
    games = (game.verdict for case in solution.cases for game in case.games)
    return not {Verdict.CE, Verdict.RTE}.isdisjoint([solution.verdict, *games])
