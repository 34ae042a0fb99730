"""Pick a solution's entry point among what its source defines."""

import re
from collections.abc import Iterable

from judge.core.signature import Signature
from judge.core.text import shorten
from judge.languages.base import Entry, Survey

RENAME_IT = "so rename it or use --entry"
_SOLUTION_CLASS = re.compile(r"Solution_?([0-9]{0,9})")


def entry_points(entries: Iterable[Entry], signature: Signature) -> list[Entry]:
    """Those that have one of the signature's names and lie in the right place, the best first."""
    ranked = []
    for entry in entries:
        owner = _SOLUTION_CLASS.fullmatch(entry.owner)
        if entry.name in signature.names and (owner or not entry.owner):
            place = -2 if not owner else int(owner[1] or -1)
            misfit = signature.arity not in entry.arities
            ranked.append(((misfit, signature.names.index(entry.name), place), entry))
    return [entry for _, entry in sorted(ranked, key=lambda pair: pair[0])]


def absence(survey: Survey, signatures: Iterable[Signature]) -> str:
    """Say that the file has no entry point, and what it has instead."""
    names = list(dict.fromkeys(name for signature in signatures for name in signature.names))
    message = "no entry point: expected a function, or a method of Solution, named " + (
        f"{', '.join(names[:-1])} or {names[-1]}" if names[1:] else names[0]
    )
    if near := misnamed(survey, names):
        return f"{message}; the file has {near}, {RENAME_IT} {near}"
    found = shorten(", ".join(map(str, survey.entries)), 200) or "no function"
    return f"{message}; the file defines {found}"


def misnamed(survey: Survey, names: list[str]) -> Entry | None:
    """A definition that was evidently meant as the entry point."""
    import difflib

    lowered = [name.lower() for name in names]
    near = (e for e in survey.entries if difflib.get_close_matches(e.name.lower(), lowered, 1, 0.8))
    return next(near, None)
