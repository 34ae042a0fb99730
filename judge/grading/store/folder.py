"""The grading folder: what one run leaves for the next.

Every file in it is replaced in one step, and games and sources are named by their content. So a run
may stop anywhere without leaving a file that is half written or out of date under its name.
"""

import contextlib
import errno
import fcntl
import itertools
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from judge.core.errors import InputError, JudgeError
from judge.core.files import CLOSED_TO_OTHERS, DRAFTS, decode, write_atomically
from judge.core.formats import decode_stored, encode
from judge.core.results import Game, Sandbox
from judge.core.students import Student
from judge.running import overwriting

FORMAT = 1
STATE, GAMES, SOURCES, FEEDBACK = "grading.json", "games", "sources", "feedback"
GRADES, GRADEBOOK, RESULTS, OVERVIEW = (
    "grades.csv",
    "gradebook.csv",
    "results.json",
    "overview.html",
)
HAND_INS, PAGES, COPIES, UPLOAD = "hand-ins", "pages", "copies", "upload"
LEADERBOARD, NAMED_LEADERBOARD, PSEUDONYMS = "leaderboard.html", "ranking.html", "pseudonyms.json"
REVIEW = "review.yaml"
OVERRIDES = ("overrides.yaml", "overrides.yml", "overrides.yaml.txt")
_LATER_NAMES = (HAND_INS, PAGES, COPIES, UPLOAD, LEADERBOARD, NAMED_LEADERBOARD, PSEUDONYMS)
"""Version 1.0 wrote none of these, so in a folder that it made they are the user's own."""
_OURS = (GAMES, SOURCES, FEEDBACK, GRADES, GRADEBOOK, RESULTS, OVERVIEW, *_LATER_NAMES)


class Record(Struct, frozen=True, kw_only=True):
    """The games of one source on one case."""

    sandbox: Sandbox
    versions: dict[str, str]
    games: tuple[Game, ...]


class RunInputs(Struct, frozen=True, omit_defaults=True):
    """What a run read besides its suites, by real path. A regrade may forget any of it."""

    assignment: str = ""
    overrides: tuple[str, ...] = ()


class _State(Struct):
    format: int
    students: tuple[Student, ...] = ()
    """As the last finished run left them."""
    suites: tuple[str, ...] = ()
    """As that run named them."""
    time_limits: dict[str, tuple[int | float, str]] = {}
    """Each package's inferred limit, and its source. An int stays one: 1.0 gives other keys."""
    sources: RunInputs | None = None
    """Version 1.0 recorded none."""


class GradingFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        state = self._read_state()
        self.previous, self.previous_suites = state.students, state.suites
        self.time_limits, self.sources = state.time_limits, state.sources or RunInputs()
        self._is_of_version_1_0 = state.sources is None

    def check_later_names(self) -> None:
        taken = [name for name in _LATER_NAMES if os.path.lexists(self.path / name)]
        if taken and self._is_of_version_1_0:
            raise InputError(
                f"{self.path}: an earlier release graded it, and this one would replace your"
                f" {', '.join(taken)} there; move or rename that first"
            )

    def _read_state(self) -> _State:
        file = self.path / STATE
        if not file.exists():
            if taken := [name for name in _OURS if os.path.lexists(self.path / name)]:
                raise InputError(
                    f"{self.path}: not a grading folder, and its '{taken[0]}' would be replaced;"
                    " choose another --out"
                )
            return _State(FORMAT)
        try:
            text = decode(file.read_bytes())
            return decode_stored(text, _State, FORMAT, f"{self.path}: a grading folder")
        except msgspec.DecodeError as error:
            raise InputError(f"{file}: damaged ({error}); choose another --out") from error

    def remember(
        self, students: Iterable[Student], suites: Iterable[str], sources: RunInputs | None = None
    ) -> None:
        sources = sources or self.sources
        state = _State(FORMAT, tuple(students), tuple(suites), self.time_limits, sources)
        self.write(STATE, encode(state))

    def keep_time_limit(self, key: str, seconds: float, source: str) -> None:
        self.time_limits[key] = seconds, source
        self.remember(self.previous, self.previous_suites)

    def record_path(self, key: str) -> Path:
        return self.path / GAMES / key

    def recall(self, key: str) -> Record | None:
        """The stored record, or None if it is missing or damaged."""
        try:
            return msgspec.json.decode(self.record_path(key).read_bytes(), type=Record)
        except (FileNotFoundError, msgspec.DecodeError, UnicodeError):
            return None

    def store(self, key: str, record: Record) -> None:
        write_atomically(self.record_path(key), msgspec.json.encode(record) + b"\n")

    def write(self, name: str, content: str | bytes) -> None:
        """Replace the file in one step, unless it has this content already."""
        data = content.encode(errors="replace") if isinstance(content, str) else content
        path = self.path / name
        if not path.is_file() or path.read_bytes() != data:
            write_atomically(path, data)

    def keep_only_feedback(self, names: Iterable[str]) -> None:
        """Feedback for somebody who has left the class, or been renamed, must not be sent."""
        for name in {student.feedback for student in self.previous} - {"", *names}:
            (self.path / FEEDBACK / Path(name).name).unlink(missing_ok=True)

    def remove_temporary_files(self) -> None:
        """Remove the half-written files that a killed run has left."""
        folders = GAMES, FEEDBACK, SOURCES, HAND_INS, PAGES, COPIES, UPLOAD
        for pattern in ("", *(f"{name}/**/" for name in folders)):
            for file in self.path.glob(pattern + DRAFTS):
                file.unlink()


def check_apart(folder: Path, inputs: Sequence[Path]) -> None:
    """A run must not write over what it reads, nor take another grading folder for an input."""
    for given in inputs:
        if (given / STATE).exists() and os.path.realpath(given) != os.path.realpath(folder):
            raise InputError(f"{given}: is a grading folder, which goes after --out")
    overwriting.check_folder(folder, _OURS, inputs)


def files_to_keep(folder: Path, report: str) -> list[Path]:
    """A report may replace the folder's file of its own format, and no other."""
    own = {"json": RESULTS, "csv": GRADES, "html": OVERVIEW}.get(report)
    return [folder / name for name in (STATE, REVIEW, *OVERRIDES, *_OURS) if name != own]


def find_overrides(folder: Path) -> Path | None:
    """The folder's overrides.yaml, also under the names that editors give it."""
    found = [path for name in OVERRIDES if (path := folder / name).exists()]
    if len(found) > 1:
        raise InputError(f"{found[0]} and {found[1]} are both there; keep one")
    return found[0] if found else None


def draft_files(folder: Path) -> list[Path]:
    files = (path for path in sorted(folder.glob("review*.yaml")) if path.is_file())
    return [path for path in files if re.fullmatch(r"review(-[0-9]+)?", path.stem)]


def free_draft_file(folder: Path) -> Path:
    names = itertools.chain([REVIEW], (f"review-{number}.yaml" for number in itertools.count(2)))
    return next(folder / name for name in names if not os.path.lexists(folder / name))


@contextlib.contextmanager
def open_folder(path: Path) -> Iterator[GradingFolder]:
    """Lock the folder for one run. The kernel releases the lock however the run ends."""
    if os.path.lexists(path) and not path.is_dir():
        raise InputError(f"{path}: --out must be a folder")
    try:
        path.mkdir(CLOSED_TO_OTHERS, parents=True, exist_ok=True)
        with (path / ".lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InputError(f"{path}: another judge grade is using this folder") from None
            folder = GradingFolder(path)
            folder.check_later_names()
            folder.remember(folder.previous, folder.previous_suites)
            folder.remove_temporary_files()
            yield folder
    except (NotADirectoryError, PermissionError) as error:
        raise InputError(f"{error.filename}: {error.strerror}") from error
    except OSError as error:
        if error.errno == errno.EROFS or not os.path.exists(path):
            raise InputError(f"{path}: cannot be written: {error.strerror}") from error
        raise JudgeError(
            f"{error.filename or path}: {error.strerror or error}. The games played so far are"
            " kept; the same command goes on from there"
        ) from error
