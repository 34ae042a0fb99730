"""YAML text to a tree that knows its lines, and in which every scalar is still text.

The tree is built from the parser's events: PyYAML's own builder turns words such as `no` into
other types, hides duplicate keys, expands aliases without bound and recurses on nesting.
"""

from typing import NoReturn

import yaml
from msgspec import Struct

from judge.core.errors import InputError
from judge.core.text import shorten

DEEPEST = 20
MOST_VALUES = 1_000_000
MOST_CHARACTERS = 16_000_000
TEXT_TAG = "tag:yaml.org,2002:str"
_STANDARD_TAGS = {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")
}


class Text(Struct, eq=False):
    line: int
    text: str
    block: bool = False
    """Written with `|`, so each line of the text is a line of the file."""
    quoted: bool = False
    verbatim: bool = False
    """Tagged `!!str`, so it is text and nothing else, with all of its spaces."""


class Items(Struct, eq=False):
    line: int
    items: list["Node"] = []


class KeyValues(Struct, eq=False):
    line: int
    items: list["Node"] = []
    """Keys and values in turn."""

    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True))


Node = Text | Items | KeyValues


def parse(text: str, path: str) -> Node | None:
    """The file's one document, or None if it has none."""
    builder = _Builder(path)
    try:
        for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_error(error, text, path)) from error
    except yaml.reader.ReaderError as error:
        bad = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, bad.start() if bad else 0) + 1
        raise InputError(f"{path}:{line}: not valid YAML: {error.reason}") from error
    except UnicodeError as error:
        raise InputError(f"{path}:{builder.line}: not valid YAML: {error}") from error
    return builder.root


def _syntax_error(error: yaml.MarkedYAMLError, text: str, path: str) -> str:
    line = error.problem_mark.line if error.problem_mark else 0
    cause = error.problem or "cannot be parsed"
    if error.context and error.context_mark and error.context_mark.line != line:
        cause += f", {error.context} that starts on line {error.context_mark.line + 1}"
    source = "".join(text.split("\n")[line : line + 1])
    if "\t" in source[: len(source) - len(source.lstrip())]:
        cause = "the line is indented with a tab; YAML needs spaces"
    elif cause.startswith("mapping values are not allowed"):
        cause += "; check the indentation, and put quotes round a value that holds ': '"
    elif "alias" in (error.context or ""):
        cause = "a value that starts with '*' needs quotes round it"
    return f"{path}:{line + 1}: not valid YAML: {cause}"


class _Builder:
    def __init__(self, path: str) -> None:
        self.path = path
        self.root: Node | None = None
        self.line = 1
        self._values = self._characters = 0
        self._open: list[tuple[Items | KeyValues, str | None, int, int]] = []
        self._anchors: dict[str | None, tuple[Node, int, int]] = {}

    def take(self, event: yaml.Event) -> None:
        self.line = event.start_mark.line + 1 if event.start_mark else self.line
        if (tag := getattr(event, "tag", None)) and tag not in _STANDARD_TAGS:
            self._refuse(f"the tag '{shorten(tag)}' is not allowed; put quotes round text with '!'")
        if isinstance(event, yaml.ScalarEvent):
            quoted = event.style in ("'", '"')
            text = Text(self.line, event.value, event.style == "|", quoted, tag == TEXT_TAG)
            if event.anchor:
                self._anchors[event.anchor] = text, 1, len(text.text)
            self._add(text, 1, len(text.text))
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self._open) == DEEPEST:
                self._refuse(f"nested deeper than the limit of {DEEPEST} levels")
            kind = KeyValues if isinstance(event, yaml.MappingStartEvent) else Items
            self._open.append((kind(self.line), event.anchor, self._values, self._characters))
        elif isinstance(event, yaml.CollectionEndEvent):
            node, anchor, values, characters = self._open.pop()
            if anchor:
                sizes = self._values - values + 1, self._characters - characters
                self._anchors[anchor] = node, *sizes
            self._add(node, 1, 0)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                self._refuse(f"the alias '*{event.anchor}' has no finished anchor before it")
            self._add(*self._anchors[event.anchor])

    def _add(self, node: Node, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MOST_VALUES or self._characters > MOST_CHARACTERS:
            self._refuse(
                f"with its aliases expanded, the file is over the limit of {MOST_VALUES:,} values"
                f" or {MOST_CHARACTERS:,} characters"
            )
        if self._open:
            self._open[-1][0].items.append(node)
        elif not isinstance(node, Text) or node.text:
            if self.root is not None:
                self._refuse("a second YAML document; a file may hold only one")
            self.root = node

    def _refuse(self, cause: str) -> NoReturn:
        raise InputError(f"{self.path}:{self.line}: {cause}")
