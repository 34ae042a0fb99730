"""Point out identical sources. Line ends, trailing spaces and blank lines make no difference."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence

from judge.core import shipped
from judge.core.students import Part
from judge.grading.folder import Folder
from judge.grading.roll import Entrant
from judge.languages.registry import language_of


class Copies:
    def __init__(self, entrants: Sequence[Entrant]) -> None:
        owners: dict[tuple[str, bytes], set[int]] = defaultdict(set)
        for entrant in entrants:
            for problem, solution in entrant.picked.solutions.items():
                handed_in = id(entrant.submission.items)  # The same for a whole team.
                owners[problem, _fingerprint(solution.files.values())].add(handed_in)
        shared = (key for key, owned in owners.items() if len(owned) > 1)
        self._numbers = {key: number for number, key in enumerate(shared, 1)}
        self._shipped = {
            _fingerprint([path.read_bytes()]): os.path.relpath(path, shipped.SOLUTIONS.parent)
            for path in sorted(shipped.SOLUTIONS.rglob("*"))
            if language_of(path.name)
        }

    def part(self, entrant: Entrant, problem: str) -> Part:
        solution = entrant.picked.solutions.get(problem)
        if solution is None:
            return Part(problem=problem)
        fingerprint = _fingerprint(solution.files.values())
        return Part(
            problem=problem,
            file=solution.path,
            copies=self._numbers.get((problem, fingerprint)),
            shipped=self._shipped.get(fingerprint, ""),
        )

    def write(self, folder: Folder) -> None:
        """The pages of matching pairs, and the sources for other tools."""


def _fingerprint(sources: Iterable[bytes]) -> bytes:
    bare = (b"\n".join(filter(None, map(bytes.rstrip, text.splitlines()))) for text in sources)
    return hashlib.sha256(b"\0".join(sorted(bare))).digest()
