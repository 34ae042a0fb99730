"""Write the class overview, and the pages that it leads to."""

from collections.abc import Sequence

from judge import api
from judge.core.students import Student
from judge.grading import folder as layout
from judge.grading.roll import Entrant


class ClassPages:
    def __init__(self, folder: layout.Folder) -> None:
        self._folder = folder

    def add(
        self,
        entrant: Entrant,
        student: Student,
        solutions: Sequence[api.SolutionResult],
        feedback: str,
    ) -> None:
        """The solutions have all their games, which must not be kept."""

    def write(self, results: api.Results) -> None:
        from judge.reports.html import overview

        self._folder.write(layout.OVERVIEW, overview.render(results))
