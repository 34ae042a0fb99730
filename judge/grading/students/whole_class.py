"""The submissions that a run grades: a download, the class that is kept, or both."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.core.errors import InputError
from judge.grading.downloads.archives import open_download
from judge.grading.downloads.layouts import Download, recognise
from judge.grading.gradebook.sheet import Gradebook
from judge.grading.store.hand_ins import fingerprint, load_hand_ins, names_added
from judge.grading.students.batches import latest_hand_ins, only_new


class WholeClass(NamedTuple):
    batches: list[Download]
    ignored: Sequence[str] = ()
    added_batch: int = -1
    known: int = 0
    """How many of the submissions to add it had already."""
    replaced: Sequence[str] = ()
    """The names of those whose hand-ins were added earlier, and count no longer."""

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
    """Yields the class, whose files can be read until the block ends."""
    kept = load_hand_ins(out) if out and (add or not submissions) else []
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
        elif out and (added_names := names_added(out)):
            yield _after_additions(out, download, added_names)
        else:
            yield WholeClass([download], download.ignored)


def _with_batch(kept: list[Download], download: Download) -> WholeClass:
    new = only_new(download, kept)
    known = len(download.submissions) - len(new.submissions)
    return WholeClass([*kept, new] if new.submissions else kept, download.ignored, len(kept), known)


def _after_additions(out: Path, download: Download, added_names: list[str]) -> WholeClass:
    """The first download, given again, keeps what was added to it. Another replaces the class."""
    try:
        first, *added = load_hand_ins(out)
    except InputError:  # Grading a whole download is how a damaged class is repaired.
        return WholeClass([download], download.ignored, replaced=added_names)
    given = _fingerprints(download)
    if given == _fingerprints(first):
        return WholeClass([download, *added], download.ignored)
    lost = [
        own.name for batch in added for own in batch.submissions if fingerprint(own) not in given
    ]
    return WholeClass([download], download.ignored, replaced=lost)


def _fingerprints(download: Download) -> set[str]:
    return set(map(fingerprint, download.submissions))
