"""What a problem package needs before a class is graded on it."""

import dataclasses
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from judge.core.errors import InputError
from judge.core.text import figure
from judge.grading.store.folder import GradingFolder
from judge.packages.model import Package
from judge.packages.naming import is_in
from judge.packages.programs import codes, submission
from judge.running.session import Judge
from judge.suites.model import Suite

SAMPLE = "sample"
_WITHOUT_GRADES = "or rank the solutions with judge compare"


def packages_in(suites: Iterable[Suite]) -> list[Package]:
    return [suite for suite in suites if isinstance(suite, Package)]


def for_grading(suites: Sequence[Suite]) -> list[Suite]:
    """The suites, with each package's secret cases hidden. Refuses one that cannot be a grade."""
    paths: dict[str, str] = {}
    for package in packages_in(suites):
        name = package.problem.short_name
        if (first := paths.setdefault(name.casefold(), package.path)) != package.path:
            raise InputError(f"{first} and {package.path} are both called {name}; rename one")
        _check_score(package)
        for code in package.submission_rules.languages or codes.LANGUAGES:
            if code in codes.LANGUAGES:  # This raises if its included runner needs processes.
                submission(package, package.path, {}, language=code)
    return [_hidden(suite) if isinstance(suite, Package) else suite for suite in suites]


def _check_score(package: Package) -> None:
    if package.scoring and package.objective == "min":
        raise InputError(
            f"{package.path}: a lower score is better in it (objective: min), so its score cannot"
            f" be a grade; have it give points that are maximised, {_WITHOUT_GRADES}"
        )
    if package.root.max_score is None:
        bound = "max_score in data/secret/test_group.yaml"
        if package.version == "legacy":
            bound = "a range, such as 'range: 0 100', in data/testdata.yaml"
        raise InputError(
            f"{package.path}: its score is unbounded, so it cannot be a grade; set {bound},"
            f" {_WITHOUT_GRADES}"
        )


def _hidden(package: Package) -> Package:
    cases = (dataclasses.replace(c, hidden=not is_in(c.name, SAMPLE)) for c in package.cases)
    return dataclasses.replace(package, cases=tuple(cases))


def refuse_package_as_class(suites: Iterable[Suite], submissions: Path) -> None:
    for package in packages_in(suites):
        if os.path.realpath(submissions) == os.path.realpath(package.path):
            raise InputError(f"{submissions}: is the package; name the class's folder or zip first")


def prepare(suite: Suite, folder: GradingFolder, judge: Judge) -> Suite:
    """A time limit is inferred once for a folder, so that the whole class meets the same one."""
    if not isinstance(suite, Package) or suite.time_limit is not None:
        return judge.prepare([suite])[0]
    key = f"{suite.sha256}-pypy" if suite.submission_rules.pypy else suite.sha256
    if key in folder.time_limits:
        seconds, source = folder.time_limits[key]
        kept = suite.with_time_limit(seconds, f"{source}, in an earlier run")
        return judge.prepare([kept])[0]
    [package] = packages_in(judge.prepare([suite]))
    assert package.time_limit is not None
    folder.keep_time_limit(key, package.time_limit, package.time_limit_source)
    return package


def remarks(package: Package, *, dry_run: bool) -> Iterator[str]:
    pypy = "; Python runs under PyPy" if package.submission_rules.pypy else ""
    if package.time_limit is None:
        yield f"{package.path}: states no time limit, so one is inferred{pypy}"
    else:
        limit = f"{figure(package.time_limit)} s"
        yield f"{package.path}: time limit {limit}, {package.time_limit_source}{pypy}"
    if dry_run:  # Otherwise the class overview has them.
        yield from (f"warning: {warning}" for warning in package.warnings)
