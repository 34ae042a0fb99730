"""What a package's folder or archive holds, entry by entry. No link is followed here."""

import contextlib
import os
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Mapping
from typing import IO, Literal, NamedTuple

from judge.core.errors import InputError
from judge.core.files import MEGABYTE
from judge.core.text import one_line, shorten
from judge.packages.misnamed import near_misses

MOST_ENTRIES = 200_000
MOST_TOTAL_MB = 4096
DEEPEST_PATH = 30
LONGEST_LINK = 4096
MARKER_FILES = ("problem.yaml", "domjudge-problem.ini")
"""A package has at least one of these files at its top."""
READ_ERRORS = (
    zipfile.BadZipFile, zlib.error, struct.error,
    EOFError, OSError, OverflowError, RuntimeError, ValueError,
)  # fmt: skip
_UTF8_NAMES, _ENCRYPTED = 0x800, 0x1
_ZIP64_END = re.compile(rb"PK\x06\x06.{28}(?P<entries>.{8}).{16}PK\x06\x07", re.DOTALL)
"""The record near the end of a zip that says how many entries it has, if that is over 65,535."""
_LONGEST_ZIP_END = 66_000
_CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "Icon\r")

Parts = tuple[str, ...]
"""A path from the package's top."""


class StoreEntry(NamedTuple):
    kind: Literal["file", "folder", "link", "unusable"]
    size: int = 0
    fault: str = ""
    """Why it is unusable, as a phrase to follow its name, such as "needs a password"."""


def is_ignored(name: str) -> bool:
    """Whether the format ignores the name, or an editor or a file manager made the file."""
    is_made_by_a_tool = name in _CLUTTER or name.endswith(("~", ":Zone.Identifier"))
    return name.startswith((".", "-")) or is_made_by_a_tool


class FolderStore:
    escaping_paths: Parts = ()

    def __init__(self, path: str) -> None:
        self._top = os.path.realpath(path)
        self.name = os.path.basename(os.path.abspath(path))
        self.location = tuple(self._top.split("/"))
        """Its absolute path. A link may leave the package and come back in along it."""

    def entries(self, folder: Parts) -> Mapping[str, StoreEntry]:
        with os.scandir(os.path.join(self._top, *folder)) as found:
            return {each.name: _entry_of(each.stat(follow_symlinks=False)) for each in found}

    def target(self, link: Parts) -> str:
        return os.readlink(os.path.join(self._top, *link))

    def open(self, file: Parts) -> IO[bytes]:
        # The flags are for a file that has become a link or a pipe since it was listed.
        flags = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK
        descriptor = os.open(os.path.join(self._top, *file), flags)
        if not stat.S_ISREG(os.fstat(descriptor).st_mode):
            os.close(descriptor)
            raise ValueError("it is no longer a plain file")
        return os.fdopen(descriptor, "rb")


def _entry_of(facts: os.stat_result) -> StoreEntry:
    if stat.S_ISREG(facts.st_mode):
        return StoreEntry("file", facts.st_size)
    if stat.S_ISDIR(facts.st_mode):
        return StoreEntry("folder")
    if stat.S_ISLNK(facts.st_mode):
        return StoreEntry("link")
    return StoreEntry("unusable", fault="is not a plain file")


class ZipStore:
    def __init__(self, path: str) -> None:
        self._zip = _open_zip(path)
        members = [(_parts_of(info), info) for info in self._zip.infolist()]
        top = _top_folder([parts for parts, _ in members if parts and not _escapes(parts)])
        self.name = top[0] if top else os.path.splitext(os.path.basename(path))[0]
        self.location: Parts = (self.name,)
        self.escaping_paths: Parts = tuple(
            "/".join(parts[len(top) :] if parts[: len(top)] == top else parts)
            for parts, _ in members
            if _escapes(parts)
        )
        """The paths that are absolute or have `..` in them. None of them is read."""
        self._folders: dict[Parts, dict[str, StoreEntry]] = {(): {}}
        self._members: dict[Parts, zipfile.ZipInfo] = {}
        for parts, info in members:
            if len(parts) > DEEPEST_PATH:
                name = one_line(shorten(info.filename))
                raise InputError(
                    f"{path}: {name} is deeper than the limit of {DEEPEST_PATH} levels"
                )
            if parts[: len(top)] == top and parts != top and not _escapes(parts):
                self._add(parts[len(top) :], info)

    def _add(self, parts: Parts, info: zipfile.ZipInfo) -> None:
        self._members[parts] = info
        for depth, name in enumerate(parts):
            entry = _entry_in_zip(info) if depth == len(parts) - 1 else StoreEntry("folder")
            siblings = self._folders.setdefault(parts[:depth], {})
            if name in siblings and not siblings[name].kind == entry.kind == "folder":
                entry = StoreEntry("unusable", fault="is in the archive twice")
            siblings[name] = entry

    def entries(self, folder: Parts) -> Mapping[str, StoreEntry]:
        return self._folders.get(folder, {})

    def target(self, link: Parts) -> str:
        with self.open(link) as member:
            return os.fsdecode(member.read(LONGEST_LINK))

    def open(self, file: Parts) -> IO[bytes]:
        return self._zip.open(self._members[file])


def _open_zip(path: str) -> zipfile.ZipFile:
    try:
        # ZipFile keeps every entry in memory, so the stated number is checked before it is used.
        _check_entry_count(path, _stated_entry_count(path))
        archive = zipfile.ZipFile(path)
    except READ_ERRORS as error:
        raise InputError(f"{path}: not a zip that can be read: {error}") from error
    _check_entry_count(path, len(archive.infolist()))
    if sum(info.file_size for info in archive.infolist()) > MOST_TOTAL_MB * MEGABYTE:
        raise InputError(f"{path}: unpacks to more than the limit of {MOST_TOTAL_MB:,} MB")
    return archive


def _stated_entry_count(path: str) -> int:
    """0 for an archive that is too small to need the zip64 format."""
    with open(path, "rb") as file:
        file.seek(max(0, os.path.getsize(path) - _LONGEST_ZIP_END))
        record = _ZIP64_END.search(file.read())
    return int.from_bytes(record["entries"], "little") if record else 0


def _check_entry_count(path: str, entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise InputError(f"{path}: has more than the limit of {MOST_ENTRIES:,} entries")


def _parts_of(info: zipfile.ZipInfo) -> Parts:
    """An absolute path starts with an empty part."""
    name = info.filename
    if not info.flag_bits & _UTF8_NAMES:  # macOS writes UTF-8 names without saying so.
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    parts = tuple(part for part in re.split(r"[/\\]", name) if part not in ("", "."))
    return ("", *parts) if parts and re.match(r"([A-Za-z]:)?[/\\]", name) else parts


def _escapes(parts: Parts) -> bool:
    return ".." in parts or "" in parts


def _top_folder(paths: list[Parts]) -> Parts:
    """The one folder that has the package, or nothing if the archive itself has it."""
    shallow = [parts for parts in paths if len(parts) <= 2]
    names = {parts[-1] for parts in shallow}
    # A misnamed file counts if there is no other, so that the loader can say how to rename it.
    marks = names.intersection(MARKER_FILES) or near_misses(names, MARKER_FILES)
    marked = {parts[:-1] for parts in shallow if parts[-1] in marks}
    return marked.pop() if len(marked) == 1 else ()


def _entry_in_zip(info: zipfile.ZipInfo) -> StoreEntry:
    if info.filename.endswith(("/", "\\")):
        return StoreEntry("folder")
    if info.flag_bits & _ENCRYPTED:
        return StoreEntry("unusable", fault="needs a password")
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # What the other methods expand to cannot be bounded.
        return StoreEntry("unusable", fault="is compressed by a method other than deflate")
    return StoreEntry("link" if stat.S_ISLNK(info.external_attr >> 16) else "file", info.file_size)


def open_store(path: str) -> FolderStore | ZipStore:
    if os.path.isdir(path):
        return FolderStore(path)
    if os.path.isfile(path):
        return ZipStore(path)
    cause = "not a folder or a zip" if os.path.exists(path) else "no such file or folder"
    raise InputError(f"{path}: {cause}")
