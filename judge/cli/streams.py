"""Let a command finish its work when nobody reads its output."""

import errno
import io
import os
import sys
from typing import Any

_NO_READER = (errno.EPIPE, errno.ECONNRESET, errno.EBADF)


class _Output(io.FileIO):
    _has_failed = False

    def write(self, data: Any) -> int:
        """Another error, such as a full disk, is raised once, and not again on exit."""
        if self._has_failed:
            return len(data)
        try:
            return super().write(data)
        except OSError as error:
            self._has_failed = True
            if error.errno not in _NO_READER:
                raise
            return len(data)


def discard_unread_output() -> None:
    """From now on, what is written to a closed or broken standard stream is dropped."""
    _fill_closed_streams()
    sys.stdout = _reopened(1, sys.stdout)
    sys.stderr = _reopened(2, sys.stderr)


def _fill_closed_streams() -> None:
    """Or else the next file to be opened would become standard output, and be written to."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if stream is None:  # A new descriptor gets the lowest free number, which is this stream's.
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)


def _reopened(descriptor: int, stream: Any) -> io.TextIOWrapper:
    """`stream` is None if the descriptor was closed when Python started."""
    buffer = io.BufferedWriter(_Output(descriptor, "w", closefd=False))
    if stream is None:
        return io.TextIOWrapper(buffer, "utf-8", "backslashreplace")
    return io.TextIOWrapper(buffer, stream.encoding, stream.errors, line_buffering=True)
