"""Pick a solution's entry point among what its source defines."""

import re
from collections.abc import Collection, Iterable

from judge.core.signature import Signature
from judge.core.text import shorten
from judge.languages.base import Entry, Survey

_SOLUTION_CLASS = re.compile(r"Solution_?([0-9]{0,9})")
_MOST_NAMES_SHOWN = 8
_LEAST_LIKENESS = 0.8


def entry_points(entries: Iterable[Entry], signature: Signature) -> list[Entry]:
    """Those that are curried, or have one of its names in the right place. The best is first."""
    ranked = []
    for entry in entries:
        owner = _SOLUTION_CLASS.fullmatch(entry.owner)
        misfit = signature.arity not in entry.arities
        if entry.curried_over and signature.global_calls:
            # If it is evidently the entry point, a function beside it is most likely its helper.
            order = -1 if names_a_callback(entry, signature) else len(signature.names)
            ranked.append(((misfit, order, 0), entry))
        elif entry.name in signature.names and (owner or not entry.owner):
            # A function comes first, then `Solution`, then `Solution1`, `Solution2` and so on.
            place = -2 if not owner else int(owner[1] or -1)
            ranked.append(((misfit, signature.names.index(entry.name), place), entry))
    return [entry for _, entry in sorted(ranked, key=lambda pair: pair[0])]


def names_a_callback(entry: Entry, signature: Signature) -> bool:
    return any(callback.name in entry.curried_over for callback in signature.callbacks)


def absence(survey: Survey, signatures: Collection[Signature], *, advise: bool = True) -> str:
    """Say that the file has no entry point, and what it has instead."""
    names = list(dict.fromkeys(name for signature in signatures for name in signature.names))
    if len(names) > _MOST_NAMES_SHOWN:
        names = list(dict.fromkeys(signature.names[0] for signature in signatures))
    choice = f"{', '.join(names[:-1])} or {names[-1]}" if len(names) > 1 else names[0]
    message = f"no entry point: expected a function, or a method of Solution, named {choice}"
    if near := misnamed(survey, signatures):
        advice = f", so rename it or use --entry {near}" if advise else ""
        return f"{message}; the file has {near}{advice}"
    found = shorten(", ".join(map(str, survey.entries)), 200) or "no function"
    return f"{message}; the file defines {found}"


def misnamed(survey: Survey, signatures: Iterable[Signature]) -> Entry | None:
    """A definition that was evidently meant as the entry point."""
    import difflib

    lowered = [name.lower() for signature in signatures for name in signature.names]
    near = [
        entry
        for entry in survey.entries
        if difflib.get_close_matches(entry.name.lower(), lowered, n=1, cutoff=_LEAST_LIKENESS)
    ]

    def likeness(entry: Entry) -> float:
        return max(difflib.SequenceMatcher(a=entry.name.lower(), b=n).ratio() for n in lowered)

    return max(near, key=likeness, default=None)
