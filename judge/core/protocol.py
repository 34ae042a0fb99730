"""The text of the line protocol, without I/O. docs/protocol.md is its description."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import Any

from judge.core.types import Atom, Type, Value, is_char

ANSWER = "answer"
DONE = "ok"
"""The reply to a call that has no result."""
NO_BUDGET = -1
RUNNER = "!"
"""Starts the lines that only a runner sends, and marks a call after which it is able to fork."""
READY, RETURNED, ERROR, FORK = "!ready", "!returned", "!error", "!fork"
END, STOP = "!end", "!stop"
"""In a series, a runner sends `END` after each game, and the judge `STOP` to end a lost one."""
LONGEST_STRING = 4096
"""A runner cuts a string to this many characters."""
LONGEST_LINE = 1 << 20
_NOT_PLAIN = re.compile(rb"[^!-$&-~]")
_ESCAPE = re.compile(rb"%([0-9A-F]{2})")
_INTEGER = re.compile(r"[+-]?[0-9]{1,100}")
_DECIMAL = re.compile(r"[+-]?([0-9]{1,400}\.?[0-9]{0,400}|\.[0-9]{1,400})([eE][+-]?[0-9]{1,4})?")
_BOOLEANS = {"true": True, "false": False}


def escape(text: str) -> str:
    """One token: `%XX` for `%` and each byte outside `!` to `~`, and a lone `%` for no text."""
    if text.isascii() and text.isalnum():
        return text
    data = text.encode("utf-8", "replace")
    return _NOT_PLAIN.sub(lambda found: b"%%%02X" % found[0][0], data).decode() or "%"


def unescape(token: str) -> str:
    """Undo `escape`. Any other token stands for itself, so no word has a second spelling."""
    if "%" not in token:
        return token
    data = _ESCAPE.sub(lambda found: bytes([int(found[1], 16)]), token.encode())
    text = "" if token == "%" else data.decode("utf-8", "replace")
    return text if escape(text) == token else token


def to_token(atom: Atom) -> str:
    if isinstance(atom, bool):
        return "true" if atom else "false"
    return escape(atom) if isinstance(atom, str) else str(atom)


def from_token(token: str, kind: str) -> Atom | None:
    """The token's value, or None if it is not of the scalar type of that name."""
    if kind == "int" or kind == "long":
        plain = len(token) < 10 and token.isascii() and token.isdigit()
        return int(token) if plain or _INTEGER.fullmatch(token) else None
    if kind == "bool":
        return _BOOLEANS.get(token)
    if kind == "float":
        return float(token) if _DECIMAL.fullmatch(token) and math.isfinite(float(token)) else None
    text = unescape(token)
    return text if kind == "str" or is_char(text) else None


def write_value(value: Any, kind: Type) -> str:
    """A list is its length and then its items; a tuple is its items alone."""
    if not kind.items:
        return to_token(value)
    if kind.name == "tuple":
        return " ".join(map(write_value, value, kind.items))
    return " ".join([str(len(value)), *map(write_value, value, repeat(kind.items[0]))])


def read_value(tokens: Iterator[str], kind: Type) -> Value:
    """Take one value from the tokens. Raises ValueError if they do not begin with one."""
    name = kind.name
    if name == "tuple":
        return tuple(map(read_value, repeat(tokens), kind.items))
    token = next(tokens, "")
    value = from_token(token, "int" if name == "list" else name) if token else None
    if value is None:
        raise ValueError(f"expected {kind.noun}")
    if name != "list":
        return value
    if not 0 <= int(value) <= LONGEST_LINE:
        raise ValueError(f"expected {kind.noun}")
    return tuple(map(read_value, repeat(tokens), repeat(kind.items[0], int(value))))


def opening(values: Sequence[Any], kinds: Sequence[Type]) -> bytes:
    """A line for each value, but a list has a line for its length and then its items.

    Scalar items share one line, and any other item has its own.
    """
    lines = []
    for value, kind in zip(values, kinds, strict=True):
        if kind.name != "list":
            lines.append(write_value(value, kind))
        elif kind.items[0].items:
            lines += [str(len(value)), *(write_value(item, kind.items[0]) for item in value)]
        else:
            lines += [str(len(value)), _items(tuple(value))]
    return "".join(line + "\n" for line in lines).encode()


def _items(items: tuple[Any, ...]) -> str:
    """A list of plain words, the usual case, is joined at once, since none needs escaping."""
    if items and isinstance(items[0], str) and all(items):
        joined = "".join(items)
        if joined.isascii() and joined.isalnum():
            return " ".join(items)
    return " ".join(map(to_token, items))


def tokens(line: bytes) -> list[str]:
    # `str.split` is faster, but would also split at characters that the protocol does not.
    if line.isascii() and (text := line.decode()).isprintable():
        return text.split()
    return [token.decode("utf-8", "replace") for token in line.split()]
