"""Keep what is slow to make from the judge's own sources, in the user's cache folder.

Nothing of a solution's goes into an entry or its name. An entry appears in one step and is never
changed; one that has been is made again. Without a usable folder, builds and games are only slower.
"""

import contextlib
import fcntl
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from judge.core.errors import JudgeError
from judge.languages.base import Files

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
        """For what only saves time: None if it cannot be made or kept."""
        if not self.existing() and self._name not in _failed:
            try:
                self._publish(make)
            except (OSError, JudgeError):
                _failed.add(self._name)
        return self.existing()

    def files(self, make: Callable[[], Files]) -> Files:
        """For what is small and cannot be done without."""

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
        with (root / f"{self._kind}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if self.existing():
                return
            self._sweep(root)
            with tempfile.TemporaryDirectory(prefix=f"{self._kind}-draft", dir=root) as work:
                draft = Path(work, "entry")
                draft.mkdir()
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
    base = os.environ.get("XDG_CACHE_HOME", "")
    base = base if os.path.isabs(base) else os.path.expanduser("~/.cache")
    if not os.path.isabs(base):
        raise FileNotFoundError("the user has no home folder")
    root = Path(base, "interactive-judge")
    root.mkdir(0o700, parents=True, exist_ok=True)
    status = root.stat()
    if status.st_uid != os.geteuid() or status.st_mode & 0o022:
        raise PermissionError(f"others can write to {root}")
    return root


def _members(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.name != _STAMP)


def _stamp(folder: Path) -> bytes:
    statuses = ((path.name, path.stat()) for path in _members(folder))
    return ascii([(name, each.st_size, int(each.st_mtime)) for name, each in statuses]).encode()


def _write(path: Path, content: bytes) -> None:
    with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o400), "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
