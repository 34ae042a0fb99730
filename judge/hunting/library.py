"""`api.hunt`, and the steps that `judge hunt` shares with it."""

import math
import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from judge.core.errors import ArgumentError, InputError
from judge.core.results import Results
from judge.core.text import count
from judge.engine.scoring import score_solution
from judge.hunting.player import first_failure
from judge.hunting.search import USUAL_SECONDS, Finding, Hunt, Tally
from judge.languages.base import Solution
from judge.problems.recipes import Draft
from judge.running.arguments import Settings, checked
from judge.running.data import with_data
from judge.running.finding import find_solutions
from judge.running.inputs import loaded, with_limits
from judge.suites.limits import read_limits
from judge.suites.model import Suite
from judge.suites.writer import is_made_by, write_suite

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
    if os.path.exists(out) and not (os.path.isfile(out) and is_made_by(Path(out), COMMAND)):
        raise InputError(f"{out}: exists, and hunt did not write it; choose another 'out'")
    replaced = read_limits(limits or {})
    given = with_limits(loaded(suites, problem, solutions=[path]), replaced)
    for suite in given:
        if suite.is_package:
            raise InputError(f"{suite.path}: is a problem package, for which hunt makes no cases")
        if os.path.realpath(out) in map(os.path.realpath, suite.files):
            raise InputError(f"{out}: is one of the suites to try; choose another 'out'")
    solution = only_solution(path, given, problem=problem, entry=entry, program=program)
    [solution] = with_data([solution], data, suites=given, on_refused=warnings.warn)
    search = Hunt(solution, keeping_private(given, Settings(**settings)), seconds)
    finding = find(search, given, replaced, show_hidden=show_hidden)
    cautions = doubts(search.tally, found=bool(finding))
    cautions += (f"solvers were not fully confined: {gap}" for gap in search.judge.sandbox.missing)
    for caution in cautions:
        warnings.warn(caution, stacklevel=3)
    if not finding:
        return None
    command = [*COMMAND, str(path), "--out", str(out), "--seed", str(search.judge.settings.seed)]
    write_finding(finding, Path(out), command)
    return results_of(search, finding, str(out))


def only_solution(path: str | Path, suites: Sequence[Suite], **reading: Any) -> Solution:
    solution, *others = find_solutions([path], suites=suites, **reading)
    if others:
        raise InputError(f"{path}: holds {len(others) + 1} solutions; hunt takes one")
    return solution


def keeping_private(suites: Sequence[Suite], settings: Settings) -> Settings:
    files = (str(file) for suite in suites for file in suite.files)
    return replace(settings, private=(*settings.private, *files))


def find(
    search: Hunt, suites: Sequence[Suite], limits: Mapping[str, float], *, show_hidden: bool
) -> Finding | None:
    leads = [
        case
        for suite in suites
        for case in suite.cases
        if suite.problem.name == search.solution.problem and (show_hidden or not case.hidden)
    ]
    finding = search.run(leads, limits)
    if not finding and not search.tally.tried:
        raise InputError(f"not one case was finished in {search.seconds:g} s; give more --seconds")
    return finding


def write_finding(finding: Finding, out: Path, command: Sequence[str]) -> None:
    case, game = finding.case, first_failure(finding.result)
    comment = f"{game.verdict}: {game.message}".partition("\n")[0]
    draft = Draft(case.name, case.fields, comment, secrets=case.picked, adversary=case.adversary)
    write_suite(out, case.problem, [draft], command=command, limits=case.limits)


def results_of(search: Hunt, finding: Finding, out: str) -> Results:
    """As `judge run` would give them for the suite in `out`."""
    scored = score_solution(search.solution, [replace(finding.result, suite=out)])
    suite = Suite(out, finding.case.problem, (finding.case,))
    return search.judge.results("run", [suite], [scored])


def doubts(tally: Tally, *, found: bool) -> list[str]:
    """A sentence on each thing that weakens the outcome."""
    notes = []
    if found and tally.cut_short:
        notes.append("Time ran out while shrinking it; more --seconds may give a smaller one.")
    if found and tally.erratic:
        notes.append("The solution plays differently under one seed, so it may pass by luck.")
    if not found and tally.unfair:
        notes.append(f"Set aside {count(tally.unfair, 'lost case')} that could not be proved fair.")
    if not found and tally.unsteady:
        notes.append(f"Set aside {count(tally.unsteady, 'failure')} that did not come again.")
    return notes
