"""A package's example submissions, each with what it must do."""

import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from judge.core.errors import InputError
from judge.core.text import shorten
from judge.languages.base import Files, Solution
from judge.languages.registry import language_of
from judge.packages import submissions_yaml
from judge.packages.expectations import (
    AC,
    FOLDER_NAMES,
    FORMAT_VERDICTS,
    PARTIALLY_ACCEPTED,
    STANDARD_FOLDERS,
    Expectation,
    Requirement,
    folder_requirement,
    tagged_verdicts,
)
from judge.packages.misnamed import meant_folder
from judge.packages.model import Package
from judge.packages.programs import Unsupported, submission
from judge.packages.programs.codes import code_of
from judge.packages.submissions_yaml import PatternRules


class ExampleSubmission(NamedTuple):
    name: str
    """Its path under `submissions/`."""
    path: str
    expectation: Expectation
    solution: Solution | None
    """None if it is left out."""
    reason: str = ""
    """Why it is left out."""


class SubmissionList(NamedTuple):
    submissions: list[ExampleSubmission]
    warnings: list[str]


def submission_loaders(package: Package) -> dict[str, Callable[[str], Solution]]:
    """A function to load each submission, by its name. It takes the path that reports show."""
    programs, sections = _read(package)
    return {
        name: partial(_solution, package, name, own, sections) for name, own in programs.items()
    }


def list_submissions(
    package: Package, on_mistake: Callable[[str, InputError], object] | None = None
) -> SubmissionList:
    """With `on_mistake`, a submission whose expectations are unsound is passed over."""
    programs, sections = _read(package)
    warnings = [
        f"{section.requirements[0].source}: '{shorten(section.folder)}' matches no submission"
        for section in sections
        if not any(map(section.submissions.covers, programs))
        and not folder_requirement(section.folder, legacy=False)
    ]
    submissions = []
    ineffective: dict[str, str] = {}
    for name, files in programs.items():
        own = [section for section in sections if section.submissions.covers(name)]
        try:
            submissions.append(_submission(package, name, files, own))
        except InputError as error:
            if not on_mistake:
                raise
            on_mistake(name, error)
        else:
            for place, warning in _ineffective_exemptions(package, submissions[-1], own):
                ineffective.setdefault(place, warning)
    return SubmissionList(
        submissions, [*warnings, *(f"{at}: {ineffective[at]}" for at in sorted(ineffective))]
    )


def reason_of(error: InputError, path: str) -> str:
    """Its message, to follow a sentence that has named the path."""
    return re.sub("^is ", "it is ", str(error).removeprefix(f"{path}: "))


def _read(package: Package) -> tuple[dict[str, dict[str, bytes]], list[PatternRules]]:
    files = dict(package.read_submissions())
    content = files.pop(submissions_yaml.NAME, b"")
    path = _path(package, submissions_yaml.NAME)
    return _programs(files), submissions_yaml.read_sections(package, path, content)


def _path(package: Package, name: str) -> str:
    return os.path.normpath(os.path.join(package.path, "submissions", name))


def _programs(files: Files) -> dict[str, dict[str, bytes]]:
    """Each file or folder in a folder such as `accepted` is a program, as is a loose source."""
    programs: dict[str, dict[str, bytes]] = {}
    for path in sorted(files):
        names = path.split("/", 2)
        if len(names) > 1 or language_of(path) or code_of(path):
            programs.setdefault("/".join(names[:2]), {})[names[-1]] = files[path]
    return programs


def _submission(
    package: Package, name: str, files: Files, sections: list[PatternRules]
) -> ExampleSubmission:
    path, folder = _path(package, name), name.rpartition("/")[0]
    if not (folder or tagged_verdicts(path, files)):
        return ExampleSubmission(
            name, path, Expectation(), None, "it lies in no folder of submissions/"
        )
    expectation = _expectation(package, path, folder, files, sections)
    if expectation == Expectation():
        reason = f"nothing says what is expected of the folder {folder}"
        if meant := meant_folder(folder, FOLDER_NAMES):
            reason += f"; rename it to {meant}"
        return ExampleSubmission(name, path, expectation, None, reason)
    _refuse_contradiction(package, name, expectation.requirements)
    try:
        solution = _solution(package, name, files, sections, path)
    except Unsupported as error:
        return ExampleSubmission(name, path, expectation, None, reason_of(error, path))
    return ExampleSubmission(name, path, expectation, solution)


def _solution(
    package: Package, name: str, files: Files, sections: list[PatternRules], path: str
) -> Solution:
    own = [section for section in sections if section.submissions.covers(name)]
    language = _agreed(name, "language", {s.language: s for s in own})
    entry_point = _agreed(name, "entrypoint", {s.entry_point: s for s in own})
    return submission(package, path, files, language=language, entry_point=entry_point)


def _expectation(
    package: Package, path: str, folder: str, files: Files, sections: list[PatternRules]
) -> Expectation:
    legacy = package.version == "legacy"
    stated = tuple(requirement for section in sections for requirement in section.requirements)
    if folder not in STANDARD_FOLDERS and (overall := tagged_verdicts(path, files)):
        return Expectation(stated, overall=overall)
    asked = any(requirement.asks_anything for requirement in stated)
    if folder == PARTIALLY_ACCEPTED:
        # Later versions have no such folder, but packages keep it.
        return Expectation(stated, overall=(AC,) if legacy else (), partial=legacy or not asked)
    if default := folder_requirement(folder, legacy=legacy):
        replaced = any(section.folder == folder for section in sections)
        sufficient = STANDARD_FOLDERS.get(folder) if legacy and not asked else None
        return Expectation(stated if replaced else (default, *stated), sufficient=sufficient)
    return Expectation(stated if asked else ())


def _ineffective_exemptions(
    package: Package, submission: ExampleSubmission, sections: list[PatternRules]
) -> Iterator[tuple[str, str]]:
    """The place and a warning for each `use_for_time_limit: false` that another rule defeats."""
    folder = submission.name.partition("/")[0]
    stated: list[Requirement] = []
    for section in sections:
        on_all_cases, *on_some_cases = section.requirements
        if section.folder != folder:  # An exemption of the whole folder is no mistake.
            stated.append(on_all_cases)
        stated += on_some_cases
    for exemption in (each for each in stated if not each.for_time_limit):
        cases = [case.name for case in package.cases if exemption.covers(case.name)]
        for rule in submission.expectation.requirements:
            if rule.bound and any(map(rule.covers, cases)):
                is_default = rule == folder_requirement(folder, legacy=package.version == "legacy")
                place = f"under '{folder}:'" if is_default else "there"
                warning = (
                    f"'use_for_time_limit: false' does not exempt {submission.name}, since"
                    f" {rule.source} still has it bound the time limit; write it {place} too,"
                    f" and 'use_for_time_limit: {rule.bound}' for what is still to be timed"
                )
                yield exemption.source, warning


def _agreed(name: str, key: str, values: dict[str, PatternRules]) -> str:
    """The one value that the patterns give a key, or "". Raises InputError if they differ."""
    given = [(value, section) for value, section in values.items() if value]
    if len(given) > 1:
        (first, earlier), (second, later) = given[:2]
        raise InputError(
            f"{later.place}: the {key} of {name} is '{shorten(second)}' here,"
            f" and '{shorten(first)}' under '{shorten(earlier.submissions.text)}'"
        )
    return given[0][0] if given else ""


def _refuse_contradiction(
    package: Package, name: str, requirements: tuple[Requirement, ...]
) -> None:
    if set(FORMAT_VERDICTS).intersection(*(requirement.permitted for requirement in requirements)):
        return
    for case in package.cases:
        permitted = set(FORMAT_VERDICTS)
        sources: list[str] = []
        for requirement in requirements:
            if permitted - set(requirement.permitted) and requirement.covers(case.name):
                permitted &= set(requirement.permitted)
                if not permitted:
                    raise InputError(
                        f"{_path(package, requirement.source)}: together with"
                        f" {' and '.join(sources)}, this permits {name} no verdict on {case.name}"
                    )
                sources.append(requirement.source)
