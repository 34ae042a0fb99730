"""Write cases as a suite that people can read and that loads back equal."""

import dataclasses
import re
import shlex
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import inspect as types
from msgspec.structs import replace

from judge.core.errors import InputError
from judge.core.files import read_text, write_atomically
from judge.core.limits import Limits
from judge.core.text import one_line
from judge.problems.base import Problem, Word, Words, limits_for
from judge.problems.recipes import Draft
from judge.suites import secrets
from judge.suites.document import TEXT_TAG, parse
from judge.suites.model import FORMAT
from judge.suites.reader import LARGEST_FILE_MB, alternatives, fields_of, is_misread

WIDTH = 80
MOST_WORDS_INLINE = 300
_CASE_INDENT = " " * 4
_WORD = types.type_info(Word)


class _Verbatim(str):
    """Text that the loader would trim, or take for something else, unless it is tagged."""


class _Dumper(yaml.SafeDumper):
    """PyYAML leaves out a string's usual tag, so `_Verbatim` has another until it is written."""

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, _Verbatim):
            return yaml.ScalarNode("verbatim", str(data), style='"')
        return super().represent_data(data)

    def prepare_tag(self, tag: str) -> str:
        return super().prepare_tag(TEXT_TAG if tag == "verbatim" else tag)


def write_suite(
    path: Path,
    problem: Problem[Any],
    drafts: Sequence[Draft],
    *,
    command: Sequence[str] = (),
    limits: Limits | None = None,
    hidden: bool = False,
    points: float = 1,
    groups: Sequence[str] = (),
) -> list[Path]:
    """Write the suite, with `command` in a comment. Returns it and then its word files.

    The long lists of `x.yaml` go to files in the folder `x-words` beside it. `groups` has
    the group of each draft, if they have any.
    """
    shared = _shared_limits(problem, drafts, limits) if limits else {}
    word_files = _WordFiles(f"{path.stem}-words")
    lines = list(_header(problem, command, shared))
    for draft, group in zip_longest(drafts, groups):
        entries: dict[str, Any] = {"name": draft.name}
        if points != 1:
            entries["points"] = _plain(points)
        if group:
            entries["group"] = group
        if hidden:
            entries["hidden"] = True
        inherited = replace(limits_for(problem, draft.fields), **shared)
        if own_limits := _differences(draft.limits or inherited, inherited):
            entries["limits"] = own_limits
        entries.update(_fields(draft, word_files))
        for key, value in secrets.entries(draft).items():
            entries[key] = _spelt(value, types.AnyType())
        lines += _case(entries, draft.comment)
    _refuse_if_too_large(path, "\n".join(lines))
    files = {path.parent / name: "\n".join(words) for words, name in word_files.names.items()}
    for file, text in {**files, path: "\n".join(lines)}.items():
        try:
            write_atomically(file, text + "\n")
        except OSError as error:
            raise InputError(f"{file}: cannot be written: {error.strerror}") from error
    return [path, *files]


def _refuse_if_too_large(path: Path, text: str) -> None:
    """Nothing is written that the loader would refuse for its size."""
    try:
        if len(text.encode()) >= LARGEST_FILE_MB << 20:
            raise InputError(f"it is over the limit of {LARGEST_FILE_MB} MB")
        parse(text, path.name)
    except InputError as error:
        raise InputError(f"{path}: not written, as it would not load: {error}") from error


@dataclasses.dataclass
class _WordFiles:
    """One file for each distinct list, named after the first case that has it."""

    folder: str
    names: dict[tuple[str, ...], str] = dataclasses.field(default_factory=dict)

    def name(self, words: tuple[str, ...], case: str) -> str:
        stem = re.sub("[^a-z0-9]+", "-", case.lower()).strip("-")[:60] or "list"
        while f"{self.folder}/{stem}.txt" in self.names.values():
            stem += f"-{len(self.names)}"
        return self.names.setdefault(words, f"{self.folder}/{stem}.txt")


def is_made_by(path: Path, command: Sequence[str]) -> bool:
    """Whether the file's first comment names a command that starts with these words."""
    return read_text(path, LARGEST_FILE_MB).startswith(_made_by(command))


def _made_by(command: Sequence[str]) -> str:
    return f"# Made by this command:\n#   {one_line(shlex.join(command))}"


def _header(
    problem: Problem[Any], command: Sequence[str], limits: Mapping[str, float]
) -> Iterator[str]:
    if command:
        yield _made_by(command)
    yield from _entry("format", FORMAT)
    yield from _entry("problem", problem.name)
    if limits:
        yield from _entry("limits", limits)
    yield "cases:"


def _shared_limits(
    problem: Problem[Any], drafts: Sequence[Draft], limits: Limits
) -> dict[str, Any]:
    """The budget is written only if some case would have another without it."""
    budgets = {limits_for(problem, draft.fields).guesses for draft in drafts}
    usual = limits.guesses if budgets == {limits.guesses} else None
    return _differences(limits, replace(problem.default_limits, guesses=usual))


def _differences(limits: Limits, inherited: Limits) -> dict[str, float]:
    return {
        key: _plain(value)
        for key, value in msgspec.structs.asdict(limits).items()
        if value is not None and value != getattr(inherited, key)
    }


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number


def _fields(draft: Draft, word_files: _WordFiles) -> Iterator[tuple[str, Any]]:
    """The fields that differ from their defaults."""
    kinds = {field.name: field.type for field in fields_of(type(draft.fields))}
    for field in dataclasses.fields(draft.fields):
        value, kind = getattr(draft.fields, field.name), kinds[field.name]
        if kind == types.type_info(Words) and len(value) > MOST_WORDS_INLINE:
            yield f"{field.name}_file", word_files.name(tuple(value), draft.name)
        elif field.init and value != _default(field):
            yield field.name, _spelt(value, kind)


def _default(field: dataclasses.Field[Any]) -> Any:
    factory = field.default_factory
    return field.default if factory is dataclasses.MISSING else factory()


def _spelt(value: Any, kind: types.Type) -> Any:
    """Plain data that the loader reads back as this value of that type."""
    options = alternatives(kind)
    if isinstance(value, str):
        is_plain = _WORD in options or not is_misread(value, kind)
        return str(value) if is_plain else _Verbatim(value)
    if not isinstance(value, list | tuple | set | frozenset):
        return msgspec.to_builtins(value)
    kinds: Sequence[types.Type] = [kind] * len(value)
    for option in options:
        if isinstance(option, types.CollectionType):
            kinds = [option.item_type] * len(value)
        elif isinstance(option, types.TupleType) and len(option.item_types) == len(value):
            kinds = option.item_types
    items = sorted(value, key=repr) if isinstance(value, set | frozenset) else value
    return list(map(_spelt, items, kinds))


def _case(entries: Mapping[str, Any], comment: str) -> Iterator[str]:
    yield ""
    yield from (f"  # {line}" for line in textwrap.wrap(one_line(comment), WIDTH - 4))
    first, *rest = (line for key, value in entries.items() for line in _entry(key, value))
    yield f"  - {first}"
    yield from (_CASE_INDENT + line for line in rest)


def _entry(key: str, value: Any) -> list[str]:
    """PyYAML quotes `no` and its like, so any other YAML reader gets the same words."""
    text = yaml.dump(
        {key: value},
        Dumper=_Dumper,
        default_flow_style=None if isinstance(value, list | tuple | dict) else False,
        sort_keys=False,
        width=WIDTH - len(_CASE_INDENT) - 12,  # A line may overrun the width by one word.
    )
    return text.splitlines()
