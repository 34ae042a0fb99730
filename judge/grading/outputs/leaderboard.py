"""Rank a class on its stored games: by name for the instructor, and by pseudonym for the class."""

from collections.abc import Sequence

from judge.core.results import Results, SolutionResult
from judge.core.students import Student
from judge.grading.outputs.standings import as_comparison, ranked_positions, why_not_ranked
from judge.grading.store.folder import LEADERBOARD, NAMED_LEADERBOARD, OVERVIEW, GradingFolder
from judge.reports.figures import Summary, summarise
from judge.reports.html import leaderboard
from judge.reports.ranking import rank


class Leaderboard:
    def __init__(self) -> None:
        self._summaries: dict[int, Summary] = {}
        """By the solution's position in the results."""

    def add(self, student: Student, solutions: Sequence[SolutionResult]) -> None:
        """Summarise a student's games, so that they need not stay in memory."""
        positions = (part.solution for part in student.parts if part.solution is not None)
        for position, solution in zip(positions, solutions, strict=True):
            self._summaries[position] = summarise(solution.cases)

    def write(self, folder: GradingFolder, results: Results) -> None:
        """Write both pages. The figures come from `add`, so `results` need no games."""
        # Ranked under their pseudonyms, so that no name can decide the order of a tie.
        comparison = as_comparison(results, lambda student: student.pseudonym)
        rankings = rank(comparison, [self._summaries[at] for at in ranked_positions(results)])
        folder.write(LEADERBOARD, leaderboard.render_public(results, rankings))
        listed = {standing.name for ranking in rankings for standing in ranking.standings}
        left_out = [
            (student, why_not_ranked(student) or "no game was played")
            for student in results.students
            if student.pseudonym not in listed
        ]
        page = leaderboard.render_named(
            results, rankings, left_out, public_page=LEADERBOARD, overview=OVERVIEW
        )
        folder.write(NAMED_LEADERBOARD, page)
