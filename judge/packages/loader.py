"""Read a package from its folder or archive."""

import contextlib
import hashlib
import os
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from judge.core.errors import InputError
from judge.core.text import listing, one_line
from judge.languages.base import Solution
from judge.packages import domjudge, sources
from judge.packages.cases import read_cases
from judge.packages.contents import Contents
from judge.packages.folders import GRADING_KEYS, DataFolder, read_folders
from judge.packages.groups import Grading, Group
from judge.packages.legacy_groups import graded_groups
from judge.packages.metadata import Metadata, read_metadata
from judge.packages.misnamed import meant_folder
from judge.packages.model import CaseData, Package, PackageCase, PackageProblem
from judge.packages.modern_groups import aggregated_groups
from judge.packages.programs import package_program
from judge.packages.skipping import ends_by_group
from judge.packages.stores import MARKER_FILES

MOST_WARNINGS = 20
_NEEDED_FOLDERS = ("data", "output_validator", "output_validators", "graders", "include")
_HOMES = {"submissions.yaml": "submissions", "test_group.yaml": "data", "testdata.yaml": "data"}


def load_package(path: str | os.PathLike[str]) -> Package:
    """Raises InputError if it is unsound, or needs what this judge does not support."""
    contents = Contents(os.fspath(path))
    _check_layout(contents)
    meta = read_metadata(contents)
    ini = domjudge.read_ini(contents)
    domjudge.refuse_outside_programs(contents, ini, meta)
    time_limit = domjudge.stated_time_limit(contents, ini, meta)
    validators = sources.validators(contents, meta)
    if not validators:
        _warn_of_unused_validator(contents)
    folders = read_folders(contents, meta)
    root = _groups(contents, meta, folders)
    has_grader = any(isinstance(g.rule, Grading) and g.rule.custom for g in root.groups())
    graders = sources.grader(contents, meta) if has_grader else {}
    included = sources.included(contents, meta)
    data = read_cases(contents, meta, folders, default_validator=not validators)
    submissions = sources.submission_names(contents)
    problem = PackageProblem(contents.store.name, sources.statement(contents, meta))
    sha256 = _sha256(meta, time_limit, root, data, validators | graders | included)
    package = Package(
        path=contents.path,
        problem=problem,
        cases=_cases(problem, meta, root, data, sha256),
        files=(Path(path).absolute(),),
        sha256=sha256,
        version=meta.version,
        root=root,
        validation=replace(meta.validation, validators=_programs(contents, validators)),
        grader=_programs(contents, graders)[0] if graders else None,
        scoring=meta.scoring,
        objective=meta.objective,
        timing=meta.timing,
        submission_rules=replace(meta.submission_rules, included=included),
        read_submissions=partial(sources.read_files, contents, meta, "submissions", submissions),
        warnings=_abridged(contents.warnings),
    )
    return package.with_time_limit(*time_limit) if time_limit else package


def _check_layout(contents: Contents) -> None:
    contents.refuse_misnamed("", [*MARKER_FILES, domjudge.TIME_FILE])
    contents.refuse_misnamed("submissions", ["submissions.yaml"])
    if not any(map(contents.find, MARKER_FILES)):
        cause = f"not a problem package: it has no {MARKER_FILES[0]}"
        if inner := _inner_packages(contents):
            cause += f" at its top; use a folder in it that has one: {one_line(listing(inner))}"
        contents.refuse("", cause)
    _warn_of_strays(contents)
    for path in contents.store.escaping_paths:
        if path.split("/")[0] in _NEEDED_FOLDERS:
            contents.refuse(path, "is a path that leads out of its folder")
        contents.warn(path, "is a path that leads out of its folder, so it is passed over")
    for folder in ("static_validator", "static_validators"):
        if contents.names(folder):
            contents.refuse(folder, "static validators are not supported")


def _warn_of_strays(contents: Contents) -> None:
    for name in contents.names(""):
        if home := _HOMES.get(name):
            contents.warn(name, f"is not read here; move it into {home}/")
        elif (meant := meant_folder(name, _NEEDED_FOLDERS)) and contents.is_folder(name):
            contents.warn(name, f"is not read under this name; rename it to {meant}")


def _warn_of_unused_validator(contents: Contents) -> None:
    for name in contents.names(""):
        if Path(name).stem.lower() in ("validator", "validators", "checker", "interactor"):
            contents.warn(name, "is not used under this name, so the default validator judges")


def _inner_packages(contents: Contents) -> list[str]:
    """The packages one or two folders down, as in a contest or a folder that was zipped twice."""
    found = []
    with contextlib.suppress(InputError):  # This is only for a hint, so any folder may be missed.
        for top in filter(contents.is_folder, contents.names("")):
            for folder in (top, *(f"{top}/{name}" for name in contents.names(top))):
                if any(contents.find(f"{folder}/{mark}") for mark in MARKER_FILES):
                    found.append(folder)
    return found


def _groups(contents: Contents, meta: Metadata, root: DataFolder) -> Group:
    """Packages in the drafts of the newer versions often kept the legacy format's grading."""
    is_graded = any(folder.nodes.keys() & GRADING_KEYS for folder in root.all_folders())
    read = graded_groups if meta.version == "legacy" or is_graded else aggregated_groups
    return read(contents, meta, root)


def _programs(contents: Contents, programs: sources.Programs) -> tuple[Solution, ...]:
    return tuple(package_program(contents.shown(name), files) for name, files in programs.items())


def _cases(
    problem: PackageProblem, meta: Metadata, root: Group, data: dict[str, CaseData], sha256: str
) -> tuple[PackageCase, ...]:
    ends = ends_by_group(root)
    groups = {
        member: group
        for group in root.groups()
        for member in group.members
        if isinstance(member, str)
    }
    return tuple(
        PackageCase(
            name=name,
            problem=problem,
            fields=data[name],
            limits=meta.limits,
            points=_points(groups[name]) if meta.scoring else 1,
            ends=ends[groups[name].name],
            package_sha256=sha256,
        )
        for name in root.case_names()
    )


def _points(group: Group) -> float:
    rule = group.rule
    if isinstance(rule, Grading):
        return max(0, rule.accept_score)
    return group.case_maximum or 0


def _sha256(
    meta: Metadata,
    time_limit: tuple[float, str] | None,
    root: Group,
    data: dict[str, CaseData],
    programs: sources.Programs,
) -> str:
    """Stored results are matched by this. It hashes reprs, so the names of classes count too."""
    code = [
        (folder, name, hashlib.sha256(content).hexdigest())
        for folder, files in programs.items()
        for name, content in files.items()
    ]
    facts = (
        (meta.version, meta.scoring, meta.objective, meta.validation, meta.submission_rules),
        (meta.limits, time_limit[0] if time_limit else meta.timing),
        (root, [data[name].sha256 for name in root.case_names()], code),
    )
    return hashlib.sha256(ascii(facts).encode()).hexdigest()


def _abridged(warnings: list[str]) -> tuple[str, ...]:
    distinct = tuple(dict.fromkeys(warnings))
    more = len(distinct) - MOST_WARNINGS
    return (*distinct[:MOST_WARNINGS], f"and {more:,} more warnings") if more > 1 else distinct
