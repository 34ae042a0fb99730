"""The calls of a game so far. Of a long game only the first and the last are kept."""

from collections import deque

from judge.core.recorded import recorded, recorded_briefly
from judge.core.results import FIRST_TURNS_KEPT, LAST_TURNS_KEPT, Printed, Turn
from judge.core.types import Value
from judge.engine.play.lines import Call


class Transcript:
    def __init__(self) -> None:
        self.calls = 0
        self.counted = 0
        self.first: list[Turn] = []
        self.printed: list[Printed] = []
        self._last: deque[tuple[Call, Value | None, int]] = deque(maxlen=LAST_TURNS_KEPT)

    def add(self, call: Call, reply: Value | None) -> None:
        self.calls += 1
        number = 0
        if call.callback.counted:
            self.counted += 1
            number = self.counted
        if self.calls <= FIRST_TURNS_KEPT:
            self.first.append(_turn(call, reply, None if number == self.calls else number))
        else:
            self._last.append((call, reply, number))

    def add_printed(self, text: str) -> None:
        if text:
            self.printed.append(Printed(self.calls, text))

    def copy(self) -> "Transcript":
        other = Transcript()
        other.calls, other.counted = self.calls, self.counted
        other.first, other._last = self.first.copy(), self._last.copy()
        other.printed = self.printed.copy()
        return other

    @property
    def last(self) -> list[Turn]:
        return [_turn(*made) for made in self._last]

    @property
    def left_out(self) -> int:
        return self.calls - len(self.first) - len(self._last)


def _turn(call: Call, reply: Value | None, number: int | None) -> Turn:
    arguments = tuple(map(recorded_briefly, call.arguments))
    return Turn(call.callback.name, arguments, recorded(reply), number=number)
