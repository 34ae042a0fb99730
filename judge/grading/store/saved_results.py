"""Read a class's results without holding every student's games in memory.

`judge grade` writes each solution on a line of its own, between a first line and a last that hold
all else. A file in any other layout is read whole.
"""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

import msgspec
from msgspec.structs import replace

from judge.core.errors import InputError
from judge.core.files import decode
from judge.core.results import FORMAT, Results, SolutionResult, load_results
from judge.grading.store.folder import RESULTS

FIRST_LINE = b'{"format":%d,"solutions":[' % FORMAT


def load_class(folder: Path) -> Results:
    """All of a grading folder's results, with every game."""
    path = folder / RESULTS
    if not path.exists():
        raise InputError(f"{folder}: has no {RESULTS}; run judge grade to its end first")
    with open_results(path) as (results, solution_at):
        if results.command != "grade":
            raise InputError(f"{path}: is from judge {results.command}, so it has no students")
        parts = (part for student in results.students for part in student.parts)
        last = max((part.solution for part in parts if part.solution is not None), default=-1)
        return replace(results, solutions=tuple(map(solution_at, range(last + 1))))


@contextlib.contextmanager
def open_results(path: Path) -> Iterator[tuple[Results, Callable[[int], SolutionResult]]]:
    """Results that may lack their solutions, and a function that reads the one at a position."""
    with contextlib.ExitStack() as stack:
        try:
            file = stack.enter_context(path.open("rb")) if path.is_file() else None
            index = _index(file) if file else None
        except (OSError, msgspec.DecodeError, RecursionError):
            index = None  # `load_results` names the cause.
        results, starts = index or (load_results(path), [])

        def solution_at(position: int) -> SolutionResult:
            if not 0 <= position < len(starts or results.solutions):
                raise InputError(f"{path}: damaged: it has no solution number {position}")
            if not (file and starts):
                return results.solutions[position]
            file.seek(starts[position])
            try:
                text = decode(file.readline()).rstrip(",\n")
                return msgspec.json.decode(text, type=SolutionResult)
            except (msgspec.DecodeError, RecursionError) as error:
                raise InputError(f"{path}:{position + 2}: damaged: {error}") from error

        yield results, solution_at


def _index(file: BinaryIO) -> tuple[Results, list[int]] | None:
    """The results without solutions, and where the line of each solution starts."""
    if decode(file.readline(2 * len(FIRST_LINE))) != f"{FIRST_LINE.decode()}\n":
        return None
    starts, start = [], file.tell()
    while (line := file.readline()).startswith(b'{"path":'):
        starts.append(start)
        start += len(line)
    if not line.startswith(b"]"):
        return None
    return msgspec.json.decode(decode(FIRST_LINE + line + file.read()), type=Results), starts
