"""The streams of a process whose output is bytes for another process, not lines for the judge."""

import os
import tempfile
from typing import BinaryIO

from judge.sandbox.inside import kernel
from judge.sandbox.pipes import CHUNK, Pipes


class RawPipes(Pipes):
    def __init__(self, limit: int, *, announces_ready: bool, given: bytes | None = None) -> None:
        """With `given`, the input is a file that holds it, since programs ask for its size."""
        super().__init__(limit)
        self.received = bytearray()
        """Its output, up to the limit. The reader may remove what it has used."""
        self._awaits_first_line = announces_ready
        if given is not None:
            with _unnamed_file() as file:
                file.write(given)
                file.seek(0)
                os.dup2(file.fileno(), self.far_ends[0], inheritable=False)

    def let_output_end(self) -> None:
        """Once the process has its streams: notice from now on if it closes its output."""
        os.close(self.far_ends.pop(1))

    def send(self, data: bytes | bytearray = b"", *, last: bool = False) -> None:
        """The sender bounds what waits here, so the process is not charged for it."""
        if self.input < 0:
            return
        if not self.unsent and not last:  # The usual case, without a copy.
            try:
                written = os.write(self.input, data)
            except BlockingIOError:
                written = 0
            if written == len(data):
                return
            data = data[written:]
        self.unsent += data
        super().send(last=last)

    def read(self, descriptor: int) -> bool:
        if descriptor != self.channel:
            return super().read(descriptor)
        try:
            data = os.read(descriptor, CHUNK)
        except BlockingIOError:
            return False
        self.output_has_ended = not data
        received = self.received
        received += data
        if self._awaits_first_line and b"\n" in data:
            self.lines.append(bytes(received.partition(b"\n")[0]))
            del received[: len(self.lines[0]) + 1]
            self._awaits_first_line = False
        if len(received) > self.limit:
            self.written.channel = len(received)
            del received[self.limit :]
        return bool(data)


def _unnamed_file() -> BinaryIO:
    """Landlock lets /dev/stdin be opened only if it has no place in the file system."""
    if kernel.LINUX:
        return open(kernel.memory_file(), "r+b")
    return tempfile.TemporaryFile()
