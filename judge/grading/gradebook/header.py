"""Find a gradebook's header, and in it the system that wrote it and the column for the grades."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, pairwise

from judge.core.errors import InputError
from judge.core.files import MEGABYTE
from judge.core.text import shorten, suggestion
from judge.grading.downloads.layouts import BLACKBOARD, CANVAS, MOODLE
from judge.grading.gradebook.members import BLACKBOARD_COLUMN, OTHER_IDS, PARTICIPANT
from judge.grading.gradebook.rows import SheetRow, plain

LARGEST_FILE_MB = 32
MOST_TITLE_ROWS = 50
CANVAS_COLUMN = re.compile(r" ?[(\uff08][0-9]+[)\uff09]\Z")
_SEPARATORS = ",;\t:|"
_CALCULATED = "[total pts: up to "
_WHO = ("student", "lastname", "firstname", "id", "identifier", "full name")


def read_rows(text: str, separator: str, *, strict: bool) -> Iterator[SheetRow]:
    csv.field_size_limit(LARGEST_FILE_MB * MEGABYTE)  # A worksheet holds each online text.
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=strict)
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield SheetRow(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise InputError(f"{line}: not valid CSV ({error}); check the quotes") from error


def find_header(text: str) -> tuple[str, str, int]:
    """The system, the separator and the header's line."""
    starts = {
        separator: list(islice(read_rows(text, separator, strict=False), MOST_TITLE_ROWS))
        for separator in _SEPARATORS
    }
    for separator, rows in starts.items():
        for row in rows:
            titles = set(map(plain, row.cells))
            if "id" in titles and titles & {"student", "lastname"}:
                return CANVAS, separator, row.line
            if "identifier" in titles and len(titles) > 1:
                return MOODLE, separator, row.line
            if "username" in titles and any(map(BLACKBOARD_COLUMN.search, titles)):
                return BLACKBOARD, separator, row.line
    for separator, rows in starts.items():  # Moodle's titles are in the grader's language.
        for row, below in pairwise(rows):
            titled = len(row.cells) > 2 and all(cell.strip() for cell in row.cells[:3])
            if titled and len(below.cells) > 2 and PARTICIPANT.fullmatch(below.at(0)):
                return MOODLE, separator, row.line
    raise InputError(
        "1: found no header of a Canvas gradebook (Student, ID, ...), of a Moodle grading"
        " worksheet (Identifier, Grade, ...) or of Blackboard's English grade file (Username,"
        " Lab 1 [Total Pts: 10 Score] |9001, ...); for another system, leave"
        " out --gradebook and take the scores from grades.csv"
    )


def grade_column(header: SheetRow, system: str, wanted: str | None) -> int:
    titles = {column: header.at(column) for column in range(len(header.cells))}
    ending = BLACKBOARD_COLUMN if system == BLACKBOARD else CANVAS_COLUMN
    assignments = {
        column: title
        for column, title in titles.items()
        if ending.search(title) and _CALCULATED not in plain(title)
    }
    if wanted:
        found = [
            column
            for column, title in titles.items()
            if plain(wanted) in (plain(title), plain(ending.sub("", title)))
        ]
    elif system != MOODLE:
        found = list(assignments)
    else:
        found = [column for column, title in titles.items() if plain(title) == "grade"]
    if len(found) == 1 and plain(titles[found[0]]) in (*_WHO, *OTHER_IDS):
        raise InputError(f"{header.line}: the column '{titles[found[0]]}' says who a student is")
    if len(found) == 1:
        return found[0]
    choices = [titles[column] for column in found] or list((assignments or titles).values())
    if wanted and not found:
        raise InputError(f"{header.line}: no column is '{wanted}'; {suggestion(wanted, choices)}")
    listed = shorten(", ".join(f"'{title}'" for title in choices), 400)
    raise InputError(f"{header.line}: say with --column which takes the grades: {listed}")
