"""List a repository's files as git would see them, following no link. Paths are absolute."""

import contextlib
import functools
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pathspec import GitIgnoreSpec

from judge.core.files import read_text
from judge.packages.recognition import is_package_folder
from judge.solutions.walking import is_clutter, walk

# Git decides on each entry alone, where pathspec lets a folder's pattern reach all that is in it.
# So paths and patterns both get a last character, which only the entry itself can match.
_FILE, _FOLDER = "\x01", "\x02"


class _Ignored(NamedTuple):
    prefix: str
    patterns: GitIgnoreSpec


def folders_above(folder: Path) -> Iterator[Path]:
    """The folder and its parents, up to the root of its repository if it lies in one."""
    for above in (folder, *folder.parents):
        yield above
        if is_repository(above):
            return


def is_repository(folder: Path) -> bool:
    return os.path.lexists(folder / ".git")


def files_under(top: Path) -> list[Path]:
    """In name order, a folder's own files first. `top` is walked even if it is hidden or ignored.

    A package's folder is listed in place of its files.
    """
    if is_package_folder(top):
        return [top]

    @functools.cache
    def patterns_in(folder: Path) -> list[_Ignored]:
        if is_repository(folder):
            outer = _read(folder, ".git/info/exclude")
        else:
            outer = _inherited(top) if folder == top else patterns_in(folder.parent)
        return _read(folder, ".gitignore") + outer

    def skip(path: Path) -> bool:
        if is_clutter(path) or os.path.islink(path):
            return True
        mark = _FOLDER if os.path.isdir(path) else _FILE
        return _is_ignored(f"{path}{mark}", patterns_in(path.parent))

    folder_of = {}
    for path in walk(top, skip=skip, keep_whole=is_package_folder):
        if os.path.isdir(path):
            folder_of[path] = path.parts
        elif os.path.isfile(path):
            folder_of[path] = path.parent.parts
    return sorted(folder_of, key=lambda path: folder_of[path])


def _inherited(top: Path) -> list[_Ignored]:
    """What the folders above say, the nearest first."""
    above = list(folders_above(top))
    if not is_repository(above[-1]):
        above = [folder for folder in above if folder.is_relative_to(Path.cwd())]
    if len(above) < 2:
        return []
    ignored = [found for folder in above[1:] for found in _read(folder, ".gitignore")]
    return ignored + _read(above[-1], ".git/info/exclude")


def _read(folder: Path, name: str) -> list[_Ignored]:
    path = folder / name
    if not os.path.isfile(path) or path.is_symlink():
        return []
    lines = []
    for line in map(_marked, read_text(path, limit_mb=1).split("\n")):
        with contextlib.suppress(ValueError):  # Git also passes over a pattern that is malformed.
            GitIgnoreSpec.from_lines([line])
            lines.append(line)
    return [_Ignored(os.path.join(folder, ""), GitIgnoreSpec.from_lines(lines))]


def _marked(line: str) -> str:
    line = line if line.endswith("\\ ") else line.rstrip(" ")
    pattern = re.sub(r"(?<![^/!])\*\*$", "**/*", line.removesuffix("/"))
    if not pattern.strip("!/"):
        return ""
    return pattern + (_FOLDER if line.endswith("/") else f"[{_FILE}{_FOLDER}]")


def _is_ignored(path: str, ignored: list[_Ignored]) -> bool:
    for prefix, patterns in ignored:
        if (include := patterns.check_file(path.removeprefix(prefix)).include) is not None:
            return include
    return False
