"""Load the suites that a user names, and apply the options that change them."""

import dataclasses
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from judge.core.errors import InputError
from judge.languages.base import Solution
from judge.languages.registry import is_code
from judge.packages.naming import PROBLEM_PREFIX, is_package, is_package_suite
from judge.problems.base import Problem
from judge.problems.registry import get_problem, plugin_files
from judge.suites import loader
from judge.suites.limits import read_limits
from judge.suites.model import Suite
from judge.suites.pasted_problem import ProblemInDoubt

Suites = Suite | str | Path | Iterable[Suite | str | Path]
"""Each is loaded already, or is a file, a package or the name of a built-in suite."""
ProblemFinder = Callable[[], str | None]
LIMIT_SOURCE = "from --limit"


def load_suite(source: str | Path, problem: str | None = None) -> Suite:
    """Load a file, a package, or a built-in suite. `problem` stands in if a file names none."""
    if is_package(source):
        from judge.packages.loader import load_package

        return load_package(str(source))
    try:
        return loader.load_suite(source, problem)
    except InputError as error:
        from judge.packages.recognition import resembles_package
        from judge.packages.stores import MARKER_FILES

        if Path(source).name in MARKER_FILES and resembles_package(folder := Path(source).parent):
            cause = f"is only a part of a problem package; name its folder, {folder}"
            raise InputError(f"{source}: {cause}") from error
        if os.path.isfile(source) and is_code(Path(source).name):
            cause = "is source code; a suite is a YAML file or a problem package"
            raise InputError(f"{source}: {cause}") from error
        raise


def load_suites(
    sources: Suites, problem: str | None = None, *, solutions_problem: ProblemFinder | None = None
) -> list[Suite]:
    """Each suite once, for `problem` if one is given. Every bad suite is reported.

    `solutions_problem` is asked only about a pasted case that could be for several problems.
    """
    given = {_identity(source): source for source in _listed(sources)}.values()
    if problem and not any(map(names_package, given)):
        get_problem(problem)
    suites, errors = [], []
    for source in given:
        try:
            suites += loaded(source, problem, solutions_problem=solutions_problem)
        except InputError as error:
            errors.append(error)
    if len(errors) == 1:
        raise errors[0]
    if errors:
        raise InputError("\n".join(map(str, errors)))
    if problem and suites and not any(is_for(suite, problem) for suite in suites):
        name = suites[0].problem.name.removeprefix(PROBLEM_PREFIX)
        raise InputError(f"{suites[0].path}: is for {name}, not for {problem}")
    return suites


def loaded(
    suites: Suites, problem: str | None = None, *, solutions_problem: ProblemFinder | None = None
) -> list[Suite]:
    """The suites as they are given, with each file or name loaded."""
    return [
        each if isinstance(each, Suite) else _load(each, problem, solutions_problem)
        for each in _listed(suites)
    ]


def _load(
    source: str | Path, problem: str | None, solutions_problem: ProblemFinder | None
) -> Suite:
    try:
        return load_suite(source, problem)
    except ProblemInDoubt:
        problem = solutions_problem() if solutions_problem else None
        if problem is None:
            raise
    return load_suite(source, problem)


def _listed(suites: Suites) -> list[Suite | str | Path]:
    return [suites] if isinstance(suites, Suite | str | Path) else list(suites)


def _identity(source: Suite | str | Path) -> int | str:
    return id(source) if isinstance(source, Suite) else os.path.realpath(source)


def names_package(source: Suite | str | Path) -> bool:
    return source.is_package if isinstance(source, Suite) else is_package(source)


def refuse_standard_input(sources: Iterable[str], reason: str) -> None:
    """For a command that cannot take its suite from standard input."""
    if loader.STANDARD_INPUT in sources:
        raise InputError(f"--suite -: {reason}, so put the case in a file")


def is_for(suite: Suite, problem: str) -> bool:
    """A package's problem also goes by its short name."""
    short_name = suite.problem.short_name if is_package_suite(suite) else None
    return problem in (suite.problem.name, short_name)


def with_limits(suites: Suites, limits: Mapping[str, float | str]) -> list[Suite]:
    """As `--limit`. A problem without calls has no budget to replace."""
    replaced = read_limits(limits)
    return [replace_limits(suite, replaced, LIMIT_SOURCE) for suite in loaded(suites)]


def replace_limits(suite: Suite, limits: Mapping[str, float], source: str) -> Suite:
    """`source` tells the reader of a report where a package's time limit came from."""
    if not limits:
        return suite
    has_calls = bool(suite.problem.signature.callbacks)
    limits = {key: value for key, value in limits.items() if has_calls or key != "guesses"}
    cases = (dataclasses.replace(c, limits=replace(c.limits, **limits)) for c in suite.cases)
    replaced = {**suite.replaced_limits, **limits}
    suite = dataclasses.replace(suite, cases=tuple(cases), replaced_limits=replaced)
    if is_package_suite(suite) and "cpu_seconds" in limits:
        return suite.with_time_limit(limits["cpu_seconds"], source)
    return suite


def with_pypy(suites: Suites) -> list[Suite]:
    """As `--pypy`. It changes only packages, and comes before their solutions are loaded."""
    return [
        dataclasses.replace(suite, submission_rules=replace(suite.submission_rules, pypy=True))
        if is_package_suite(suite)
        else suite
        for suite in loaded(suites)
    ]


def check_limits(limits: Mapping[str, float], problems: Sequence[Problem[Any]]) -> None:
    """Refuse a limit that would change nothing for any of these problems."""
    if "guesses" in limits and problems and not any(p.signature.callbacks for p in problems):
        name = problems[0].name.removeprefix(PROBLEM_PREFIX)
        raise InputError(f"--limit: 'guesses' is a budget of calls, and {name} has none to count")


def private_files(suites: Iterable[Suite]) -> list[Path]:
    """What may lie beside a solution and is never its own: suites, word files and plug-ins."""
    return [*(file for suite in suites for file in suite.files), *plugin_files()]


def suites_for(solutions: Iterable[Solution]) -> list[Suite]:
    """The built-in `standard` suite of each problem that these solutions are for."""
    suites = {}
    for solution in solutions:
        if solution.problem is None and solution.program:
            raise InputError(f"{solution.path}: a program needs --problem or --suite")
        if solution.problem and solution.problem not in suites:
            suites[solution.problem] = load_suite(loader.standard_suite(solution.problem))
    return list(suites.values())
