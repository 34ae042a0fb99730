"""Recognise packages and their groups. A run without a package imports no more of them."""

import os
from typing import TYPE_CHECKING, TypeGuard

from judge.packages.misnamed import near_misses
from judge.suites.model import Suite

if TYPE_CHECKING:
    from judge.packages.model import Package

PROBLEM_PREFIX = "package:"
"""Keeps a package's problem apart from a built-in one of the same name."""


def is_in(name: str, group: str) -> bool:
    """Whether a case or a group is this group, or lies in it at any depth."""
    return not group or name == group or name.startswith(f"{group}/")


def is_package(path: str | os.PathLike[str]) -> bool:
    """Judged by the names of files alone. `recognition` has stricter tests."""
    if os.path.isdir(path):
        marks = ("problem.yaml", "domjudge-problem.ini")
        if any(os.path.lexists(os.path.join(path, mark)) for mark in marks):
            return True
        # So that the loader can say how to rename the file.
        has_data = os.path.isdir(os.path.join(path, "data", "secret")) and os.access(path, os.R_OK)
        return has_data and bool(near_misses(os.listdir(path), marks))
    return os.fspath(path).lower().endswith((".zip", ".kpp"))


def is_package_suite(suite: Suite) -> TypeGuard["Package"]:
    return suite.is_package
