"""What results keep of one game."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from judge.core.recorded import Recorded
from judge.core.text import count, shorten
from judge.core.verdicts import Verdict

FIRST_TURNS_KEPT, LAST_TURNS_KEPT = 1000, 10
Way = Literal["alone", "branching", "series"]
"""How a game was played: in a process of its own, in a fork, or after others in one process."""
TO_SOLVER, FROM_SOLVER, NEXT_PASS = "<", ">", "---"
"""The `call` of a turn in a package's transcript. The first two have a line as their argument."""


class Turn(Struct, frozen=True, omit_defaults=True, gc=False):
    """One call to the judge. Only the turns of a failed game have notes."""

    call: str
    arguments: tuple[Recorded, ...]
    reply: Recorded | None
    """None if the call has no result, or ended the game."""
    note: str = ""
    number: int | None = None
    """Among the counted calls, where that is not its place in the transcript; 0 for a free call."""


class TurningPoint(Struct, frozen=True, gc=False):
    """Where a lost game of a guessing problem threw a sure win away."""

    turn: int
    """The first guess, counted from 1, after whose reply no strategy was sure to win."""
    better: Recorded
    """A guess that would have kept the win."""


class Printed(Struct, frozen=True, gc=False):
    """What a solver printed between two calls."""

    after_calls: int
    """How many it had made, free ones included."""
    text: str


class Game(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    secret: Recorded | None = None
    seed: int
    hidden_seed: bool = False
    """The solver's randomness was seeded as in every hidden case, and not by the case's name."""
    verdict: Verdict
    played: Way | None = None
    """None if it was not played, or in older results. Times of different ways do not compare."""
    guesses: int | None = None
    """Counted calls up to and including the first hit, or all of them if there was none."""
    hit: bool | None = None
    expected: Recorded | None = None
    answer: Recorded | UnsetType | None = UNSET
    cpu_seconds: float
    memory_mb: float = 0
    message: str
    file: str = ""
    """With `line`, where it crashed: one of the solution's own files, relative to its folder."""
    line: int | None = None
    trace: str = ""
    output: str = ""
    """The start and end of what a failed game printed."""
    printed: tuple[Printed, ...] = ()
    """Under `judge run --verbose`, all that it printed, whether it won or lost."""
    transcript: tuple[Turn, ...] = ()
    calls_left_out: int = 0
    """From the middle of a long game's transcript, after its `FIRST_TURNS_KEPT`."""
    turning_point: TurningPoint | None = None
    """None where that is not proved."""
    staff_message: str = ""
    """What a package's validator says to the staff alone. No feedback shows it."""
    score: float | None = None
    """From a package's validator, as is `score_multiplier`."""
    score_multiplier: float | None = None

    def __repr__(self) -> str:
        facts = [str(self.verdict)]
        if self.secret is not None:
            facts.append(f"secret {shorten(repr(self.secret))}")
        if self.guesses is not None:
            facts.append(count(self.guesses, "call"))
        if self.message:
            facts.append(repr(shorten(self.message)))
        return f"<Game: {', '.join(facts)}>"
