"""A process's three streams, read without blocking and kept within bounds."""

import fcntl
import os
import termios
from collections import deque
from collections.abc import Callable

from msgspec import Struct

from judge.core.protocol import LONGEST_LINE

CHUNK = 1 << 16
KEPT = 1024


class OutputRecord(Struct):
    """What a game has written so far. Of its standard error, only the two ends are kept."""

    channel: int = 0
    """The number of bytes sent to the judge."""
    printed: int = 0
    """The number of bytes on standard error."""
    head: bytes = b""
    tail: bytes = b""

    def excerpt(self) -> str:
        left_out = self.printed - len(self.head) - len(self.tail)
        gap = f"\n[{left_out:,} bytes left out]\n".encode() if left_out else b""
        return (self.head + gap + self.tail).decode("utf-8", "replace")


class Pipes:
    def __init__(self, limit: int, head_size: int = KEPT) -> None:
        self.limit = limit
        self._head_size = head_size
        self.lines: deque[bytes] = deque()
        self.written = OutputRecord()
        self.line_too_long = False
        self.output_has_ended = False
        self.unsent = bytearray()
        self.copy_printed: Callable[[bytes], object] | None = None
        """Is given all of standard error, up to the limit."""
        self.unclaimed = bytearray()
        """Where `copy_printed` may put it, for `claim_printed`."""
        self._partial = b""
        self._closing = False
        # The worker keeps the far ends open too: writing never raises, and unread input shows.
        far_input, self.input = os.pipe()
        self.channel, far_channel = os.pipe()
        self.errors, far_errors = os.pipe()
        self.far_ends = [far_input, far_channel, far_errors]
        for descriptor in (self.input, self.channel, self.errors):
            os.set_blocking(descriptor, False)

    @property
    def input_name(self) -> str:
        return self.names()[0]

    def names(self) -> list[str]:
        """How /proc shows the three pipes."""
        return [f"pipe:[{os.fstat(end).st_ino}]" for end in self.far_ends]

    def send(self, data: bytes | bytearray = b"", *, last: bool = False) -> None:
        """Write as much as fits now; the rest waits in `unsent`."""
        self._closing |= last
        if self.unsent:  # Replies that it does not read must not pile up without bound.
            self.written.channel += len(data)
        self.unsent += data
        try:
            del self.unsent[: os.write(self.input, self.unsent)]
        except BlockingIOError:
            return
        if self._closing and not self.unsent:
            os.close(self.input)
            self.input = -1

    def read(self, descriptor: int) -> bool:
        """Take what waits on the channel or on standard error. False if nothing did."""
        try:
            data = os.read(descriptor, CHUNK)
        except BlockingIOError:
            return False
        written = self.written
        if descriptor == self.errors:
            if self.copy_printed and written.printed < self.limit:
                self.copy_printed(data[: self.limit - written.printed])
            room = self._head_size - len(written.head)
            written.printed += len(data)
            written.head += data[:room]
            written.tail = (written.tail + data[room:][-KEPT:])[-KEPT:]
            return True
        written.channel += len(data)
        if self.line_too_long:
            return True
        if written.channel > self.limit:
            data = data[: self.limit - written.channel]
        lines = (self._partial + data).split(b"\n")
        self.line_too_long = len(lines[0]) > LONGEST_LINE
        self._partial = lines.pop()
        if not self.line_too_long:
            self.lines += filter(bytes.strip, lines)
        return True

    def discount(self, size: int) -> None:
        """Do not count this much of the latest line as output, if no other line is waiting.

        A process that awaits each reply is bounded by its CPU time, so it needs no other limit.
        """
        if not self.lines and not self.unsent:
            self.written.channel -= size

    def drain(self) -> None:
        while self.written.channel <= self.limit and self.read(self.channel):
            pass
        self._drain_errors()

    def _drain_errors(self) -> None:
        while self.written.printed <= self.limit and self.read(self.errors):
            pass

    def claim_printed(self) -> str:
        """What it has printed since this was last asked."""
        self._drain_errors()
        text = self.unclaimed.decode(errors="replace")
        self.unclaimed.clear()
        return text

    def end_last_line(self) -> None:
        if self._partial.strip():
            self.lines.append(self._partial)
        self._partial = b""

    def has_partial_line(self) -> bool:
        return bool(self._partial)

    def has_unread_input(self) -> bool:
        return bool(self.unsent) or any(fcntl.ioctl(self.far_ends[0], termios.FIONREAD, bytes(4)))

    def rewind(self, written: OutputRecord) -> None:
        """Forget all that a branch wrote."""
        while self.read(self.channel) or self.read(self.errors):
            if self.written.channel + self.written.printed > 4 * self.limit + (1 << 20):
                break
        self.lines.clear()
        self.unclaimed.clear()
        self.written, self._partial, self.line_too_long = written, b"", False

    def close(self) -> None:
        for descriptor in (self.input, self.channel, self.errors, *self.far_ends):
            if descriptor >= 0:
                os.close(descriptor)
