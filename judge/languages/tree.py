"""The files among which a language looks for what a solution imports."""

import posixpath
from collections.abc import Mapping
from typing import NamedTuple


class ResolvedImport(NamedTuple):
    """An import that has found its file."""

    file: str
    start: str
    """The folder from which the import names it. The solution's root is no lower than this."""


class Tree:
    """A solution's surroundings. Names are paths from the highest folder that imports reach."""

    def __init__(self, main: str, files: Mapping[str, bytes], *, is_project: bool = False) -> None:
        self.main, self._files = main, files
        self.folder = posixpath.dirname(main)
        self.root = self.folder
        """The highest folder at which an import is known to start."""
        self.is_project = is_project
        """Whether an import may start at any folder above the main file."""

    def read(self, name: str) -> bytes | None:
        """None if there is no such file, or the solution may not have it."""
        return self._files.get(name)

    def has(self, name: str) -> bool:
        return self.read(name) is not None

    def has_folder(self, name: str) -> bool:
        return any(is_below(file, name) for file in self._files)


def folders_above(name: str) -> list[str]:
    """The nearest first: `a/b/c.py` gives `a/b`, `a` and ""."""
    parts = name.split("/") if name else []
    return ["/".join(parts[:depth]) for depth in reversed(range(len(parts)))]


def is_below(name: str, folder: str) -> bool:
    return not folder or name.startswith(f"{folder}/")
