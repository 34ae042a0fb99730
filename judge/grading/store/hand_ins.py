"""Keep what the class handed in, so that a late batch can be added to it."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from judge.core.errors import InputError
from judge.core.files import MEGABYTE, decode
from judge.core.formats import decode_stored, encode
from judge.grading.downloads.archives import MOST_MB, Item, Refused, without_junk
from judge.grading.downloads.layouts import Download
from judge.grading.downloads.submissions import Submission
from judge.grading.downloads.unpacking import MOST_FILES
from judge.grading.store.folder import FORMAT, HAND_INS, STATE, GradingFolder

INDEX = "class.json"
_TOO_MUCH = f"takes the submission over the limit of {MOST_FILES:,} files or {MOST_MB} MB"


class _File(Struct, frozen=True, omit_defaults=True):
    name: str
    size: int = 0
    sha256: str = ""
    fault: str = ""
    order: int = 0
    typed: bool = False


class _HandIn(Struct, omit_defaults=True):
    facts: dict[str, Any]
    """The plain fields of its submission."""
    files: int
    """A position in the index's `files`, which the members of a team share."""
    earlier: "list[_HandIn]" = []


class _Index(Struct):
    format: int
    batches: list[tuple[str, list[_HandIn]]]
    """Each download's layout and submissions, in the order in which they were added."""
    files: list[list[_File]]


def load_hand_ins(folder: Path) -> list[Download]:
    """The kept downloads, oldest first. Every file is checked against its digest."""
    index = folder / HAND_INS / INDEX
    if not (folder / STATE).exists():
        raise InputError(f"{folder}: holds no class yet; first grade the whole download into it")
    advice = "grade the whole download once more, without --add; no stored game is played again"
    if not index.exists():
        raise InputError(f"{folder}: has not kept what its class handed in; {advice}")
    try:
        stored = decode_stored(decode(index.read_bytes()), _Index, FORMAT, f"{index}: a class")
        items = [[_item(file, index.parent, advice) for file in own] for own in stored.files]
        return [
            Download(layout, [_submission(own, items) for own in hand_ins], [])
            for layout, hand_ins in stored.batches
        ]
    except (msgspec.DecodeError, IndexError, TypeError) as error:
        raise InputError(f"{index}: damaged ({error}); {advice}") from error


def _submission(hand_in: _HandIn, items: Sequence[list[Item]]) -> Submission:
    submission = msgspec.convert(hand_in.facts, Submission)
    submission.items = items[hand_in.files]
    submission.earlier = [_submission(own, items) for own in hand_in.earlier]
    return submission


def _item(file: _File, place: Path, advice: str) -> Item:
    """A file that was lost is the folder's fault, and must not count against its student."""
    if not file.sha256:
        return Item(file.name, file.size, bytes, file.fault, file.order, file.typed)
    path = place / Path(file.sha256).name
    if not path.is_file() or _digest(path.read_bytes()) != file.sha256:
        raise InputError(f"{path}: is missing or damaged; {advice}")
    return Item(file.name, file.size, path.read_bytes, file.fault, file.order, file.typed)


class KeptClass:
    """Stores the files at once. They become the folder's class only with `finish`."""

    def __init__(self, folder: GradingFolder, batches: Sequence[Download]) -> None:
        self._folder = folder
        self._files: list[list[_File]] = []
        self._positions: dict[int, int] = {}
        self._batches = [(b.layout, list(map(self._keep, b.submissions))) for b in batches]

    def _keep(self, submission: Submission) -> _HandIn:
        if id(submission.items) not in self._positions:
            self._positions[id(submission.items)] = len(self._files)
            self._files.append(self._store(submission.items))
        plain = (
            field.name for field in fields(submission) if field.name not in ("items", "earlier")
        )
        facts = {name: value for name in plain if (value := getattr(submission, name))}
        earlier = list(map(self._keep, submission.earlier))
        return _HandIn({"name": ""} | facts, self._positions[id(submission.items)], earlier)

    def _store(self, items: Sequence[Item]) -> list[_File]:
        files = []
        for file, content in _read_files(items):
            if file.sha256:
                self._folder.write(f"{HAND_INS}/{file.sha256}", content)
            files.append(file)
        return files

    def finish(self) -> None:
        index = _Index(FORMAT, self._batches, self._files)
        self._folder.write(f"{HAND_INS}/{INDEX}", encode(index))
        needed = {INDEX, *(file.sha256 for own in self._files for file in own)}
        for path in (self._folder.path / HAND_INS).iterdir():
            if path.name not in needed and path.is_file():
                path.unlink()


def fingerprint(submission: Submission) -> str:
    """A digest that stays the same when a hand-in comes again in another download."""
    files = sorted(encode(file) for file, _ in _read_files(submission.items))
    return _digest(encode([submission.name, submission.id, submission.submitted, files]))


def kept_contents(folder: Path) -> set[frozenset[str]]:
    """The `content_of` each kept hand-in, from the index alone."""
    return {frozenset(file.sha256 for file in own) for own in _index_or_empty(folder).files}


def names_added(folder: Path) -> list[str]:
    """Whose hand-ins came with `--add`, from the index alone."""
    added = _index_or_empty(folder).batches[1:]
    return [str(own.facts.get("name", "")) for _, hand_ins in added for own in hand_ins]


def _index_or_empty(folder: Path) -> _Index:
    try:
        text = decode((folder / HAND_INS / INDEX).read_bytes())
        return msgspec.json.decode(text, type=_Index)
    except (OSError, msgspec.DecodeError):
        return _Index(FORMAT, [], [])


def content_of(submission: Submission) -> frozenset[str]:
    """The digests of its files."""
    return frozenset(file.sha256 for file, _ in _read_files(submission.items))


def _read_files(items: Sequence[Item]) -> Iterator[tuple[_File, bytes]]:
    """Each file's description and content. One that cannot be read has no digest."""
    kept, room = without_junk(items), MOST_MB * MEGABYTE
    if items and not kept:  # A student who has only junk has still handed something in.
        yield _File(items[0].name), b""
    count = 0
    for item in sorted(kept, key=lambda item: (item.typed, item.order)):
        described = partial(_File, item.name, item.size, order=item.order, typed=item.typed)
        if item.objection() or item.is_folder:
            yield described(fault=item.fault), b""
            continue
        room, count = room - item.size, count + 1
        try:
            if room < 0 or count > MOST_FILES:
                raise Refused(_TOO_MUCH)
            content = item.read()
        except Refused as refusal:
            yield described(fault=str(refusal)), b""
        else:
            yield described(sha256=_digest(content)), content


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
