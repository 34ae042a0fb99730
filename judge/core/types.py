"""The types of a signature, as a tree, and the values that fit them.

Python's runner imports this module, so it must stay small.
"""

import functools
import math
import re
from itertools import repeat
from typing import Any, NamedTuple

SCALARS = ("int", "long", "float", "bool", "str", "char")
"""`long` is `int` on the wire. It tells C++ and Java that a value may not fit 32 bits."""
FORMS = f"{', '.join(SCALARS)}, list[T] or tuple[T, U, ...] with every item written out"
DEEPEST = 12
_PART = re.compile(r"\w+|\S")
_PLAIN = {"int": int, "long": int, "str": str, "bool": bool}
"""Every value of such a class fits, so a long list of them is checked at one go."""
_NOUNS = {
    "int": "an integer",
    "long": "an integer",
    "float": "a finite number",
    "bool": "true or false",
    "str": "a string",
    "char": "one ASCII character",
}

Atom = int | float | str | bool
Value = Atom | tuple[Any, ...]
"""Inside the judge, lists are tuples too."""


class Type(NamedTuple):
    name: str
    """One of `SCALARS`, or `list` or `tuple`."""
    items: tuple["Type", ...] = ()

    def __str__(self) -> str:
        return f"{self.name}[{', '.join(map(str, self.items))}]" if self.items else self.name

    @property
    def noun(self) -> str:
        return _NOUNS.get(self.name) or f"a {self}"


@functools.cache
def parse_type(text: str) -> Type:
    """Raises ValueError for anything but the `FORMS`."""
    parts = _PART.findall(text)[::-1] if isinstance(text, str) else []
    try:
        kind = _take_type(parts, DEEPEST)
    except IndexError:
        kind = None
    if kind is None or parts:
        raise ValueError(f"{text!r} is not a type; write, in quotes, {FORMS}")
    return kind


def _take_type(parts: list[str], depth: int) -> Type | None:
    name = parts.pop()
    if name in SCALARS:
        return Type(name)
    if name not in ("list", "tuple") or not depth or parts.pop() != "[":
        return None
    items, separator = [], ","
    while separator == ",":
        if (item := _take_type(parts, depth - 1)) is None:
            return None
        items.append(item)
        separator = parts.pop()
    if separator != "]" or (name == "list" and len(items) > 1):
        return None
    return Type(name, tuple(items))


def conformed(value: Any, kind: Type) -> Value:
    """A problem's value as the judge holds it. Raises TypeError if it is not of that type."""
    name, own = kind.name, type(value)
    if own is _PLAIN.get(name):
        return value  # type: ignore[no-any-return]
    if name == "list" and _is_sequence(value):
        item = kind.items[0]
        if set(map(type, value)) == {_PLAIN.get(item.name)}:
            return tuple(value)
        return tuple(map(conformed, value, repeat(item)))
    if name == "tuple" and _is_sequence(value) and len(value) == len(kind.items):
        return tuple(map(conformed, value, kind.items))
    if name in ("int", "long") and hasattr(value, "__index__") and own is not bool:
        return int(value)
    if name == "float" and isinstance(value, int | float) and math.isfinite(value):
        return float(value)
    if isinstance(value, str) and (name == "str" or (name == "char" and is_char(value))):
        return value
    raise TypeError(f"{repr(value)[:60]} is not {kind.noun}")


def as_declared(value: Any, kind: Type) -> Any:
    """The value for a referee or a Python solution, with a new list wherever the type has one."""
    if not kind.items:
        return value
    if kind.name == "tuple":
        return tuple(map(as_declared, value, kind.items))
    item = kind.items[0]
    return list(map(as_declared, value, repeat(item)) if item.items else value)


def is_char(text: str) -> bool:
    return len(text) == 1 and text.isascii()


def _is_sequence(value: Any) -> bool:
    return hasattr(value, "__len__") and hasattr(value, "__iter__")
