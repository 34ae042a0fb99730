"""Read a move as a person types it: `get 3`, `get(3)`, `[1, 2, 3]` or `1 2 3`."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from judge.core import protocol
from judge.core.signature import Callback, Signature
from judge.core.text import count, shorten, suggestion
from judge.core.types import DEEPEST, Type, Value

_NAMED = re.compile(r"(\w+)\s*(?:\((.*)\)|(.*))")
_TOKEN = re.compile(r"""\"[^"]*"|'[^']*'|[][()]|[^][()\s,]+""")


class Mistyped(Exception):
    """The line is no move, and costs nothing."""


class Move(NamedTuple):
    callback: Callback | None
    """None for the answer."""
    values: tuple[Value, ...]


def read_move(line: str, signature: Signature) -> Move:
    """The name of a problem's only call may be left out."""
    calls: dict[str, Callback | None] = {call.name: call for call in signature.callbacks}
    if signature.returns:
        calls[protocol.ANSWER] = None
    named = _NAMED.fullmatch(line)
    name, rest = (named[1], named[2] or named[3] or "") if named else (line, "")
    if name in calls:
        callback = calls[name]
    elif len(signature.callbacks) > 1:
        raise Mistyped(f"there is no call '{shorten(name)}'; {suggestion(name, calls)}")
    else:
        callback, rest = signature.callbacks[0], line
    kinds = callback.parameter_types if callback else (signature.result_type,)
    return Move(callback, _values(_nested(rest), [kind for kind in kinds if kind]))


def _nested(text: str) -> list[Any]:
    """The words, with a list for each pair of brackets."""
    open_lists: list[list[Any]] = [[]]
    for token in _TOKEN.findall(text):
        if token in ("[", "("):
            if len(open_lists) > DEEPEST:
                raise Mistyped("the brackets are nested too deeply")
            open_lists[-1].append([])
            open_lists.append(open_lists[-1][-1])
        elif token in ("]", ")"):
            if len(open_lists) == 1:
                raise Mistyped(f"'{token}' closes nothing")
            open_lists.pop()
        else:
            is_quoted = len(token) > 1 and token[0] == token[-1] and token[0] in "\"'"
            open_lists[-1].append(token[1:-1] if is_quoted else token)
    if len(open_lists) > 1:
        raise Mistyped("a bracket is not closed")
    return open_lists[0]


def _values(items: list[Any], kinds: Sequence[Type]) -> tuple[Value, ...]:
    is_bracketed = len(items) == 1 and isinstance(items[0], list)
    if len(kinds) == 1 and kinds[0].items and items and not is_bracketed:
        items = [items]
    if len(items) != len(kinds):
        wanted = " and ".join(kind.noun for kind in kinds) or "no value"
        raise Mistyped(f"expected {wanted}, but got {count(len(items), 'value')}")
    return tuple(map(_value, items, kinds))


def _value(item: Any, kind: Type) -> Value:
    if isinstance(item, list):
        if kind.name == "list":
            return tuple(_value(each, kind.items[0]) for each in item)
        if kind.name == "tuple" and len(item) == len(kind.items):
            return tuple(map(_value, item, kind.items))
        raise Mistyped(f"expected {kind.noun}, but got a list of {len(item):,}")
    token = protocol.escape(item) if kind.name in ("str", "char") else item.lower()
    if kind.items or (value := protocol.from_token(token, kind.name)) is None:
        raise Mistyped(f"expected {kind.noun}, but got '{shorten(item)}'")
    return value
