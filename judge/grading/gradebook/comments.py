"""The short comment that goes into a gradebook, beside whatever the instructor has written there.

It stands between two marks of plain text, since Moodle may drop all HTML from a worksheet. The
second mark has a checksum, so a comment that somebody has edited is no longer taken for ours.
"""

import html
import re
import zlib

from judge.core.students import Student
from judge.core.text import figure, inert
from judge.reports.adjustments import as_sum

_OURS = re.compile(r"\[judge\]((?:(?!\[judge).)*)\[judge ([0-9a-f]{4})\]", re.DOTALL)
_TAG = re.compile(r"<[^<>]*>")


def comment_on(student: Student, grade: float, points: float | None) -> str:
    """`grade` is the score on the gradebook's scale, which goes up to `points`."""
    sentences = [f"Score: {student.standing}."]
    if student.overridden:
        sentences.append(f"The instructor set this score: {student.reason.rstrip('.')}.")
    if student.adjustments:
        sentences.append(f"That is {as_sum(student)}.")
    if points and points != student.max_score:
        sentences.append(f"In the gradebook: {student.standing} x {figure(points)} = {grade:.2f}.")
    return " ".join([*sentences, student.comment]).strip()


def with_comment(cell: str, comment: str) -> str:
    """The cell's HTML, with this in place of our last comment, or after all that is there."""
    text = inert(comment).replace("[judge", "[ judge")
    markup = html.escape(text, quote=False).replace("\n", " <br>")
    ours = f"[judge] {markup} [judge {_checksum(text)}]"
    for found in _OURS.finditer(cell):
        if _is_untouched(found):
            return cell[: found.start()] + ours + cell[found.end() :]
    return f"{cell}<p>{ours}</p>"


def has_edited_comment(cell: str) -> bool:
    return not all(map(_is_untouched, _OURS.finditer(cell)))


def _is_untouched(found: re.Match[str]) -> bool:
    as_text, as_html = found[1], html.unescape(_TAG.sub("", found[1]))
    return found[2] in (_checksum(as_text), _checksum(as_html))


def _checksum(text: str) -> str:
    """A checksum of all but the white space, which editors change."""
    return f"{zlib.crc32(''.join(text.split()).encode()) % 0x10000:04x}"
