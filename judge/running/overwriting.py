"""The guard that keeps a command from writing over a file that the user needs.

A command calls it before it plays anything. A link counts as the file that it leads to.
"""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from judge.core.errors import InputError
from judge.languages.base import Solution
from judge.languages.registry import language_of
from judge.packages.naming import is_package
from judge.running.inputs import private_files
from judge.suites.model import Suite

STANDARD_OUTPUT = "-"
_PACKAGE_PARTS = """
    data graders include output_validator output_validators submissions .timelimit
    domjudge-problem.ini
""".split()


def files_of(suites: Iterable[Suite], solutions: Iterable[Solution] = ()) -> list[Path]:
    """Every file that was read to load these."""
    own = (Path(origin) for solution in solutions for origin in solution.origins)
    return [*private_files(suites), *own]


def check_reports(reports: Mapping[str, str], inputs: Iterable[Path | None]) -> None:
    """`reports` has the file for each format, and `inputs` every file that the command needs."""
    if not reports:
        return
    if len(set(map(os.path.realpath, reports.values()))) < len(reports):
        raise InputError("two reports cannot be written to one place")
    needed = _real_paths(inputs)
    for option, target in reports.items():
        if target == STANDARD_OUTPUT:
            continue
        if os.path.isfile(target) and Path(target).suffix.lower() in (".yaml", ".yml"):
            raise InputError(f"--{option} {target}: that would overwrite a YAML file")
        _check(option, target, needed)


def check_file(option: str, target: str, inputs: Iterable[Path | None]) -> None:
    """For an output that cannot go to standard output."""
    if target == STANDARD_OUTPUT:
        raise InputError(f"--{option} {target}: must name a file")
    _check(option, target, _real_paths(inputs))


def check_suite(out: str, inputs: Iterable[Path | None], command: Sequence[str]) -> None:
    """A suite may replace only one that the same command has written."""
    from judge.suites.writer import is_made_by

    check_file("out", out, inputs)
    if os.path.isfile(out) and os.path.getsize(out) and not is_made_by(Path(out), command):
        raise InputError(
            f"--out {out}: that would overwrite a file that {' '.join(command)} did not write;"
            " delete it, or choose another name"
        )


def check_folder(out: Path, written: Iterable[str], inputs: Iterable[Path]) -> None:
    """For an output folder, in which the files and folders named in `written` are replaced."""
    folder = Path(os.path.realpath(out))
    places = [folder / name for name in written]
    for given in inputs:
        path = Path(os.path.realpath(given))
        if path == folder or any(path.is_relative_to(place) for place in places):
            raise InputError(f"{given}: --out {out} would write over it; move it, or change --out")


def check_outside_packages(targets: Iterable[Path], suites: Sequence[Suite]) -> None:
    """For what a class is graded into, none of which may lie anywhere in a package."""
    for target in targets:
        path = Path(os.path.realpath(target))
        for suite in suites:
            if suite.is_package and path.is_relative_to(os.path.realpath(suite.path)):
                raise InputError(f"{target}: lies in the package {suite.path}; put it elsewhere")


def _real_paths(paths: Iterable[Path | None]) -> set[str]:
    return {os.path.realpath(path) for path in paths if path}


def _check(option: str, target: str, needed: set[str]) -> None:
    if cause := _objection(Path(target), needed):
        raise InputError(f"--{option} {target}: {cause}")


def _objection(path: Path, needed: set[str]) -> str:
    if os.path.isfile(path) and language_of(path.name):
        return "that would overwrite a source file"  # Most likely the option's value is missing.
    real = Path(os.path.realpath(path))
    if str(real) in needed:
        return "that would overwrite a file that this command needs"
    for part in (real, *real.parents):
        if part.name in _PACKAGE_PARTS and str(part.parent) in needed and is_package(part.parent):
            return f"that would change the package's {part.name}"
    return "" if _can_be_written(path) else "a file cannot be written there"


def _can_be_written(path: Path) -> bool:
    """Folders that are missing will be made."""
    if os.path.exists(path):
        return not path.is_dir() and os.access(path, os.W_OK)
    folder = next(above for above in path.absolute().parents if os.path.exists(above))
    return folder.is_dir() and os.access(folder, os.W_OK)
