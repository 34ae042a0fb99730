"""How a solution is called and what it may call: all that a language knows of a problem."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from judge.core.types import Type, parse_type


class Callback(Struct, frozen=True):
    """Something that a solution may call, and a verb of the wire protocol."""

    name: str
    parameters: tuple[str, ...] = ()
    returns: str | None = None
    counted: bool = True
    """If not, the call is outside the budget."""

    @property
    def parameter_types(self) -> tuple[Type, ...]:
        return tuple(map(parse_type, self.parameters))

    @property
    def result_type(self) -> Type | None:
        return parse_type(self.returns) if self.returns else None


class Signature(Struct, frozen=True, kw_only=True):
    names: tuple[str, ...]
    """The entry point's accepted names, the preferred one first."""
    parameters: Mapping[str, str]
    """Name to type. One whose type is `master` is the object that has the callbacks."""
    returns: str | None = None
    """None if the result is ignored."""
    callbacks: tuple[Callback, ...] = ()
    master: str = "Master"
    """The class that has the callbacks. Its object comes last, unless a parameter places it."""
    global_calls: bool = False
    """There is no such object: the callbacks are global functions, and in Java inherited."""

    @property
    def declared(self) -> dict[str, Type | None]:
        """The entry point's parameters in order. The object that has the callbacks has no type."""
        kinds = {
            name: None if text == self.master else parse_type(text)
            for name, text in self.parameters.items()
        }
        if self.callbacks and not self.global_calls and None not in kinds.values():
            kinds["master_" if "master" in kinds else "master"] = None
        return kinds

    @property
    def argument_types(self) -> tuple[Type, ...]:
        """The types of the values that the referee gives."""
        return tuple(kind for kind in self.declared.values() if kind)

    @property
    def result_type(self) -> Type | None:
        return parse_type(self.returns) if self.returns else None

    @property
    def arity(self) -> int:
        return len(self.declared)

    def for_runner(self) -> dict[str, Any]:
        """As plain data, in which a type is `[name, [item types]]`."""
        return {
            "names": list(self.names),
            "parameters": [_plain(kind) for kind in self.declared.values()],
            "returns": _plain(self.result_type),
            "callbacks": [
                {
                    "name": call.name,
                    "parameters": [_plain(kind) for kind in call.parameter_types],
                    "returns": _plain(call.result_type),
                }
                for call in self.callbacks
            ],
            "master": self.master,
            "global_calls": self.global_calls,
        }


def _plain(kind: Type | None) -> list[Any] | None:
    return [kind.name, [_plain(item) for item in kind.items]] if kind else None
