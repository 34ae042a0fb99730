"""A package's constants, which its files name as `{{name}}` or `{{name.variant}}`."""

import re

from judge.core.files import MEGABYTE
from judge.packages.settings import SettingsFile
from judge.suites.document import KeyValues, Node, Text

MOST_ADDED_MB = 16
_NAME = r"[a-zA-Z_][a-zA-Z0-9_]*"
_USE = re.compile(rf"\{{\{{({_NAME}(?:\.{_NAME})?)\}}\}}".encode())


class Constants:
    def __init__(self, settings: SettingsFile, node: Node | None) -> None:
        self._contents = settings.contents
        self._values: dict[bytes, bytes] = {}
        for name, value in _named(settings, node):
            variants = (
                _named(settings, value) if isinstance(value, KeyValues) else [("value", value)]
            )
            if "value" not in dict(variants):
                settings.note(value, f"the constant '{name}' needs a 'value'")
            for variant, text in variants:
                if not isinstance(text, Text):
                    settings.note(text, f"the constant '{name}' must be a number or text")
                    continue
                self._values[f"{name}.{variant}".encode()] = _spelled(text).encode()

    def fill(self, name: str, content: bytes) -> bytes:
        """Put in the constants' values. A binary file and an unknown name stay as they are."""
        if not self._values or b"\0" in content:
            return content
        room = MOST_ADDED_MB * MEGABYTE

        def value_of(use: re.Match[bytes]) -> bytes:
            nonlocal room
            value = self._values.get(use[1] if b"." in use[1] else use[1] + b".value", use[0])
            room -= len(value) - len(use[0])
            if room < 0:
                cause = f"its constants add more than the limit of {MOST_ADDED_MB} MB"
                self._contents.refuse(name, cause)
            return value

        return _USE.sub(value_of, content)

    def text(self, name: str) -> str:
        written = self._contents.text(name).encode()
        filled = self.fill(name, written)
        self._contents.count_as_settings(name, max(0, len(filled) - len(written)))
        return filled.decode()


def _named(settings: SettingsFile, node: Node | None) -> list[tuple[str, Node]]:
    if not isinstance(node, KeyValues):
        if node:
            settings.note(node, "'constants' must be 'name: value' lines")
        return []
    named = []
    for key, value in node.pairs():
        if isinstance(key, Text) and re.fullmatch(_NAME, key.text):
            named.append((key.text, value))
        else:
            settings.note(
                key, "a constant's name is made of A-Z, a-z, 0-9 and _, with no digit first"
            )
    return named


def _spelled(value: Text) -> str:
    """YAML reads 1_000 as a number, which not every language does."""
    is_grouped_number = not value.quoted and re.fullmatch(r"[+-]?\d[\d_]*(\.[\d_]*)?", value.text)
    return value.text.replace("_", "") if is_grouped_number else value.text
