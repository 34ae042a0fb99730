"""Say whether a hand-in is late, and what that costs."""

from typing import NamedTuple

from judge.grading.policy import Policy


class Timing(NamedTuple):
    """All that is known of when one student handed in."""

    submitted: str = ""
    """As the course system, or an override, wrote it."""
    marked_late: bool = False
    status: str = ""
    """Moodle's, which may say by how much."""
    due: str = ""
    """This student's own deadline, as an override wrote it."""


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


def assess(policy: Policy, timing: Timing, earned: float, max_score: float) -> Lateness:
    return Lateness(late=timing.marked_late)
