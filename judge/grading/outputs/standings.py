"""Say whose games a class's ranking takes in, and give them as the results of a comparison."""

import functools
import os
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from judge.core.results import LeftOut, Results, SolutionResult
from judge.core.students import Student
from judge.grading.store.folder import SOURCES, STATE, GradingFolder
from judge.languages.base import Solution
from judge.reports.short_names import short_names


def why_not_ranked(student: Student) -> str:
    """Empty for a student whose grade comes from their games."""
    if student.status != "graded":
        return student.status
    return "the score was set by an override" if student.overridden else ""


def ranked_positions(results: Results) -> dict[int, Student]:
    """Where the solutions to rank are in the results, and whose each is. In the suites' order."""
    problems = dict.fromkeys(suite.problem for suite in results.suites)
    ranked = [student for student in results.students if not why_not_ranked(student)]
    return {
        part.solution: student
        for problem in problems
        for student in ranked
        for part in student.parts
        if part.problem == problem and part.solution is not None
    }


def as_comparison(results: Results, name_of: Callable[[Student], str]) -> Results:
    """Its solutions are those at `ranked_positions`, in that order."""
    solutions = (
        replace(_without_par(results.solutions[position]), student=name_of(student))
        for position, student in ranked_positions(results).items()
    )
    reasons = ((name_of(student), why_not_ranked(student)) for student in results.students)
    left_out = tuple(LeftOut(name, reason) for name, reason in reasons if reason)
    return replace(
        results, command="compare", solutions=tuple(solutions), students=(), left_out=left_out
    )


def _without_par(solution: SolutionResult) -> SolutionResult:
    """Drop par, which grading records only where a score needed it, so not for everybody."""
    cases = (replace(case, par=None) if case.par else case for case in solution.cases)
    return replace(solution, cases=tuple(cases))


def owners(solutions: Sequence[Solution]) -> list[str]:
    """The student's name for each solution that lies in a grading folder, and "" for any other."""
    labels = functools.cache(_labels_by_slug)
    places = map(_place_in_sources, solutions)
    names = [labels(place[0]).get(place[1], place[1]) if place else "" for place in places]
    # A student's earlier hand-ins are kept too, and only their paths tell them apart.
    namesakes = Counter(zip(names, (each.problem for each in solutions), strict=True))
    endings = short_names([each.path for each in solutions])
    return [
        f"{name} ({ending})" if name and namesakes[name, solution.problem] > 1 else name
        for name, solution, ending in zip(names, solutions, endings, strict=True)
    ]


def _place_in_sources(solution: Solution) -> tuple[Path, str] | None:
    """The grading folder that holds it, and the name of its student's folder there."""
    for own in Path(os.path.abspath(solution.path)).parents:
        if own.parent.name == SOURCES and (own.parents[1] / STATE).is_file():
            return own.parents[1], own.name
    return None


def _labels_by_slug(folder: Path) -> dict[str, str]:
    return {
        Path(student.feedback).stem: student.student for student in GradingFolder(folder).previous
    }
