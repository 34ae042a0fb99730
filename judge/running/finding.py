"""Find the solutions among the files and folders that a user names."""

import contextlib
import dataclasses
import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from judge.core.errors import InputError
from judge.core.results import LeftOut
from judge.languages.base import Solution
from judge.problems.base import Problem
from judge.problems.registry import all_problems, get_problem
from judge.running.arguments import several
from judge.running.inputs import (
    Suites,
    load_solution,
    loaded,
    locate,
    private_files,
    suites_with_a_package,
)
from judge.suites.model import Suite

MOST_REASONS = 5


def find_solutions(
    paths: str | Path | Iterable[str | Path],
    *,
    problem: str | None = None,
    entry: str | Sequence[str] | None = None,
    program: bool = False,
    suites: Suites = (),
    on_left_out: Callable[[LeftOut], object] = lambda _: None,
) -> list[Solution]:
    """Load each file, and from each folder those with an entry point, or a misspelt one.

    For a package every program is taken. `on_left_out` hears of what else a folder holds.
    Of several entry points, each is a solution of its own.
    """
    solutions: dict[tuple[str, str], Solution] = {}
    entries: Sequence[str | None] = [entry] if isinstance(entry, str) else entry or [None]
    suites = loaded(suites)
    for path in map(Path, several(paths)):
        for wanted in entries:
            for solution in _find(path, problem, wanted, program, suites, on_left_out):
                variant = str(solution.entry) if entries[1:] and solution.entry_given else ""
                named = dataclasses.replace(solution, variant=variant) if variant else solution
                solutions.setdefault((os.path.abspath(solution.path), variant), named)
    return list(solutions.values())


def _find(
    path: Path,
    problem: str | None,
    entry: str | None,
    program: bool,
    suites: Sequence[Suite],
    on_left_out: Callable[[LeftOut], object],
) -> list[Solution]:
    if meant := suites_with_a_package(suites, problem):
        from judge.running.programs import find_programs, package_for

        package = package_for(path, meant, entry)
        return list(find_programs(path, package, private_files(suites), on_left_out))
    load = partial(load_solution, problem=problem, program=program, suites=suites)
    if not locate(path).is_dir():
        return [load(path, entry=entry)]
    from judge.solutions.folders import solutions_in

    names = [problem] if problem else [suite.problem.name for suite in suites]
    problems = [get_problem(name) for name in names] or _known_problems()
    signatures = {each.name: each.signature for each in problems}
    taken, left_out = solutions_in(
        locate(path), path, signatures, names, entry, program, private_files(suites)
    )
    if not taken:
        if not names:
            all_problems()  # A broken plug-in may be the cause.
        reasons = "".join(f"\n{each.path}: {each.reason}" for each in left_out[:MOST_REASONS])
        raise InputError(f"{path}: no solution found; no file in it has an entry point{reasons}")
    for each in left_out:
        on_left_out(each)
    return [load(file, entry=taken[file]) for file in sorted(taken, key=str)]


def _known_problems() -> list[Problem[Any]]:
    with contextlib.suppress(InputError):  # A broken plug-in must not stop other problems.
        return all_problems()
    return all_problems(installed=False)
