"""Keep what is slow to make from the judge's own sources, in the user's cache folder.

Nothing of a solution's goes into an entry, beyond the names and times of a package's own examples.
An entry appears in one step and is never changed. A damaged one is made again. Without a
usable folder, builds and games are only slower.
"""

import contextlib
import fcntl
import hashlib
import os
import shutil
import stat
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from judge.core.errors import JudgeError
from judge.languages.base import Files
from judge.sandbox import protection

_STAMP = "stamp"
_KEPT_SECONDS = 30 * 86400
_in_memory: dict[str, Files] = {}
_failed: set[str] = set()


class Cached:
    def __init__(self, kind: str, *ingredients: object) -> None:
        """The `ingredients` are all that the entry depends on."""
        self._kind = kind
        self._name = f"{kind}-{hashlib.sha256(ascii(ingredients).encode()).hexdigest()[:20]}"

    def existing(self) -> Path | None:
        """The entry's folder, if it is there and whole."""
        with contextlib.suppress(OSError):
            folder = _root() / self._name
            if (folder / _STAMP).read_bytes() == _stamp(folder):
                return folder
        return None

    def folder(self, make: Callable[[], Files]) -> Path | None:
        """The entry's folder, made if need be. None if that fails, so use it only to save time."""
        if not self.existing() and self._name not in _failed:
            try:
                self._publish(make)
            except (OSError, JudgeError):
                _failed.add(self._name)
        return self.existing()

    def files(self, make: Callable[[], Files]) -> Files:
        """The entry's files, which must be small. They are made even if they cannot be kept."""

        def made() -> Files:
            if self._name not in _in_memory:
                _in_memory[self._name] = make()
            return _in_memory[self._name]

        if self._name not in _in_memory and (folder := self.folder(made)):
            with contextlib.suppress(OSError):
                _in_memory[self._name] = {path.name: path.read_bytes() for path in _members(folder)}
        return made()

    def _publish(self, make: Callable[[], Files]) -> None:
        root = _root()
        with open(os.open(root / f"{self._kind}.lock", os.O_WRONLY | os.O_CREAT, 0o600)) as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if self.existing():
                return
            self._sweep(root)
            with tempfile.TemporaryDirectory(prefix=f"{self._kind}-draft", dir=root) as work:
                draft = Path(work, "entry")
                draft.mkdir()
                draft.chmod(0o755)
                for name, content in make().items():
                    _write(draft / name, content)
                _write(draft / _STAMP, _stamp(draft))
                draft.rename(root / self._name)

    def _sweep(self, root: Path) -> None:
        """Remove a damaged entry, the drafts of killed runs, and old entries of this kind."""
        for other in root.glob(f"{self._kind}-*"):
            old = other.stat().st_mtime < time.time() - _KEPT_SECONDS
            if old or other.name.startswith((self._name, f"{self._kind}-draft")):
                shutil.rmtree(other)


def _root() -> Path:
    return _root_for_all_users() if protection.wants_separate_user() else _root_at_home()


def _root_for_all_users() -> Path:
    """A separate user must read the entries, and cannot enter root's home."""
    root = Path(tempfile.gettempdir(), "interactive-judge-cache")
    root.mkdir(0o700, exist_ok=True)
    _refuse_if_others_can_write(root, root.lstat())
    root.chmod(0o711)
    return root


def _root_at_home() -> Path:
    base = os.environ.get("XDG_CACHE_HOME", "")
    base = base if os.path.isabs(base) else os.path.expanduser("~/.cache")
    if not os.path.isabs(base):
        raise FileNotFoundError("the user has no home folder")
    root = Path(base, "interactive-judge")
    root.mkdir(0o700, parents=True, exist_ok=True)
    _refuse_if_others_can_write(root, root.stat())
    return root


def _refuse_if_others_can_write(root: Path, status: os.stat_result) -> None:
    if status.st_uid != os.geteuid() or status.st_mode & (stat.S_IWGRP | stat.S_IWOTH):
        raise PermissionError(f"others can write to {root}")


def _members(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.name != _STAMP)


def _stamp(folder: Path) -> bytes:
    statuses = ((path.name, path.stat()) for path in _members(folder))
    return ascii([(name, each.st_size, int(each.st_mtime)) for name, each in statuses]).encode()


def _write(path: Path, content: bytes) -> None:
    with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o400), "wb") as file:
        os.fchmod(file.fileno(), 0o444)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
