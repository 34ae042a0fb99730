"""Read a Canvas gradebook export or a Moodle grading worksheet, and fill in a copy of it."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from judge.core.errors import InputError
from judge.core.files import decode, read_bytes
from judge.core.text import shorten, suggestion
from judge.grading.layouts import CANVAS, MOODLE

LARGEST_FILE_MB = 32
MOST_TITLE_ROWS = 50
_SEPARATORS = ",;\t:|"
_ASSIGNMENT = re.compile(r" ?[(\uff08][0-9]+[)\uff09]\Z")
_PARTICIPANT = re.compile(r"[^0-9]{1,60}([0-9]+)")
_DECIMAL = re.compile(r"-?[0-9]+(?:[., ][0-9]{3})*([.,])(?:[0-9]{1,2}|[0-9]{4,})")
_OTHER_IDS = ("sis user id", "sis login id", "email address", "id number", "username")
_WHO = ("student", "lastname", "firstname", "id", "identifier", "full name")
_EXCUSED = ("ex", "excused")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        cell = self.cells[column] if column is not None and column < len(self.cells) else ""
        return " ".join(cell.split())

    def id_at(self, column: int | None) -> str:
        """A data frame with an empty cell in a column of ids saves them all as `1001.0`."""
        return re.sub(r"\A([0-9]+)[.,]0+\Z", r"\1", self.at(column))


class Member(NamedTuple):
    """A student of the roster."""

    id: str
    name: str
    other_ids: tuple[str, ...]
    """One for each kind that a gradebook may have; empty where it has none."""
    points: float | None
    """What the course system marks the assignment out of."""
    team: str = ""
    late: bool = False
    excused: bool = False


@dataclass(frozen=True)
class Gradebook:
    system: str
    rows: list[Row]
    """From the header down, without the blank ones: an import accepts nothing else."""
    members: dict[int, Member]
    """By the line of their row."""
    column: int
    separator: str
    line_end: str

    def filled(self, grades: Mapping[str, float]) -> str:
        """With these grades, by id. Every other cell is as it was."""
        text, mark = io.StringIO(), self._decimal_mark()
        writer = csv.writer(text, delimiter=self.separator, lineterminator=self.line_end)
        for line, cells in self.rows:
            member = self.members.get(line)
            if member and member.id in grades:
                cells = cells + [""] * (len(self.rows[0].cells) - len(cells))
                cells[self.column] = f"{grades[member.id]:.2f}".replace(".", mark)
            writer.writerow(cells)
        return text.getvalue()

    def _decimal_mark(self) -> str:
        """The grade column and those after it decide first: a section may be called 1.2."""
        width = len(self.rows[0].cells)
        for column in (*range(self.column, width), *range(self.column)[::-1]):
            title = self.rows[0].at(column)
            if column >= self.column or _ASSIGNMENT.search(title):
                for row in self.rows[1:]:
                    if number := _DECIMAL.fullmatch(row.at(column)):
                        return number[1]
        return "," if self.separator == ";" else "."


def read_gradebook(path: Path, column: str | None = None) -> Gradebook:
    data = read_bytes(path, LARGEST_FILE_MB)
    try:
        return parse_gradebook(data, column)
    except InputError as error:
        raise InputError(f"{path}:{error}") from error


def parse_gradebook(data: bytes, wanted: str | None = None) -> Gradebook:
    """An error's message starts with the line."""
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("1: this is a workbook; save it as CSV")
    text = decode(data).replace("\0", "")
    system, separator, start = _find_header(text)
    rows = [row for row in _rows(text, separator, strict=True) if row.line >= start]
    titles = [_plain(title) for title in rows[0].cells]
    column = _grade_column(rows[0], system, wanted)
    read = _canvas_members if system == CANVAS else _moodle_members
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
    return Gradebook(system, rows, members, column, separator, "\r\n" if b"\r" in data else "\n")


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=strict)
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise InputError(f"{line}: not valid CSV ({error}); check the quotes") from error


def _plain(title: str) -> str:
    return " ".join(title.replace("_", " ").casefold().split())


def _find_header(text: str) -> tuple[str, str, int]:
    """The system, the separator and the header's line."""
    starts = {
        separator: list(islice(_rows(text, separator, strict=False), MOST_TITLE_ROWS))
        for separator in _SEPARATORS
    }
    for separator, rows in starts.items():
        for row in rows:
            titles = set(map(_plain, row.cells))
            if "id" in titles and titles & {"student", "lastname"}:
                return CANVAS, separator, row.line
            if "identifier" in titles and len(titles) > 1:
                return MOODLE, separator, row.line
    for separator, rows in starts.items():  # Moodle's titles are in the grader's language.
        for row, below in pairwise(rows):
            titled = len(row.cells) > 2 and all(cell.strip() for cell in row.cells[:3])
            if titled and len(below.cells) > 2 and _PARTICIPANT.fullmatch(below.at(0)):
                return MOODLE, separator, row.line
    raise InputError(
        "1: found no header of a Canvas gradebook (Student, ID, ...)"
        " or of a Moodle grading worksheet (Identifier, Grade, ...); for another system, leave"
        " out --gradebook and take the scores from grades.csv"
    )


def _grade_column(header: Row, system: str, wanted: str | None) -> int:
    titles = {column: header.at(column) for column in range(len(header.cells))}
    assignments = {column: title for column, title in titles.items() if _ASSIGNMENT.search(title)}
    if wanted:
        found = [
            column
            for column, title in titles.items()
            if _plain(wanted) in (_plain(title), _plain(_ASSIGNMENT.sub("", title)))
        ]
    elif system == CANVAS:
        found = list(assignments)
    else:
        found = [column for column, title in titles.items() if _plain(title) == "grade"]
    if len(found) == 1 and _plain(titles[found[0]]) in (*_WHO, *_OTHER_IDS):
        raise InputError(f"{header.line}: the column '{titles[found[0]]}' says who a student is")
    if len(found) == 1:
        return found[0]
    choices = [titles[column] for column in found] or list((assignments or titles).values())
    if wanted and not found:
        raise InputError(f"{header.line}: no column is '{wanted}'; {suggestion(wanted, choices)}")
    listed = shorten(", ".join(f"'{title}'" for title in choices), 400)
    raise InputError(f"{header.line}: say with --column which takes the grades: {listed}")


def _position(titles: Sequence[str], *names: str) -> int | None:
    return next((titles.index(name) for name in names if name in titles), None)


def _other_ids(row: Row, titles: Sequence[str]) -> tuple[str, ...]:
    return tuple(row.id_at(_position(titles, name)) for name in _OTHER_IDS)


def _points(row: Row, column: int | None) -> float | None:
    cell = row.at(column)
    if not cell:
        return None
    if decimal := _DECIMAL.fullmatch(cell):
        whole, _, fraction = cell.rpartition(decimal[1])
        cell = f"{re.sub('[., ]', '', whole)}.{fraction}"
    elif not re.fullmatch(r"[0-9]+(?:\.[0-9]+[eE][+-]?[0-9]+)?", cell):
        cell = ""
    if not cell or not 0 <= float(cell) <= 1e9:
        given = shorten(row.at(column))
        raise InputError(f"{row.line}: the maximum grade '{given}' is not a number such as 10.00")
    return float(cell) or None


def _canvas_members(
    rows: Sequence[Row], titles: Sequence[str], column: int
) -> Iterator[tuple[Row, Member]]:
    names = [_position(titles, title) for title in ("student", "lastname", "firstname")]
    points = None
    for row in rows:
        name = ", ".join(filter(None, map(row.at, names)))
        if known_as := row.id_at(titles.index("id")):
            excused = row.at(column).lower() in _EXCUSED
            yield row, Member(known_as, name, _other_ids(row, titles), points, excused=excused)
        elif _plain(name) == "points possible":
            points = _points(row, column)


def _moodle_members(
    rows: Sequence[Row], titles: Sequence[str], column: int
) -> Iterator[tuple[Row, Member]]:
    identifier, maximum = _position(titles, "identifier"), _position(titles, "maximum grade")
    name = _position(titles, "full name")
    if identifier is None:  # In another language, so the columns are known by their places.
        identifier, name, maximum = 0, 1, column + 1
    for row in rows:
        if row.at(_position(titles, "scale")):
            raise InputError(f"{row.line}: the assignment is graded on a scale, not in points")
        if participant := _PARTICIPANT.fullmatch(f" {row.at(identifier)}"):
            member = Member(
                id=participant[1],
                name=row.at(name) or row.at(identifier),
                other_ids=_other_ids(row, titles),
                points=_points(row, maximum),
                team=row.at(_position(titles, "group")),
                late="late" in row.at(_position(titles, "status")).lower().split(),
            )
            yield row, member
