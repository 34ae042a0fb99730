"""An assignment's folder: read it, and keep its secrets from students."""

import contextlib
import dataclasses
import os
import shlex
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from judge.core.errors import InputError
from judge.core.text import shorten
from judge.grading.assignment.handout import HANDOUT, PLUGINS
from judge.grading.assignment.settings_file import (
    FILE_NAME,
    AssignmentSettings,
    ListedName,
    read_settings,
)
from judge.grading.downloads.archives import open_download
from judge.grading.rules.policy import GradingPolicy
from judge.packages.naming import is_package
from judge.packages.stores import MARKER_FILES
from judge.problems.base import par_of
from judge.problems.registry import load_plugins
from judge.running.inputs import load_suite, replace_limits
from judge.suites.loader import built_in_suites
from judge.suites.model import Suite

NEEDS_BUDGET = "'efficiency' needs a budget of calls, and no case has one"
_USUAL_SUITES = (f"{HANDOUT}/public*.yaml", "hidden*.yaml")
_USUAL_PLUGINS = (f"{PLUGINS}/*.py", f"{HANDOUT}/{PLUGINS}/*.py")


@dataclasses.dataclass(frozen=True)
class Assignment:
    """An assignment's folder. Its `assignment.yaml` is read once, when it is first needed.

    Suites and plug-ins that the file does not list are found by their usual names. An assignment
    that an earlier release made has no such file at all.
    """

    folder: Path

    @property
    def file(self) -> Path:
        usual = self.folder / FILE_NAME
        return next((path for path in (usual, usual.with_suffix(".yml")) if path.exists()), usual)

    @property
    def is_made(self) -> bool:
        return self.file.exists() or bool(self.usual_suites)

    @property
    def usual_suites(self) -> list[Path]:
        return self._matching(_USUAL_SUITES)

    @property
    def plugins(self) -> list[Path]:
        listed = self.settings().plugins
        return self._matching(_USUAL_PLUGINS) if listed is None else self._find(listed)

    @property
    def suites(self) -> list[Path]:
        listed = self.settings().suites
        return self.usual_suites if listed is None else self._find(listed)

    def settings(self) -> AssignmentSettings:
        return self._settings

    @cached_property
    def _settings(self) -> AssignmentSettings:
        return read_settings(self.file) if self.file.exists() else AssignmentSettings()

    def policy(self) -> GradingPolicy:
        return self.settings().policy

    def load(self) -> list[Suite]:
        """Load its plug-ins, and return its suites with its scoring and limits applied."""
        if self.folder.is_file():
            raise InputError(f"{self.folder}: is a file; name the assignment's folder")
        if not self.folder.exists():
            raise InputError(f"{self.folder}: there is no such folder; judge init makes one")
        if not self.is_made:
            raise InputError(f"{self.folder}: has no {FILE_NAME}; judge init makes an assignment")
        load_plugins(self.plugins)
        if not (paths := self.suites):
            raise InputError(f"{self.file}: has no 'suites', such as 'suites: [hidden.yaml]'")
        settings = self.settings()
        source = f"from {self.file.name}"
        suites = [replace_limits(load_suite(path), settings.limits, source) for path in paths]
        return self._with_scoring(suites, settings.scoring)

    def _matching(self, patterns: Sequence[str]) -> list[Path]:
        return [path for pattern in patterns for path in sorted(self.folder.glob(pattern))]

    def _find(self, listed: Sequence[ListedName]) -> list[Path]:
        paths: dict[str, Path] = {}
        for name, place in listed:
            path = self.folder / name
            if not (name and os.path.exists(path)):
                if name not in built_in_suites():
                    raise InputError(f"{place}: there is no '{shorten(name)}' in {self.folder}")
                path = Path(name)
            if (real := os.path.realpath(path)) in paths:
                raise InputError(f"{place}: '{shorten(name)}' is listed twice")
            paths[real] = path
        return list(paths.values())

    def _with_scoring(self, suites: list[Suite], rule: Mapping[str, Any]) -> list[Suite]:
        scored = [suite if suite.is_package else _scored(suite, rule) for suite in suites]
        cases = [case for suite in scored if not suite.is_package for case in suite.cases]
        if rule and not cases:
            raise InputError(f"{self.file}: 'scoring' does not apply to a problem package")
        if rule.get("efficiency") and not any(case.scoring.efficiency for case in cases):
            raise InputError(f"{self.file}: {NEEDS_BUDGET}")
        if rule.get("target", "par") != "par" and not any(c.scoring.efficiency for c in cases):
            raise InputError(f"{self.file}: a 'target' does nothing without 'efficiency'")
        return scored


def _scored(suite: Suite, rule: Mapping[str, Any]) -> Suite:
    """The suite under the assignment's scoring. A case with no budget gets no efficiency part."""
    cases = []
    for case in suite.cases:
        scoring = replace(case.scoring, **rule)
        if case.limits.guesses is None:
            scoring = replace(scoring, efficiency=0)
        cases.append(dataclasses.replace(case, scoring=scoring))
    return dataclasses.replace(suite, cases=tuple(cases))


def idle_efficiency(suites: Iterable[Suite]) -> list[str]:
    """Warnings of efficiency that is measured against a par which the problem does not give.

    The budget then stands in for par, and every game that is won is within the budget.
    """
    # Par can take seconds to find, so one case stands for its problem.
    by_par = {
        case.problem.name: case
        for suite in suites
        for case in suite.cases
        if case.scoring.efficiency and case.scoring.target == "par"
    }
    return [
        f"{name} gives no par, so any win earns all the points for efficiency; give the scoring a"
        " 'target', the mean number of calls that earns them"
        for name, case in by_par.items()
        if par_of(case.problem, case.fields, case.limits.guesses) is None
    ]


def keep_from_students(output: Path, suites: Iterable[Suite]) -> None:
    """Refuse to write something that reveals the hidden cases into a handout."""
    folders = {suite.files[0].resolve().parent for suite in suites}
    for handout in (folder for folder in folders if folder.name == HANDOUT):
        if output.resolve().is_relative_to(handout):
            raise InputError(f"{output}: lies in {HANDOUT}/, which students get; put it elsewhere")


def refuse_packages(folder: Path, problems: Iterable[str]) -> None:
    """Refuse a problem package, for `judge init`.

    A handout made from one would give its secret data away, and an autograder could not hold it.
    """
    inside = [*folder.glob("*"), *folder.glob(f"{HANDOUT}/*")]
    for place in (folder, *map(Path, problems), *sorted(inside)):
        if place.exists() and is_package(place) and (place.is_dir() or _has_settings(place)):
            raise InputError(
                f"{place}: is a problem package, of which judge init makes neither a handout nor"
                " an autograder; give students its statement and data/sample, and grade their"
                f" files with judge grade CLASS --suite {shlex.quote(str(place))}"
            )


def _has_settings(archive: Path) -> bool:
    """Whether an archive is a package, and not an autograder or a class's download."""
    with contextlib.suppress(InputError), open_download(archive) as items:
        return any(item.name.rpartition("/")[2] in MARKER_FILES for item in items)
    return False
