"""Rank a class on its stored games."""

from collections.abc import Sequence

from judge import api
from judge.core.students import Student
from judge.grading.folder import Folder


class Leaderboard:
    def add(self, student: Student, solutions: Sequence[api.SolutionResult]) -> None:
        """The solutions have all their games, which must not be kept."""

    def write(self, folder: Folder, results: api.Results) -> None:
        """The results have every student, but of the games only a few."""
