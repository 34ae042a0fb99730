"""The lines that a solver and a validator have sent each other. Of many, only the ends are kept."""

from collections import deque

from judge.core.results import (
    FIRST_TURNS_KEPT,
    FROM_SOLVER,
    LAST_TURNS_KEPT,
    NEXT_PASS,
    TO_SOLVER,
    Printed,
    Turn,
)
from judge.core.text import shorten

LONGEST_LINE = 200
MOST_LINES_OF_A_FILE = 8
_BYTES_IN_A_LINE = 4 * LONGEST_LINE + 1
_CHUNKS_KEPT = 8 * LAST_TURNS_KEPT
_MOST_UNSPLIT_CHUNKS = 64
Bytes = bytes | bytearray


class Exchange:
    def __init__(self) -> None:
        self._unsplit: list[tuple[str, Bytes]] = []
        """Most conversations are short and won, so nobody asks for their lines."""
        self._first: list[tuple[str, bytes]] = []
        self._open: dict[str, int] = {}
        """By speaker, the place among the first lines of one that has not ended yet."""
        self._last: deque[tuple[str, Bytes]] = deque(maxlen=_CHUNKS_KEPT)
        self._later_lines = 0
        self.printed: list[Printed] = []

    def from_solver(self, data: Bytes) -> None:
        self._add(FROM_SOLVER, data)

    def to_solver(self, data: Bytes) -> None:
        self._add(TO_SOLVER, data)

    def add_printed(self, text: str) -> None:
        if text:
            self._split()
            self.printed.append(Printed(len(self._first) + self._later_lines, text))

    def add_file(self, speaker: str, content: bytes) -> None:
        """The input or the output of a problem that is not interactive."""
        *lines, rest = content.split(b"\n", MOST_LINES_OF_A_FILE)
        if rest:
            lines.append(b"..." if len(lines) == MOST_LINES_OF_A_FILE else rest)
        for line in lines:
            self._add(speaker, line[:_BYTES_IN_A_LINE] + b"\n")

    def next_pass(self) -> None:
        self._split()
        self._open.clear()
        self._add(NEXT_PASS, b"\n")

    def turns(self) -> tuple[tuple[Turn, ...], int]:
        """With the number of lines that are left out."""
        self._split()
        runs: list[tuple[str, bytes]] = []
        for speaker, data in self._last:
            earlier = runs.pop()[1] if runs and runs[-1][0] == speaker else b""
            runs.append((speaker, earlier + data))
        last = [
            (speaker, line)
            for speaker, data in runs
            for line in data.removesuffix(b"\n").rsplit(b"\n", LAST_TURNS_KEPT)[-LAST_TURNS_KEPT:]
        ][-LAST_TURNS_KEPT:]
        turns = tuple(_turn(speaker, line) for speaker, line in (*self._first, *last))
        return turns, max(0, self._later_lines - len(last))

    def _add(self, speaker: str, data: Bytes) -> None:
        self._unsplit.append((speaker, data))
        if len(self._unsplit) >= _MOST_UNSPLIT_CHUNKS:
            self._split()

    def _split(self) -> None:
        for speaker, data in self._unsplit:
            self._add_lines(speaker, data)
        self._unsplit.clear()

    def _add_lines(self, speaker: str, data: Bytes) -> None:
        start = 0
        while start < len(data) and (len(self._first) < FIRST_TURNS_KEPT or speaker in self._open):
            start = self._add_to_first(speaker, data, start)
        if start < len(data):
            self._later_lines += data.count(b"\n", start)
            self._last.append((speaker, data[start:] if start else data))

    def _add_to_first(self, speaker: str, data: Bytes, start: int) -> int:
        """Take data up to the end of a line, and return where the next line starts."""
        end = data.find(b"\n", start)
        stop = len(data) if end < 0 else end
        place = self._open.pop(speaker, len(self._first))
        if place == len(self._first):
            self._first.append((speaker, b""))
        line = self._first[place][1] + data[start : min(stop, start + _BYTES_IN_A_LINE)]
        self._first[place] = speaker, line[:_BYTES_IN_A_LINE]
        if end < 0:
            self._open[speaker] = place
        return stop + 1


def _turn(speaker: str, line: Bytes) -> Turn:
    text = line[:_BYTES_IN_A_LINE].decode(errors="replace").removesuffix("\r")
    return Turn(speaker, () if speaker == NEXT_PASS else (shorten(text, LONGEST_LINE),), None)
