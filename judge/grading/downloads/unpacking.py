"""Lay one student's files out in a folder of their own, so that nobody else's can be imported."""

import errno
import re
from collections.abc import Sequence
from pathlib import Path

from judge.core.errors import InputError
from judge.core.files import MEGABYTE, decode
from judge.core.text import shorten, suggestion
from judge.grading.downloads.archives import (
    MOST_MB,
    SUFFIXES,
    Item,
    Refused,
    list_archive,
    without_junk,
)
from judge.grading.downloads.online_text import source_in
from judge.languages.registry import program_language_of
from judge.solutions.limits import LARGEST_SOURCE_MB

MOST_FILES = 2_000
DEEPEST_ARCHIVE = 3
_BAD_NAME = (
    errno.EEXIST, errno.EILSEQ, errno.EINVAL, errno.EISDIR, errno.ENAMETOOLONG, errno.ENOTDIR,
)  # fmt: skip
_COPY_MARK = re.compile(
    r"(?: ?\([0-9]+\)|-[0-9]|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+(?=\.[^/]+(?:/|\Z))"
)


class Unpacked:
    """One student's files on disk. An archive becomes a folder of the same name."""

    def __init__(self, items: Sequence[Item], folder: Path) -> None:
        self.folder = folder
        self.files: dict[str, int] = {}
        """Each name, with the order of its upload."""
        self.refusals: list[str] = []
        self._bytes = self._count = 0
        for item in sorted(_files(items), key=lambda item: (item.typed, item.order)):
            self._take(item, depth=0)

    def lay_over(self, items: Sequence[Item]) -> None:
        """Add files as the latest upload. The limits count afresh for them."""
        order = max(self.files.values(), default=0) + 1
        self._bytes = self._count = 0
        for item in _files(items):
            self._take(item._replace(order=order), depth=0)

    def called(self, wanted: str) -> str:
        """An override's file: by its path, by the end of that, or by its name in the download."""
        tails = [name for name in self.files if name.endswith(f"/{wanted}")]
        longer = [name for name in self.files if wanted.endswith((f"/{name}", f"_{name}"))]
        names = [wanted] if wanted in self.files else tails or longer
        if len(names) != 1:
            hint = suggestion(wanted, names or self.files) if self.files else "there is none"
            raise InputError(f"the override's file '{wanted}' is not one of theirs; {hint}")
        return names[0]

    def _take(self, item: Item, depth: int) -> None:
        try:
            self._bytes, self._count = self._bytes + item.size, self._count + 1
            if not item.objection():
                self._check_room()
            if item.name.lower().endswith(SUFFIXES):
                self._open(item, depth + 1)
            elif item.typed and item.size <= LARGEST_SOURCE_MB * MEGABYTE:
                self._write_typed(item)
            else:
                self._write(item)
        except Refused as refusal:
            self.refusals.append(f"{shorten(item.name, 100)} {refusal}")
            if item.objection():  # It was never read, so it uses no room.
                self._bytes -= item.size

    def _check_room(self, items: Sequence[Item] = ()) -> None:
        if self._bytes + sum(item.size for item in items) > MOST_MB * MEGABYTE:
            raise Refused(f"expands the submission to more than the limit of {MOST_MB} MB")
        if self._count + len(items) > MOST_FILES:
            raise Refused(f"takes the submission over the limit of {MOST_FILES:,} files")

    def _open(self, archive: Item, depth: int) -> None:
        """Unpack an archive. If one entry is unsafe, the whole archive is refused."""
        if depth > DEEPEST_ARCHIVE:
            raise Refused(f"lies deeper than the limit of {DEEPEST_ARCHIVE} nested archives")
        members = _files(list_archive(archive.read()))
        self._check_room(members)
        for member in members:
            if objection := member.objection():
                raise Refused(f"was refused: its entry {shorten(member.name)} {objection}")
        if not members:
            raise Refused("is empty")
        for member in members:
            name = f"{archive.name}/{member.name}"
            self._take(member._replace(name=name, order=archive.order), depth)

    def _write_typed(self, page: Item) -> None:
        """Write the source that the page holds, unless the student has uploaded it too."""
        if not (found := source_in(decode(page.read()))):
            self._write(page)
            return
        suffix, source = found
        uploads = (self.folder / name for name in self.files if plain_name(name).endswith(suffix))
        if source.split() not in (decode(path.read_bytes()).split() for path in uploads):
            name = page.name.removesuffix(".html") + suffix
            self._write(page._replace(name=name, content=source.encode))

    def _write(self, item: Item) -> None:
        content, path = item.read(), self.folder / item.name
        if self.files.get(item.name) == item.order and path.read_bytes() != content:
            raise Refused("is there twice, with different content")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        except OSError as error:
            if error.errno not in _BAD_NAME:
                raise  # A full disk is not the student's doing.
            raise Refused(f"cannot be unpacked under that name ({error.strerror})") from error
        self.files[item.name] = item.order


def plain_name(name: str) -> str:
    """The name before a browser, an editor or a course system added to it."""
    name = _COPY_MARK.sub("", name)
    return name[:-4] if name.lower().endswith(".txt") and program_language_of(name) else name


def _files(items: Sequence[Item]) -> list[Item]:
    """Folders are made as needed, so their entries matter only if they are to be refused."""
    kept = without_junk(items)
    return [item for item in kept if not item.is_folder or item.objection()]
