"""The text of the line protocol, without I/O. docs/protocol.md is its description."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # Python's runner imports this module, and must stay small.
    from judge.core.signature import Atom, Scalar, Value

ANSWER = "answer"
RUNNER = "!"
"""Starts the lines that only a runner sends, and marks a call after which it is able to fork."""
READY, RETURNED, ERROR, FORK = "!ready", "!returned", "!error", "!fork"
LONGEST_STRING = 4096
"""A runner cuts a string to this many characters."""
LONGEST_LINE = 1 << 20
_NOT_PLAIN = re.compile(rb"[^!-$&-~]")
_ESCAPE = re.compile(rb"%([0-9A-F]{2})")
_INTEGER = re.compile(r"[+-]?[0-9]{1,100}")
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


def from_token(token: str, kind: Scalar) -> Atom | None:
    """The token's value, or None if it is not of that kind."""
    if kind == "str":
        return unescape(token)
    if kind == "bool":
        return _BOOLEANS.get(token)
    plain = len(token) < 10 and token.isascii() and token.isdigit()
    return int(token) if plain or _INTEGER.fullmatch(token) else None


def encode(values: Sequence[Value]) -> bytes:
    """A line for each number or word; for a list, its length and then its items."""
    lines = []
    for value in values:
        if isinstance(value, int | str):
            lines.append(to_token(value))
        else:
            lines += [str(len(value)), _items(tuple(value))]
    return "".join(line + "\n" for line in lines).encode()


def _items(items: tuple[Any, ...]) -> str:
    """Plain words, the usual case, are joined without a look at each."""
    if items and isinstance(items[0], str) and all(items):
        letters = "".join(items)
        if letters.isascii() and letters.isalnum():
            return " ".join(items)
    return " ".join(map(to_token, items))


def tokens(line: bytes) -> list[str]:
    return [token.decode("utf-8", "replace") for token in line.split()]
