"""Read a solution and its own files from disk, without running any of it."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from judge.core.errors import InputError
from judge.core.files import decode, read_bytes
from judge.core.signature import Signature
from judge.core.text import suggestion
from judge.languages.base import Entry, Solution, Survey
from judge.languages.registry import (
    EXECUTABLE,
    PROGRAM_SUFFIXES,
    PYPY,
    SUFFIXES,
    get_language,
    is_installed,
    is_notebook,
    language_of,
    program_language_of,
)
from judge.problems.ambiguous_names import needs_evidence
from judge.solutions.bounds import ImportBounds, bounds_of
from judge.solutions.catalogue import Catalogue, uses_callback
from judge.solutions.entries import absence, misnamed
from judge.solutions.inheritance import inherit
from judge.solutions.limits import LARGEST_PROGRAM_MB, LARGEST_SOURCE_MB
from judge.solutions.own_files import own_files
from judge.solutions.sources import read_source


class _Doubt(NamedTuple):
    """The reasons against taking a source for a problem, the strongest first. They sort so."""

    namesake: bool
    shared_name: bool
    misfit: bool
    common_name: bool


def read_solution(
    path: Path,
    signatures: Mapping[str, Signature],
    *,
    entry: str | None = None,
    program: bool = False,
    private: Iterable[Path] = (),
    bounds: ImportBounds | None = None,
) -> Solution:
    """`signatures` holds the problems that it may be for; `private` files are never its own.

    Its imports stay within the `bounds`, or else within the project around it.
    """
    name = _program_language(path) if program else _module_language(path)
    language = get_language(name)
    limit = LARGEST_PROGRAM_MB if name == EXECUTABLE else LARGEST_SOURCE_MB
    source = read_source(path, language, limit)
    root, main, files = own_files(path, source, language, private, bounds or bounds_of(path))
    only_problem = next(iter(signatures)) if len(signatures) == 1 else None
    problem, entries, remark = only_problem, list[Entry](), ""
    near_miss = namesake = False
    if not program:
        survey = inherit(language.survey(source.decode()), list(files.values())[1:], language)
        catalogue = Catalogue(signatures)
        if entry:
            problem, entries = _given(path, survey, catalogue, entry)
        else:
            problem, entries = _choose(path, survey, catalogue)
            if problem and not entries[0].empty:
                namesake = catalogue.lacks_evidence(survey, entries[0], problem)
        problem = problem or only_problem
        remark = _remark(survey, entries, signatures)
        near_miss = not entries and _is_misnamed(survey, signatures)
    return Solution(
        path=str(path),
        language=name,
        main=main,
        files=files,
        program=program,
        problem=problem,
        entry=entries[0] if entries else None,
        entry_given=bool(entry and entries),
        other_entries=tuple(str(other) for other in entries[1:] if other.name == entries[0].name),
        remark=remark,
        misnamed=near_miss,
        namesake=namesake,
        origins=tuple(os.path.realpath(root / name) for name in files),
    )


def _module_language(path: Path) -> str:
    if name := language_of(path.name):
        return name
    known = " ".join(suffix for suffixes in SUFFIXES.values() for suffix in suffixes)
    advice = "for a program that speaks the protocol itself, add --program"
    if program_language_of(path.name):
        advice = f"name its problem package with --suite, or, {advice}"
        raise InputError(f"{path}: this language is judged only as a whole program; {advice}")
    if path.suffix.lower() in (".yaml", ".yml"):
        advice = "a suite goes after --suite"
    raise InputError(f"{path}: not a source file that the judge knows ({known}); {advice}")


def _program_language(path: Path) -> str:
    """By its name, unless its first line asks for an interpreter."""
    if is_notebook(path.name):
        return "python"
    name = program_language_of(path.name) or EXECUTABLE
    if name != "python" and name not in PROGRAM_SUFFIXES:
        return name
    source = decode(read_bytes(path, LARGEST_SOURCE_MB))
    if name == "python":
        return PYPY if re.match(r"#!.*\bpypy", source) and is_installed(PYPY) else name
    return EXECUTABLE if re.match(r"#! */", source) else name


def _given(
    path: Path, survey: Survey, catalogue: Catalogue, wanted: str
) -> tuple[str | None, list[Entry]]:
    """The problem that the entry point of the user's choice is for, and that entry point."""
    meant = (entry for entry in survey.entries if entry.is_called(wanted))
    chosen = min(meant, key=lambda entry: str(entry) != wanted, default=None)
    if chosen is None and survey.syntax_error:
        return None, []
    if chosen is None:
        defined = [str(entry) for entry in survey.entries]
        hint = suggestion(wanted, defined) if defined else "it defines no function"
        raise InputError(f"{path}: has no '{wanted}' for --entry; {hint}")
    signatures = catalogue.signatures
    named = [
        key
        for key in catalogue.claimants(chosen)
        if chosen.curried_over or chosen.name == signatures[key].names[0]
    ]
    fit = [
        key
        for key in sorted(signatures, key=needs_evidence)
        if signatures[key].arity in chosen.arities
        and not catalogue.lacks_evidence(survey, chosen, key)
    ]
    return next(iter(named or fit), None), [chosen]


def _choose(path: Path, survey: Survey, catalogue: Catalogue) -> tuple[str | None, list[Entry]]:
    """The problem that the source's entry points name, and those entry points."""
    found = {key: catalogue.entry_points(survey, key) for key in catalogue.signatures}

    def doubt(key: str) -> _Doubt:
        best = found[key][0]
        return _Doubt(
            namesake=catalogue.lacks_evidence(survey, best, key),
            shared_name=len(catalogue.claimants(best)) > 1,
            misfit=catalogue.signatures[key].arity not in best.arities,
            common_name=needs_evidence(key),
        )

    ranked = sorted((key for key in found if found[key]), key=doubt)
    if not ranked:
        return None, []
    least = doubt(ranked[0])
    if len(ranked) > 1 and least == doubt(ranked[1]):
        if least.misfit or least.namesake:
            return None, []
        raise InputError(
            f"{path}: could be for {ranked[0]} or for {ranked[1]}; say which with --problem"
        )
    return ranked[0], found[ranked[0]]


def _is_misnamed(survey: Survey, signatures: Mapping[str, Signature]) -> bool:
    likely = (
        signature
        for key, signature in signatures.items()
        if len(signatures) == 1 or not needs_evidence(key) or uses_callback(survey, signature)
    )
    return misnamed(survey, likely) is not None


def _remark(survey: Survey, entries: list[Entry], signatures: Mapping[str, Signature]) -> str:
    if not entries:
        return survey.syntax_error or absence(survey, signatures.values())
    if entries[0].empty:
        return f"{entries[0]} is an empty stub: its body has not been written"
    return ""
