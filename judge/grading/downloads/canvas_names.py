"""Read the name of a file in Canvas's download: `NAME_[LATE_]USER_UPLOAD_FILE`.

A group's name may hold numbers, and so may a file's, so there can be several readings.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from judge.grading.downloads.names import run_together

_UPLOAD = r"_(?:(?P<upload>[0-9]{1,30})_|(?=(?:text|link)\.html\Z))(?P<file>.+)"
_USER = r"_(?P<late>LATE_|late_)?(?P<id>[0-9]+)"
FILE_NAME = re.compile(
    rf"(?:(?P<anon_late>LATE_|late_)?anon_(?P<anon>[^\W_]+)|[^/]*?{_USER}){_UPLOAD}", re.DOTALL
)
_AFTER_A_NAME = re.compile(rf"(?={_USER}{_UPLOAD})", re.DOTALL)
_SHORTEST_ID = 3
"""A shorter number may well be part of a group's name."""


class Reading(NamedTuple):
    name: str
    id: str
    late: bool
    upload: int
    """0 for what was typed into Canvas."""
    file: str
    doubt: str = ""


def read_names(matches: Sequence[re.Match[str]], roster: Mapping[str, str]) -> list[Reading]:
    """`roster` has each student's name by their id."""
    options = [_readings(match) for match in matches]
    sure = {(own[0].name, own[0].id) for own in options if len(own) == 1}
    lengths = [*map(len, roster), *(len(known_as) for _, known_as in sure)]
    shortest = min(lengths if roster else [*lengths, _SHORTEST_ID])
    return [_choose(own, sure, roster, shortest) for own in options]


def _readings(match: re.Match[str]) -> list[Reading]:
    if anon := match["anon"]:
        upload = int(match["upload"] or 0)
        return [Reading(f"anon_{anon}", anon, bool(match["anon_late"]), upload, match["file"])]
    readings = []
    for rest in _AFTER_A_NAME.finditer(match.string):
        name, upload = match.string[: rest.start()], int(rest["upload"] or 0)
        if "/" in name:
            break
        readings.append(
            Reading(name or rest["id"], rest["id"], bool(rest["late"]), upload, rest["file"])
        )
        if rest["late"]:
            break
    return readings


def _choose(
    readings: list[Reading], sure: set[tuple[str, str]], roster: Mapping[str, str], shortest: int
) -> Reading:
    """Take the reading that the roster or another file confirms, or the first likely one."""
    for reading in readings:
        listed = roster.get(reading.id)
        if reading[:2] in sure or (listed and run_together(listed) == run_together(reading.name)):
            return reading
    first, *others = [reading for reading in readings if len(reading.id) >= shortest] or readings
    others = [other for other in others if other.id != first.id]
    rivals = [other for other in others if other.id in roster]
    if not rivals and len(first.id) < _SHORTEST_ID:  # Its member may be of another section.
        rivals = others
    if not rivals:
        return first
    doubt = f"its name does not show whether the id is {first.id} or {rivals[0].id}"
    return rivals[0]._replace(name=f"{rivals[0].name}_{rivals[0].id}", id="", doubt=doubt)
