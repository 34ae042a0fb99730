"""The languages, each imported only when a file needs it."""

import functools
import importlib
from collections.abc import Mapping
from pathlib import PurePath
from typing import Protocol, cast

from judge.languages.base import Language, MissingToolchain

EXECUTABLE = "executable"
SCRIPT = "script"
NOTEBOOK = ".ipynb"
SUFFIXES = {
    "python": (".py", NOTEBOOK),
    "javascript": (".js", ".mjs", ".cjs"),
    "typescript": (".ts", ".mts", ".cts"),
    "cpp": (".cpp", ".cc", ".cxx"),
    "java": (".java",),
    EXECUTABLE: (),
}
PYPY = "pypy"
PROGRAM_SUFFIXES = {"c": (".c",), "rust": (".rs",), "go": (".go",), PYPY: ()}
"""Languages for whole programs only. Where modules are looked for, their files are not sources."""
HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".h++")
"""Of C and C++."""
_CONTEST_CPP_SUFFIXES = (".C", ".c++")


class Notebooks(Protocol):
    """The module `python.notebook`, which the layers above may not import by name."""

    def script_of(self, text: str, limit_mb: int) -> str: ...
    def lines_before(self, script: str, cell: int) -> int: ...
    def place_of(self, script: str, line: int) -> str: ...
    def with_places(self, text: str, script: str, name: str) -> str: ...


def notebooks() -> Notebooks:
    return cast(Notebooks, importlib.import_module("judge.languages.python.notebook"))


@functools.cache
def get_language(name: str) -> Language:
    module = f"declared.{name}" if name in PROGRAM_SUFFIXES else f"{name}.language"
    language: Language = importlib.import_module(f"judge.languages.{module}").LANGUAGE
    return language


def is_installed(name: str) -> bool:
    try:
        get_language(name).version()
    except MissingToolchain:
        return False
    return True


def language_of(filename: str) -> str | None:
    """By the name's ending, looking through the `.txt` that an editor or a browser adds."""
    return _by_suffix(filename, SUFFIXES)


def is_notebook(filename: str) -> bool:
    return filename.lower().removesuffix(".txt").endswith(NOTEBOOK)


def program_language_of(filename: str) -> str | None:
    """As `language_of`, but among all the languages that a whole program may be in."""
    if filename.endswith(_CONTEST_CPP_SUFFIXES):
        return "cpp"
    return language_of(filename) or _by_suffix(filename, PROGRAM_SUFFIXES)


def is_code(filename: str) -> bool:
    """Whether it is a source in any language, or a header."""
    return bool(program_language_of(filename)) or filename.endswith(HEADER_SUFFIXES)


def _by_suffix(filename: str, table: Mapping[str, tuple[str, ...]]) -> str | None:
    suffix = PurePath(filename.lower().removesuffix(".txt")).suffix
    return next((name for name, suffixes in table.items() if suffix in suffixes), None)
