"""What the instructor has to know before importing the gradebook."""

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge.core.files import decode
from judge.core.text import count, listing
from judge.grading.downloads.layouts import BLACKBOARD, CANVAS, MOODLE
from judge.grading.gradebook.sheet import GUESSED, Gradebook
from judge.grading.students.listed_student import ListedStudent

_MAXIMUM = {
    CANVAS: "'Points Possible' row",
    MOODLE: "'Maximum Grade' column",
    BLACKBOARD: "'Total Pts'",
}


def on_reading(path: Path, book: Gradebook, students: Sequence[ListedStudent]) -> Iterator[str]:
    members = book.members.values()
    if book.guessed_encoding:
        texts = [*(member.name for member in members), *book.rows[0].cells]
        sample = next((f" (it has '{text}')" for text in texts if not text.isascii()), "")
        yield f"warning: {path}{sample}: {GUESSED}"
    if any(member.points is None for member in members):
        yield (
            f"warning: {path} has no {_MAXIMUM[book.system]} with a number for"
            f" '{book.rows[0].at(book.column)}', so the scores are written unscaled"
        )
    if drafts := [s.label for s in students if s.member and s.member.draft and s.submission.items]:
        yield f"note: drafts that were not submitted are graded: {listing(drafts, separator='; ')}"


def on_regrading(book: Gradebook, before: bytes, now: bytes) -> Iterator[str]:
    """Warn of changed grades. `before` and `now` are the filled copies of two runs.

    Moodle skips a grade that was changed, even by an import, after the worksheet was downloaded.
    """
    if book.system != MOODLE:
        return
    given, old, new = (
        _grades(book, text) for text in (book.filled({}), decode(before), decode(now))
    )
    if changed := sum(old.get(row, new[row]) not in (given.get(row), new[row]) for row in new):
        yield (
            f"warning: the same worksheet was filled in before, and now differs in"
            f" {count(changed, 'grade')}. If you have imported that copy, Moodle skips the change:"
            " download the worksheet anew and run this again"
        )


def _grades(book: Gradebook, text: str) -> dict[tuple[str, ...], str]:
    """Each grade, keyed by the rest of its row, which says when the grade was last modified."""
    rows = csv.reader(io.StringIO(text), delimiter=book.separator)
    at, filled = book.column, (book.column, book.comment_column)
    return {
        tuple(cell for column, cell in enumerate(row) if column not in filled): row[at]
        for row in rows
        if at < len(row)
    }
