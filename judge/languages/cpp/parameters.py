"""The parameters of a function that a solution declares."""

import re
from typing import NamedTuple

from judge.languages.declarations import Declarations, DeclaredFunction

_OPENERS, _CLOSERS = "<([{", ">)]}"
_QUALIFIERS = {"const", "volatile", "struct", "class", "typename"}
_BUILT_IN = {"signed", "unsigned", "short", "long", "int", "char", "bool", "float", "double"}


class Parameter(NamedTuple):
    name: str
    """Empty if it has none."""
    end: int
    """The offset at which a name would end."""
    has_default: bool


def parameters(found: Declarations, function: DeclaredFunction) -> list[Parameter]:
    start = function.parameters.start
    text = _outside_brackets(found.outline.code[start : function.parameters.end])
    return [
        _parameter(each[0], start + each.start())
        for each in re.finditer(r"[^,]+", text)
        if each[0].strip() not in ("", "void")
    ]


def takes(found: Declarations, function: DeclaredFunction, count: int) -> bool:
    """Whether it can be called with so many arguments."""
    declared = parameters(found, function)
    return sum(not each.has_default for each in declared) <= count <= len(declared)


def _outside_brackets(text: str) -> str:
    """With spaces in place of what stands between brackets."""
    kept, depth = [], 0
    for character in text:
        if character in _CLOSERS and depth:
            depth -= 1
        kept.append(" " if depth else character)
        if character in _OPENERS:
            depth += 1
    return "".join(kept)


def _parameter(text: str, start: int) -> Parameter:
    declarator = re.split(r"=|\[(?=\s*\]\s*(?:$|[=\[]))", text)[0]
    unscoped = re.sub(r"\w*\s*(?:<\s*>\s*)?::", " ", declarator)
    words = [word for word in re.findall(r"\w+", unscoped) if word not in _QUALIFIERS]
    is_named = len(words) > 1 and words[-1] not in _BUILT_IN
    return Parameter(words[-1] if is_named else "", start + len(declarator), "=" in text)
