"""What to look for among a student's files, and what was found."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from judge.core.signature import Signature
from judge.languages.base import Solution
from judge.packages.model import Package

ANY_PROBLEM = ""


class Criteria(NamedTuple):
    """What to look for among one student's files."""

    signatures: Mapping[str, Signature]
    """By problem, for those that are not packages."""
    program: bool = False
    entries: Mapping[str, str] = {}
    """The functions that the instructor has picked, by problem or under `ANY_PROBLEM`."""
    chosen: Mapping[str, str] = {}
    """The files that the instructor has picked, keyed in the same way."""
    packages: Sequence[Package] = ()

    def entry_for(self, problem: str) -> str | None:
        return self.entries.get(problem) or self.entries.get(ANY_PROBLEM)


class Picked(NamedTuple):
    solutions: Mapping[str, Solution] = {}
    """By problem. Each one's path is its name in the submission."""
    doubts: Sequence[str] = ()
    notes: Sequence[str] = ()
    answered: Sequence[str] = ()
    """The problems that the files would be taken for if none had been set."""
    without_entry: Mapping[str, Solution] = {}
    """By problem: the one file that may be meant for it, though it has no entry point."""
    candidates: Mapping[str, Sequence[str]] = {}
    """By problem: the files that could each be the solution."""
    files: Sequence[str] = ()
    """The names of all the files that were handed in."""
