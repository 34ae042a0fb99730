"""The format's default output validator: compare an output with the answer, token by token."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from judge.core.text import count, one_line, shorten

_NUMBER = re.compile(rb"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_SPACE = re.compile(rb"\s+")
_SWITCHES = ("case_sensitive", "space_change_sensitive")
_TOLERANCES = {
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
    "float_tolerance": ("absolute", "relative"),
}


class Flags(NamedTuple):
    case_sensitive: bool
    space_change_sensitive: bool
    absolute: float | None
    relative: float | None


def parse_flags(arguments: Sequence[str]) -> Flags:
    """Raises ValueError. Of a tolerance that is given twice, the later counts."""
    tolerances: dict[str, float] = {}
    unread = iter(arguments)
    for flag in unread:
        if flag in _TOLERANCES:
            value = _number(next(unread, "").encode(errors="replace"))
            if value is None or value < 0:
                raise ValueError(f"'{flag}' must be followed by a number that is not negative")
            tolerances |= dict.fromkeys(_TOLERANCES[flag], value)
        elif flag not in _SWITCHES:
            known = ", ".join((*_SWITCHES, *_TOLERANCES))
            shown = one_line(shorten(flag))
            raise ValueError(f"the default validator has no flag '{shown}'; it has {known}")
    return Flags(
        case_sensitive="case_sensitive" in arguments,
        space_change_sensitive="space_change_sensitive" in arguments,
        absolute=tolerances.get("absolute"),
        relative=tolerances.get("relative"),
    )


def difference(output: bytes, answer: bytes, flags: Flags) -> str:
    """Why the output is wrong, or nothing if it is right."""
    if output == answer:
        return ""
    wanted = answer.split()
    given = output.split(maxsplit=len(wanted))
    for place, (token, expected) in enumerate(zip(given, wanted, strict=False), 1):
        if token != expected and not _matches(token, expected, flags):
            return f"token {place:,} of the output is {_quoted(token)}, not {_quoted(expected)}"
    if len(given) < len(wanted):
        return f"the output ends after {len(given):,} of {count(len(wanted), 'token')}"
    if len(given) > len(wanted):
        return f"the output goes on after the answer, with {_quoted(given[-1])}"
    if flags.space_change_sensitive and _spacing(output) != _spacing(answer):
        return "the output has the right tokens, but other white space"
    return ""


def _matches(token: bytes, expected: bytes, flags: Flags) -> bool:
    has_tolerance = flags.absolute is not None or flags.relative is not None
    wanted = _number(expected) if has_tolerance else None
    if wanted is None:
        return not flags.case_sensitive and token.lower() == expected.lower()
    value = _number(token)
    allowed = max(flags.absolute or 0, (flags.relative or 0) * abs(wanted))
    return value is not None and abs(value - wanted) <= allowed


def _number(token: bytes) -> float | None:
    value = float(token) if _NUMBER.fullmatch(token) else math.inf
    return value if math.isfinite(value) else None


def _spacing(text: bytes) -> tuple[bool, list[bytes]]:
    return text[:1].isspace(), _SPACE.findall(text)


def _quoted(token: bytes) -> str:
    return f"'{shorten(' '.join(token[:200].decode(errors='replace').split()))}'"
