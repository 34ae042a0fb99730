"""A student's late penalty and other adjustments as arithmetic, the same wherever it is shown."""

from judge.core.students import Adjustment, Student
from judge.core.text import figure


def signed(adjustment: Adjustment) -> str:
    """Such as `- 2` or `+ 0.5`."""
    sign = "-" if adjustment.points < 0 else "+"
    return f"{sign} {figure(abs(adjustment.points))}"


def as_sum(student: Student) -> str:
    """Such as `8 - 2 (1 day late)`, which starts with the score before the adjustments."""
    terms = (f"{signed(each)} ({each.reason})" for each in student.adjustments)
    return " ".join([figure(student.earned or 0), *terms])
