"""What `judge compare` and `api.compare` do with solutions that have yet to be played."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from judge.api import loading
from judge.api.loading import Loaded, Selection, Tell
from judge.core.errors import ArgumentError
from judge.core.results import Results
from judge.grading.outputs.standings import owners
from judge.problems.registry import get_problem
from judge.running import comparing
from judge.running.arguments import Settings, checked, several
from judge.running.fresh import Fresh
from judge.running.inputs import check_limits
from judge.running.session import Display, Interrupted, Judge, no_display
from judge.suites.limits import read_limits
from judge.suites.model import Suite

USUAL_REPEAT = f"{comparing.SEEDS} for a randomised solution, 1 for any other"


@checked
def compare(
    paths: str | Path | Iterable[str | Path],
    *suites: str | Path | Suite,
    problem: str | None = None,
    entry: str | Sequence[str] | None = None,
    program: bool = False,
    params: Mapping[str, object] | None = None,
    limits: Mapping[str, float | str] | None = None,
    data: str | Iterable[str] = (),
    fresh: int | None = None,
    kind: str | None = None,
    **settings: Any,
) -> Results:
    """As `judge compare`. Other keywords are `Settings`. Ctrl-C raises `Interrupted`."""
    if fresh is None and kind:
        raise ArgumentError("compare(): 'kind' says which cases 'fresh' makes; give 'fresh' too")
    if fresh is not None and suites:
        raise ArgumentError("compare(): 'fresh' makes its own cases; leave out the suites")
    selection = Selection(
        paths=list(map(Path, several(paths))),
        suites=suites,
        problem=problem,
        entry=entry,
        program=program,
        params=params or {},
        limits=read_limits(limits or {}),
        data=list(map(str, several(data))),
    )
    if not selection.paths:
        raise ArgumentError("compare(): 'paths' is empty")
    with loading.telling_by_warnings() as tell:
        comparison = ComparisonRun(selection, tell, fresh=fresh, kind=kind, reports={})
        for each in comparison.loaded.left_out:
            tell(f"warning: {each.name} is not compared: {each.reason}")
    with loading.telling_by_warnings() as tell:
        return comparison.play(
            Settings(**settings),
            tell,
            no_display,
            repeat_randomised="repeat" not in settings,
        )


class ComparisonRun:
    """Making one loads and checks all that it needs, and plays nothing."""

    def __init__(
        self,
        selection: Selection,
        tell: Tell,
        *,
        fresh: int | None,
        kind: str | None,
        reports: Mapping[str, str],
    ) -> None:
        self._fresh = None if fresh is None else Fresh(fresh, kind, selection.limits)
        if self._fresh:
            loading.refuse_packages(loading.packages_around(selection.paths), "compare --fresh")
        self.loaded = loading.load(selection, tell, reports=reports, needs_suites=not self._fresh)
        problems = [each.problem for each in self.loaded.solutions if each.problem]
        if self._fresh and problems:
            check_limits(selection.limits, list(map(get_problem, problems)))

    def play(
        self, settings: Settings, tell: Tell, display: Display, *, repeat_randomised: bool
    ) -> Results:
        """Ctrl-C raises `Interrupted`."""
        with Judge(settings) as judge:
            suites = loading.prepare(judge, self.loaded.suites, tell)
        try:
            results = comparing.compare(
                self.loaded.solutions,
                suites,
                settings,
                display,
                repeat_randomised=repeat_randomised,
                fresh=self._fresh,
            )
        except Interrupted as stop:
            raise Interrupted(_completed(stop.results, self.loaded)) from None
        return _completed(results, self.loaded)


def _completed(results: Results, loaded: Loaded) -> Results:
    """With the files that were left out, and the student of each solution in a grading folder."""
    paths = [solution.path for solution in loaded.solutions]
    students = dict(zip(paths, owners(loaded.solutions), strict=True))
    named = tuple(
        each if each.variant else replace(each, student=students[each.path])
        for each in results.solutions
    )
    return replace(results, solutions=named, left_out=(*loaded.left_out, *results.left_out))
