"""Read the files of a program that a user names, and none of a package's."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from judge.core.errors import InputError
from judge.core.files import MEGABYTE, read_bytes
from judge.languages.base import Files
from judge.languages.registry import get_language, is_notebook
from judge.packages.naming import is_package
from judge.packages.programs import codes
from judge.solutions import own_files as imported
from judge.solutions.limits import (
    LARGEST_PROGRAM_MB,
    LARGEST_SOURCE_MB,
    MOST_OWN_FILES,
    MOST_OWN_MB,
)
from judge.solutions.sources import read_source
from judge.solutions.walking import walk

_SECRET_PARTS = ("data", "output_validator", "output_validators", "graders")


def read_program(path: Path, private: Iterable[Path] = ()) -> Files:
    """A file with the siblings that it imports, or a folder, as they are saved.

    `private` has the packages and the suites. Raises InputError.
    """
    real = Path(os.path.realpath(path))
    forbidden: list[Path] = []
    for each in private:
        forbidden += _forbidden_paths(Path(os.path.realpath(each)), real)
    if any(map(real.is_relative_to, forbidden)):
        raise InputError(f"{path}: belongs to the problem, so it cannot be a solution")
    if os.path.isdir(path):
        return _read_folder(path, real, forbidden)
    return _read_file(path, forbidden)


def _forbidden_paths(private: Path, program: Path) -> list[Path]:
    """What the program may not read. One that lies in a package is kept only from its secrets."""
    if program != private and program.is_relative_to(private):
        return [Path(os.path.realpath(private / part)) for part in _SECRET_PARTS]
    return [private]


def _read_file(path: Path, forbidden: list[Path]) -> Files:
    name = "python" if is_notebook(path.name) else codes.LANGUAGES.get(codes.code_of(path.name))
    if not name:
        return {path.name: read_bytes(path, LARGEST_PROGRAM_MB)}
    language, limit = get_language(name), LARGEST_SOURCE_MB
    source = read_source(path, language) if is_notebook(path.name) else read_bytes(path, limit)
    if path.suffix.lower().startswith(".py"):
        # Solutions are often named for their method, as bisect.py is.
        standard = [path.parent / f"{module}.py" for module in sys.stdlib_module_names]
        forbidden = forbidden + standard
    names = imported.own_files(path, language.normalise(source), language, forbidden).files
    return {n: source if n == path.name else read_bytes(path.parent / n, limit) for n in names}


def _read_folder(path: Path, real: Path, forbidden: list[Path]) -> Files:
    files: dict[str, bytes] = {}
    size = 0
    _refuse_package(path)
    for file in walk(path, skip=_is_left_out):
        target = Path(os.path.realpath(file))
        if not target.is_relative_to(real):
            raise InputError(f"{file}: is a link that leads out of the solution's folder")
        if any(map(target.is_relative_to, forbidden)):
            raise InputError(f"{path}: holds the problem's {file}; name only the solution")
        if not target.is_file():
            raise InputError(f"{file}: is neither a plain file nor a link to one")
        content = files[file.relative_to(path).as_posix()] = read_bytes(file, MOST_OWN_MB)
        size += len(content)
        if len(files) > MOST_OWN_FILES or size > MOST_OWN_MB * MEGABYTE:
            raise InputError(
                f"{path}: holds more than the limit of {MOST_OWN_FILES} files or {MOST_OWN_MB} MB"
            )
    if not files:
        raise InputError(f"{path}: the folder has no files")
    return files


def _is_left_out(path: Path) -> bool:
    """Raises InputError for a package, before any of its files is read."""
    if path.name.startswith(".") or path.name in ("__pycache__", "__MACOSX"):
        return True
    if os.path.isdir(path) and not os.path.islink(path):
        _refuse_package(path)
    return False


def _refuse_package(folder: Path) -> None:
    if is_package(folder):
        raise InputError(f"{folder}: is a problem package; name only the solution")
