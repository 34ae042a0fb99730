"""Gather the files that a solution imports, but never a suite or someone else's file."""

import os
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from judge.core.errors import InputError
from judge.core.files import MEGABYTE, read_bytes
from judge.languages.base import Language
from judge.languages.registry import program_language_of
from judge.languages.tree import Tree, is_below
from judge.solutions.bounds import ImportBounds
from judge.solutions.limits import LARGEST_SOURCE_MB, MOST_OWN_FILES, MOST_OWN_MB

_SIGN_OF_PASTING = re.compile(r"^[ \t]*(?:[0-9]|>>>)|```|~~~", re.MULTILINE)
_SUITE_KEY = re.compile(rb"^(?:cases: *(?:#.*)?\n\s*-|problem: *[\w-]+ *$)", re.MULTILINE)


class GatheredFiles(NamedTuple):
    root: Path
    """The main file's folder, unless an import starts higher."""
    main: str
    files: dict[str, bytes]
    """By their paths from the root, the main file first."""


def own_files(
    path: Path,
    source: bytes,
    language: Language,
    private: Iterable[Path],
    bounds: ImportBounds | None = None,
) -> GatheredFiles:
    """Without `bounds`, only files in the main file's folder or below it are taken."""
    disk = _Disk(path, source, language, private, bounds)
    while True:
        files, root = _gather(path, disk, language)
        if root == disk.root:
            break
        disk.root = root  # Imports that led nowhere may start there too.
    start = len(f"{root}/") if root else 0
    named = {name[start:]: content for name, content in files.items()}
    return GatheredFiles(disk.top / root, disk.main[start:], named)


def _gather(path: Path, disk: "_Disk", language: Language) -> tuple[dict[str, bytes], str]:
    files, unread, root = {disk.main: disk.source}, [disk.main], disk.root
    while unread:
        importer = unread.pop()
        text = files[importer].decode(errors="replace")
        versions = _versions(text, language) if program_language_of(importer) else [text]
        links = (link for each in versions for link in language.links(importer, each, disk))
        for name, start in links:
            root = posixpath.commonpath([root, start])
            if name in files or (content := disk.read(name)) is None:
                continue
            files[name] = content
            unread.append(name)
            if (
                len(files) > MOST_OWN_FILES
                or sum(map(len, files.values())) > MOST_OWN_MB * MEGABYTE
            ):
                raise InputError(
                    f"{path}: imports more than the limit of {MOST_OWN_FILES} files"
                    f" or {MOST_OWN_MB} MB from its folder"
                )
    return files, root


def _versions(source: str, language: Language) -> list[str]:
    """Fences, line numbers and the like hide the imports that a repaired copy will need."""
    if source.isascii() and not _SIGN_OF_PASTING.search(source):
        return [source]
    from judge.solutions.repairs.pasting import unpasted

    return list(dict.fromkeys([source, unpasted(source, language.name)[0]]))


class _Disk(Tree):
    """The files on disk that the solution may have, read on demand."""

    def __init__(
        self,
        path: Path,
        source: bytes,
        language: Language,
        private: Iterable[Path],
        bounds: ImportBounds | None,
    ) -> None:
        folder = path.parent.resolve()
        if not bounds or not folder.is_relative_to(bounds.folder.resolve()):
            bounds = ImportBounds(folder)
        self._boundary, self._is_all_own = bounds.folder.resolve(), bounds.is_all_own
        self.top = self._boundary.parent if bounds.is_named else self._boundary
        main = (folder / path.name).relative_to(self.top).as_posix()
        super().__init__(main, {}, is_project=bounds.is_project)
        self.source, self._language = source, language
        self._private = [file.resolve() for file in private if file.exists()]
        self._read: dict[str, bytes | None] = {main: source}

    def has_folder(self, name: str) -> bool:
        return os.path.isdir(self.top / name)

    def read(self, name: str) -> bytes | None:
        if name not in self._read:
            self._read[name] = self._load(name) if self._may_take(name) else None
        return self._read[name]

    def _load(self, name: str) -> bytes | None:
        content = self._language.normalise(read_bytes(self.top / name, LARGEST_SOURCE_MB))
        is_suite = len(_SUITE_KEY.findall(content)) >= 2
        return None if is_suite else content

    def _may_take(self, name: str) -> bool:
        file = self.top / name
        # A link is not followed: it could lead to anybody's file.
        if not os.path.isfile(file) or os.path.realpath(file) != str(file):
            return False
        if not is_below(name, self.folder):
            # Outside its folder, JSON and hidden files may hold settings, keys or secret words.
            way = posixpath.relpath(name, posixpath.commonpath([name, self.folder]) or ".")
            if (name.endswith(".json") and not self._is_all_own) or "/." in f"/{way}":
                return False
        is_private = any(file.samefile(each) or file.is_relative_to(each) for each in self._private)
        return file.is_relative_to(self._boundary) and not is_private
