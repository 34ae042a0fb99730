"""From what a user names to the solutions and suites of a run."""

import contextlib
import dataclasses
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from judge.core import shipped
from judge.core.errors import InputError
from judge.core.signature import Signature
from judge.languages.base import Solution
from judge.packages.naming import PROBLEM_PREFIX, is_package, is_package_suite
from judge.problems.entry_points import may_have_entries
from judge.problems.registry import ENTRY_POINT_GROUP, all_problems, get_problem, plugin_files
from judge.solutions.catalogue import BARE_NAME
from judge.solutions.loading import read_solution
from judge.suites import loader
from judge.suites.limits import read_limits
from judge.suites.model import Suite
from judge.suites.pasted_problem import ProblemInDoubt

Suites = Suite | str | Path | Iterable[Suite | str | Path]
"""Each is loaded already, or is a file, a package or the name of a built-in suite."""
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
        from judge.packages.stores import MARKS

        if Path(source).name in MARKS and resembles_package(folder := Path(source).parent):
            cause = f"is only a part of a problem package; name its folder, {folder}"
            raise InputError(f"{source}: {cause}") from error
        raise


def load_suites(
    sources: Sequence[str], problem: str | None = None, *, solutions: Iterable[str | Path] = ()
) -> list[Suite]:
    """Every bad suite is reported, not only the first."""
    if problem and not any(map(is_package, sources)):
        get_problem(problem)
    suites, errors = [], []
    for source in {os.path.realpath(source): source for source in sources}.values():
        try:
            suites.append(_load_for(solutions, source, problem))
        except InputError as error:
            errors.append(str(error))
    if errors:
        raise InputError("\n".join(errors))
    if problem and suites and not any(is_for(suite, problem) for suite in suites):
        name = suites[0].problem.name.removeprefix(PROBLEM_PREFIX)
        raise InputError(f"{suites[0].path}: is for {name}, not for {problem}")
    return suites


def loaded(
    suites: Suites, problem: str | None = None, *, solutions: Iterable[str | Path] = ()
) -> list[Suite]:
    given = [suites] if isinstance(suites, Suite | str | Path) else suites
    return [s if isinstance(s, Suite) else _load_for(solutions, s, problem) for s in given]


def _load_for(solutions: Iterable[str | Path], source: str | Path, problem: str | None) -> Suite:
    """The solutions settle the problem of a pasted case that does not show it."""
    try:
        return load_suite(source, problem)
    except ProblemInDoubt:
        from judge.running.finding import find_solutions  # That module imports this one.

        problems = {solution.problem for solution in find_solutions(solutions)} - {None}
        if len(problems) != 1:
            raise
    return load_suite(source, problems.pop())


def is_for(suite: Suite, problem: str) -> bool:
    """A package's problem also goes by its short name."""
    short_name = suite.problem.short_name if is_package_suite(suite) else None
    return problem in (suite.problem.name, short_name)


def with_limits(suites: Suites, limits: Mapping[str, float | str]) -> list[Suite]:
    """As `--limit`. A problem without calls has no budget to replace."""
    replaced = read_limits(limits)
    return [_with_limits(suite, replaced) if replaced else suite for suite in loaded(suites)]


def _with_limits(suite: Suite, limits: Mapping[str, float]) -> Suite:
    has_calls = bool(suite.problem.signature.callbacks)
    limits = {key: value for key, value in limits.items() if has_calls or key != "guesses"}
    cases = (dataclasses.replace(c, limits=replace(c.limits, **limits)) for c in suite.cases)
    replaced = {**suite.replaced_limits, **limits}
    suite = dataclasses.replace(suite, cases=tuple(cases), replaced_limits=replaced)
    if is_package_suite(suite) and "cpu_seconds" in limits:
        return suite.with_time_limit(limits["cpu_seconds"], LIMIT_SOURCE)
    return suite


def with_pypy(suites: Suites) -> list[Suite]:
    """As `--pypy`. It changes only packages, and comes before their solutions are loaded."""
    return [
        dataclasses.replace(suite, submission_rules=replace(suite.submission_rules, pypy=True))
        if is_package_suite(suite)
        else suite
        for suite in loaded(suites)
    ]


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
    if meant := suites_with_a_package(suites, problem):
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


def suites_with_a_package(suites: Sequence[Suite], problem: str | None) -> list[Suite]:
    """The suites that a solution may be for, if a package is among them."""
    meant = [suite for suite in suites if not problem or is_for(suite, problem)]
    return meant if any(is_package_suite(suite) for suite in meant) else []


def private_files(suites: Iterable[Suite]) -> list[Path]:
    """What may lie beside a solution and is never its own: suites, word files and plug-ins."""
    return [*(file for suite in suites for file in suite.files), *plugin_files()]


def locate(given: str | Path) -> Path:
    """A path, or else one under the shipped `solutions/`, which an installed copy has too."""
    path = Path(given)
    if path.exists():
        return path
    reference = shipped.SOLUTIONS.parent / path
    if path.parts[:1] == (shipped.SOLUTIONS.name,) and path.parts[1:] and reference.exists():
        return reference
    raise InputError(f"{path}: no such file or folder")


def suites_for(solutions: Iterable[Solution]) -> list[Suite]:
    """The built-in `standard` suite of each problem that these solutions are for."""
    suites = {}
    for solution in solutions:
        if solution.problem is None and solution.program:
            raise InputError(f"{solution.path}: a program needs --problem or --suite")
        if solution.problem and solution.problem not in suites:
            suites[solution.problem] = load_suite(loader.standard_suite(solution.problem))
    return list(suites.values())
