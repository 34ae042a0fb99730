"""What the tester uses in place of msgspec, and of the judge's list of installed problems."""

import codecs
import copy
from typing import Any

UNSET = object()
PROBLEMS: dict[str, Any] = {}


class Struct:
    def __init_subclass__(cls, **options: bool) -> None:
        pass

    def __init__(self, *values: Any, **named: Any) -> None:
        vars(self).update(zip(type(self).__annotations__, values, strict=False), **named)


def asdict(struct: Struct) -> dict[str, Any]:
    return {name: getattr(struct, name) for name in type(struct).__annotations__}


def replace(struct: Struct, **changes: Any) -> Struct:
    other = copy.copy(struct)
    vars(other).update(changes)
    return other


def known_problem(name: str) -> Any:
    return PROBLEMS.get(name)


def blame(error: BaseException) -> str:
    return ""


def encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return "utf-8" if data.decode(errors="replace").encode() == data else "cp1252"
