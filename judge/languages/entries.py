"""Pick a solution's entry point among what its source defines."""

import re
from collections.abc import Collection, Iterable

from judge.core.signature import Signature
from judge.core.text import shorten
from judge.languages.base import Entry, Survey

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


def absence(survey: Survey, signatures: Collection[Signature], *, advise: bool = True) -> str:
    """Say that the file has no entry point, and what it has instead."""
    names = list(dict.fromkeys(name for signature in signatures for name in signature.names))
    message = "no entry point: expected a function, or a method of Solution, named " + (
        f"{', '.join(names[:-1])} or {names[-1]}" if names[1:] else names[0]
    )
    if near := misnamed(survey, signatures):
        return f"{message}; the file has {near}" + f", so rename it or use --entry {near}" * advise
    found = shorten(", ".join(map(str, survey.entries)), 200) or "no function"
    return f"{message}; the file defines {found}"


def misnamed(survey: Survey, signatures: Iterable[Signature]) -> Entry | None:
    """A definition that was evidently meant as the entry point."""
    import difflib

    lowered = [name.lower() for signature in signatures for name in signature.names]
    near = (e for e in survey.entries if difflib.get_close_matches(e.name.lower(), lowered, 1, 0.8))
    return next(near, None)
