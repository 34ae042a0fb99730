"""The keys that say which games a case has: `secret`, `secrets` and `adversary`."""

import dataclasses
import functools
from collections.abc import Iterable
from itertools import islice
from typing import Any

from msgspec import inspect as types

from judge.core.protocol import unescape
from judge.core.recorded import spelt
from judge.core.text import shorten, suggestion
from judge.core.types import Value
from judge.problems.base import Problem
from judge.problems.recipes import Draft
from judge.suites.document import Items, Node, Text
from judge.suites.reader import Reader, bare, describe, scalar

KEYS = ("secret", "secrets", "adversary")
ALL = "all"
EXAMPLES = 100
"""The type in which a secret is read is taken from this many of the case's secrets."""


@functools.cache
def keys_of(problem: Problem[Any]) -> tuple[str, ...]:
    """Which of `KEYS` a case may have. Empty if the problem reads any of them as its own field."""
    own = {bare(field.name) for field in dataclasses.fields(problem.fields)}
    own.update(bare(alias) for alias, key in problem.aliases.items() if key not in KEYS)
    if own.intersection(KEYS):
        return ()
    has_secrets = type(problem).secrets is not Problem.secrets
    keys = ("secret", "secrets") if has_secrets else ()
    return (*keys, "adversary") if problem.adversary_referees() else keys


def read(
    reader: Reader, problem: Problem[Any], fields: Any, nodes: dict[str, Node]
) -> dict[str, Any]:
    """The case's `picked` or its `adversary`, if it has either."""
    given = [key for key in keys_of(problem) if key in nodes]
    if len(given) > 1:
        reader.note(nodes[given[1]], f"a case has either '{given[0]}' or '{given[1]}', not both")
    if len(given) != 1:
        return {}
    key, node = given[0], nodes[given[0]]
    if key == "adversary":
        return {"adversary": _adversary(reader, problem, node)}
    if key == "secrets" and isinstance(node, Text) and node.text.strip().lower() == ALL:
        has_others = type(problem).allows_secret is not Problem.allows_secret
        if has_others and not problem.plays_every_secret(fields):
            reader.note(node, "this case has too many secrets to play them all; leave the key out")
        return {}
    listed = node.items if key == "secrets" and isinstance(node, Items) else [node]
    if not listed:
        reader.note(node, "the list of secrets is empty")
    usual = _examples(problem.secrets(fields))
    picked: dict[Value, None] = {}
    for item in listed:
        text = _text(item)
        if (secret := _allowed(problem, fields, item, usual)) is None:
            reader.note(item, f"this case cannot have the secret '{shorten(text)}'")
        elif secret in picked:
            reader.note(item, f"the secret '{shorten(text)}' is listed twice")
        else:
            picked[secret] = None
    return {"picked": tuple(picked)}


def entries(draft: Draft) -> dict[str, Any]:
    """What `read` reads back as this draft's choice."""
    if draft.adversary:
        return {"adversary": draft.adversary}
    if len(draft.secrets) == 1:
        return {"secret": draft.secrets[0]}
    return {"secrets": draft.secrets} if draft.secrets else {}


def fault_in(problem: Problem[Any], draft: Draft) -> str:
    """Why `read` would refuse this draft's choice, or nothing if it would not."""
    if draft.adversary and draft.secrets:
        return "it has both secrets and an adversary"
    for key in entries(draft):
        if key not in keys_of(problem):
            return f"{problem.name} takes no '{key}' beside its fields"
    if draft.adversary and draft.adversary not in problem.adversary_referees():
        return f"there is no adversary '{draft.adversary}'"
    for secret in draft.secrets:
        if not problem.allows_secret(draft.fields, secret):
            return f"it cannot have the secret '{shorten(spelt(secret))}'"
    return "a secret is listed twice" if len(set(draft.secrets)) < len(draft.secrets) else ""


def find_secret(
    problem: Problem[Any], fields: Any, text: str, examples: Iterable[Value | None]
) -> Value | None:
    """The secret that the case allows and the text spells. It has the type of the `examples`."""
    usual = _examples(examples) + _examples(problem.secrets(fields))
    return _allowed(problem, fields, Text(0, text), usual)


def _examples(secrets: Iterable[Value | None]) -> list[Value]:
    return [secret for secret in islice(secrets, EXAMPLES) if secret is not None]


def _allowed(problem: Problem[Any], fields: Any, node: Node, usual: list[Value]) -> Value | None:
    secret = _reading(node, usual)
    readings = [secret]
    if isinstance(secret, str):
        readings += [secret.strip(), unescape(secret), secret.strip().lower()]
    allowed = (s for s in readings if s is not None and problem.allows_secret(fields, s))
    return next(allowed, None)


def _reading(node: Node, examples: list[Value]) -> Value | None:
    if lists := [example for example in examples if isinstance(example, tuple)]:
        return _list_reading(node, lists)
    if not isinstance(node, Text):
        return None
    kinds = set(map(type, examples))
    if float in kinds:
        number = scalar(node.text.strip(), types.FloatType())
        return None if number is None else float(number)
    if kinds == {int} or kinds == {bool}:
        value: Value | None = scalar(node.text.strip(), types.type_info(kinds.pop()))
        return value
    return node.text


def _list_reading(node: Node, lists: list[tuple[Any, ...]]) -> Value | None:
    """Each item has the type of the examples' items in its place, or else of all their items."""
    if isinstance(node, Text):
        parts = _split(node.text)
        if node.text.strip().isdigit() and min(map(len, lists)) > 1:  # As `1122` for [1, 1, 2, 2].
            parts = list(parts[0])
        node = Items(node.line, [Text(node.line, part) for part in parts])
    if not isinstance(node, Items):
        return None
    anywhere = list(islice((item for each in lists for item in each), EXAMPLES))
    items = tuple(
        _reading(item, [each[place] for each in lists if place < len(each)] or anywhere)
        for place, item in enumerate(node.items)
    )
    return None if None in items else items


def _split(text: str) -> list[str]:
    """The items of a list, with or without its brackets, apart at commas or spaces."""
    text = text.strip()
    inner = text[1:-1] if text.startswith("[") and text.endswith("]") else text
    items, depth = [""], 0
    for character in inner:
        if character == "[":
            depth += 1
        elif character == "]":
            depth -= 1
        if character in ", " and not depth:
            items.append("")
        else:
            items[-1] += character
    return [item for item in items if item]


def _text(node: Node) -> str:
    if isinstance(node, Items):
        return f"[{', '.join(map(_text, node.items))}]"
    return node.text.strip() if isinstance(node, Text) else describe(node)


def _adversary(reader: Reader, problem: Problem[Any], node: Node) -> str:
    name, known = _text(node), problem.adversary_referees()
    if found := next((each for each in known if each.lower() == name.lower()), ""):
        return found
    reader.note(node, f"there is no adversary '{shorten(name)}'; {suggestion(name, known)}")
    return ""
