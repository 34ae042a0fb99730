"""Data for a page's script: each item stored once, and safe inside a script element."""

from collections.abc import Hashable
from typing import TypeVar

import msgspec
from markupsafe import Markup

Item = TypeVar("Item", bound=Hashable)


class Numbered(dict[Item, int]):
    """Gives each new item the next number, which is its place in `list(self)`."""

    def __missing__(self, item: Item) -> int:
        self[item] = len(self)
        return self[item]


def embedded(data: object) -> Markup:
    text = msgspec.json.encode(data).decode()
    return Markup(text.replace("<", "\\u003c").replace("#", "\\u0023"))
