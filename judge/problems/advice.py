"""What a problem can prove about a game in progress: whether a win is still sure, and how.

A position is whatever the problem uses to stand for the secrets that fit the replies so far.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from judge.core.recorded import recorded
from judge.core.results import Turn, TurningPoint
from judge.core.text import count

PositionT = TypeVar("PositionT")


class Outlook(NamedTuple):
    sure: bool | None
    """Whether some strategy wins from here whatever the secret is. None if neither is proved."""
    move: Any = None
    """If `sure`, the first move of such a strategy. None if it needs no further call."""


class Adviser(ABC, Generic[PositionT]):
    """For one case of a problem whose only call takes one value."""

    start: PositionT

    @abstractmethod
    def after(self, position: PositionT, turn: Turn) -> PositionT | None:
        """None if the turn ended the game, or cannot be followed."""

    @abstractmethod
    def candidates(self, position: PositionT) -> Sequence[Any]: ...

    @abstractmethod
    def outlook(self, position: PositionT, calls: int) -> Outlook:
        """With so many calls left. It must be quick, and depend on its arguments alone."""

    @abstractmethod
    def hint(self, position: PositionT, calls: int | None) -> Outlook:
        """As `outlook`, but it may take seconds, and has a move also where no win is sure."""

    def allows(self, move: Any) -> bool:
        """Whether the move is legal. `judge play` takes any other for a typing mistake."""
        return True

    def summary(self, position: PositionT) -> str:
        return f"{count(len(self.candidates(position)), 'candidate')} left"

    def turning_point(self, turns: Sequence[Turn], budget: int) -> TurningPoint | None:
        """A lucky reply can bring a sure win back, so every earlier position needs its proof."""
        position = self.start
        outlook = self.outlook(position, budget)
        for number, turn in enumerate(turns[:budget], 1):
            if not outlook.sure or (following := self.after(position, turn)) is None:
                return None
            position, better = following, outlook.move
            outlook = self.outlook(position, budget - number)
            if outlook.sure is False:
                return TurningPoint(number, recorded(better))
        return None
