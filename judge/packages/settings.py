"""Read one of a package's YAML files. It may also have keys that are meant for other judges."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from msgspec.inspect import type_info

from judge.core.text import one_line, shorten, suggestion
from judge.packages.contents import Contents
from judge.suites.document import Items, KeyValues, Node, Text
from judge.suites.reader import Reader, bare, describe

Nodes = Mapping[str, Node]
LONGEST_WORDS = 20_000
"""In characters. Every case of a group repeats its arguments."""


class SettingsFile(Reader):
    """An unknown or repeated key is a warning, and not a mistake."""

    def __init__(self, contents: Contents, name: str, text: str) -> None:
        super().__init__(Path(contents.shown(name)), text)
        self.contents, self.name = contents, name

    def place_of(self, node: Node) -> str:
        """Such as `data/testdata.yaml:3`."""
        return f"{self.name}:{node.line}"

    def warn(self, node: Node, cause: str) -> None:
        self.contents.warn(self.place_of(node), one_line(cause))

    def top(self, keys: Iterable[str]) -> dict[str, Node]:
        return self.table(self.root, "the file", keys) if self.root else {}

    def section(self, nodes: Nodes, key: str, keys: Iterable[str]) -> dict[str, Node]:
        return self.table(nodes[key], f"'{key}'", keys) if key in nodes else {}

    def table(
        self,
        node: Node,
        what: str,
        keys: Iterable[str],
        aliases: Mapping[str, str] | None = None,
        text_keys: Collection[str] = (),
    ) -> dict[str, Node]:
        keys = list(keys)
        if isinstance(node, KeyValues):
            node = KeyValues(node.line, self._known_items(node, keys))
        found = super().table(node, what, keys, aliases, keys)
        return {key: value for key, value in found.items() if not _is_null(value)}

    def _known_items(self, table: KeyValues, keys: list[str]) -> list[Node]:
        known = {"<<", *map(bare, keys)}
        pairs: dict[str, tuple[Node, Node]] = {}
        for key, value in table.pairs():
            given = key.text if isinstance(key, Text) else describe(key)
            if bare(given) not in known:
                self.contents.warn_of_unknown_key(self.place_of(key), given, keys)
                continue
            if bare(given) in pairs:
                self.warn(key, f"'{given}' is set again, and this value is used")
            pairs[bare(given)] = key, value
        return [node for pair in pairs.values() for node in pair]

    def get(self, nodes: Nodes, key: str, kind: Any, default: Any = None) -> Any:
        value = self.value(nodes[key], key, type_info(kind)) if key in nodes else None
        return default if value is None else value

    def words(self, nodes: Nodes, key: str) -> tuple[str, ...]:
        """A list's items as they are, or a text split at its blanks."""
        node = nodes.get(key, Items(0))
        items = node.items if isinstance(node, Items) else [node]
        texts = [item.text for item in items if isinstance(item, Text) and "\0" not in item.text]
        if len(texts) < len(items):
            self.note(node, f"'{key}' must be words, or a list of words")
        if sum(len(text) + 1 for text in texts) > LONGEST_WORDS + 1:
            self.note(node, f"'{key}' is longer than the limit of {LONGEST_WORDS:,} characters")
            return ()
        return tuple(texts if isinstance(node, Items) else " ".join(texts).split())

    def choices(self, nodes: Nodes, key: str, known: Collection[str]) -> tuple[str, ...]:
        words = self.words(nodes, key)
        for word in words:
            if word not in known:
                cause = f"'{key}' has the unknown word '{one_line(shorten(word))}'"
                self.note(nodes[key], f"{cause}; {suggestion(word[:60], known)}")
        return words


def _is_null(node: Node) -> bool:
    return isinstance(node, Text) and not node.quoted and node.text.lower() == "null"
