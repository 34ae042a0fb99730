"""Tell packages from other folders and archives, without loading them."""

import contextlib
import os
import re
from pathlib import Path

from judge.core.errors import InputError
from judge.core.files import read_text
from judge.packages.misnamed import near_misses
from judge.packages.naming import is_package
from judge.packages.stores import MARKER_FILES, ZipStore

_VALIDATORS = ("input_validators", "output_validator", "output_validators")
_PARTS = (
    "data/sample", "data/secret", "generators/generators.yaml", "problem_statement", *_VALIDATORS,
)  # fmt: skip
_KEY_OF_A_SUITE = re.compile(r"""^[{ ]*["']?(?:cases|problem)["']? *:""", re.I | re.MULTILINE)


def resembles_package(folder: Path) -> bool:
    """A problem.yaml alone is not enough, since it may be a suite or another tool's file."""
    if not (os.path.isdir(folder) and is_package(folder)):
        return False
    text = _problem_yaml(folder)
    return _has_version(text) or (not _KEY_OF_A_SUITE.search(text) and _has_any(folder, _PARTS))


def is_package_folder(folder: Path) -> bool:
    """Whether it resembles a package and has test data.

    Any exercise may have samples, so those count only beside a format version or a validator.
    """
    if not resembles_package(folder):
        return False
    if _has_cases(folder / "data/secret"):
        return True
    has_other_signs = _has_version(_problem_yaml(folder)) or _has_any(folder, _VALIDATORS)
    return has_other_signs and _has_cases(folder / "data/sample")


def is_package_archive(file: Path, *, if_unreadable: bool) -> bool:
    if file.suffix.lower() != ".zip":
        return file.suffix.lower() == ".kpp"
    try:
        names = ZipStore(str(file)).entries(())
    except InputError:
        return if_unreadable
    return any(mark in names for mark in MARKER_FILES) or bool(near_misses(names, MARKER_FILES))


def _problem_yaml(folder: Path) -> str:
    """The text of its problem.yaml, even a misnamed one, or "" if that cannot be read."""
    name = "problem.yaml"
    if not os.path.lexists(folder / name) and os.access(folder, os.R_OK):
        name = next(iter(near_misses(os.listdir(folder), [name])), name)
    file = folder / name
    with contextlib.suppress(InputError):
        if os.path.isfile(file) and file.resolve().is_relative_to(folder.resolve()):
            return read_text(file, limit_mb=8)
    return ""


def _has_version(settings: str) -> bool:
    return bool(re.search("^problem_format_version", settings, re.MULTILINE))


def _has_any(folder: Path, parts: tuple[str, ...]) -> bool:
    return any(os.path.exists(folder / part) for part in parts)


def _has_cases(folder: Path) -> bool:
    return any(name.endswith(".in") for _, _, names in os.walk(folder) for name in names)
