"""What `judge grade` adds to the results: each student's standing."""

from typing import Literal

from msgspec import Struct

from judge.core.text import out_of

Status = Literal["graded", "missing", "needs review", "judge error"]


class Likeness(Struct, frozen=True, kw_only=True):
    """Another student's source for the same problem that is much like this one."""

    student: str
    share: float
    """How much of the two matches, from 0 to 1."""
    page: str = ""
    """The two side by side, relative to the grading folder."""


class Adjustment(Struct, frozen=True, kw_only=True):
    points: float
    """Negative for a penalty."""
    reason: str


class Part(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A student's work on one problem."""

    problem: str
    file: str = ""
    """As it was named in the submission; empty if there is none for this problem."""
    solution: int | None = None
    """Its position in the results' `solutions`, if it was judged."""
    copies: int | None = None
    """Identical sources have the same number."""
    shipped: str = ""
    """The solution that comes with the judge, of which this is a copy."""
    similar: tuple[Likeness, ...] = ()


class Student(Struct, frozen=True, kw_only=True, omit_defaults=True):
    student: str
    """The name, with the id after it if another student has the same one."""
    id: str = ""
    handed_in_as: tuple[str, ...] = ()
    """The name and the id that the download gave, whatever a roster has made of them."""
    section: str = ""
    marker: str = ""
    """The assistant who reviews this student."""
    pseudonym: str = ""
    """Their name on the leaderboard that may be published."""
    status: Status
    score: float | None
    """None unless the status is `graded`."""
    max_score: float
    earned: float | None = None
    """The score before its `adjustments`, if it has any."""
    adjustments: tuple[Adjustment, ...] = ()
    late: bool = False
    lateness: str = ""
    """How the time of the hand-in stands to the deadline, in words."""
    submitted: str = ""
    """When, as the course system wrote it."""
    reason: str = ""
    """Why there is no score, or why the instructor set it."""
    score_if_repaired: float | None = None
    """Under `needs review`, what the evident repairs would give."""
    advice: str = ""
    """What the instructor can do to settle the review. No feedback shows it."""
    overridden: bool = False
    comment: str = ""
    """The instructor's words to the student."""
    notes: tuple[str, ...] = ()
    previous: str = ""
    """The standing after the run before, if it has changed since."""
    feedback: str = ""
    """The file, relative to the grading folder."""
    parts: tuple[Part, ...] = ()

    @property
    def standing(self) -> str:
        return self.status if self.score is None else out_of(self.score, self.max_score)
