"""Keep what the class handed in, so that a late batch can be added to it."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from judge.core.errors import InputError
from judge.core.files import MEGABYTE, decode, write_atomically
from judge.core.formats import decode_stored, encode
from judge.grading.downloads.archives import MOST_MB, Item, Refused, without_junk
from judge.grading.downloads.layouts import Download
from judge.grading.downloads.submissions import Submission
from judge.grading.downloads.unpacking import MOST_FILES
from judge.grading.store.folder import FORMAT, HAND_INS, STATE

INDEX = "class.json"
_TOO_MUCH = f"takes the submission over the limit of {MOST_FILES:,} files or {MOST_MB} MB"
_Store = Callable[[str, bytes], object]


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


def load_class(folder: Path) -> list[Download]:
    index = folder / HAND_INS / INDEX
    if not (folder / STATE).exists():
        raise InputError(f"{folder}: holds no class yet; grade the whole download, without --add")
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
    """The files are stored at once. They become the folder's class only with `finish`."""

    def __init__(self, folder: Path, batches: Sequence[Download]) -> None:
        self._place, self._files = folder / HAND_INS, list[list[_File]]()
        self._positions: dict[int, int] = {}
        self._batches = [(b.layout, list(map(self._keep, b.submissions))) for b in batches]

    def _keep(self, submission: Submission) -> _HandIn:
        if id(submission.items) not in self._positions:
            self._positions[id(submission.items)] = len(self._files)
            self._files.append(list(_files(submission.items, self._store)))
        plain = (
            field.name for field in fields(submission) if field.name not in ("items", "earlier")
        )
        facts = {name: value for name in plain if (value := getattr(submission, name))}
        earlier = list(map(self._keep, submission.earlier))
        return _HandIn({"name": ""} | facts, self._positions[id(submission.items)], earlier)

    def _store(self, digest: str, content: bytes) -> None:
        path = self._place / digest
        if not path.is_file() or path.read_bytes() != content:
            write_atomically(path, content)

    def finish(self) -> None:
        self._store(INDEX, encode(_Index(FORMAT, self._batches, self._files)))
        needed = {INDEX, *(file.sha256 for own in self._files for file in own)}
        for path in self._place.iterdir():
            if path.name not in needed and path.is_file():
                path.unlink()


def fingerprint(submission: Submission) -> str:
    """The same for a hand-in that comes again in another download."""
    files = sorted(map(encode, _files(submission.items, _store_nothing)))
    return _digest(encode([submission.name, submission.id, submission.submitted, files]))


def kept_contents(folder: Path) -> set[frozenset[str]]:
    """That of each hand-in of the folder's class, if it can be told."""
    try:
        stored = msgspec.json.decode((folder / HAND_INS / INDEX).read_bytes(), type=_Index)
    except (OSError, msgspec.DecodeError):
        return set()
    return {frozenset(file.sha256 for file in own) for own in stored.files}


def content_of(submission: Submission) -> frozenset[str]:
    return frozenset(file.sha256 for file in _files(submission.items, _store_nothing))


def _store_nothing(_digest: str, _content: bytes) -> None:
    pass


def _files(items: Sequence[Item], store: _Store) -> Iterator[_File]:
    """Junk is left out, but a student who has nothing else has still handed something in."""
    kept, room = without_junk(items), MOST_MB * MEGABYTE
    if not kept:
        yield from (_File(item.name) for item in items[:1])
    count = 0
    for item in sorted(kept, key=lambda item: (item.typed, item.order)):
        described = partial(_File, item.name, item.size, order=item.order, typed=item.typed)
        if item.objection() or item.name[-1:] in ("", "/"):
            yield described(fault=item.fault)
            continue
        room, count = room - item.size, count + 1
        try:
            if room < 0 or count > MOST_FILES:
                raise Refused(_TOO_MUCH)
            content = item.read()
        except Refused as refusal:
            yield described(fault=str(refusal))
        else:
            store(digest := _digest(content), content)
            yield described(sha256=digest)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
