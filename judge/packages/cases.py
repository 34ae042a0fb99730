"""Each case's files and arguments."""

import functools
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from judge.core.text import count
from judge.packages.contents import Contents
from judge.packages.default_validator import parse_flags
from judge.packages.folders import ARGUMENT_KEYS, DataFolder
from judge.packages.metadata import FILE, Metadata
from judge.packages.model import CaseData
from judge.packages.settings import Nodes, SettingsFile
from judge.suites.document import KeyValues

_NO_ANSWER = "is missing; each .in file needs one, which may be empty if no validator reads it"


class _Arguments(NamedTuple):
    solver: tuple[str, ...] = ()
    validator: tuple[str, ...] = ()
    place: str = FILE
    """Where the validator's arguments were set."""


def read_cases(
    contents: Contents, meta: Metadata, root: DataFolder, *, default_validator: bool
) -> dict[str, CaseData]:
    cases = {}
    check_flags = functools.cache(functools.partial(_check_flags, contents))
    for name, arguments in _with_arguments(contents, meta, root, _Arguments()):
        for_validator = meta.validator_arguments + arguments.validator
        if default_validator:
            check_flags(meta.validator_arguments_place, meta.validator_arguments)
            check_flags(arguments.place, for_validator)
        given = contents.data_file(f"data/{name}.in")
        if not contents.find(f"data/{name}.ans"):
            contents.refuse(f"data/{name}.ans", _NO_ANSWER)
        folder = f"data/{name}.files"
        cases[name] = CaseData(
            input=given,
            answer=contents.data_file(f"data/{name}.ans"),
            files={file: contents.data_file(f"{folder}/{file}") for file in contents.walk(folder)},
            arguments=arguments.solver,
            validator_arguments=for_validator,
        )
    _warn_of_odd_data(contents, cases)
    return cases


def _warn_of_odd_data(contents: Contents, cases: Mapping[str, CaseData]) -> None:
    """Data is never changed, so a mark that an editor added can make a right solution fail."""
    names_by_oddity: dict[str, list[str]] = {}
    for name, case in cases.items():
        for suffix, file in (("in", case.input), ("ans", case.answer)):
            if file.oddity:
                names_by_oddity.setdefault(file.oddity, []).append(f"data/{name}.{suffix}")
    for oddity, (first, *others) in names_by_oddity.items():
        also = f" (like {count(len(others), 'other file')})" if others else ""
        advice = "data is used as it is, so save it as plain UTF-8 with Unix line ends"
        contents.warn(first, f"has {oddity}{also}, which may make right solutions fail; {advice}")


def _with_arguments(
    contents: Contents, meta: Metadata, folder: DataFolder, inherited: _Arguments
) -> Iterator[tuple[str, _Arguments]]:
    if folder.settings:
        inherited = _overridden(inherited, folder.settings, folder.nodes)
    for name in folder.cases:
        path = f"data/{name}.yaml"
        if meta.version == "legacy" or not contents.find(path):
            yield name, inherited
            continue
        settings = SettingsFile(contents, path, contents.text(path))
        nodes = settings.top([*ARGUMENT_KEYS, "hint", "description"])
        yield name, _overridden(inherited, settings, nodes)
    for inner in folder.folders:
        yield from _with_arguments(contents, meta, inner, inherited)


def _overridden(arguments: _Arguments, settings: SettingsFile, nodes: Nodes) -> _Arguments:
    if "args" in nodes:
        arguments = arguments._replace(solver=settings.words(nodes, "args"))
    for key in ("output_validator_flags", "output_validator_args"):
        if isinstance(node := nodes.get(key), KeyValues):
            settings.note(node, f"'{key}' for a validator picked by name is not supported")
        elif node:
            place = settings.place_of(node)
            arguments = arguments._replace(validator=settings.words(nodes, key), place=place)
    settings.finish()
    return arguments


def _check_flags(contents: Contents, place: str, flags: tuple[str, ...]) -> None:
    try:
        parse_flags(flags)
    except ValueError as error:
        contents.refuse(place, str(error))
