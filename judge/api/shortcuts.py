"""`api.compare`: the command as a function that takes paths and keywords, and prints nothing."""

import contextlib
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from judge.core.errors import ArgumentError
from judge.core.results import LeftOut, Results
from judge.engine.schedule.scheduler import Progress
from judge.running import comparing, variants
from judge.running.arguments import Settings, checked, several
from judge.running.data import with_data
from judge.running.finding import find_solutions
from judge.running.fresh import MOST_CASES, Fresh
from judge.running.inputs import loaded, suites_for, with_limits
from judge.running.session import Judge
from judge.suites.limits import read_limits
from judge.suites.model import Suite

with_params = checked(variants.with_params)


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
    _check_fresh(fresh, kind, bool(suites))
    if not (files := several(paths)):
        raise ArgumentError("compare(): 'paths' is empty")
    replaced, playing, left_out = read_limits(limits or {}), Settings(**settings), list[LeftOut]()
    given = loaded(suites, problem, solutions=files)
    solutions = find_solutions(
        files,
        problem=problem,
        entry=entry,
        program=program,
        suites=given,
        on_left_out=left_out.append,
    )
    if not fresh:
        given = with_limits(given or suites_for(solutions), replaced)
    solutions = with_data(solutions, data, suites=given, on_refused=warnings.warn)
    solutions = variants.with_params(solutions, params or {})
    for each in left_out:
        warnings.warn(f"{each.name} is not compared: {each.reason}", stacklevel=3)
    with Judge(playing) as judge:
        given = judge.prepare(given)
    results = comparing.compare(
        solutions,
        given,
        playing,
        no_display,
        repeat_randomised="repeat" not in settings,
        fresh=Fresh(fresh, kind, replaced) if fresh else None,
    )
    return replace(results, left_out=(*left_out, *results.left_out))


def _check_fresh(fresh: int | None, kind: str | None, has_suites: bool) -> None:
    if fresh is None and kind:
        raise ArgumentError("compare(): 'kind' says which cases 'fresh' makes; give 'fresh' too")
    if fresh is not None and has_suites:
        raise ArgumentError("compare(): 'fresh' makes its own cases; leave out the suites")
    if fresh is not None and not 1 <= fresh <= MOST_CASES:
        raise ArgumentError(f"compare(): 'fresh' must be from 1 to {MOST_CASES:,}, not {fresh}")


@contextlib.contextmanager
def no_display(games: int) -> Iterator[Progress]:
    yield lambda done: None
