"""The steps that several commands share: load the inputs, and pick the exit status."""

import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from judge import api
from judge.cli import console
from judge.core.errors import InputError
from judge.core.results import LeftOut
from judge.core.text import one_line, wrap
from judge.packages.naming import PROBLEM_PREFIX, is_package, is_package_suite
from judge.problems.base import Problem
from judge.running import inputs
from judge.running.inputs import with_limits, with_pypy

SELECTION = "suites problem entry params program cases secret limits pypy data".split()
"""The keywords of `load`."""
MOST_NOTES = 10
INTERRUPTED = 130
FRESH_PREFIX = "fresh:"


class Inputs(NamedTuple):
    solutions: list[api.Solution]
    suites: list[api.Suite]
    left_out: tuple[LeftOut, ...]


def load_suites(
    sources: Sequence[str],
    problem: str | None = None,
    paths: Sequence[Path] = (),
    cases: Sequence[str] = (),
) -> list[api.Suite]:
    """`paths` tell the problem of a pasted case, and `cases` which fresh ones to make again."""
    if "-" in sources and sys.stdin.isatty():
        console.warn("Paste the case, then press Ctrl-D on a new line.")
    fresh = [s for s in sources if s.startswith(FRESH_PREFIX) and not os.path.exists(s)]
    suites = inputs.load_suites([s for s in sources if s not in fresh], problem, solutions=paths)
    if fresh:
        from judge.running.fresh import suite_to_replay

        suites += (suite_to_replay(source, cases) for source in dict.fromkeys(fresh))
    return suites


def load(
    paths: Sequence[Path],
    *,
    suites: Sequence[str],
    problem: str | None,
    entry: str | Sequence[str] | None,
    program: bool,
    cases: Sequence[str],
    secret: str | None,
    limits: Mapping[str, float],
    pypy: bool,
    data: Sequence[str] = (),
    params: Mapping[str, Sequence[str]] | None = None,
    needs_suites: bool = True,
) -> Inputs:
    loaded = load_suites(
        suites or ([] if program else packages_around(paths)), problem, paths, cases
    )
    _refuse_namesakes(loaded)
    if pypy and not any(is_package_suite(suite) for suite in loaded):
        raise InputError("--pypy is for the solutions of a problem package, and no suite is one")
    loaded = with_pypy(loaded) if pypy else loaded
    left_out: list[LeftOut] = []
    solutions = api.find_solutions(
        paths,
        problem=problem,
        entry=entry,
        program=program,
        suites=loaded,
        on_left_out=left_out.append,
    )
    solutions = with_data(solutions, data, loaded)
    if params:
        from judge.running.variants import with_params

        solutions = with_params(solutions, params)
    problems = {solution.problem for solution in solutions}
    loaded = [s for s in loaded if s.problem.name in problems or not is_package_suite(s)]
    if needs_suites and (loaded := loaded or api.suites_for(solutions)):
        check_limits(limits, [suite.problem for suite in loaded])
        loaded = api.select(with_limits(loaded, limits), cases=cases, secret=secret)
    return Inputs(solutions, loaded, tuple(dict.fromkeys(left_out)))


def with_data(
    solutions: Sequence[api.Solution], globs: Sequence[str], suites: Sequence[api.Suite]
) -> list[api.Solution]:
    """As `api.with_data`, with a note on what is left out."""
    refused: list[str] = []
    solutions = api.with_data(solutions, globs, suites=suites, on_refused=refused.append)
    for refusal in refused[:MOST_NOTES]:
        console.warn(f"note: {one_line(refusal)}")
    if refused[MOST_NOTES:]:
        console.warn(f"note: --data leaves out {len(refused) - MOST_NOTES:,} more")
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


def check_limits(limits: Mapping[str, float], problems: Sequence[Problem[Any]]) -> None:
    if "guesses" in limits and not any(problem.signature.callbacks for problem in problems):
        name = problems[0].name.removeprefix(PROBLEM_PREFIX)
        raise InputError(f"--limit: 'guesses' is a budget of calls, and {name} has none to count")


def _refuse_namesakes(suites: Sequence[api.Suite]) -> None:
    """A solution would meet both, and has only one score."""
    packages: dict[str, api.Suite] = {}
    for each in filter(is_package_suite, suites):
        if (first := packages.setdefault(each.problem.name, each)) is not each:
            raise InputError(f"{each.path}: has the same name as {first.path}; judge one at a time")


def refuse_packages(sources: Iterable[str], command: str) -> None:
    for source in filter(is_package, sources):
        raise InputError(
            f"{source}: is a problem package; judge {command} makes new cases,"
            " and a package has only those in its data folder"
        )


def prepare(judge: api.Judge, suites: Sequence[api.Suite]) -> list[api.Suite]:
    """As `Judge.prepare`, which may take minutes where it has to infer a time limit."""
    for suite in suites:
        if is_package_suite(suite) and suite.time_limit is None:
            note = (
                f"note: {one_line(suite.path)} states no time limit, so one is inferred from its"
                " submissions; --limit cpu_seconds=N sets one instead"
            )
            console.warn(wrap(note))
    return judge.prepare(suites)


def status(results: api.Results, *, fell_short: bool = False) -> int:
    if results.interrupted:
        return INTERRUPTED
    if any(solution.verdict is api.Verdict.JE for solution in results.solutions):
        return console.JUDGE_FAILED
    return console.FELL_SHORT if fell_short else 0
