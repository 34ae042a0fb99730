"""Write the JSON that is stored and read it back, refusing what a newer judge has written."""

from typing import TypeVar

import msgspec

from judge.core.errors import InputError

Stored = TypeVar("Stored")


class _Header(msgspec.Struct):
    format: int


def encode(document: object) -> bytes:
    """One line of JSON. `##` is escaped, since `##[` anywhere in a CI log starts a command."""
    try:
        data = msgspec.json.encode(document)
    except UnicodeEncodeError:  # A file's name need not be UTF-8.
        import json

        text = json.dumps(msgspec.to_builtins(document), ensure_ascii=False)
        data = text.encode(errors="replace")
    return data.replace(b"##", b"#\\u0023") + b"\n"


def too_new(what: str, written: int, known: int) -> str:
    return (
        f"{what} of format {written}, but this judge reads up to format {known};"
        " upgrade interactive-judge"
    )


def decode_stored(text: str, kind: type[Stored], known: int, what: str) -> Stored:
    """The format is read first: a newer document would otherwise only seem damaged."""
    if (written := msgspec.json.decode(text, type=_Header).format) > known:
        raise InputError(too_new(what, written, known))
    return msgspec.json.decode(text, type=kind)
