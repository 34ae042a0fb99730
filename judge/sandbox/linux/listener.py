"""The descriptor on which seccomp passes up the calls that the worker must decide."""

import contextlib
import fcntl
import os
import struct
from typing import NamedTuple

from judge.sandbox.linux import policy, seccomp

_RECEIVE, _SEND, _SET_FLAGS = 0xC0502100, 0xC0182101, 0x40082104
_CONTINUE = _WAKE_ON_THIS_CORE = 1
_NOTIFICATION = struct.Struct("QIIiIQ6Q")
_RESPONSE = struct.Struct("QqiI")


class Syscall(NamedTuple):
    id: int
    thread: int
    name: str
    arguments: list[int]
    """Only these registers are judged, never memory, which another thread could still change."""


class Listener:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        rules = policy.rules(supervised=True, toolchain=False)
        self._names = seccomp.names(tuple(rule.call for rule in rules if rule.action == "ask"))
        with contextlib.suppress(OSError):  # A speed-up that needs Linux 6.6.
            fcntl.ioctl(descriptor, _SET_FLAGS, _WAKE_ON_THIS_CORE)

    def receive(self) -> Syscall | None:
        """The waiting call, or None if its thread has died meanwhile."""
        buffer = bytearray(_NOTIFICATION.size)
        try:
            fcntl.ioctl(self.descriptor, _RECEIVE, buffer)
        except (FileNotFoundError, InterruptedError):
            return None
        identity, thread, _, number, _, _, *arguments = _NOTIFICATION.unpack(buffer)
        return Syscall(identity, thread, self._names[number], arguments)

    def answer(self, call: Syscall, error: int | None) -> None:
        """Let the call go on if `error` is None; else end it with that errno; 0 is success."""
        response = _RESPONSE.pack(call.id, 0, -(error or 0), _CONTINUE if error is None else 0)
        try:
            fcntl.ioctl(self.descriptor, _SEND, response)
        except InterruptedError:
            self.answer(call, error)
        except FileNotFoundError:
            return

    def close(self) -> None:
        os.close(self.descriptor)
