"""How a solution is called and what it may call: all that a language knows of a problem."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

Scalar = Literal["int", "str", "bool"]
Kind = Literal["int", "str", "bool", "list[int]", "list[str]"]
Atom = int | str | bool
Value = Atom | Sequence[int] | Sequence[str]


class Callback(Struct, frozen=True):
    """A method of the object that stands for the judge, and a verb of the wire protocol."""

    name: str
    parameters: tuple[Scalar, ...]
    returns: Scalar


class Signature(Struct, frozen=True, kw_only=True):
    names: tuple[str, ...]
    """The entry point's accepted names, the preferred one first."""
    parameters: Mapping[str, Kind]
    returns: Scalar | None = None
    """None if the result is ignored."""
    callbacks: tuple[Callback, ...] = ()
    """If there are any, the entry point gets an object that has them as its last argument."""
    master: str = "Master"
    """The name of that object's class."""

    @property
    def arity(self) -> int:
        return len(self.parameters) + bool(self.callbacks)
