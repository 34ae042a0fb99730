"""Why a file gets no check. One that the user named always has a reason."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from judge.checks.discovery import UNKNOWN_KIND
from judge.checks.model import File
from judge.checks.rules import shown
from judge.core.results import LeftOut
from judge.core.text import listing
from judge.languages.registry import language_of
from judge.solutions.choosing import summarised
from judge.solutions.naming import is_scaffolding, other_language
from judge.solutions.roles import not_a_module

SKIPPED = "a rule skips it"


def left_out_of(files: Iterable[File], importers: Mapping[Path, str]) -> list[LeftOut]:
    """Those that are worth a mention. `importers` says what each helper is for."""
    listed, unlikely = list[LeftOut](), list[LeftOut]()
    for file in sorted(files, key=lambda file: not file.named):
        path = str(shown(file.path))
        if file.path in importers:
            if file.named:
                listed.append(LeftOut(path, f"it is a helper of {importers[file.path]}"))
        elif file.recognition.doubt or file.named:
            listed.append(LeftOut(path, file.recognition.doubt or _reason_for_named(file)))
        elif file.recognition.faint_doubt:
            unlikely.append(LeftOut(path, file.recognition.faint_doubt))
    return listed + summarised(unlikely)


def is_test_or_scaffolding(left_out: LeftOut) -> bool:
    """Whether it is a whole file, and is named like a test or a part of a Python package."""
    return not left_out.variant and is_scaffolding(Path(left_out.path).name)


def _reason_for_named(file: File) -> str:
    if others := [
        name for name in file.recognition.problems if file.given.problem not in (None, name)
    ]:
        return f"it is for {listing(others)}, not for {file.given.problem}"
    if file.terms.skip or file.recognition.problems:
        return SKIPPED
    if language := other_language(file.path.name):
        return not_a_module(language)
    if not language_of(file.path.name):
        return UNKNOWN_KIND
    if is_scaffolding(file.path.name):
        return "it is taken for a test, or for a part of a package"
    return "it has no entry point"
