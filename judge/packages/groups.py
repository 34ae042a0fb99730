"""The tree of a package's test groups, each with the rule that gives its result."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

DIGITS = 6
"""The decimals that a score keeps, as in the format's default grader."""
LARGEST_SCORE = 10**15
"""The most that a package may set, so that no sum of scores overflows."""
SCORE_MODES: dict[str, Callable[[Sequence[float]], float]] = {
    "sum": sum,
    "avg": lambda scores: sum(scores) / len(scores),
    "min": min,
    "max": max,
}
VERDICT_MODES = ("worst_error", "first_error", "always_accept", "no_errors")
GRADER_FLAGS = (*SCORE_MODES, *VERDICT_MODES, "ignore_sample", "accept_if_any_accepted")


@dataclass(frozen=True, kw_only=True)
class Grading:
    """The legacy rule: a grader makes one result of the members' results."""

    breaks: bool = True
    """Whether judging stops at the first member that is rejected."""
    custom: bool = False
    flags: tuple[str, ...] = ()
    accept_score: float = 1
    reject_score: float = 0
    range: tuple[float, float] = (-math.inf, math.inf)
    validator_scores: bool = False
    """Whether the validator may give a case's score."""

    @property
    def score_mode(self) -> str:
        return next((flag for flag in reversed(self.flags) if flag in SCORE_MODES), "sum")

    @property
    def verdict_mode(self) -> str:
        return next((flag for flag in reversed(self.flags) if flag in VERDICT_MODES), "worst_error")

    @property
    def fails_with_any_member(self) -> bool:
        """Whether the group is sure to be rejected if a member is."""
        lenient = self.verdict_mode == "always_accept" or "accept_if_any_accepted" in self.flags
        return not self.custom and not lenient


@dataclass(frozen=True, kw_only=True)
class Aggregation:
    """The rule of the newer versions."""

    mode: Literal["pass-fail", "sum", "min", "unscored"] = "pass-fail"
    """The samples of a scoring problem are `unscored`."""
    requires: tuple[str, ...] = ()
    """The groups that must be accepted for this one to be played."""

    @property
    def breaks(self) -> bool:
        """Whether one member that scores nothing settles the group."""
        return self.mode in ("pass-fail", "min")

    @property
    def fails_with_any_member(self) -> bool:
        return self.breaks


@dataclass(frozen=True, kw_only=True)
class Group:
    name: str
    """Its path under `data/`; "" for the root."""
    members: tuple["Group | str", ...]
    """Its groups and the names of its cases, in the order in which they are judged."""
    rule: Grading | Aggregation = Aggregation()
    max_score: float | None = 1
    """None if nothing bounds it."""

    def groups(self) -> Iterator["Group"]:
        """Itself and all below it, each before its members."""
        yield self
        for member in self.members:
            if isinstance(member, Group):
                yield from member.groups()

    def case_names(self) -> Iterator[str]:
        for member in self.members:
            if isinstance(member, Group):
                yield from member.case_names()
            else:
                yield member

    @property
    def case_maximum(self) -> float | None:
        """Under an `Aggregation`, the most that one of its own cases can score."""
        shared = isinstance(self.rule, Aggregation) and self.rule.mode == "sum"
        return self.max_score / len(self.members) if self.max_score and shared else self.max_score
