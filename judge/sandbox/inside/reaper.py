"""Tell the worker how a game ended, and leave no trace of it for the next game to find.

Each game is a fork of the cell, and can read all of its memory, freed objects included. So the
status and the usage never become objects here: the kernel writes them into one buffer, which is
sent as it is and then zeroed.
"""

import ctypes
import struct

from judge.sandbox.inside import kernel
from judge.sandbox.inside.message_socket import MessageSocket, encode

CANNOT_START = 127
"""The exit status of a process whose program could not be run."""
_ENDING = struct.Struct("18li")
"""A `struct rusage`, and then the status."""
_USAGE_SIZE = struct.calcsize("18l")
_ZEROS = bytes(_ENDING.size)


class Reaper:
    def __init__(self, worker: MessageSocket) -> None:
        self._worker = worker
        self._message = bytearray(encode(_ZEROS))
        self._ending = memoryview(self._message)[-_ENDING.size :]
        start = ctypes.c_char.from_buffer(self._ending)
        self._usage, self._status = ctypes.byref(start), ctypes.byref(start, _USAGE_SIZE)

    def report_end_of(self, pid: int) -> None:
        kernel.wait(pid, self._status, self._usage)
        self._worker.send_encoded(self._message)
        self._ending[:] = _ZEROS

    def report_exit(self, code: int) -> None:
        """Of a process that the C library has reaped already, since its `execve` failed."""
        self._worker.send(_ENDING.pack(*[0] * 18, code << 8))


def decode(ending: bytes) -> tuple[int, float, int]:
    """For the worker: the wait status, the CPU seconds and the peak of memory."""
    user, user_micro, system, system_micro, peak, *_, status = _ENDING.unpack(ending)
    return status, user + system + (user_micro + system_micro) / 1e6, peak
