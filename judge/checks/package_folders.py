"""The package that a path names, and those that a walk meets but does not check."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from judge.checks.rules import shown
from judge.core.results import LeftOut
from judge.packages.recognition import is_package_archive, is_package_folder, resembles_package
from judge.packages.stores import MARKER_FILES


def package_of(path: Path) -> Path | None:
    """The package that this absolute path is, or in whose `submissions/` it lies."""
    is_archive = os.path.isfile(path) and is_package_archive(path, if_unreadable=True)
    if is_archive or is_package_folder(path):
        return path
    for above in (path, *path.parents):
        if above.name == "submissions" and is_package_folder(above.parent):
            return above.parent
    return None


def unchecked_packages(files: Iterable[Path], solutions: list[Path]) -> Iterator[LeftOut]:
    """A folder with some of these ordinary `solutions` in it only resembles a package."""
    for file in files:
        folder = file.parent
        if is_package_archive(file, if_unreadable=False):
            yield LeftOut(str(shown(file)), "it is a package's archive; name it to have it checked")
        elif (
            file.name in MARKER_FILES
            and resembles_package(folder)
            and not is_package_folder(folder)
            and not any(solution.is_relative_to(folder) for solution in solutions)
        ):
            reason = "it looks like a problem package, but has no test cases in data/secret"
            if os.path.exists(folder / "generators"):
                reason += "; run its generators first"
            yield LeftOut(str(shown(folder)), reason)
