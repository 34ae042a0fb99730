"""The steps that several commands share, from the user's options to solutions and suites.

Nothing here prints. A function that has something to say takes `tell`, and calls it with a
paragraph that starts with "note: " or "warning: ".
"""

import contextlib
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from judge.core.errors import InputError
from judge.core.results import LeftOut
from judge.languages.base import Solution
from judge.packages.naming import is_package, is_package_suite
from judge.problems import registry
from judge.running import inputs
from judge.running.finding import find_solutions, only_problem_of
from judge.running.session import Judge
from judge.suites.limits import read_limits
from judge.suites.loader import STANDARD_INPUT
from judge.suites.model import Suite

MOST_NOTES = 10
FRESH_PREFIX = "fresh:"

Source = str | Path | Suite
Tell = Callable[[str], object]


@dataclass(frozen=True, kw_only=True)
class Selection:
    """What to play. Each field is the option of `judge run` of the same name."""

    paths: Sequence[Path]
    suites: Sequence[Source] = ()
    problem: str | None = None
    entry: str | Sequence[str] | None = None
    params: Mapping[str, object] = field(default_factory=dict)
    program: bool = False
    cases: Sequence[str] = ()
    secret: str | None = None
    limits: Mapping[str, float] = field(default_factory=dict)
    pypy: bool = False
    data: Sequence[str] = ()


class Loaded(NamedTuple):
    solutions: list[Solution]
    suites: list[Suite]
    left_out: tuple[LeftOut, ...]


def load(
    selection: Selection, tell: Tell, *, reports: Mapping[str, str], needs_suites: bool = True
) -> Loaded:
    """Also refuses `reports` that would overwrite what was loaded. No solution is run."""
    suites = _named_suites(selection, tell)
    left_out: list[LeftOut] = []
    solutions = find_solutions(
        selection.paths,
        problem=selection.problem,
        entry=selection.entry,
        program=selection.program,
        suites=suites,
        on_left_out=left_out.append,
    )
    solutions = _with_data(solutions, selection.data, suites, tell)
    if selection.params:
        from judge.running.variants import with_params

        solutions = with_params(solutions, selection.params)
    if needs_suites:
        suites = _suites_to_play(selection, solutions, suites)
    if reports:
        from judge.running import overwriting

        overwriting.check_reports(reports, overwriting.files_of(suites, solutions))
    return Loaded(solutions, suites, tuple(dict.fromkeys(left_out)))


def load_suites(
    sources: Sequence[Source],
    tell: Tell,
    *,
    problem: str | None = None,
    paths: Sequence[Path] = (),
    cases: Sequence[str] = (),
) -> list[Suite]:
    """Whatever `--suite` may name, also `-` and the `fresh:` suite of a replay command.

    `paths` tell the problem of a pasted case, and `cases` which fresh ones to make again.
    """
    names = [source for source in sources if isinstance(source, str)]
    if STANDARD_INPUT in names and sys.stdin and sys.stdin.isatty():
        tell("Paste the case, then press Ctrl-D on a new line.")
    fresh = [name for name in names if name.startswith(FRESH_PREFIX) and not os.path.exists(name)]
    stored = [source for source in sources if source not in fresh]
    suites = inputs.load_suites(stored, problem, solutions_problem=lambda: only_problem_of(paths))
    if fresh:
        from judge.running.fresh import suite_to_replay

        suites += (suite_to_replay(name, cases) for name in dict.fromkeys(fresh))
    return suites


def load_plugins(paths: Iterable[str]) -> None:
    """As `--plugin`, for a command or for pytest."""
    registry.load_plugins(paths)


def plugin_fault(error: Exception) -> str:
    """The error with its file and line, if a plug-in raised it; else nothing."""
    return registry.blame(error)


def parse_limits(settings: Iterable[str]) -> dict[str, float]:
    """The values of `--limit`, each as KEY=VALUE."""
    limits: dict[str, float] = {}
    for setting in settings:
        key, equals, text = setting.partition("=")
        if not equals:
            raise InputError(f"--limit: {setting!r} is not KEY=VALUE, such as cpu_seconds=5")
        [(key, value)] = read_limits({key: text}).items()
        if limits.setdefault(key, value) != value:
            raise InputError(f"--limit: {key} is given as {limits[key]} and as {value}")
    return limits


def _with_data(
    solutions: list[Solution], globs: Sequence[str], suites: Sequence[Suite], tell: Tell
) -> list[Solution]:
    """As `--data`, with a note on what is left out."""
    if not globs:
        return solutions
    from judge.running import data

    refused: list[str] = []
    solutions = data.with_data(solutions, globs, suites=suites, on_refused=refused.append)
    for refusal in refused[:MOST_NOTES]:
        tell(f"note: {refusal}")
    if len(refused) > MOST_NOTES:
        tell(f"note: --data leaves out {len(refused) - MOST_NOTES:,} more")
    return solutions


def packages_around(paths: Iterable[Path]) -> list[str]:
    """The packages that these paths are, or lie in."""
    found = []
    for path in paths:
        whole = Path(os.path.abspath(path))
        for above in (whole, *whole.parents):
            # A suite file of this judge's may be called problem.yaml too.
            if is_package(above) and (above.is_file() or (above / "data" / "secret").is_dir()):
                found.append(str(above) if path.is_absolute() else os.path.relpath(above))
                break
    return list(dict.fromkeys(found))


def refuse_packages(sources: Iterable[Source], command: str) -> None:
    """For a command that makes new cases."""
    for source in sources:
        if inputs.names_package(source):
            path = source.path if isinstance(source, Suite) else source
            raise InputError(
                f"{path}: is a problem package; judge {command} makes new cases,"
                " and a package has only those in its data folder"
            )


def prepare(judge: Judge, suites: Sequence[Suite], tell: Tell) -> list[Suite]:
    """As `Judge.prepare`, which may take minutes where it has to infer a time limit."""
    for suite in suites:
        if is_package_suite(suite) and suite.time_limit is None:
            tell(
                f"note: {suite.path} states no time limit, so one is inferred from its"
                " submissions; --limit cpu_seconds=N sets one instead"
            )
    return judge.prepare(suites)


@contextlib.contextmanager
def telling_by_warnings() -> Iterator[Tell]:
    """The `tell` of a public function. Its notes become warnings when the block ends."""
    told: list[str] = []
    try:
        yield told.append
    finally:
        for paragraph in told:
            label, _, text = paragraph.partition(": ")
            if label in ("warning", "note"):  # The rest is progress, or is in the results.
                # Above this frame are contextlib, the public function, `checked` and the caller.
                warnings.warn(text, stacklevel=5)


def _named_suites(selection: Selection, tell: Tell) -> list[Suite]:
    sources = selection.suites
    if not sources and not selection.program:
        sources = packages_around(selection.paths)
    suites = load_suites(
        sources, tell, problem=selection.problem, paths=selection.paths, cases=selection.cases
    )
    _refuse_packages_of_one_name(suites)
    if not selection.pypy:
        return suites
    if not any(suite.is_package for suite in suites):
        raise InputError("--pypy is for the solutions of a problem package, and no suite is one")
    return inputs.with_pypy(suites)


def _suites_to_play(
    selection: Selection, solutions: Sequence[Solution], named: Sequence[Suite]
) -> list[Suite]:
    problems = {solution.problem for solution in solutions}
    suites = [suite for suite in named if suite.problem.name in problems or not suite.is_package]
    suites = suites or inputs.suites_for(solutions)
    if not suites:
        return []
    inputs.check_limits(selection.limits, [suite.problem for suite in suites])
    suites = inputs.with_limits(suites, selection.limits)
    if selection.cases or selection.secret is not None:
        from judge.running.selection import select

        return select(suites, cases=selection.cases, secret=selection.secret)
    return suites


def _refuse_packages_of_one_name(suites: Sequence[Suite]) -> None:
    """A solution would be judged on both, and has only one score."""
    packages: dict[str, Suite] = {}
    for each in filter(is_package_suite, suites):
        first = packages.setdefault(each.problem.name, each)
        if first is not each:
            raise InputError(f"{each.path}: has the same name as {first.path}; judge one at a time")
