"""Make sense of one line from a solver."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from judge.core import protocol
from judge.core.signature import Callback, Signature
from judge.core.text import count, shorten
from judge.core.types import Type, Value
from judge.core.verdicts import Verdict
from judge.engine.play.verdict import Ruling

_STAGES = {"load": Verdict.CE, "run": Verdict.RTE, "memory": Verdict.MLE}
_LONGEST_ACCOUNT = 4000


class Verb(Struct, frozen=True):
    """A callback with its types parsed, since a game may make a million calls."""

    name: str
    parameters: tuple[Type, ...]
    result: Type | None
    counted: bool
    scalars: tuple[str, ...]
    """The names of the parameters' types, if none is a list or a tuple."""


class Call(Struct, frozen=True):
    callback: Verb
    arguments: tuple[Value, ...]
    can_fork: bool


class Answer(NamedTuple):
    value: Value
    is_valid: bool
    """If not, the value is a description of what came instead."""


class Crash(NamedTuple):
    """A runner's report that the solution did not load, or raised."""

    ruling: Ruling


class End(NamedTuple):
    """A game of a series is over."""


class Nonsense(NamedTuple):
    """A line that the protocol does not allow."""

    cause: str


class LineParser:
    def __init__(self, signature: Signature, *, runner: bool, series: bool = False) -> None:
        """`runner`: the lines are from a module's runner, which has more verbs than a program."""
        self._runner, self._series = runner, series
        self._result = signature.result_type
        self._calls = {call.name: _verb(call) for call in signature.callbacks}

    def parse(self, line: bytes) -> Call | Answer | Crash | End | Nonsense:
        tokens = protocol.tokens(line)
        verb = tokens.pop(0)
        name = verb.removeprefix(protocol.RUNNER) if self._runner else verb
        if callback := self._calls.get(name):
            arguments: tuple[Any, ...] | None
            if callback.scalars and len(tokens) == len(callback.scalars):
                arguments = tuple(map(protocol.from_token, tokens, callback.scalars))
            else:
                arguments = _values(tokens, callback.parameters)
            if arguments is not None and None not in arguments:
                return Call(callback, arguments, can_fork=name != verb)
            return _misfit(line, name, tokens, callback.parameters)
        if self._series and verb == protocol.END:
            return End()
        if verb == protocol.ANSWER and self._result:
            if (values := _values(tokens, [self._result])) is not None:
                return Answer(values[0], is_valid=True)
            if len(tokens) != 1 and not self._result.items:
                return _misfit(line, verb, tokens, [self._result])
            return Answer(f"'{shorten(' '.join(tokens))}'", is_valid=False)
        if self._runner and verb == protocol.RETURNED and self._result and len(tokens) == 1:
            return Answer(shorten(protocol.unescape(tokens[0]), 100), is_valid=False)
        if self._runner and verb == protocol.ERROR and len(tokens) == 5 and tokens[0] in _STAGES:
            return _crash(tokens)
        verbs = [*self._calls, protocol.ANSWER] if self._result else self._calls
        expected = " or ".join(f"'{known}'" for known in verbs)
        return Nonsense(
            f"expected a line that starts with {expected}, but got {_quoted(line)}\n"
            "anything that is not meant for the judge belongs on standard error"
        )


def _verb(call: Callback) -> Verb:
    kinds = call.parameter_types
    scalars = () if any(kind.items for kind in kinds) else tuple(kind.name for kind in kinds)
    return Verb(call.name, kinds, call.result_type, call.counted, scalars)


def _values(tokens: list[str], kinds: Sequence[Type]) -> tuple[Value, ...] | None:
    """None unless the tokens are exactly these values."""
    unread = iter(tokens)
    try:
        values = tuple([protocol.read_value(unread, kind) for kind in kinds])
    except ValueError:
        return None
    return values if next(unread, None) is None else None


def _misfit(line: bytes, verb: str, tokens: list[str], kinds: Sequence[Type]) -> Nonsense:
    wanted = " and ".join(kind.noun for kind in kinds)
    if any("list" in str(kind) for kind in kinds):
        wanted += ", where a list is its length and then its items"
    elif len(tokens) != len(kinds) and not any(kind.items for kind in kinds):
        wanted = count(len(kinds), "argument")
    return Nonsense(f"'{verb}' takes {wanted}: {_quoted(line)}")


def _crash(tokens: list[str]) -> Crash:
    file, _, message, trace = (protocol.unescape(t)[:_LONGEST_ACCOUNT] for t in tokens[1:])
    number = int(protocol.from_token(tokens[2][:9], "int") or 0)
    return Crash(Ruling(_STAGES[tokens[0]], message, file, number if number > 0 else None, trace))


def _quoted(line: bytes) -> str:
    return f"'{shorten(line[:300].decode(errors='replace').strip())}'"
