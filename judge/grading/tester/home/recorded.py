"""Public cases as the tester holds them: their referees are data, and a little code."""

import copy
import io
import pickle
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from judge.problems.base import Referee, WrongAnswer

_CODE: dict[str, Callable[..., Any]] = {}


def referee_code(function: Callable[..., Any]) -> None:
    """A decorator that registers a function's code for `RecordedFunction` to call."""
    _CODE[function.__name__] = function


class Raised(NamedTuple):
    """Stands for a value whose computation raised an exception."""

    message: str
    is_verdict: bool


class Iterated(NamedTuple):
    """Stands for an iterator, which cannot be stored."""

    items: list[Any]


class Known:
    """The values that one function needs in one game, computed in advance."""

    def __init__(self, values: list[Any]) -> None:
        self.values = values

    def __getitem__(self, step: int) -> Any:
        value = self.values[step]
        if isinstance(value, Raised):
            raise (WrongAnswer if value.is_verdict else RuntimeError)(value.message)
        return iter(value.items) if isinstance(value, Iterated) else value

    def fresh(self, step: int) -> Any:
        """The value as a copy, for code that may change it."""
        value = self[step]
        if isinstance(value, Property):
            return value.getter()
        is_container = isinstance(value, list | tuple | dict | set | deque | bytearray)
        return copy.deepcopy(value) if is_container and not callable(value) else value


class RecordedFunction(NamedTuple):
    """A referee's function, with the values that were computed for it in advance."""

    name: str
    known: Known
    bound: int
    """How many parameters come before those that the caller gives."""

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return _CODE[self.name](self.known, *[None] * self.bound, *arguments, **named)


class Property(NamedTuple):
    getter: RecordedFunction


class RecordedReferee(Referee):
    """Its callbacks and its state are attributes, as is `check` unless that is the default."""

    def arguments(self) -> Any:
        return self._given  # type: ignore[attr-defined]


class RecordedGame(NamedTuple):
    secret: Any
    referee: RecordedReferee


class RecordedCase(NamedTuple):
    games: list[RecordedGame]
    annotate: Callable[..., Any] | None
    show_turn: Callable[..., Any] | None


def load(data: bytes) -> RecordedCase:
    case: RecordedCase = _Unpickler(io.BytesIO(data)).load()
    return case


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        """In the tester, the judge's package has another name."""
        package, dot, rest = module.partition(".")
        own = __name__.partition(".")[0]
        return super().find_class(own + dot + rest if package == "judge" else module, name)
