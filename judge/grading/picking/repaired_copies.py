"""Put the instructor's repaired copies among a student's files, and have them judged."""

import posixpath
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from judge.core.errors import InputError
from judge.core.files import MEGABYTE, read_bytes
from judge.grading.downloads.archives import MOST_MB, SUFFIXES, Item, list_folder
from judge.grading.picking.model import ANY_PROBLEM, Criteria, Picked
from judge.grading.picking.solutions import pick
from judge.languages.registry import program_language_of

_FOLDER = "repaired"


def pick_repaired(items: Sequence[Item], criteria: Criteria, copies: Mapping[str, Path]) -> Picked:
    """A file takes the place of the student's solution; a folder or a zip brings its helpers."""
    own, repaired, chosen = pick(items, criteria), list[Item](), dict(criteria.chosen)
    if ANY_PROBLEM in copies:
        chosen.pop(ANY_PROBLEM, None)
    for number, (problem, path) in enumerate(copies.items(), 1):
        if path.is_file() and not path.name.lower().endswith(SUFFIXES):
            folder = _place(path.name, problem, own)
            name = posixpath.join(folder, path.name)
            if any(item.name == name for item in repaired):  # It serves two problems.
                name = posixpath.join(folder, f"{number}_{path.name}")
            chosen[problem] = name
            repaired.append(_item(path, name))
            continue
        prefix = _FOLDER + (f"-{number}" if number > 1 else "")
        inside = list_folder(path) if path.is_dir() else [_item(path, path.name)]
        inside = [item._replace(name=f"{prefix}/{item.name}") for item in inside]
        found = pick(inside, _only_for(problem, criteria)._replace(chosen={}))
        names = {key: solution.path for key, solution in found.solutions.items()}
        if found.doubts or not names:
            cause = "; ".join(found.doubts) or "it holds no solution"
            return Picked(doubts=[f"the repaired copy cannot be used: {cause}"])
        chosen |= names
        repaired += inside
    picked = pick(items, criteria._replace(chosen=chosen), replacements=repaired)
    doubts = [
        f"the repaired copy {solution.path} has no entry point: {solution.remark}"
        for solution in picked.solutions.values()
        if solution.path in chosen.values() and not (solution.entry or solution.program)
    ]
    notes = [*picked.notes, "a copy that the instructor has repaired was graded"]
    return picked._replace(doubts=[*picked.doubts, *doubts], notes=notes)


def _only_for(problem: str, criteria: Criteria) -> Criteria:
    if problem == ANY_PROBLEM:
        return criteria
    return criteria._replace(
        signatures={key: own for key, own in criteria.signatures.items() if key == problem},
        packages=[package for package in criteria.packages if package.problem.name == problem],
    )


def _place(name: str, problem: str, own: Picked) -> str:
    """The folder of the file that the copy replaces, so it finds the same helpers and data."""
    known = {**own.without_entry, **own.solutions}
    meant = [s.path for key, s in known.items() if problem in (key, ANY_PROBLEM)]
    namesakes = [file for file in [*meant, *own.files] if posixpath.basename(file) == name]
    sources = [file for file in own.files if program_language_of(file)]
    return posixpath.dirname(next(iter(namesakes or meant or sources), ""))


def _item(path: Path, name: str) -> Item:
    if path.stat().st_size > MOST_MB * MEGABYTE:
        raise InputError(f"{path}: larger than the limit of {MOST_MB} MB")
    return Item(name, path.stat().st_size, partial(read_bytes, path, MOST_MB))
