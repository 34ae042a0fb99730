"""Read the students out of the rows of a gradebook."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.core.errors import InputError
from judge.core.text import shorten

PARTICIPANT = re.compile(r"([^0-9]{1,60})([0-9]+)")
DECIMAL = re.compile(r"-?[0-9]+(?:[., ][0-9]{3})*([.,])(?:[0-9]{1,2}|[0-9]{4,})")
OTHER_IDS = ("sis user id", "sis login id", "email address", "id number", "username")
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
    teams: tuple[str, ...] = ()
    """Its team, or where the titles are not English, each cell that may be that."""
    anonymous: str = ""
    """Moodle's word for a participant, which stands for the name under blind marking."""
    section: str = ""
    marker: str = ""
    status: str = ""
    """Of the submission, as Moodle wrote it."""
    submitted: str = ""
    """When, as Moodle wrote it."""
    late: bool = False
    draft: bool = False
    excused: bool = False


def plain(title: str) -> str:
    return " ".join(title.replace("_", " ").casefold().split())


def position(titles: Sequence[str], *names: str) -> int | None:
    return next((titles.index(name) for name in names if name in titles), None)


def _other_ids(row: Row, titles: Sequence[str]) -> tuple[str, ...]:
    return tuple(row.id_at(position(titles, name)) for name in OTHER_IDS)


def _points(row: Row, column: int | None) -> float | None:
    cell = row.at(column)
    if not cell:
        return None
    if decimal := DECIMAL.fullmatch(cell):
        whole, _, fraction = cell.rpartition(decimal[1])
        cell = f"{re.sub('[., ]', '', whole)}.{fraction}"
    elif not re.fullmatch(r"[0-9]+(?:\.[0-9]+[eE][+-]?[0-9]+)?", cell):
        cell = ""
    if not cell or not 0 <= float(cell) <= 1e9:
        given = shorten(row.at(column))
        raise InputError(f"{row.line}: the maximum grade '{given}' is not a number such as 10.00")
    return float(cell) or None


def canvas_members(
    rows: Sequence[Row], titles: Sequence[str], column: int
) -> Iterator[tuple[Row, Member]]:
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
    rows: Sequence[Row], titles: Sequence[str], column: int
) -> Iterator[tuple[Row, Member]]:
    identifier, maximum = position(titles, "identifier"), position(titles, "maximum grade")
    name = position(titles, "full name")
    teams = [position(titles, "group")]
    if identifier is None:  # In another language, so the columns are known by their places.
        identifier, name, maximum = 0, 1, column + 1
        teams = [place for place in (column - 2, column - 1) if place > name]  # Team, marker.
    for row in rows:
        if row.at(position(titles, "scale")):
            raise InputError(f"{row.line}: the assignment is graded on a scale, not in points")
        if participant := PARTICIPANT.fullmatch(f" {row.at(identifier)}"):
            status = row.at(position(titles, "status")).lower().split()
            member = Member(
                id=participant[2],
                name=row.at(name) or row.at(identifier),
                other_ids=_other_ids(row, titles),
                points=_points(row, maximum),
                teams=tuple(map(row.at, teams)),
                anonymous=participant[1].strip(),
                section=row.at(position(titles, "group")),
                marker=row.at(position(titles, "marker")),
                status=row.at(position(titles, "status")),
                submitted=row.at(position(titles, "last modified (submission)")),
                late="late" in status,
                draft=status[:1] == ["draft"],
            )
            yield row, member
