"""Read `[tool.judge]` as if it were `judge.yaml`, so that both get the same checks and messages."""

import re
import sys
from pathlib import Path

from judge.core.errors import InputError
from judge.core.files import read_text
from judge.suites.document import DEEPEST, Items, KeyValues, Node, Text
from judge.suites.reader import LARGEST_FILE_MB, Reader

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_SECTION = re.compile(r"""^[ \t\[]*(?:["']?tool["']? *\. *)?["']?judge["']? *[\].=]""", re.M)


class TomlReader(Reader):
    """Its `root` is None if the file has no such section."""

    def __init__(self, path: Path) -> None:
        self.path, self.root, self.mistakes = path, None, []
        self.text = read_text(path, LARGEST_FILE_MB)
        if not (section := _SECTION.search(self.text)):
            return  # So that a stranger's broken file stops nothing.
        try:
            tools = tomllib.loads(self.text).get("tool")
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path}: not valid TOML: {error}") from error
        self._position = section.start()
        self._line = self.text.count("\n", 0, self._position) + 1
        if isinstance(tools, dict) and "judge" in tools:
            self.root = self._node(tools["judge"], 0)

    def _node(self, value: object, depth: int) -> Node:
        if depth > DEEPEST:
            raise InputError(f"{self.path}: nested deeper than the limit of {DEEPEST} levels")
        if isinstance(value, list):
            return Items(self._line, [self._node(item, depth + 1) for item in value])
        if not isinstance(value, dict):
            return Text(self._line, str(value))
        items: list[Node] = []
        for key, inner in value.items():
            self._advance_to(key)
            items += [Text(self._line, key), self._node(inner, depth + 1)]
        return KeyValues(items[0].line if items else self._line, items)

    def _advance_to(self, key: str) -> None:
        """The parser keeps no lines, but it does keep the keys in the file's order."""
        place = re.compile(rf"""#.*|(?<![\w-])({re.escape(key)})["']? *[\].=]""")
        if found := next((f for f in place.finditer(self.text, self._position) if f[1]), None):
            self._line += self.text.count("\n", self._position, found.end())
            self._position = found.end()
