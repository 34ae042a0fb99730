"""The folders that a cell gets: a copy of its own files, and scratch space."""

import contextlib
import os
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from itertools import starmap

_BLOCK = 4096
_LONGEST_PATH = 3800
"""What lies below a longer path cannot be measured, so such a folder counts as too large."""
_YEAR = 365 * 86400
LARGEST_WRITABLE_DATA = 1 << 20
"""A file that can be written has to be read again after each game."""


def share(folder: str, group: int) -> None:
    """Let the group read and run all that is in the folder, and nobody else."""
    for path in (folder, *(path for path, _ in _walk(folder))):
        os.chown(path, -1, group)
        os.chmod(path, 0o750 if os.path.isdir(path) else 0o550)


def give(folder: str, user: int) -> None:
    """Make the user the owner of all that is in the folder."""
    for path, _ in _walk(folder):
        os.chown(path, user, user, follow_symlinks=False)


def rewrite(path: str, content: bytes) -> None:
    """Make or replace a file that anyone who can enter its folder may read."""
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT, 0o600)
    try:
        os.fchmod(descriptor, 0o644)
        # Some file systems write a file to disk at once if it is cut to nothing and filled again.
        written = 0
        while written < len(content):
            written += os.write(descriptor, memoryview(content)[written:])
        os.ftruncate(descriptor, written)
    finally:
        os.close(descriptor)


def make_covers(folder: str) -> tuple[str, str]:
    """An empty file and an empty folder that only root can open."""
    file, inner = os.path.join(folder, ".closed-file"), os.path.join(folder, ".closed-folder")
    os.close(os.open(file, os.O_CREAT, 0o600))
    os.mkdir(inner, 0o700)
    return file, inner


def stage(folder: str, files: Mapping[str, bytes]) -> None:
    """Make the folder, with these files read-only in it."""
    os.mkdir(folder)
    _write(folder, files, 0o500)
    # Reading does not change an access time that lies in the future. So a game cannot use
    # these times to leave a message for the next.
    for path, status in (*_walk(folder), (folder, os.stat(folder))):
        os.utime(path, (time.time() + _YEAR, status.st_mtime))


def stage_outside(folder: str, files: Mapping[str, bytes]) -> list[str]:
    """For names that start with `../`. Returns the files and folders that they have added.

    One that would lie in a folder that was there before is left out.
    """
    added: dict[str, bool] = {}
    for name, content in files.items():
        ups, up, rest = name.rpartition("../")
        top = os.path.normpath(os.path.join(folder, ups + up, rest.partition("/")[0]))
        if top not in added:
            added[top] = not os.path.lexists(top)
        if added[top]:
            path = os.path.normpath(os.path.join(folder, name))
            _write(folder, {path: content}, 0o400)
    tops = [top for top, is_new in added.items() if is_new]
    for path in (*tops, *(path for top in tops for path, _ in _walk(top))):
        os.utime(path, (time.time() + _YEAR, 0))
    return tops


def _write(folder: str, files: Mapping[str, bytes], mode: int) -> None:
    for name, content in files.items():
        path = os.path.join(folder, name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(os.open(path, os.O_WRONLY | os.O_CREAT, mode), "wb") as file:
            file.write(content)


def _no_files() -> list[str]:
    return []


class Scratch:
    """A cell's working folder. Its time of change is set to 0, so that any use of it shows."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.stray_files: Callable[[], list[str]] = _no_files
        """Finds what solvers have made elsewhere, which counts as scratch too."""
        self.is_filled = False
        """The judge has put files into it."""
        self._stamps: dict[str, tuple[int, int]] = {}
        self._writable_data: dict[str, bytes] = {}
        self._data_size = 0
        os.mkdir(path)
        os.utime(path, (time.time() + _YEAR, 0))

    def fill(self, files: Mapping[str, bytes], *, writable: bool) -> None:
        """Replace all that it holds. No process may be using it."""
        for entry in list(os.scandir(self.path)):
            if entry.is_dir(follow_symlinks=False):
                remove(entry.path)
            else:
                os.unlink(entry.path)
        _write(self.path, files, 0o600 if writable else 0o400)
        self.is_filled = bool(files)

    def provide(self, data: Mapping[str, bytes], user: int | None) -> None:
        """Put in files that take none of its room, and leave it unused until one is changed."""
        small = {name: data[name] for name in data if len(data[name]) <= LARGEST_WRITABLE_DATA}
        _write(self.path, small, 0o600)
        _write(self.path, {name: data[name] for name in data.keys() - small.keys()}, 0o400)
        if user is not None:
            give(self.path, user)
        paths = [path for path, _ in _walk(self.path)]
        for path in (self.path, *paths):
            os.utime(path, (time.time() + _YEAR, 0))
        self._stamps = {path: _stamp(path) for path in paths}
        self._writable_data = {os.path.join(self.path, name): small[name] for name in small}
        self._data_size, self.is_filled = self.size(), True

    def is_used(self) -> bool:
        if os.stat(self.path).st_mtime_ns != 0 or self.stray_files():
            return True
        try:
            touched = any(_stamp(path) != stamp for path, stamp in self._stamps.items())
            # Some file systems keep no time of what is written through a mapping.
            return touched or not all(starmap(_holds, self._writable_data.items()))
        except OSError:
            return True

    def size(self) -> int:
        """In bytes. An entry counts as a block at least, so empty files are not free."""
        return -self._data_size + sum(
            max(status.st_size, _BLOCK) if len(os.fsencode(path)) < _LONGEST_PATH else sys.maxsize
            for path, status in self._entries()
        )

    def files(self) -> dict[str, bytes]:
        """The regular files, by relative name. No link is followed."""
        found = {}
        for path, status in _walk(self.path):
            if stat.S_ISREG(status.st_mode):
                with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW), "rb") as file:
                    found[os.path.relpath(path, self.path)] = file.read()
        return found

    def make_runnable(self) -> None:
        """Make every file executable. The cell's processes are running meanwhile, so this is safe
        only because they cannot make links."""
        for path, status in _walk(self.path):
            if stat.S_ISREG(status.st_mode) and status.st_mode & 0o700 != 0o700:
                with contextlib.suppress(OSError):
                    os.chmod(path, 0o700)

    def remove_stray_files(self) -> None:
        for path in self.stray_files():
            with contextlib.suppress(FileNotFoundError):
                if stat.S_ISDIR(os.lstat(path).st_mode):
                    remove(path)
                else:
                    os.unlink(path)

    def _entries(self) -> Iterator[tuple[str, os.stat_result]]:
        yield from _walk(self.path)
        for path in self.stray_files():
            with contextlib.suppress(FileNotFoundError):
                yield path, os.lstat(path)
            yield from _walk(path)


def _stamp(path: str) -> tuple[int, int]:
    status = os.lstat(path)
    return status.st_mtime_ns, status.st_ctime_ns


def _holds(path: str, content: bytes) -> bool:
    with open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW), "rb", buffering=0) as file:
        return file.read(len(content) + 1) == content


def remove(folder: str) -> None:
    for _ in _walk(folder):  # Walking opens up the folders that a solver has made unreadable.
        pass
    shutil.rmtree(folder, ignore_errors=True)


def _walk(root: str) -> Iterator[tuple[str, os.stat_result]]:
    """Everything beneath the root. A folder that a solver made unreadable is opened up."""
    folders = [root]
    while folders:
        with contextlib.suppress(OSError):
            for entry in list(os.scandir(folders.pop())):
                with contextlib.suppress(FileNotFoundError):
                    status = entry.stat(follow_symlinks=False)
                    if stat.S_ISDIR(status.st_mode):
                        if status.st_mode & 0o700 != 0o700:
                            os.chmod(entry.path, 0o700)
                        folders.append(entry.path)
                    yield entry.path, status
