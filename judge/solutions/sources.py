"""Read one source file as the text that is judged."""

from pathlib import Path

from judge.core.errors import InputError
from judge.core.files import decode, read_bytes
from judge.languages.base import Language
from judge.languages.registry import is_notebook, notebooks
from judge.solutions.limits import LARGEST_NOTEBOOK_MB, LARGEST_SOURCE_MB


class BadNotebook(InputError):
    """It is damaged, too large or not in Python. That says nothing of the files beside it."""


def read_source(path: Path, language: Language, limit_mb: int = LARGEST_SOURCE_MB) -> bytes:
    """The normalised source. For a notebook that is its code, which has a limit of its own."""
    if not is_notebook(path.name):
        return language.normalise(read_bytes(path, limit_mb))
    try:
        content = read_bytes(path, LARGEST_NOTEBOOK_MB)
    except InputError as error:
        raise BadNotebook(str(error)) from error
    return language.normalise(notebook_code(str(path), content))


def notebook_code(path: str, content: bytes) -> bytes:
    try:
        return notebooks().script_of(decode(content), LARGEST_SOURCE_MB).encode(errors="replace")
    except InputError as error:
        raise BadNotebook(f"{path}: {error}") from error
