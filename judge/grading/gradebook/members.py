"""Read the students out of the rows of a gradebook."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.core.errors import InputError
from judge.core.text import shorten
from judge.grading.gradebook.rows import SheetRow, plain, position
from judge.grading.gradebook.worksheet_columns import find_columns

PARTICIPANT = re.compile(r"([^0-9]{1,60})([0-9]+)")
DECIMAL = re.compile(r"-?[0-9]+(?:[., ][0-9]{3})*([.,])(?:[0-9]{1,2}|[0-9]{4,})")
OTHER_IDS = ("sis user id", "sis login id", "email address", "id number", "username", "student id")
BLACKBOARD_COLUMN = re.compile(r" ?\[Total Pts: (?P<scale>[^\[\]]*)\] ?\|[0-9]+\Z", re.IGNORECASE)
_THOUSANDS = re.compile(r",(?=[0-9]{3}(?![0-9]))")
"""A separator of thousands, in a column's English title."""
_EXCUSED = ("ex", "excused")


class Member(NamedTuple):
    """A student of the roster."""

    id: str
    name: str
    other_ids: tuple[str, ...]
    """One for each kind that a gradebook may have; empty where it has none."""
    points: float | None
    """What the course system marks the assignment out of."""
    teams: tuple[str, ...] = ()
    """Their team. If the titles are in an unknown language, each cell that may be the team."""
    anonymous: str = ""
    """Moodle's word for a participant, which stands for the name under blind marking."""
    section: str = ""
    marker: str = ""
    status: str = ""
    """The submission's status, as Moodle wrote it."""
    submitted: str = ""
    """The submission's time, as Moodle wrote it."""
    late: bool = False
    draft: bool = False
    excused: bool = False
    locked: bool = False
    """Moodle will take no grade."""


def _other_ids(row: SheetRow, titles: Sequence[str]) -> tuple[str, ...]:
    return tuple(row.id_at(position(titles, name)) for name in OTHER_IDS)


def _points(row: SheetRow, column: int | None) -> float | None:
    return _maximum(row.at(column), row.line)


def _maximum(given: str, line: int) -> float | None:
    cell = given
    if not cell:
        return None
    if decimal := DECIMAL.fullmatch(cell):
        whole, _, fraction = cell.rpartition(decimal[1])
        cell = f"{re.sub('[., ]', '', whole)}.{fraction}"
    elif not re.fullmatch(r"[0-9]+(?:\.[0-9]+[eE][+-]?[0-9]+)?", cell):
        cell = ""
    if not cell or not 0 <= float(cell) <= 1e9:
        given = shorten(given)
        raise InputError(f"{line}: the maximum grade '{given}' is not a number such as 10.00")
    return float(cell) or None


def canvas_members(
    rows: Sequence[SheetRow], titles: Sequence[str], column: int
) -> Iterator[tuple[SheetRow, Member]]:
    names = [position(titles, title) for title in ("student", "lastname", "firstname")]
    points = None
    for row in rows:
        name = ", ".join(filter(None, map(row.at, names)))
        if known_as := row.id_at(titles.index("id")):
            excused = row.at(column).lower() in _EXCUSED
            section, others = row.at(position(titles, "section")), _other_ids(row, titles)
            yield row, Member(known_as, name, others, points, section=section, excused=excused)
        elif plain(name) == "points possible":
            points = _points(row, column)


def moodle_members(
    rows: Sequence[SheetRow], titles: Sequence[str], column: int
) -> Iterator[tuple[SheetRow, Member]]:
    columns = find_columns(rows, titles, column)
    for row in rows:
        if row.at(position(titles, "scale")):
            raise InputError(f"{row.line}: the assignment is graded on a scale, not in points")
        if participant := PARTICIPANT.fullmatch(f" {row.at(columns.identifier)}"):
            status, submitted = row.at(columns.status), row.at(columns.submitted)
            member = Member(
                id=participant[2],
                name=row.at(columns.name) or row.at(columns.identifier),
                other_ids=_other_ids(row, titles),
                points=_points(row, columns.maximum),
                teams=tuple(map(row.at, columns.possible_teams)),
                anonymous=participant[1].strip(),
                section=row.at(columns.team),
                marker=row.at(columns.marker),
                status=status,
                submitted="" if submitted == "-" else submitted,
                late="late" in status.lower().split(),
                draft=status.lower().split()[:1] == ["draft"],
                locked=row.at(position(titles, "grade can be changed")).lower() == "no",
            )
            yield row, member


def blackboard_members(
    rows: Sequence[SheetRow], titles: Sequence[str], column: int, header: SheetRow
) -> Iterator[tuple[SheetRow, Member]]:
    """The column's title has the maximum, as in `Lab 1 [Total Pts: 10 Score] |9001`."""
    title = BLACKBOARD_COLUMN.search(header.at(column))
    scale = title["scale"].lower() if title else ""
    maximum = re.fullmatch(r"([0-9][0-9., ]*?)(?: score)?", scale)
    if not maximum:
        raise InputError(
            f"{header.line}: the column '{shorten(header.at(column))}' takes no points; its title"
            " should end as in '[Total Pts: 10 Score] |9001'. Choose an assignment whose primary"
            " display is Score"
        )
    points = _maximum(_THOUSANDS.sub("", maximum[1]), header.line)
    names = [position(titles, "last name"), position(titles, "first name")]
    for row in rows:
        if user := row.id_at(titles.index("username")):
            name = ", ".join(filter(None, map(row.at, names)))
            yield row, Member(user, name, _other_ids(row, titles), points)
