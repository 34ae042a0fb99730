"""Walk a user's folder in search of solutions, in name order and without following a link."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from judge.core.errors import InputError
from judge.solutions.naming import GENERATED_FOLDERS

_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")


def is_clutter(path: Path) -> bool:
    """Whether it is hidden, or a folder that a tool made, such as a virtual environment."""
    if path.name.startswith(".") or path.name in GENERATED_FOLDERS:
        return True
    return any(os.path.lexists(os.path.join(path, mark)) for mark in _ENVIRONMENT_MARKS)


def walk(
    top: Path,
    *,
    skip: Callable[[Path], bool] = is_clutter,
    keep_whole: Callable[[Path], bool] = lambda folder: False,
) -> Iterator[Path]:
    """Every file and link below `top`, except what `skip` accepts and all that lies in it.

    A folder that `keep_whole` accepts is given in place of its contents. Neither function is asked
    about `top` itself. Raises InputError for a folder that cannot be listed.
    """
    pending = _last_first(top)
    while pending:
        entry = pending.pop()
        path = Path(entry.path)
        if skip(path):
            continue
        if entry.is_dir(follow_symlinks=False) and not keep_whole(path):
            pending += _last_first(path)
        else:
            yield path


def _last_first(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted(entries, key=lambda entry: entry.name, reverse=True)
    except OSError as error:
        raise InputError(f"{folder}: cannot be listed: {error.strerror}") from error
