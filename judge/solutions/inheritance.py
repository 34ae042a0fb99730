"""Give a source's classes the methods that they inherit, from that file or from an own file."""

import contextlib
from collections.abc import Mapping, Sequence
from pathlib import Path

from judge.core.errors import InputError
from judge.languages.base import MOST_ANCESTORS, Entry, Language, Solution, Survey
from judge.languages.registry import get_language
from judge.solutions.bounds import ImportBounds
from judge.solutions.own_files import own_files
from judge.solutions.sources import read_source

_MOST_HEIRS = 50


def survey_of(solution: Solution) -> Survey:
    language = get_language(solution.language)
    helpers = [text for name, text in solution.files.items() if name != solution.main]
    return inherit(language.survey(solution.files[solution.main].decode()), helpers, language)


def with_inherited(survey: Survey, path: Path, language: Language, bounds: ImportBounds) -> Survey:
    """For a file that is not loaded yet. Its imports are read only if `Solution` lacks a parent."""
    files: Mapping[str, bytes] = {}
    if any(name.startswith("Solution") for name in _lacking_a_parent(survey)):
        with contextlib.suppress(InputError):  # Loading it will say what is wrong.
            files = own_files(path, read_source(path, language), language, (), bounds).files
    return inherit(survey, list(files.values())[1:], language)


def inherit(survey: Survey, helpers: Sequence[bytes], language: Language) -> Survey:
    """The survey with inherited methods as entries. One from a helper has the line 0."""
    surveys = [survey]
    if _lacking_a_parent(survey):
        surveys += (language.survey(text.decode(errors="replace")) for text in helpers)
    entries = {str(entry): entry for entry in survey.entries}
    code = {0: survey.code}
    heirs = sorted(survey.parents, key=lambda name: not name.startswith("Solution"))
    for heir in heirs[:_MOST_HEIRS]:
        for place, ancestor in _ancestors(heir, surveys):
            code[place] = surveys[place].code
            for method in _methods(surveys[place], ancestor):
                inherited = method._replace(owner=heir, line=0 if place else method.line)
                entries.setdefault(str(inherited), inherited)
    return survey._replace(entries=list(entries.values()), code="\n".join(code.values()))


def _lacking_a_parent(survey: Survey) -> list[str]:
    declared = survey.parents.keys() | {entry.owner for entry in survey.entries}
    return [
        name
        for name, parents in survey.parents.items()
        if any(parent == name or parent not in declared for parent in parents)
    ]


def _ancestors(heir: str, surveys: Sequence[Survey]) -> list[tuple[int, str]]:
    """Each as the index of its survey and its name, in the order in which methods are looked up."""
    family, unseen = list[tuple[int, str]](), [(0, heir)]
    while unseen and len(family) <= MOST_ANCESTORS:
        family.append(child := unseen.pop())
        for parent in reversed(surveys[child[0]].parents.get(child[1], ())):
            places = (at for at in (child[0], *range(len(surveys))) if (at, parent) not in family)
            found = (at for at in places if _declares(surveys[at], parent))
            if (place := next(found, None)) is not None:
                unseen.append((place, parent))
    return family[1:]


def _declares(survey: Survey, name: str) -> bool:
    return name in survey.parents or bool(_methods(survey, name))


def _methods(survey: Survey, owner: str) -> list[Entry]:
    return [entry for entry in survey.entries if entry.owner == owner]
