"""Read text as people save it, and write files that are never seen half-written."""

import codecs
import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from judge.core.errors import InputError

MEGABYTE = 1 << 20
CLOSED_TO_OTHERS = 0o770
"""The mode of a new folder that holds answers. A solver may run as another user."""
DRAFTS = ".[0-9]*-*.tmp"
"""Matches the name that a file has while `replacing` writes it."""
WINDOWS = "cp1252"
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be",
    "utf-32", "utf-32-le", "utf-32-be", WINDOWS,
)  # fmt: skip


def read_bytes(path: Path, limit_mb: int) -> bytes:
    """The file's content, or an InputError if it is unreadable or over the limit."""
    try:
        with path.open("rb") as file:
            data = file.read(limit_mb * MEGABYTE + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    if len(data) > limit_mb * MEGABYTE:
        raise InputError(f"{path}: larger than the limit of {limit_mb} MB")
    return data


def encoding_of(data: bytes) -> str:
    """The codec that fits all of the data. What is no text at all counts as UTF-8."""
    if data.isascii() and 0 not in data:  # Loading chardet would add a third to a short command.
        return "utf-8"
    import chardet

    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=len(data), compat_names=False
    )
    return found["encoding"] or "utf-8"


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    data = data.removeprefix(codecs.BOM_UTF8)
    return plain_lines(data.decode(encoding_of(data), "replace"))


def plain_lines(text: str) -> str:
    """The text without a byte order mark, and with every line end made `\\n`."""
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit_mb: int) -> str:
    return decode(read_bytes(path, limit_mb))


def write_atomically(path: Path, content: str | bytes) -> None:
    with replacing(path) as file:
        file.write(content.encode(errors="replace") if isinstance(content, str) else content)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """What is written takes the file's place in one step. Its folder is made if need be."""
    if path.exists() and not path.is_file():
        with path.open("wb") as file:  # A device or a pipe is written to, never replaced.
            yield file
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}-{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
