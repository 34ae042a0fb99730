"""Turn the nodes of a YAML file into typed values, collecting every mistake with its line."""

import math
import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect as types

from judge.core.errors import InputError
from judge.core.files import read_text
from judge.core.formats import too_new
from judge.core.text import shorten, suggestion
from judge.suites.document import Items, KeyValues, Node, Text, parse

LARGEST_FILE_MB = 8
MOST_MISTAKES = 1000
"""Reading stops there, since each mistake may cost a search for the nearest name."""
MOST_MISTAKES_SHOWN = 50
_NO_BREAK_SPACE = "\xa0"
_NO_VALUES = ("", "~")
_TEXTS = types.StrType | types.AnyType
_TRUTHS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)


class BadFile(InputError):
    """Lists the mistakes that a `Reader` has noted."""


class Place(NamedTuple):
    path: str
    line: int


class Reader:
    """Each method returns None for a value that it cannot read, and notes the mistake."""

    def __init__(self, path: Path, text: str | None = None, root: Node | None = None) -> None:
        """The file is read unless its `text` is given, and parsed unless its `root` is."""
        self.path = path
        self.text = read_text(path, LARGEST_FILE_MB) if text is None else text
        self.root = root or parse(self.text.replace(_NO_BREAK_SPACE, " "), str(path))
        self.mistakes: list[tuple[Place, str]] = []

    def place(self, node: Node) -> Place:
        return Place(str(self.path), node.line)

    def note(self, where: Node | Place, cause: str) -> None:
        self.mistakes.append((where if isinstance(where, Place) else self.place(where), cause))
        if len(self.mistakes) >= MOST_MISTAKES:
            self.finish()

    def finish(self) -> None:
        """Raise one InputError that lists the mistakes, if there were any."""
        mistakes = sorted(dict.fromkeys(self.mistakes), key=lambda mistake: mistake[0])
        lines = [f"{at.path}:{at.line}: {cause}" for at, cause in mistakes[:MOST_MISTAKES_SHOWN]]
        if len(self.mistakes) >= MOST_MISTAKES:
            lines.append(f"{self.path}: reading stopped after {MOST_MISTAKES:,} mistakes")
        elif len(mistakes) > len(lines):
            lines.append(f"{self.path}: and {len(mistakes) - len(lines):,} more mistakes")
        if lines:
            raise BadFile("\n".join(lines))

    def refuse_newer_format(self, what: str, known: int) -> None:
        """Checked first: a newer file's other keys would only be reported as unknown."""
        for key, node in self.root.pairs() if isinstance(self.root, KeyValues) else ():
            if isinstance(key, Text) and key.text.strip().lower() == "format":
                written = self.value(node, "format", types.IntType(ge=1))
                if written and written > known:
                    self.note(node, too_new(what, written, known))
                    self.finish()

    def table(
        self,
        node: Node,
        what: str,
        keys: Iterable[str],
        aliases: Mapping[str, str] | None = None,
        text_keys: Collection[str] = (),
    ) -> dict[str, Node]:
        """The values by proper key, whatever the key's case. A key with no value is left out."""
        if not isinstance(node, KeyValues):
            self.note(node, f"{what} must be 'key: value' lines, not {describe(node)}")
            return {}
        spellings = {key: key for key in keys}
        proper = {bare(given): key for given, key in {**(aliases or {}), **spellings}.items()}
        found: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        lines: dict[str, int] = {}
        for key, value in node.pairs():
            given = key.text if isinstance(key, Text) else describe(key)
            if given == "<<":
                for part in value.items if isinstance(value, Items) else [value]:
                    merged = self.table(part, what, spellings, aliases, text_keys) | merged
            elif (name := proper.get(bare(given))) is None:
                hint = suggestion(given.lower()[:60], spellings)
                self.note(key, f"unknown key '{shorten(given)}' in {what}; {hint}")
            elif name in lines:
                self.note(key, f"duplicate key '{given}'; line {lines[name]} already sets '{name}'")
            else:
                lines[name] = key.line
                if _has_value(value) or (name in text_keys and _is_quoted(value)):
                    found[name] = value
        return merged | found

    def settings(self, node: Node | None, what: str, struct: type) -> dict[str, Any]:
        """The fields of a struct or dataclass that the node sets."""
        if node is None:
            return {}
        kinds = {field.name: field.type for field in fields_of(struct)}
        nodes = self.table(node, f"'{what}'", kinds)
        values = {key: self.value(value, key, kinds[key]) for key, value in nodes.items()}
        return {key: value for key, value in values.items() if value is not None}

    def value(self, node: Node, key: str, kind: types.Type) -> Any:
        """A number, truth value, text or choice, or a tuple of such."""
        options = alternatives(kind)
        lists = [option for option in options if isinstance(option, types.CollectionType)]
        if isinstance(node, Items) and lists:
            return tuple(self.value(item, key, lists[0].item_type) for item in node.items)
        for option in options:
            fixed = option.item_types if isinstance(option, types.TupleType) else None
            if isinstance(node, Items) and fixed and len(fixed) == len(node.items):
                pairs = zip(node.items, fixed, strict=True)
                return tuple(self.value(item, key, item_type) for item, item_type in pairs)
        if isinstance(node, Text):
            if node.verbatim and any(isinstance(option, _TEXTS) for option in options):
                return node.text
            if isinstance(kind, types.UnionType) and kind.includes_none and node.text == "null":
                return None
            for option in options:
                if (value := scalar(node.text.strip(), option)) is not None:
                    return value
            if lists:
                return (self.value(node, key, lists[0].item_type),)
        expected = " or ".join(map(wanted, options))
        self.note(node, f"'{key}' must be {expected}, not {describe(node)}")
        return None


def fields_of(struct: type) -> tuple[types.Field, ...]:
    info = types.type_info(struct)
    assert isinstance(info, types.StructType | types.DataclassType)
    return info.fields


def alternatives(kind: types.Type) -> list[types.Type]:
    options = kind.types if isinstance(kind, types.UnionType) else (kind,)
    return [option for option in options if not isinstance(option, types.NoneType)]


def describe(node: Node) -> str:
    if isinstance(node, Text):
        return f"'{shorten(node.text.strip())}'"
    return "a list" if isinstance(node, Items) else "'key: value' lines"


def bare(key: str) -> str:
    return re.sub(r"[\s_-]", "", key).lower()


def is_misread(text: str, kind: types.Type) -> bool:
    """Whether this text, as a value of that type, comes back as something else unless tagged."""
    options = alternatives(kind)
    if not any(isinstance(option, _TEXTS) for option in options):
        return False
    may_be_none = isinstance(kind, types.UnionType) and kind.includes_none
    first = next(value for option in options if (value := scalar(text, option)) is not None)
    return first != text.strip() or _is_trimmed(text) or (may_be_none and text == "null")


def _is_trimmed(text: str) -> bool:
    return text != text.strip() or text in _NO_VALUES


def _has_value(node: Node) -> bool:
    return not isinstance(node, Text) or node.verbatim or node.text.strip() not in _NO_VALUES


def _is_quoted(node: Node) -> bool:
    return isinstance(node, Text) and node.quoted


def scalar(text: str, kind: types.Type) -> Any:
    if isinstance(kind, types.LiteralType):
        return next((value for value in kind.values if str(value).lower() == text.lower()), None)
    if isinstance(kind, types.BoolType):
        return _TRUTHS.get(text.lower())
    if isinstance(kind, types.IntType | types.FloatType):
        return _number(text, kind)
    return text if isinstance(kind, _TEXTS) else None


def _number(text: str, kind: types.IntType | types.FloatType) -> float | None:
    try:
        number = int(text) if re.fullmatch(r"[+-]?[\d_]{1,100}", text) else float(text)
        if isinstance(kind, types.IntType):
            number = msgspec.convert(number, int, strict=False)
    except (ValueError, msgspec.ValidationError):
        return None
    too_low = (kind.ge is not None and number < kind.ge) or (
        kind.gt is not None and number <= kind.gt
    )
    too_high = (kind.le is not None and number > kind.le) or (
        kind.lt is not None and number >= kind.lt
    )
    if too_low or too_high or not math.isfinite(number):
        return None
    return int(number) if number == int(number) else number


def wanted(kind: types.Type) -> str:
    if isinstance(kind, types.LiteralType):
        return " or ".join(f"'{value}'" for value in kind.values)
    if isinstance(kind, types.IntType | types.FloatType):
        bounds = {"at least": kind.ge, "above": kind.gt, "at most": kind.le, "below": kind.lt}
        said = " and ".join(f"{word} {end:,}" for word, end in bounds.items() if end is not None)
        noun = "a whole number" if isinstance(kind, types.IntType) else "a number"
        return f"{noun}, {said}" if said else noun
    if isinstance(kind, types.BoolType):
        return "true or false"
    if isinstance(kind, types.TupleType):
        return f"a list of {len(kind.item_types)} items"
    return "a list" if isinstance(kind, types.CollectionType) else "text"
