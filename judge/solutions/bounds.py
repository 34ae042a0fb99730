"""How far from a solution's own folder the files that it imports may lie."""

import os
import stat
from pathlib import Path
from typing import NamedTuple

ROOT_MARK = ".judge-root"
_PROJECT_MARKS = (
    ROOT_MARK, ".git", "pyproject.toml", "setup.py",
    "pom.xml", "build.gradle", "build.gradle.kts", "package.json",
)  # fmt: skip


class ImportBounds(NamedTuple):
    folder: Path
    """No file outside it is taken."""
    is_project: bool = True
    """Whether an import may start at any folder between the solution and `folder`."""
    is_named: bool = False
    """Whether imports may use the name of `folder` itself, as that of a package."""
    is_all_own: bool = True
    """Whether it is a hand-in, which holds nothing that the solution may not read."""


def bounds_of(file: Path) -> ImportBounds:
    """The project around the file, or else the highest folder above it that is not shared."""
    folder = file.parent.resolve()
    if _is_shared(folder):
        return ImportBounds(folder, is_project=False)
    while not (marked := _is_project(folder)) and not _is_shared(folder.parent):
        folder = folder.parent
    return ImportBounds(
        folder, marked, is_named=True, is_all_own=os.path.lexists(folder / ROOT_MARK)
    )


def _is_project(folder: Path) -> bool:
    return any(os.path.lexists(folder / mark) for mark in _PROJECT_MARKS)


def _is_shared(folder: Path) -> bool:
    """Whether it holds unrelated files, as /tmp, the home folder and those above it do."""
    home = Path(os.path.realpath(os.path.expanduser("~")))
    try:
        return home.is_relative_to(folder) or bool(folder.stat().st_mode & stat.S_ISVTX)
    except OSError:
        return True
