"""The solutions in a folder that is given to `run` or `compare`."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path

from judge.core.results import LeftOut
from judge.core.signature import Signature
from judge.languages.registry import language_of
from judge.solutions.choosing import RUN, settled, summarised
from judge.solutions.evidence import SourceFile
from judge.solutions.naming import is_scaffolding, only_declares, other_language
from judge.solutions.roles import Classifier, Hint, not_a_module
from judge.solutions.walking import walk

_Chosen = tuple[dict[Path, str | None], list[LeftOut]]
"""The files to judge, each with the wanted entry point if it has that, and those left out."""


def solutions_in(
    top: Path,
    shown: Path,
    signatures: Mapping[str, Signature],
    expected: Collection[str],
    entry: str | None,
    program: bool,
    private: Collection[Path],
) -> _Chosen:
    """Look in `top`, and give paths that start with `shown`, as the user wrote it."""
    paths: dict[SourceFile, Path] = {}
    unread: list[LeftOut] = []
    for path in walk(top, keep_whole=_is_closed):
        inner = path.relative_to(top)
        if path.is_symlink():
            if language_of(path.name):
                unread.append(
                    LeftOut(str(shown / inner), "it is a link; name it to have it judged")
                )
        elif os.path.isdir(path):
            unread.append(LeftOut(str(shown / inner), "the folder cannot be read"))
        elif path.is_file() and not only_declares(path.name):
            paths[SourceFile(path, (*reversed(inner.parts), top.name))] = shown / inner
    if program:
        taken, left_out = _programs(paths)
    else:
        hint = Hint(expected=expected, entry=entry)
        taken, left_out = _modules(paths, Classifier(signatures), hint, private)
    return taken, left_out + summarised(unread)


def _is_closed(folder: Path) -> bool:
    return not os.access(folder, os.R_OK | os.X_OK)


def _programs(paths: Mapping[SourceFile, Path]) -> _Chosen:
    runnable = (source for source in paths if source.language or os.access(source.path, os.X_OK))
    programs: dict[Path, str | None] = {paths[source]: None for source in runnable}
    others = (path for path in paths.values() if other_language(path.name))
    advice = "only some languages are looked for in a folder; name it to have it tried"
    return programs, [LeftOut(str(path), advice) for path in others if path not in programs]


def _modules(
    paths: Mapping[SourceFile, Path], classifier: Classifier, hint: Hint, private: Collection[Path]
) -> _Chosen:
    claims = settled([claim for source in paths for claim in classifier.claims(source, hint)], RUN)
    taken = {claim.source for claim in RUN.taken(claims)}
    reasons = {claim.source: claim.reason for claim in claims if claim.source not in taken}
    accounted_for = {origin for source in taken for origin in source.imported}
    accounted_for |= set(map(os.path.realpath, private))
    unrelated = [
        LeftOut(str(path), _why_unrelated(source))
        for source, path in paths.items()
        if (source.language or other_language(path.name))
        and not (source in taken or source in reasons or is_scaffolding(path.name))
        and source.origin not in accounted_for
    ]
    left_out = [LeftOut(str(paths[source]), why) for source, why in reasons.items() if why]
    entries = {paths[source]: _entry_if_defined(source, hint.entry) for source in taken}
    return entries, left_out + summarised(unrelated)


def _entry_if_defined(source: SourceFile, entry: str | None) -> str | None:
    return entry if any(each.is_called(entry) for each in source.survey.entries) else None


def _why_unrelated(source: SourceFile) -> str:
    if language := other_language(source.path.name):
        return not_a_module(language)
    return source.refusal or "it has no entry point"
