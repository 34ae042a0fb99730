"""A module's end of the line protocol."""

import _signal  # type: ignore[import-not-found]
import _thread
import operator
import os
import sys
from collections.abc import Callable
from typing import Any

from judge.core import protocol
from judge.sandbox.inside import kernel

_FORK = protocol.FORK.encode()
_MOST_BITS = 300
_REHEARSALS = 12
_SAMPLES: dict[str, Any] = {
    "int": 1,
    "str": "a",
    "bool": True,
    "list[int]": [1],
    "list[str]": ["a"],
}
_NOUNS = {"int": "an integer", "str": "a string", "bool": "True or False"}


def to_token(value: object, kind: str) -> str | None:
    """None if the value is not of that kind. No method that the value's class overrides is used."""
    if kind == "str":
        if not issubclass(type(value), str):
            return None
        text: Any = value
        return protocol.escape(str.__getitem__(text, slice(protocol.LONGEST_STRING)))
    numpy = type(value).__module__ == "numpy"
    if type(value) is bool or (numpy and "bool" in type(value).__name__):
        return protocol.to_token(bool(value)) if kind == "bool" else None
    if kind == "int" and (numpy or issubclass(type(value), int)):
        try:
            number = int.__index__(operator.index(value))  # type: ignore[arg-type]
        except TypeError:
            return None
        return str(number) if number.bit_length() < _MOST_BITS else None
    return None


def describe(value: object) -> str:
    kind = type(value)
    if value is None or kind is bool:
        return repr(value)
    if kind in (str, float, bytes, list, tuple, set, dict):
        try:
            text = repr(value)
        except Exception:
            text = "..."
        return f"the {kind.__name__} {text if len(text) <= 60 else text[:57] + '...'}"
    if isinstance(value, int) and int.bit_length(value) >= _MOST_BITS:
        return "an enormous integer"
    return f"an object of type {kind.__name__}"


class Channel:
    def __init__(self, signature: dict[str, Any]) -> None:
        self.signature = signature
        self.mark = ""
        self._input = self._output = -1
        self._received = b""
        self._flush_printing: Callable[[], object] = sys.stdout.flush
        self._turn = _thread.allocate_lock()

    def open(self, branching: bool) -> None:
        """Move the channel off the standard streams, which then belong to the solution."""
        self.mark = protocol.RUNNER if branching else ""
        self._input, self._output = os.dup(0), os.dup(1)
        os.close(0)
        os.open(os.devnull, os.O_RDONLY)
        os.dup2(2, 1)

    def rehearse(self, master: object) -> None:
        """Go through a made-up conversation before the first fork.

        The interpreter specialises code and fills its caches on first use. Done here, that is not
        done again in each game, at the price of a copied page each time.
        """
        calls = self.signature["callbacks"]
        opening = [_SAMPLES[kind] for kind in self.signature["parameters"].values()]
        self._input, writing = os.pipe()
        self._output = 1
        for _ in range(_REHEARSALS):
            os.write(writing, protocol.encode(opening + [1] * bool(calls)))
            self.read_arguments()
            for call in calls:
                os.write(writing, protocol.encode([_SAMPLES[call["returns"]]]))
                getattr(master, call["name"])(*(_SAMPLES[kind] for kind in call["parameters"]))
        os.close(writing)
        os.close(self._input)

    def read_arguments(self) -> list[Any]:
        arguments: list[Any] = []
        for kind in self.signature["parameters"].values():
            line = self._read_line().decode()
            if not kind.startswith("list"):
                arguments.append(protocol.from_token(line, kind))
            elif "%" in (items := self._read_line().decode()) or kind == "list[int]":
                arguments.append([protocol.from_token(item, kind[5:-1]) for item in items.split()])
            else:
                arguments.append(items.split())
        if self.signature["callbacks"]:
            self._read_line()
        return arguments

    def write(self, line: str) -> None:
        try:  # The judge may stop the process at this line; what it printed should be seen.
            self._flush_printing()
        except (OSError, ValueError):
            self._flush_printing = int
        data = line.encode() + b"\n"
        while data:
            data = data[os.write(self._output, data) :]

    def master_class(self) -> type:
        methods = {call["name"]: self._method(**call) for call in self.signature["callbacks"]}
        return type(self.signature["master"], (), {"__init__": lambda *_, **__: None, **methods})

    def _method(self, name: str, parameters: list[str], returns: Any) -> Callable[..., Any]:
        def call(_master: object, *arguments: object, **named: object) -> Any:
            arguments += tuple(named.values())
            if len(arguments) != len(parameters):
                raise TypeError(f"{name}() takes {len(parameters)}, not {len(arguments)} arguments")
            line = name
            for argument, kind in zip(arguments, parameters, strict=True):
                if (token := to_token(argument, kind)) is None:
                    raise TypeError(f"{name}() takes {_NOUNS[kind]}, not {describe(argument)}")
                line += " " + token
            with self._turn:
                return protocol.from_token(self._exchange(line), returns)

        return call

    def _exchange(self, line: str) -> str:
        """Under branching play this returns once for each reply, in a process of its own."""
        if self.mark and _signal.getsignal(_signal.SIGCHLD) != _signal.SIG_DFL:
            self.mark = ""
        self.write(self.mark + line)
        reply = self._read_line().split()
        while len(reply) == 2 and reply[0] == _FORK:
            child = kernel.fork()
            if child == 0:
                kernel.die_with_parent()
                break
            # Left a zombie until the judge speaks again, so that it can read how the child ended.
            os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
            reply = self._read_line().split()
            os.waitpid(child, 0)
        return reply[-1].decode()

    def _read_line(self) -> bytes:
        while b"\n" not in self._received:
            data = os.read(self._input, 1 << 14)
            if not data:
                os._exit(1)
            self._received += data
        line, _, self._received = self._received.partition(b"\n")
        return line
