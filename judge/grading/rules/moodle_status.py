"""What the status in Moodle's worksheet says about lateness.

In English it reads `Submitted for grading - 2 days 3 hours late - Extension granted until: DATE`.
In any language, only lateness and an extension put digits into it.
"""

import re
from datetime import timedelta
from typing import NamedTuple

from judge.grading.rules.times import DAY, HOUR, MINUTE, SECOND, read_length

_LATE = re.compile(r"\b((?:\d{1,3} (?:year|day|hour|min|sec)s? ){1,2})late\b", re.IGNORECASE)
_EXTENSION = re.compile(r"Extension granted until:? (.+?)(?: -(?: |\Z)|\Z)", re.IGNORECASE)
_SECOND_UNIT = ((365 * DAY, DAY), (DAY, HOUR), (HOUR, MINUTE))
"""Moodle writes the largest unit and the next, and drops the rest."""


class MoodleStatus(NamedTuple):
    on_time: bool = False
    late_by: tuple[timedelta, timedelta] | None = None
    """At least and at most."""
    extension: str = ""
    unread_extension: bool = False
    """It holds a date, in a language whose word for an extension is not known."""
    nothing_handed_in: bool = False


def read_status(status: str, marked_late: bool) -> MoodleStatus:
    status = " ".join(status.split())
    extension, late = _EXTENSION.search(status), _LATE.search(status)
    rest = _EXTENSION.sub("", status)
    return MoodleStatus(
        on_time=bool(status) and not marked_late and not re.search(r"\d", rest),
        late_by=_bounds(late[1]) if late else None,
        extension=extension[1] if extension else "",
        unread_extension=bool(re.search(r"\d{4}", rest)),
        nothing_handed_in=status.lower().startswith("no submission"),
    )


def _bounds(words: str) -> tuple[timedelta, timedelta] | None:
    try:
        least = read_length(words)
    except ValueError:
        return None
    step = next((second for first, second in _SECOND_UNIT if least >= first), SECOND)
    return least, least + step - SECOND
