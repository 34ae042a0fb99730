"""The languages, each imported only when a file needs it."""

import functools
import importlib
from pathlib import PurePath

from judge.languages.base import Language

EXECUTABLE = "executable"
SUFFIXES = {
    "python": (".py",),
    "javascript": (".js", ".mjs", ".cjs"),
    "typescript": (".ts", ".mts", ".cts"),
    "cpp": (".cpp", ".cc", ".cxx"),
    "java": (".java",),
    EXECUTABLE: (),
}


@functools.cache
def get_language(name: str) -> Language:
    language: Language = importlib.import_module(f"judge.languages.{name}.language").LANGUAGE
    return language


def language_of(filename: str) -> str | None:
    """By the name's ending, looking through the `.txt` that an editor or a browser adds."""
    suffix = PurePath(filename.lower().removesuffix(".txt")).suffix
    return next((name for name, suffixes in SUFFIXES.items() if suffix in suffixes), None)
