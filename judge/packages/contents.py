"""A package's files by their names, with the links inside it followed, and no others."""

import codecs
import contextlib
import hashlib
import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import partial
from typing import NamedTuple, NoReturn

from judge.core.errors import InputError
from judge.core.files import MEGABYTE, decode
from judge.core.text import one_line, shorten, suggestion
from judge.packages.misnamed import near_misses
from judge.packages.model import DataFile
from judge.packages.stores import (
    DEEPEST_PATH,
    MOST_ENTRIES,
    READ_ERRORS,
    Parts,
    StoreEntry,
    is_ignored,
    open_store,
)

LARGEST_DATA_FILE_MB = 256
LARGEST_TEXT_MB = 1
MOST_TEXT_MB = 32
"""The limit on all of a package's files of settings together."""
MOST_STEPS_IN_A_PATH = 500
_MOST_SUGGESTIONS = 1000
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class Resolved(NamedTuple):
    real: Parts
    """Its path with no link in it."""
    entry: StoreEntry


class Contents:
    """A name is a path from the package's top, with `/` between its parts."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.store = open_store(path)
        self.warnings: list[str] = []
        self._listings: dict[Parts, Mapping[str, StoreEntry]] = {}
        self._found: dict[str, Resolved | None] = {"": Resolved((), StoreEntry("folder"))}
        self._data: dict[Parts, DataFile] = {}
        self._text_bytes = 0

    def shown(self, name: str) -> str:
        return one_line(os.path.join(self.path, name)) if name else self.path

    def refuse(self, name: str, cause: str) -> NoReturn:
        raise InputError(f"{self.shown(name)}: {cause}")

    def warn(self, name: str, cause: str) -> None:
        self.warnings.append(f"{one_line(name)}: {cause}")

    def warn_of_unknown_key(self, place: str, key: str, known: Iterable[str]) -> None:
        cause = f"unknown key '{one_line(shorten(key))}' is ignored"
        # The search for the nearest key is slow, and only the first warnings are shown.
        if len(self.warnings) < _MOST_SUGGESTIONS:
            cause += f"; {suggestion(key.lower()[:60], known)}"
        self.warn(place, cause)

    def find(self, name: str) -> Resolved | None:
        """What the name leads to, which may be unusable, or None if there is no such name."""
        if name not in self._found:
            parent, _, last = name.rpartition("/")
            folder = self.find(parent)
            if folder and folder.entry.kind == "folder" and last in self._listing(folder.real):
                self._found[name] = self._follow(folder.real, last)
            else:
                self._found[name] = None
        return self._found[name]

    def need(self, name: str) -> Resolved:
        """As `find`, but a name that is missing or unusable is an InputError."""
        found = self.find(name)
        if found is None:
            self.refuse(name, "is missing")
        if found.entry.fault:
            self.refuse(name, found.entry.fault)
        return found

    def is_folder(self, name: str) -> bool:
        found = self.find(name)
        return found is not None and found.entry.kind == "folder"

    def names(self, folder: str, *, ignored: bool = False) -> list[str]:
        """The sorted names directly in the folder, or its ignored ones. It may be missing."""
        if self.find(folder) is None:
            return []
        found = self.need(folder)
        if found.entry.kind != "folder":
            self.refuse(folder, "must be a folder")
        return sorted(name for name in self._listing(found.real) if is_ignored(name) == ignored)

    def refuse_misnamed(self, folder: str, right_names: Collection[str]) -> None:
        """Refuse a nearly right name, or only warn of it if the right one is there too."""
        if not self.is_folder(folder):
            return
        names = self._listing(self.need(folder).real)
        for wrong, right in near_misses(names, right_names).items():
            path = f"{folder}/{wrong}".removeprefix("/")
            if names[wrong].kind == "folder":
                continue
            if right not in names:
                self.refuse(path, f"is not read under this name; rename it to {one_line(right)}")
            self.warn(path, f"is ignored, since there is a {one_line(right)}")

    def walk(self, folder: str) -> dict[str, Resolved]:
        """Every file under the folder, by its path from there. Some may be unusable."""
        files: dict[str, Resolved] = {}
        unread: list[tuple[str, tuple[Parts, ...]]] = [(folder, ())]
        seen = 0
        while unread:
            place, above = unread.pop()
            names = self.names(place)
            if not names:
                continue
            above = (*above, self.need(place).real)
            seen += len(names)
            if seen > MOST_ENTRIES:
                self.refuse(folder, f"has more than the limit of {MOST_ENTRIES:,} entries")
            for name in (f"{place}/{last}" for last in names):
                found = self.find(name)
                assert found
                if found.entry.kind == "folder" and _holds_any(found.real, above):
                    found = self._found[name] = _unusable("is a link to a folder that it is in")
                if found.entry.kind != "folder":
                    files[name.removeprefix(f"{folder}/")] = found
                elif len(above) < DEEPEST_PATH:
                    unread.append((name, above))
                else:
                    self.refuse(name, f"is deeper than the limit of {DEEPEST_PATH} levels")
        return dict(sorted(files.items()))

    def read(self, name: str, limit_mb: int) -> bytes:
        return b"".join(self._chunks(name, limit_mb))

    def text(self, name: str) -> str:
        content = self.read(name, LARGEST_TEXT_MB)
        self.count_as_settings(name, len(content))
        return decode(content)

    def count_as_settings(self, name: str, size: int) -> None:
        self._text_bytes += size
        if self._text_bytes > MOST_TEXT_MB * MEGABYTE:
            self.refuse(name, f"takes the package's settings over the limit of {MOST_TEXT_MB} MB")

    def data_file(self, name: str) -> DataFile:
        real = self.need(name).real
        if real not in self._data:
            chunks = self._chunks(name, LARGEST_DATA_FILE_MB)
            start = next(chunks, b"")
            digest = hashlib.sha256(start)
            for chunk in chunks:
                digest.update(chunk)
            sha256 = digest.hexdigest()
            read = partial(self._read_unchanged, name, sha256)
            self._data[real] = DataFile(sha256, read, _oddity(start))
        return self._data[real]

    def _read_unchanged(self, name: str, sha256: str) -> bytes:
        content = self.read(name, LARGEST_DATA_FILE_MB)
        if hashlib.sha256(content).hexdigest() != sha256:
            self.refuse(name, "has changed since the package was read")
        return content

    def _chunks(self, name: str, limit_mb: int) -> Iterator[bytes]:
        real, entry = self.need(name)
        if entry.kind != "file":
            self.refuse(name, "must be a file, and is a folder")
        if entry.size > limit_mb * MEGABYTE:
            self.refuse(name, f"is larger than the limit of {limit_mb} MB")
        left = entry.size
        with self._reading(name), self.store.open(real) as file:
            while chunk := file.read(min(left + 1, 4 * MEGABYTE)):
                left -= len(chunk)
                if left < 0:
                    self.refuse(name, "has changed since the package was read")
                yield chunk

    @contextlib.contextmanager
    def _reading(self, name: str) -> Iterator[None]:
        try:
            yield
        except READ_ERRORS as error:
            cause = getattr(error, "strerror", None) or str(error) or "it ends too early"
            self.refuse(name, f"cannot be read: {one_line(cause)}")

    def _listing(self, real: Parts) -> Mapping[str, StoreEntry]:
        if real not in self._listings:
            with self._reading("/".join(real)):
                self._listings[real] = self.store.entries(real)
        return self._listings[real]

    def _follow(self, folder: Parts, name: str) -> Resolved:
        """Resolve a name in a folder as the kernel would, one part of a path at a time.

        Nothing outside the package is looked at, not even to see where a link leads.
        """
        if not name.isprintable():
            return _unusable("has a name that is not printable UTF-8")
        top = self.store.location
        place, entry = (*top, *folder), StoreEntry("folder")
        ahead = [name]  # The parts that are still to be resolved, the next one last.
        targets: list[str] = []  # Where each link on the way pointed.
        steps = 0
        while ahead:
            part = ahead.pop()
            steps += 1
            if steps > MOST_STEPS_IN_A_PATH:
                return _broken_link(targets, "leads round in a loop")
            if entry.kind != "folder":
                return _broken_link(targets, "is not in the package")
            if part == ".." and not place:
                return _broken_link(targets, "is outside the package")
            if part == "..":
                place = place[:-1]
            elif len(place) < len(top):
                if part != top[len(place)]:
                    return _broken_link(targets, "is outside the package")
                place = (*place, part)
            else:
                inside = place[len(top) :]
                found = self._listing(inside).get(part)
                if found is None or (targets and is_ignored(part)):
                    return _broken_link(targets, "is not in the package")
                if found.kind != "link":
                    place, entry = (*place, part), found
                    continue
                with self._reading("/".join((*inside, part))):
                    targets.append(self.store.target((*inside, part)))
                ahead += [step for step in targets[-1].split("/")[::-1] if step not in ("", ".")]
                if targets[-1].startswith("/"):
                    place, ahead = (), [*ahead, ""]
        if len(place) < len(top):
            return _broken_link(targets, "is outside the package")
        return Resolved(place[len(top) :], entry)


def _oddity(start: bytes) -> str:
    if start.startswith(_BYTE_ORDER_MARKS):
        return "a byte order mark"
    if start.partition(b"\n")[0].endswith(b"\r"):
        return "Windows line ends"
    return ""


def _holds_any(folder: Parts, others: tuple[Parts, ...]) -> bool:
    return any(other[: len(folder)] == folder for other in others)


def _unusable(fault: str) -> Resolved:
    return Resolved((), StoreEntry("unusable", fault=fault))


def _broken_link(targets: list[str], cause: str) -> Resolved:
    return _unusable(f"is a link to {one_line(shorten(targets[0], 100))}, which {cause}")
