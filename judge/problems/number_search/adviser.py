"""Whether a search for a number is still sure to succeed: only the size of the range matters."""

from collections.abc import Callable

from judge.core.results import Turn
from judge.problems.advice import Adviser, Outlook
from judge.problems.number_search.referee import Reply, split


class NumberAdviser(Adviser[range]):
    def __init__(self, numbers: range, reply: Reply, fewest_calls: Callable[[int], int]) -> None:
        self.start, self._reply, self._fewest_calls = numbers, reply, fewest_calls

    def after(self, position: range, turn: Turn) -> range | None:
        (number,) = turn.arguments
        assert isinstance(number, int) and isinstance(turn.reply, int)
        return split(position, number, self._reply)[turn.reply]

    def candidates(self, position: range) -> range:
        return position

    def outlook(self, position: range, calls: int | None) -> Outlook:
        sure = calls is None or self._fewest_calls(len(position)) <= calls
        return Outlook(sure, (position[0] + position[-1]) // 2 if len(position) > 1 else None)

    def hint(self, position: range, calls: int | None) -> Outlook:
        return self.outlook(position, calls)
