"""List what a folder or an archive holds, without trusting it and without writing anything."""

import contextlib
import gzip
import io
import os
import re
import stat
import struct
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from judge.core.errors import InputError
from judge.core.files import MEGABYTE, WINDOWS
from judge.solutions.naming import GENERATED_FOLDERS

MOST_MB = 64
MOST_ENTRIES = 50_000
"""In one of a student's archives, junk included."""
LONGEST_PATH = 700
DEEPEST_PATH = 30
SUFFIXES = (".zip", ".tar", ".tar.gz", ".tgz")
_JUNK = re.compile(
    "|".join([r"\.(?!\.\Z).+|Thumbs\.db|desktop\.ini|.+~", *GENERATED_FOLDERS]),
    re.IGNORECASE,
)
_UTF8_NAMES, _ENCRYPTED = 0x800, 0x1
_ZIP_NAMES = "cp437"
_DOUBLE_BYTE = ("cp932", "cp950")
"""In the Japanese and the traditional Chinese code page, half of a character may be a backslash."""
_DAMAGE = (
    zipfile.BadZipFile, tarfile.TarError, zlib.error, struct.error,
    EOFError, OSError, OverflowError, RuntimeError, ValueError, IndexError,
)  # fmt: skip


class Refused(Exception):
    """A file or an archive cannot be used. The message is meant to follow its name."""


class Item(NamedTuple):
    name: str
    """With `/` between its parts, and at the end if it is a folder."""
    size: int = 0
    content: Callable[[], bytes] = bytes
    fault: str = ""
    order: int = 0
    """Higher for a later upload, where the course system tells."""
    typed: bool = False
    """The course system made this page of what the student typed into its editor."""

    @property
    def is_folder(self) -> bool:
        """The name is empty for the student's own folder."""
        return not self.name or self.name.endswith("/")

    def read(self) -> bytes:
        if objection := self.objection():
            raise Refused(objection)
        with _reading():
            return self.content()

    def objection(self) -> str:
        """Why it must not be read, or nothing if it may be."""
        if leaves_its_folder(self.name):
            return "is a path that leads out of its folder"
        if len(self.name.encode()) > LONGEST_PATH or self.name.count("/") > DEEPEST_PATH:
            return f"is a path of over {LONGEST_PATH} bytes or {DEEPEST_PATH} levels"
        if self.size > MOST_MB * MEGABYTE:
            return f"is larger than the limit of {MOST_MB} MB"
        return self.fault


def leaves_its_folder(name: str) -> bool:
    return ".." in name.split("/") or bool(re.match(r"/|[A-Za-z]:/", name))


def without_junk(items: Sequence[Item]) -> list[Item]:
    """A path that leads outside is kept wherever it starts, so that it gets refused."""
    marks = (item.name for item in items if item.name.endswith("/pyvenv.cfg"))
    environments = tuple(mark.removesuffix("pyvenv.cfg") for mark in marks)
    return [
        item
        for item in items
        if leaves_its_folder(item.name)
        or not (is_junk(item.name) or item.name.startswith(environments))
    ]


def is_junk(name: str) -> bool:
    return any(map(_JUNK.fullmatch, name.split("/")))


def tidy(name: str, code_page: str = WINDOWS) -> str:
    """One spelling for a path, whichever system wrote it."""
    raw = name.encode(errors="surrogateescape")
    try:
        name = raw.decode()
    except UnicodeDecodeError:
        name = raw.decode(code_page, "replace")
    name = unicodedata.normalize("NFC", name).replace("\\", "/").replace("\0", "")
    return re.sub(r"(?<![^/])\./", "", re.sub("/+", "/", name))


def _code_page(names: Iterable[str], usual: str) -> str:
    """Guess the code page of names that are not UTF-8. A wrong guess could invent a folder."""
    legacy = (name for name in names if re.search("[\udc80-\udcff]", name))
    raw = "/".join(legacy).encode(errors="surrogateescape")
    for code_page in _DOUBLE_BYTE:
        with contextlib.suppress(UnicodeError):
            if raw.decode(code_page).count("\\") < raw.count(b"\\"):
                return code_page
    return usual


@contextlib.contextmanager
def open_download(path: Path, private: Collection[Path] = ()) -> Iterator[list[Item]]:
    """All that the instructor's folder or zip holds, but for the `private` paths."""
    if path.is_dir():
        yield list_folder(path, private)
        return
    if not path.is_file():
        raise InputError(f"{path}: no such file or folder")
    try:
        archive = zipfile.ZipFile(path)
    except _DAMAGE as error:
        raise InputError(f"{path}: not a folder, nor a zip that can be read: {error}") from error
    with archive:
        yield _zip_items(archive)


def list_folder(folder: Path, private: Collection[Path] = ()) -> list[Item]:
    excluded = {os.path.realpath(path) for path in private}
    excluded |= {
        os.path.join(os.path.realpath(path.parent), path.name) for path in private
    }  # Links.
    items, unread = [], [(os.path.realpath(folder), "")]
    while unread:
        place, prefix = unread.pop()
        try:
            entries = [entry for entry in os.scandir(place) if entry.path not in excluded]
        except OSError as error:
            if not prefix:
                raise InputError(f"{folder}: cannot be read: {error.strerror}") from error
            items.append(Item(f"{prefix}*", fault=f"cannot be read: {error.strerror}"))
            continue
        code_page = _code_page((entry.name for entry in entries), WINDOWS)
        for entry in entries:
            name, facts = prefix + tidy(entry.name, code_page), entry.stat(follow_symlinks=False)
            if not stat.S_ISDIR(facts.st_mode):
                read = Path(entry.path).read_bytes
                items.append(Item(name, facts.st_size, read, _fault_of(facts.st_mode)))
            elif not is_junk(entry.name):
                if not any(path.startswith(f"{entry.path}/") for path in excluded):
                    items.append(Item(f"{name}/"))  # If empty, it is a student with no files.
                unread.append((entry.path, f"{name}/"))
    return sorted(items, key=lambda item: item.name)


def list_archive(data: bytes) -> list[Item]:
    """A student's zip or tar, told apart by content, since either may have the other's name."""
    with _reading():
        if data.startswith(b"\x1f\x8b"):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_MB * MEGABYTE + 1)
            if len(data) > MOST_MB * MEGABYTE:
                raise Refused(f"expands to more than the limit of {MOST_MB} MB")
        if data[257:262] == b"ustar":
            return _tar_items(data)
        if data.count(b"PK\x01\x02") > MOST_ENTRIES:
            raise Refused(f"has more than the limit of {MOST_ENTRIES:,} entries")
        return _zip_items(zipfile.ZipFile(io.BytesIO(data)))


@contextlib.contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        cause = getattr(error, "strerror", None) or str(error) or "it ends too early"
        raise Refused(f"is corrupt or cannot be read ({tidy(cause)})") from error


def _fault_of(mode: int) -> str:
    if stat.S_IFMT(mode) in (0, stat.S_IFREG, stat.S_IFDIR):
        return ""
    return "is a link" if stat.S_ISLNK(mode) else "is not a plain file"


def _zip_items(archive: zipfile.ZipFile) -> list[Item]:
    items, names = [], list(map(_zip_name, archive.infolist()))
    code_page = _code_page(names, _ZIP_NAMES)
    for info, written in zip(archive.infolist(), names, strict=True):
        name, mode = tidy(written, code_page), info.external_attr >> 16
        fault = "is a link" if stat.S_ISLNK(mode) else ""
        if info.flag_bits & _ENCRYPTED:
            fault = "needs a password"
        elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # `zipfile` puts no bound on what the other methods expand to.
            fault = "is compressed by a method other than deflate"
        items.append(Item(name, info.file_size, partial(_unzip, archive, info), fault))
    return items


def _zip_name(info: zipfile.ZipInfo) -> str:
    """The name as `os.listdir` would give it. macOS and Linux write UTF-8 without a flag."""
    if not info.flag_bits & _UTF8_NAMES:
        with contextlib.suppress(UnicodeError):
            return info.filename.encode(_ZIP_NAMES).decode(errors="surrogateescape")
    return info.filename


def _unzip(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    with archive.open(info) as member:
        return member.read(info.file_size + 1)  # The header may understate the size.


def _tar_items(data: bytes) -> list[Item]:
    items: list[Item] = []
    with tarfile.TarFile(fileobj=io.BytesIO(data), encoding="utf-8") as archive:
        for member in archive:
            if len(items) == MOST_ENTRIES:
                raise Refused(f"has more than the limit of {MOST_ENTRIES:,} entries")
            if member.size < 0:
                raise ValueError("an entry has a negative size")
            fault = "is a link" if member.issym() or member.islnk() else "is not a plain file"
            plain = member.isdir() or (member.isreg() and not member.issparse())
            content = memoryview(data)[member.offset_data : member.offset_data + member.size]
            name = f"{member.name}/" if member.isdir() else member.name
            items.append(Item(name, member.size, content.tobytes, "" if plain else fault))
    code_page = _code_page((item.name for item in items), WINDOWS)
    return [item._replace(name=tidy(item.name, code_page)) for item in items]
