"""Say whether a hand-in is late, and what that costs.

What a course system gives is often inexact, so lateness is a range of days. A penalty is taken only
if both ends of the range cost the same; otherwise the student needs a review.
"""

import math
from datetime import datetime, timedelta, timezone, tzinfo
from typing import NamedTuple

from judge.core.text import shorten
from judge.grading.rules.moodle_status import MoodleStatus, read_status
from judge.grading.rules.policy import GradingPolicy
from judge.grading.rules.times import DAY, MINUTE, SECOND, WrittenTime, length_in_words, read_time

_ANY_NUMBER_OF_DAYS = 100_000
_ELSEWHERE = "The course system may apply a late penalty of its own."
_NOT_IN_THE_WORKSHEET = "the worksheet has no submission, so it may be older than the download"
_NOT_HERE = (
    "This score is before any late penalty that the course system or the instructor applies."
)


class HandInTime(NamedTuple):
    """All that is known of when one student handed in."""

    submitted: str = ""
    """As the course system, or an override, wrote it."""
    marked_late: bool = False
    status: str = ""
    """The status in Moodle's worksheet, which may say how late it was."""
    due: str = ""
    """This student's own deadline, as an override wrote it."""
    mailed: bool = False


class Lateness(NamedTuple):
    late: bool = False
    account: str = ""
    """For the student: when it was due, when it came, and what follows."""
    penalty: float = 0
    """The points that it costs, from 0 to those earned."""
    arithmetic: str = ""
    """How the penalty comes about."""
    doubt: str = ""
    """Why the penalty cannot be told."""


class _Days(NamedTuple):
    """The range of days by which a hand-in is late. Within the grace period it is 0."""

    fewest: int = 0
    most: int = 0
    account: str = ""
    why_unsure: str = ""


def assess(policy: GradingPolicy, timing: HandInTime, earned: float, max_score: float) -> Lateness:
    timing = timing._replace(submitted=timing.submitted.strip(" -"))  # Moodle's dash for none.
    status = read_status(timing.status, timing.marked_late)
    marked = timing.marked_late or bool(status.late_by)
    days = _days_late(policy, timing._replace(marked_late=marked), status)
    late = bool(days.fewest or (marked and days.most))
    if late and not policy.penalty:
        return Lateness(late, _sentences(days.account, _NOT_HERE))
    account = _sentences(days.account, _ELSEWHERE if marked else "")
    if not policy.penalty:
        return Lateness(late, account)
    points, arithmetic = policy.penalty.cost(days.fewest, earned, max_score)
    if points != policy.penalty.cost(days.most, earned, max_score)[0]:
        account = _sentences(account, "The late penalty is still to be settled.")
        return Lateness(late, account, doubt=f"the late penalty cannot be told: {days.why_unsure}")
    if arithmetic and policy.penalty.per_day and days.fewest < days.most:
        arithmetic = f"at least {arithmetic}"
    return Lateness(late, account, points, arithmetic)


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _days_late(policy: GradingPolicy, timing: HandInTime, status: MoodleStatus) -> _Days:
    is_unknown = timing.mailed or (status.nothing_handed_in and not timing.marked_late)
    if policy.penalty and is_unknown:
        cause = "it was added as a plain file" if timing.mailed else _NOT_IN_THE_WORKSHEET
        return _Days(0, _ANY_NUMBER_OF_DAYS, "When it came is not known.", cause)
    own_deadline = timing.due or status.extension
    cause = "the course system marks it late, but gives no time"
    if timing.submitted and (own_deadline or policy.deadline):
        try:
            days = _by_the_clock(policy, timing, status)
        except ValueError as error:
            cause = str(error)
        else:
            return days if timing.due else _allowing_for_moodle(status, days, policy, timing)
    elif timing.submitted:
        cause = "there is a time for the hand-in, but the assignment has no 'deadline'"
    if status.on_time or not (timing.marked_late or timing.submitted or timing.status):
        return _Days()
    if status.late_by and not own_deadline:
        return _by_moodle(policy, *status.late_by)
    if not timing.marked_late:
        unread = f"Moodle's status, '{shorten(timing.status)}', cannot be read"
        return _Days(0, _ANY_NUMBER_OF_DAYS, why_unsure=cause if timing.submitted else unread)
    if own_deadline:
        account = "It came after the usual deadline; whether it met your own is not known."
        return _Days(0, _ANY_NUMBER_OF_DAYS, account, f"{cause}; the student has an extension")
    account = "It is marked late; by how much is not known."
    if policy.grace:
        return _Days(0, _ANY_NUMBER_OF_DAYS, account, f"{cause}; it may be within the grace")
    return _Days(1, _ANY_NUMBER_OF_DAYS, account, f"{cause}; the penalty is by the day")


def _by_the_clock(policy: GradingPolicy, timing: HandInTime, status: MoodleStatus) -> _Days:
    """Compare the time of the hand-in with the deadline. Raises ValueError if it cannot."""
    system_zone = policy.course_system_zone or policy.zone
    due, due_zone = policy.deadline, policy.zone
    if timing.due:
        due = read_time(timing.due)
    elif status.extension:
        due, due_zone = read_time(status.extension), system_zone
    assert due
    came = read_time(timing.submitted)
    deadlines, earliest, latest = (
        due.ends(due_zone),
        came.starts(system_zone),
        came.ends(system_zone),
    )
    fewest = _count_days(policy, deadlines[-1], earliest[0])
    most = _count_days(policy, deadlines[0], latest[-1])
    extended = "" if due is policy.deadline else " for you"
    shown = came.shown(policy.zone or due.start.tzinfo, system_zone)
    facts = f"Due{extended} {deadline_in_words(due, policy, due_zone)}; handed in {shown}"
    if latest[-1] <= deadlines[0]:
        return _Days(0, 0, f"{facts}: on time.")
    if came.length == DAY or len(deadlines) > 1 or len(earliest) > 1:
        cause = "has no time of day" if came.length == DAY else "is near a change of the clocks"
        return _Days(fewest, most, f"{facts}.", f"'{shorten(timing.submitted)}' {cause}")
    if earliest[0] > deadlines[0]:
        step = min(due.length, MINUTE)
        late_by = step * math.ceil((earliest[0] - deadlines[0]) / step)
        facts += f": {length_in_words(late_by)} late{_within_grace(policy, most)}"
    return _Days(fewest, most, f"{facts}.", f"'{shorten(timing.submitted)}' has no seconds")


def deadline_in_words(
    due: WrittenTime, policy: GradingPolicy, assumed: tzinfo | None = None
) -> str:
    if due.length == DAY:
        due = WrittenTime(due.start + DAY - MINUTE, MINUTE)
    return due.shown(policy.zone, assumed)


def _count_days(policy: GradingPolicy, deadline: datetime, came: datetime) -> int:
    """A day ends at the deadline's time on the local clocks, also when they change in between."""
    if came <= deadline + policy.grace:
        return 0
    zone = policy.zone or timezone.utc
    start, end = (moment.astimezone(zone).replace(tzinfo=None) for moment in (deadline, came))
    days = math.ceil((end - start) / DAY)
    day_before = WrittenTime(start + (days - 1) * DAY, SECOND)
    if came <= day_before.ends(zone)[-1]:  # Its last hour may come twice.
        days -= 1
    return max(1, days)


def _within_grace(policy: GradingPolicy, days: int) -> str:
    return "" if days else f", which is within the grace of {length_in_words(policy.grace)}"


def _by_moodle(policy: GradingPolicy, least: timedelta, most: timedelta) -> _Days:
    fewest_days, most_days = (
        math.ceil(by / DAY) if by > policy.grace else 0 for by in (least, most)
    )
    late_by = f"{length_in_words(least)} late"
    account = f"By Moodle's deadline it came {late_by}{_within_grace(policy, most_days)}."
    return _Days(fewest_days, most_days, account, f"Moodle's '{late_by}' is not exact enough")


def _allowing_for_moodle(
    status: MoodleStatus, days: _Days, policy: GradingPolicy, timing: HandInTime
) -> _Days:
    """Widen the range if Moodle finds it less late, as it may know of an extension."""
    if status.unread_extension or status.on_time:
        by_moodle = 0
    elif status.late_by:
        by_moodle = _by_moodle(policy, *status.late_by).most
    else:
        return days
    if by_moodle >= days.fewest:
        return days
    cause = (
        f"it is later by the assignment's deadline than by Moodle's, whose status is"
        f" '{shorten(timing.status, 120)}'; the student may have an extension,"
        " or the time zone may be wrong"
    )
    account = f"{days.account} Moodle may have a later deadline for you."
    return _Days(by_moodle, days.most, account, cause)
