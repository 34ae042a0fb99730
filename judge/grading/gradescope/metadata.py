"""Read from Gradescope's metadata when a submission was handed in, and when it was due."""

from pathlib import Path

import msgspec

from judge.core.errors import JudgeError
from judge.grading.rules.lateness import HandInTime
from judge.grading.rules.policy import GradingPolicy
from judge.grading.rules.times import read_time

METADATA = "submission_metadata.json"


class _Dates(msgspec.Struct):
    due_date: str | None = None


class _User(msgspec.Struct):
    assignment: _Dates | None = None
    """The dates for this student, which include any extension."""


class _Metadata(msgspec.Struct):
    created_at: str
    assignment: _Dates | None = None
    users: list[_User] = []


def read_timing(path: Path, policy: GradingPolicy) -> HandInTime:
    """Raises if there is a late penalty and the time is unreadable, so none is waived unseen."""
    if not (policy.deadline or policy.penalty):
        return HandInTime()
    try:
        metadata = msgspec.json.decode(path.read_bytes(), type=_Metadata)
        read_time(metadata.created_at)
        return HandInTime(submitted=metadata.created_at, due=_own_deadline(metadata, policy))
    except (OSError, ValueError, msgspec.DecodeError) as error:
        if policy.penalty:
            raise JudgeError(f"{path}: the time of the hand-in cannot be read: {error}") from error
        return HandInTime()


def _own_deadline(metadata: _Metadata, policy: GradingPolicy) -> str:
    """Gradescope's date counts if the assignment has none, or if it extends the assignment's."""

    def instant(text: str) -> float:
        return read_time(text).starts(policy.zone)[0].timestamp()

    usual = metadata.assignment.due_date if metadata.assignment else None
    own = (user.assignment.due_date for user in metadata.users if user.assignment)
    latest = max(filter(None, [usual, *own]), key=instant, default="")
    if not latest:
        return ""
    if policy.deadline:
        is_extension = usual and instant(latest) > instant(usual)
        if not is_extension or instant(latest) < policy.deadline.ends(policy.zone)[0].timestamp():
            return ""
    # Its dates are whole minutes, and a deadline without seconds lasts to the end of its minute.
    return read_time(latest).start.isoformat(timespec="minutes")
