"""The submissions that a run grades: a download, the class that is kept, or both."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.core.errors import InputError
from judge.grading.downloads.archives import open_download
from judge.grading.downloads.layouts import Download, recognise
from judge.grading.gradebook.sheet import Gradebook
from judge.grading.store.hand_ins import fingerprint, load_class
from judge.grading.students.batches import latest_hand_ins, only_new


class WholeClass(NamedTuple):
    batches: list[Download]
    ignored: Sequence[str] = ()
    added_batch: int = -1
    known: int = 0
    """How many of the submissions to add it had already."""
    replaced: Sequence[str] = ()
    """Whose hand-ins were added earlier, and are not in this download."""

    @property
    def size(self) -> int:
        return len(latest_hand_ins(self.batches))


@contextlib.contextmanager
def open_class(
    submissions: Path | None,
    out: Path | None,
    add: bool,
    private: Sequence[Path],
    gradebook: Gradebook | None,
) -> Iterator[WholeClass]:
    """Its files can be read until the block ends."""
    kept = load_class(out) if out and (add or not submissions) else []
    if not submissions:
        yield WholeClass(kept)
        return
    roster = {member.id: member.name for member in gradebook.members.values()} if gradebook else {}
    with open_download(submissions, private) as items:
        download = recognise(items, zipped=not submissions.is_dir(), roster=roster)
        if not download.submissions:
            raise InputError(f"{submissions}: holds no submission")
        if add:
            yield _with_batch(kept, download)
        else:
            yield _in_place_of(_kept_if_any(out), download)


def _with_batch(kept: list[Download], download: Download) -> WholeClass:
    new = only_new(download, kept)
    known = len(download.submissions) - len(new.submissions)
    return WholeClass([*kept, new] if new.submissions else kept, download.ignored, len(kept), known)


def _kept_if_any(out: Path | None) -> list[Download]:
    """A whole download is how a damaged class is mended."""
    with contextlib.suppress(InputError):
        return load_class(out) if out else []
    return []


def _in_place_of(kept: list[Download], download: Download) -> WholeClass:
    """The first download, given again, is a regrade and keeps what was added to it."""
    added = kept[1:]
    given = _fingerprints(download) if added else set()
    if added and given == _fingerprints(kept[0]):
        return WholeClass([download, *added], download.ignored)
    lost = [
        own.name for batch in added for own in batch.submissions if fingerprint(own) not in given
    ]
    return WholeClass([download], download.ignored, replaced=lost)


def _fingerprints(download: Download) -> set[str]:
    return set(map(fingerprint, download.submissions))
