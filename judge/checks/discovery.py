"""Tell solutions from the other files of a repository, by reading them and never running them."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from judge.checks import hints
from judge.checks.terms import FOLDERS, Terms
from judge.core.errors import InputError
from judge.core.files import MEGABYTE, decode
from judge.core.signature import Signature
from judge.languages.base import Entry, Survey
from judge.languages.entries import absence, entry_points
from judge.languages.loading import LARGEST_SOURCE_MB
from judge.languages.naming import is_scaffolding, only_declares
from judge.languages.registry import get_language, language_of

_COMMENT_OR_USE = r"[ \t]*(?:#|//|/?\*|print\b|assert\b|return\b|from\b|import\b)"


class Finding(NamedTuple):
    problems: tuple[str, ...] = ()
    """Those that the file is a solution to."""
    by_hint: bool = False
    """Its source alone did not show it, so it may be a mere helper of a solution beside it."""
    doubt: str = ""
    """Why a file that looks like a solution is not taken for one."""


class _Source(NamedTuple):
    names: tuple[str, ...]
    text: str
    survey: Survey


class Recogniser:
    def __init__(self, signatures: Mapping[str, Signature]) -> None:
        self._signatures = signatures
        names = [name for signature in signatures.values() for name in set(signature.names)]
        self._own_names = {
            problem: [name for name in signature.names if names.count(name) == 1]
            for problem, signature in signatures.items()
        }

    def examine(self, path: Path, names: tuple[str, ...], terms: Terms) -> Finding:
        """`names` are the path's `telling_names`."""
        language = language_of(path.name)
        runnable = language or (terms.program and os.access(path, os.X_OK))
        if not runnable or only_declares(path.name):
            return Finding()
        hinted = terms.problem or hints.problem_named(names, self._signatures)
        if terms.program or not language:
            if hinted is None:
                raise InputError(f"{path}: a program needs --problem, or 'problem' in its rule")
            return Finding((hinted,), by_hint=True)
        return self._read(path, names, terms, hinted, language)

    def _read(
        self, path: Path, names: tuple[str, ...], terms: Terms, hinted: str | None, language: str
    ) -> Finding:
        data = _start_of(path)
        text = decode(data)
        mentioned = [key for key, own in self._own_names.items() if any(n in text for n in own)]
        own_place = [name for name in names if name not in FOLDERS][:2]
        filed = bool(hinted and (terms.verdict or hints.problem_named(own_place, [hinted])))
        wanted = [terms.entry.rpartition(".")[2]] if terms.entry else []
        wanted += self._signatures[hinted].names if hinted else ()
        if not (mentioned or filed or any(name in text for name in wanted)):
            return Finding()  # Most files end here, unparsed.
        reader = get_language(language)
        source = _Source(names, text, reader.survey(reader.normalise(data).decode()))
        if terms.entry:
            return self._with_given_entry(
                source, terms.entry, hinted or next(iter(mentioned), None)
            )
        if named := tuple(key for key in mentioned if self._is_for(key, source)):
            return Finding((terms.problem,) if terms.problem in named else named)
        if hinted and self._bears_out(hinted, source, filed):
            return Finding((hinted,), by_hint=True)
        likely = [key for key in mentioned if _seems_to_define(text, self._own_names[key])]
        likely += [hinted] if hinted and filed else []
        likely = [key for key in likely if not hints.names_a_sequel(names, key)]
        if not likely or is_scaffolding(path.name):
            return Finding()
        return Finding(doubt=absence(source.survey, [self._signatures[likely[0]]]))

    def _is_for(self, problem: str, source: _Source) -> bool:
        """Whether it defines a name that this problem alone accepts, or evidently tries to."""
        signature, own = self._signatures[problem], self._own_names[problem]
        names, text, survey = source
        entries = [entry for entry in _entries(source, signature) if entry.name in own]
        if hints.names_a_sequel(names, problem):
            return any(signature.arity in entry.arities for entry in entries)
        if entries or not survey.syntax_error or is_scaffolding(names[0]):
            return bool(entries)
        return _seems_to_define(text, own)

    def _with_given_entry(self, source: _Source, wanted: str, likely: str | None) -> Finding:
        for entry in source.survey.entries:
            if entry.is_called(wanted):
                named = [key for key, own in self._own_names.items() if entry.name in own]
                if problem := next(iter(named), likely):
                    return Finding((problem,))
                return Finding(doubt=f"nothing says which problem {entry} is for")
        if not likely or is_scaffolding(source.names[0]):
            return Finding()
        if source.survey.syntax_error:
            return Finding((likely,), by_hint=True)
        return Finding(doubt=f"it has no {wanted}, the entry point that was asked for")

    def _bears_out(self, problem: str, source: _Source, filed: bool) -> bool:
        """Whether the hint holds. A file is `filed` if it lies just where a solution would."""
        signature, (names, text, survey) = self._signatures[problem], source
        entries = _entries(source, signature)
        if any(signature.arity in entry.arities for entry in entries):
            return True
        if not survey.syntax_error or is_scaffolding(names[0]):
            return False
        unread = set(signature.names) - {entry.name for entry in survey.entries}
        return filed or _seems_to_define(text, unread)


def _entries(source: _Source, signature: Signature) -> list[Entry]:
    """A stub in a test only stands in for a solution."""
    found = entry_points(source.survey.entries, signature)
    return [entry for entry in found if not (entry.empty and is_scaffolding(source.names[0]))]


def _seems_to_define(text: str, names: Iterable[str]) -> bool:
    """For a file so broken that its language makes out no definition."""
    start = rf"^(?!{_COMMENT_OR_USE})[\w \t]{{0,200}}\b"
    return any(re.search(rf"{start}{re.escape(name)} *[(:=]", text, re.MULTILINE) for name in names)


def _start_of(path: Path) -> bytes:
    """A stranger may be of any size. A solution that is too large is refused when it is loaded."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_SOURCE_MB * MEGABYTE)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
