"""A module's end of the line protocol."""

import _signal  # type: ignore[import-not-found]
import _thread
import contextlib
import os
import sys
from collections import deque
from collections.abc import Callable
from typing import Any

from judge.core import protocol
from judge.core.types import Type, as_declared
from judge.languages.python.runner import values
from judge.sandbox.inside import kernel

_FORK = f"{protocol.FORK} ".encode()
_STOP = protocol.STOP.encode()
_REHEARSALS = 12


class GameStopped(BaseException):
    """The judge has ended this game of a series."""


class Calls:
    """A solution's arguments and calls, whatever carries their lines."""

    def __init__(self, signature: dict[str, Any]) -> None:
        self.signature = signature
        self._parameters = [
            values.as_type(kind) if kind else None for kind in signature["parameters"]
        ]
        """None where the object with the callbacks goes."""
        self._turn = _thread.allocate_lock()

    def write(self, line: str) -> None:
        raise NotImplementedError

    def _exchange(self, line: str) -> str:
        raise NotImplementedError

    def _read_line(self) -> bytes:
        raise NotImplementedError

    def read_arguments(self, master: object) -> list[Any]:
        arguments = [self._read_argument(kind) if kind else master for kind in self._parameters]
        if self.signature["callbacks"]:
            self._read_line()
        return arguments

    def _read_argument(self, kind: Type) -> Any:
        line = self._read_line().decode()
        if kind.name != "list":
            return _value(line, kind)
        item = kind.items[0]
        if item.items:
            return [_value(self._read_line().decode(), item) for _ in range(int(line))]
        line = self._read_line().decode()
        if item.name == "str" and "%" not in line:
            return line.split()
        return [protocol.from_token(token, item.name) for token in line.split()]

    def send_answer(self, result: object) -> None:
        if kind := self.signature["returns"]:
            if (text := values.to_text(result, values.as_type(kind))) is not None:
                self.write(f"{protocol.ANSWER} {text}")
            else:
                self.write(f"{protocol.RETURNED} {protocol.escape(values.describe(result))}")

    def send_error(self, stage: str, file: str, line: int, message: str, trace: str) -> None:
        fields = (stage, file, str(line), message, trace)
        with contextlib.suppress(OSError):
            self.write(" ".join([protocol.ERROR, *map(protocol.escape, fields)]))

    def master_class(self) -> type:
        calls = self.signature["callbacks"]
        methods = {call["name"]: self._function(**call, is_method=True) for call in calls}
        return type(self.signature["master"], (), {"__init__": lambda *_, **__: None, **methods})

    def global_functions(self) -> dict[str, Callable[..., Any]]:
        calls = self.signature["callbacks"] if self.signature["global_calls"] else []
        return {call["name"]: self._function(**call, is_method=False) for call in calls}

    def _function(
        self, name: str, parameters: list[Any], returns: Any, *, is_method: bool
    ) -> Callable[..., Any]:
        kinds = list(map(values.as_type, parameters))
        result = values.as_type(returns) if returns else None
        first = 1 if is_method else 0  # A method's first argument is the object.
        places, total = tuple(enumerate(kinds, first)), first + len(kinds)

        def call(*arguments: object, **named: object) -> Any:
            if named:
                arguments += tuple(named.values())
            if len(arguments) != total:
                master = self.signature["master"]
                if is_method and master not in (type(each).__name__ for each in arguments[:1]):
                    raise TypeError(f"{master}.{name}() was called without an object")
                given = len(arguments) - first
                raise TypeError(f"{name}() takes {len(kinds)}, not {given} arguments")
            line = name
            for place, kind in places:
                if (text := values.to_text(arguments[place], kind)) is None:
                    described = values.describe(arguments[place])
                    raise TypeError(f"{name}() takes {values.wanted(kind)}, not {described}")
                line = f"{line} {text}"
            with self._turn:
                reply = self._exchange(line)
            return _value(reply, result) if result else None

        return call


class Channel(Calls):
    def __init__(self, signature: dict[str, Any]) -> None:
        super().__init__(signature)
        self.mark = ""
        """What a call starts with, to tell the judge that this process can fork at it."""
        self._is_stopped = False
        self._input = self._output = -1
        self._lines: deque[bytes] = deque()
        self._partial = b""
        self._flush_printing: Callable[[], object] = sys.stdout.flush

    def open(self, way: str) -> None:
        """Move the channel off the standard streams, which then belong to the solution."""
        self.mark = protocol.RUNNER if way == "branching" else ""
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
        kinds = [kind for kind in self._parameters if kind]
        opening = protocol.opening(list(map(values.sample, kinds)), kinds)
        self._input, writing = os.pipe()
        self._output = 1
        for _ in range(_REHEARSALS):
            os.write(writing, opening + b"1\n" if calls else opening)
            self.read_arguments(master)
            for call in calls:
                result = values.as_type(call["returns"] or ["int", []])
                os.write(
                    writing, protocol.write_value(values.sample(result), result).encode() + b"\n"
                )
                getattr(master, call["name"])(
                    *map(values.sample, map(values.as_type, call["parameters"]))
                )
        os.close(writing)
        os.close(self._input)

    def end_game(self) -> None:
        self._is_stopped = False
        self.write(protocol.END)

    def write(self, line: str) -> None:
        if self._is_stopped:  # The solution has caught GameStopped.
            os._exit(0)
        try:  # The judge may stop the process at this line; what it printed should be seen.
            self._flush_printing()
        except (OSError, ValueError):
            self._flush_printing = _do_nothing
        data = line.encode() + b"\n"
        while data:
            data = data[os.write(self._output, data) :]

    def _exchange(self, line: str) -> str:
        """Under branching play this returns once for each reply, in a process of its own."""
        if self.mark and _signal.getsignal(_signal.SIGCHLD) != _signal.SIG_DFL:
            self.mark = ""
        self.write(self.mark + line)
        reply = self._read_line()
        if reply == _STOP:
            self._is_stopped = True
            raise GameStopped
        while self.mark and reply.startswith(_FORK):
            child = kernel.fork()
            if child == 0:
                kernel.die_with_parent(report=True)
                return reply.removeprefix(_FORK).decode()
            # Left a zombie until the judge speaks again, so that it can read how the child ended.
            os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
            reply = self._read_line()
            os.waitpid(child, 0)
        return reply.decode()

    def _read_line(self) -> bytes:
        while not self._lines:
            if not (data := os.read(self._input, 1 << 14)):
                os._exit(1)
            self._lines += (self._partial + data).split(b"\n")
            self._partial = self._lines.pop()
        return self._lines.popleft()


def _value(text: str, kind: Type) -> Any:
    if not kind.items:
        return protocol.from_token(text, kind.name)
    return as_declared(protocol.read_value(iter(text.split()), kind), kind)


def _do_nothing() -> None:
    pass
