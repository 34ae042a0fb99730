"""Find the solutions among the files and folders that a user names."""

import contextlib
import dataclasses
import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from judge.core import shipped
from judge.core.errors import InputError
from judge.core.results import LeftOut
from judge.core.signature import Signature
from judge.languages.base import Solution
from judge.packages.naming import is_package_suite
from judge.problems.base import Problem
from judge.problems.entry_points import may_have_entries
from judge.problems.registry import ENTRY_POINT_GROUP, all_problems, get_problem
from judge.running.arguments import several
from judge.running.inputs import Suites, is_for, loaded, private_files
from judge.solutions.catalogue import BARE_NAME
from judge.solutions.loading import read_solution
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

    For a package every program is taken. `on_left_out` is called for the other files.
    Of several entry points, each is a solution of its own.
    """
    solutions: dict[tuple[str, str], Solution] = {}
    entries: Sequence[str | None] = [entry] if isinstance(entry, str) else entry or [None]
    suites = loaded(suites)
    for path in map(Path, several(paths)):
        for wanted in entries:
            for solution in _find(path, problem, wanted, program, suites, on_left_out):
                if len(entries) > 1 and solution.entry_given:
                    solution = dataclasses.replace(solution, variant=str(solution.entry))
                solutions.setdefault((os.path.abspath(solution.path), solution.variant), solution)
    return list(solutions.values())


def only_problem_of(paths: Iterable[str | Path]) -> str | None:
    """The problem of the solutions at these paths, if they are all for the same one."""
    problems = {solution.problem for solution in find_solutions(paths)} - {None}
    return problems.pop() if len(problems) == 1 else None


def load_solution(
    path: str | Path,
    *,
    problem: str | None = None,
    entry: str | None = None,
    program: bool = False,
    suites: Suites = (),
) -> Solution:
    """Read a solution and the siblings that it imports. None of it is run.

    Give the `suites` that it will meet: they settle its problem, and are never taken for its files.
    """
    suites = loaded(suites)
    if meant := _suites_with_a_package(suites, problem):
        from judge.running.programs import load_program, package_for

        package = package_for(Path(path), meant, entry)
        return load_program(Path(path), package, private_files(suites))
    file = locate(path)
    names = [problem] if problem else [suite.problem.name for suite in suites]
    private = private_files(suites)

    def read(signatures: dict[str, Signature]) -> Solution:
        solution = read_solution(file, signatures, entry=entry, program=program, private=private)
        return dataclasses.replace(solution, path=str(Path(path)))

    if names:
        return read({name: get_problem(name).signature for name in names})
    solution = read({known.name: known.signature for known in all_problems(installed=False)})
    if not solution.problem:
        return read({known.name: known.signature for known in all_problems()})
    if solution.entry and solution.entry.name != BARE_NAME and may_have_entries(ENTRY_POINT_GROUP):
        with contextlib.suppress(InputError):  # A broken plug-in must not stop other problems.
            return read({known.name: known.signature for known in all_problems()})
    return solution


def _suites_with_a_package(suites: Sequence[Suite], problem: str | None) -> list[Suite]:
    """The suites that a solution may be for, if a package is among them."""
    meant = [suite for suite in suites if not problem or is_for(suite, problem)]
    return meant if any(is_package_suite(suite) for suite in meant) else []


def locate(given: str | Path) -> Path:
    """A path, or else one under the shipped `solutions/`, which an installed copy has too."""
    path = Path(given)
    if path.exists():
        return path
    reference = shipped.SOLUTIONS.parent / path
    if path.parts[:1] == (shipped.SOLUTIONS.name,) and path.parts[1:] and reference.exists():
        return reference
    raise InputError(f"{path}: no such file or folder")


def _find(
    path: Path,
    problem: str | None,
    entry: str | None,
    program: bool,
    suites: Sequence[Suite],
    on_left_out: Callable[[LeftOut], object],
) -> list[Solution]:
    if meant := _suites_with_a_package(suites, problem):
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
            all_problems()  # This raises if a plug-in is broken, which may be the cause.
        reasons = "".join(f"\n{each.path}: {each.reason}" for each in left_out[:MOST_REASONS])
        raise InputError(f"{path}: no solution found; no file in it has an entry point{reasons}")
    for each in left_out:
        on_left_out(each)
    return [load(file, entry=taken[file]) for file in sorted(taken, key=str)]


def _known_problems() -> list[Problem[Any]]:
    with contextlib.suppress(InputError):  # A broken plug-in must not stop other problems.
        return all_problems()
    return all_problems(installed=False)
