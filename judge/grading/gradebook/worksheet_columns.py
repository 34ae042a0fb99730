"""Find the columns of a Moodle worksheet, whose titles are in the grader's language.

Moodle writes them in this order, the bracketed ones only for some assignments: identifier, [name,
other ids], status, [team], [marker], grade, maximum, [workflow], whether the grade can be changed,
[time of the submission, online text], time of the grade, [comments].
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from judge.grading.gradebook.rows import SheetRow, position

_STATUS = "status|statut|estado|stato"
_TEAM = "group|gruppe|groupe|grupo|gruppo|groep|grupp"
_MARKER = r"marker|bewerter(?:\W?in)?|évaluateur|evaluador|avaliador|beoordelaar|bedömare"
_TIME = re.compile(r"-|[^\[<]{0,40}\d{4}[^\[<]{0,40}")


class Columns(NamedTuple):
    identifier: int
    name: int | None
    status: int | None
    team: int | None
    marker: int | None
    maximum: int | None
    submitted: int | None
    comment: int | None
    possible_teams: Sequence[int | None]
    """In a language that is not known, the team cannot be told from its neighbours."""


def find_columns(rows: Sequence[SheetRow], titles: Sequence[str], grade: int) -> Columns:
    status, team, marker = (_titled(titles, words) for words in (_STATUS, _TEAM, _MARKER))
    if "identifier" in titles:
        return Columns(
            identifier=titles.index("identifier"),
            name=position(titles, "full name"),
            status=status,
            team=team,
            marker=marker,
            maximum=position(titles, "maximum grade"),
            submitted=position(titles, "last modified (submission)"),
            comment=position(titles, "feedback comments"),
            possible_teams=[team],
        )
    students = [row for row in rows if row.at(0)[-1:].isdigit()]
    times = [place for place in range(grade + 2, len(titles)) if _holds_times(students, place)]
    return Columns(
        identifier=0,
        name=None if status == 1 else 1,  # Blind marking leaves the name out.
        status=status,
        team=team,
        marker=marker,
        maximum=grade + 1,
        submitted=times[0] if len(times) > 1 else None,
        comment=times[-1] + 1 if times and times[-1] + 1 < len(titles) else None,
        possible_teams=[team] if team else [at for at in (grade - 2, grade - 1) if at > 1],
    )


def _titled(titles: Sequence[str], words: str) -> int | None:
    """The last column with such a title. A field of the user's profile may have it too."""
    return max((at for at, title in enumerate(titles) if re.fullmatch(words, title)), default=None)


def _holds_times(rows: Sequence[SheetRow], column: int) -> bool:
    """Where there is no time Moodle writes a dash, and never nothing."""
    return all(_TIME.fullmatch(row.at(column)) for row in rows)
