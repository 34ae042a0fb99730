"""What `judge hunt` and `api.hunt` do."""

import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from judge.api import loading
from judge.api.loading import Selection, Tell
from judge.core.errors import ArgumentError, InputError
from judge.core.results import Results
from judge.engine.schedule.scheduler import Progress
from judge.engine.scoring import score_solution
from judge.hunting.player import first_failure
from judge.hunting.search import USUAL_SECONDS, FailingCase, Hunt
from judge.languages.base import Solution
from judge.problems.recipes import Draft
from judge.running import overwriting
from judge.running.arguments import Settings, checked, several
from judge.running.inputs import check_limits, with_limits
from judge.running.session import no_progress
from judge.suites.limits import read_limits
from judge.suites.model import Suite
from judge.suites.writer import write_suite

COMMAND = ("judge", "hunt")


@checked
def hunt(
    path: str | Path,
    *suites: str | Path | Suite,
    out: str | Path,
    seconds: float = USUAL_SECONDS,
    problem: str | None = None,
    entry: str | None = None,
    program: bool = False,
    limits: Mapping[str, float | str] | None = None,
    data: str | Iterable[str] = (),
    show_hidden: bool = False,
    **settings: Any,
) -> Results | None:
    """As `judge hunt`: the results on the case that is written to `out`, or None if none is found.

    Other keywords are `Settings`.
    """
    if math.isnan(seconds) or seconds <= 0:
        raise ArgumentError(f"hunt(): 'seconds' must be above 0, not {seconds}")
    selection = Selection(
        paths=[Path(path)],
        suites=suites,
        problem=problem,
        entry=entry,
        program=program,
        limits=read_limits(limits or {}),
        data=list(map(str, several(data))),
    )
    playing = Settings(**settings)
    command = [*COMMAND, str(path), "--out", str(out), "--seed", str(playing.seed)]
    with loading.telling_by_warnings() as tell:
        search, found = hunt_and_write(
            selection, str(out), playing, seconds, tell, command=command, show_hidden=show_hidden
        )
        for doubt in search.tally.doubts(found=bool(found)):
            tell(f"warning: {doubt}")
        for gap in search.judge.sandbox.missing:
            tell(f"warning: solvers were not fully confined: {gap}")
    return results_of(search, found, str(out)) if found else None


def hunt_and_write(
    selection: Selection,
    out: str,
    settings: Settings,
    seconds: float,
    tell: Tell,
    *,
    command: Sequence[str],
    show_hidden: bool,
    progress: Progress = no_progress,
) -> tuple[Hunt, FailingCase | None]:
    """Search, and write what is found to `out`, with `command` in a comment."""
    solution, suites = _load(selection, tell)
    overwriting.check_suite(out, overwriting.files_of(suites, [solution]), COMMAND)
    private = (*settings.private, *(str(file) for suite in suites for file in suite.files))
    search = Hunt(solution, replace(settings, private=private), seconds, progress)
    check_limits(selection.limits, [search.problem])
    leads = [
        case
        for suite in suites
        for case in suite.cases
        if suite.problem.name == solution.problem and (show_hidden or not case.hidden)
    ]
    found = search.run(leads, selection.limits)
    if found:
        _write(found, Path(out), command)
    elif not search.tally.tried:
        raise InputError(f"not one case was finished in {seconds:g} s; give more --seconds")
    return search, found


def results_of(search: Hunt, found: FailingCase, out: str) -> Results:
    """As `judge run` would give them for the suite in `out`."""
    scored = score_solution(search.solution, [replace(found.result, suite=out)])
    suite = Suite(out, found.case.problem, (found.case,))
    return search.judge.results("run", [suite], [scored])


def _load(selection: Selection, tell: Tell) -> tuple[Solution, list[Suite]]:
    loading.refuse_packages(selection.suites or loading.packages_around(selection.paths), "hunt")
    solutions, suites, _ = loading.load(selection, tell, reports={}, needs_suites=False)
    if len(solutions) > 1:
        raise InputError(f"{selection.paths[0]}: holds {len(solutions)} solutions; hunt takes one")
    return solutions[0], with_limits(suites, selection.limits)


def _write(found: FailingCase, out: Path, command: Sequence[str]) -> None:
    case, game = found.case, first_failure(found.result)
    comment = f"{game.verdict}: {game.message}".partition("\n")[0]
    draft = Draft(case.name, case.fields, comment, secrets=case.picked, adversary=case.adversary)
    write_suite(out, case.problem, [draft], command=command, limits=case.limits)
