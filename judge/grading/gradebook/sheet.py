"""Read the gradebook that Canvas, Moodle or Blackboard exports, and fill in a copy of it."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from judge.core.errors import InputError
from judge.core.files import WINDOWS, decode, encoding_of, plain_lines, read_bytes
from judge.core.text import shorten, spreadsheet_cell
from judge.grading.downloads.layouts import BLACKBOARD, CANVAS, MOODLE
from judge.grading.gradebook.comments import with_comment
from judge.grading.gradebook.header import (
    CANVAS_COLUMN,
    LARGEST_FILE_MB,
    find_header,
    grade_column,
    read_rows,
)
from judge.grading.gradebook.members import (
    DECIMAL,
    Member,
    blackboard_members,
    canvas_members,
    moodle_members,
)
from judge.grading.gradebook.rows import SheetRow, plain, position
from judge.grading.gradebook.worksheet_columns import find_columns

GUESSED = (
    "it is not UTF-8, and Windows-1252 was assumed; if names or titles come out wrong,"
    " give its encoding, as in --encoding windows-1250"
)
_CANVAS_WHO = (
    "Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Integration ID",
    "Root Account", "Section",
)  # fmt: skip
"""In the order that an import needs."""
_BLACKBOARD_WHO = ("last name", "first name", "username")
_BLACKBOARD_TEXTS = ("grading notes", "notes format", "feedback to learner", "feedback format")
_NO_FORMULA = re.compile(r"-[0-9.,]*")


@dataclass(frozen=True)
class Gradebook:
    system: str
    rows: list[SheetRow]
    """From the header down, without the blank ones: an import accepts nothing else."""
    members: dict[int, Member]
    """By the line of their row."""
    column: int
    separator: str
    line_end: str
    guessed_encoding: bool

    @cached_property
    def titles(self) -> list[str]:
        return list(map(plain, self.rows[0].cells))

    @cached_property
    def comment_column(self) -> int | None:
        if self.system == MOODLE:
            return find_columns(self.rows[1:], self.titles, self.column).comment
        return position(self.titles, "feedback to learner") if self.system == BLACKBOARD else None

    def filled(self, grades: Mapping[str, float], comments: Mapping[str, str] = {}) -> str:
        """The file to import, with these grades and comments, by id."""
        mark = self._decimal_mark()
        cells = {known_as: f"{grade:.2f}".replace(".", mark) for known_as, grade in grades.items()}
        separator = self.separator
        if self.system == BLACKBOARD or (self.system == CANVAS and separator != ";"):
            separator = ","
        rows: Iterator[list[str]]
        if self.system == CANVAS:
            rows = ([_no_formula(c, separator) for c in row] for row in self._for_canvas(cells))
        elif self.system == MOODLE:
            rows = (row for _, row in self._whole(cells, comments, separator))
        else:
            rows = self._for_blackboard(cells, comments)
        text = io.StringIO()
        csv.writer(
            text,
            delimiter=separator,
            lineterminator=self.line_end,
            quoting=csv.QUOTE_ALL if self.system == BLACKBOARD else csv.QUOTE_MINIMAL,
        ).writerows(rows)
        return text.getvalue()

    def _for_canvas(self, grades: Mapping[str, str]) -> Iterator[list[str]]:
        """Canvas imports every cell, so a stale one would undo what was graded since the export."""
        titles, title = self.titles, self.rows[0].at(self.column)
        who = {name: position(titles, plain(name)) for name in _CANVAS_WHO}
        who = {name: at for name, at in who.items() if at is not None or name == "Section"}
        yield [*who, title]
        points = next(iter(self.members.values())).points
        if points and not CANVAS_COLUMN.search(title):  # The import makes this assignment.
            yield ["Points Possible", *[""] * (len(who) - 1), f"{points:.2f}"]
        for row in self.rows:
            if (member := self.members.get(row.line)) and member.id in grades:
                yield [*map(row.id_at, who.values()), grades[member.id]]

    def _for_blackboard(
        self, grades: Mapping[str, str], comments: Mapping[str, str]
    ) -> Iterator[list[str]]:
        """Only the rows and columns that are to change, as for Canvas."""
        kept = [self.titles.index(name) for name in _BLACKBOARD_WHO if name in self.titles]
        kept.append(self.column)
        kept += (self.titles.index(name) for name in _BLACKBOARD_TEXTS if name in self.titles)
        format_column = position(self.titles, "feedback format")
        yield [_no_formula(self.rows[0].cells[column], ",") for column in kept]
        for row, cells in self._whole(grades, comments, ","):
            if (member := self.members.get(row.line)) and member.id in grades:
                cells[self.titles.index("username")] = _no_formula(member.id, ",")
                if format_column is not None and not row.at(self.comment_column):
                    cells[format_column] = "HTML"
                yield [cells[column] for column in kept]

    def _whole(
        self, grades: Mapping[str, str], comments: Mapping[str, str], separator: str
    ) -> Iterator[tuple[SheetRow, list[str]]]:
        """Each row, and its new cells. The instructor's own texts are imported as they are."""
        texts = self._texts()
        for row in self.rows:
            cells = row.cells + [""] * (len(self.titles) - len(row.cells))
            cells = [c if at in texts else _no_formula(c, separator) for at, c in enumerate(cells)]
            if (member := self.members.get(row.line)) and member.id in grades:
                cells[self.column] = grades[member.id]
                if (at := self.comment_column) is not None and member.id in comments:
                    cells[at] = with_comment(cells[at], comments[member.id])
            yield row, cells

    def _texts(self) -> set[int | None]:
        """The columns of free text, which are not guarded against formulas."""
        titles = self.titles
        if self.system == BLACKBOARD:
            return {position(titles, name) for name in _BLACKBOARD_TEXTS}
        modified = position(titles, "last modified (grade)") or max(len(titles) - 2, self.column)
        return {self.comment_column, *range(modified + 1, len(titles))}

    def _decimal_mark(self) -> str:
        """The grade column and those after it decide first: a section may be called 1.2."""
        width = len(self.rows[0].cells)
        for column in (*range(self.column, width), *range(self.column)[::-1]):
            title = self.rows[0].at(column)
            if column >= self.column or CANVAS_COLUMN.search(title):
                for row in self.rows[1:]:
                    if number := DECIMAL.fullmatch(row.at(column)):
                        return number[1]
        return "," if self.separator == ";" else "."


def _no_formula(cell: str, separator: str) -> str:
    return cell if _NO_FORMULA.fullmatch(cell) else spreadsheet_cell(cell, separator)


def read_gradebook(path: Path, column: str | None = None, encoding: str | None = None) -> Gradebook:
    if path.suffix.lower() == ".zip":
        raise InputError(f"{path}: is a zip; --gradebook takes the course system's CSV of grades")
    data = read_bytes(path, LARGEST_FILE_MB)
    try:
        return parse_gradebook(data, column, encoding)
    except InputError as error:
        advice = f"; {GUESSED}" if not encoding and encoding_of(data) == WINDOWS else ""
        raise InputError(f"{path}:{error}{advice}") from error


def parse_gradebook(
    data: bytes, wanted: str | None = None, encoding: str | None = None
) -> Gradebook:
    """An error's message starts with the line."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("1: this is a workbook; save it as CSV")
    guessed = not encoding and encoding_of(data) == WINDOWS
    text = (_decode_as(data, encoding) if encoding else decode(data)).replace("\0", "")
    system, separator, start = find_header(text)
    rows = [row for row in read_rows(text, separator, strict=True) if row.line >= start]
    titles = [plain(title) for title in rows[0].cells]
    column = grade_column(rows[0], system, wanted)
    read = canvas_members if system == CANVAS else moodle_members
    if system == BLACKBOARD:
        read = partial(blackboard_members, header=rows[0])
    members: dict[int, Member] = {}
    lines: dict[str, int] = {}
    for row, member in read(rows[1:], titles, column):
        if any(cell.strip() for cell in row.cells[len(titles) :]):
            raise InputError(f"{row.line}: the row has more cells than the header")
        if (first := lines.setdefault(member.id, row.line)) != row.line:
            raise InputError(f"{row.line}: the id {shorten(member.id)} is on line {first} too")
        members[row.line] = member
    if not members:
        raise InputError(f"{start}: no student is listed under this header")
    line_end = "\r\n" if b"\r" in data else "\n"
    return Gradebook(system, rows, members, column, separator, line_end, guessed)


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return plain_lines(data.decode(encoding))
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError(f"{line}: this is not {encoding}; check --encoding") from error
