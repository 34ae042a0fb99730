"""Show how one student was graded, from the saved results: nothing is played or written."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from judge.core.errors import InputError
from judge.core.results import Results, SolutionResult
from judge.core.students import Student
from judge.core.text import figure, inert, one_line
from judge.core.verdicts import Verdict
from judge.grading.outputs import feedback
from judge.grading.store.saved_results import open_results
from judge.grading.students.lookup import StudentLookup
from judge.reports import failures, packages
from judge.reports.hidden import reveal


def load_student(path: Path, name: str) -> Results:
    """The saved results of a class, with only this student and their solutions."""
    with open_results(path) as (results, solution_at):
        if results.command != "grade":
            raise InputError(f"{path}: is from judge {results.command}, so it has no students")
        student = _directory(results.students).find(name, "--student")
        own = (solution_at(part.solution) for part in student.parts if part.solution is not None)
        return replace(results, students=(student,), solutions=tuple(own))


def show_student(results: Results, *, show_hidden: bool) -> str:
    """The student's feedback, and with `show_hidden` each hidden case that lost points.

    Hidden cases are explained one by one, or a public case with the same mistake would stand in for
    them.
    """
    (student,) = results.students
    blocks = [feedback.write_feedback(results, student, results.solutions)]
    if show_hidden:
        blocks += (f"{text}\n" for text in _hidden_details(results))
    return "\n".join(blocks).rstrip()


def _hidden_details(results: Results) -> Iterator[str]:
    revealed = reveal(results)
    for solution, stored in zip(revealed.solutions, results.solutions, strict=True):
        if solution.groups:
            yield from _for_staff(revealed, solution)
            continue
        for case, stored_case in zip(solution.cases, stored.cases, strict=True):
            if stored_case.hidden and case.score != case.points:
                heading = f"Hidden case {one_line(case.name)}: {feedback.summary(case)}"
                explained = feedback.explain(revealed, solution, [case])
                yield "\n".join(filter(None, [heading, case.arithmetic, *explained]))


def _for_staff(results: Results, solution: SolutionResult) -> Iterator[str]:
    """Each case of a package that fell short, with all that its validator said."""
    yield from (f"JE: {inert(fault)}" for fault in packages.faults(solution))
    package = packages.package_of(results, solution)
    partial = {group.name for group in solution.groups if packages.is_partial(package, group)}
    for case in solution.cases:
        game = next((game for game in case.games if game.verdict is case.verdict), None)
        if game is None or case.verdict in (Verdict.SKIP, Verdict.CE):
            continue
        if case.verdict is Verdict.AC:
            if case.score == case.points and case.name.rpartition("/")[0] not in partial:
                continue
            game = replace(
                game, message=f"it scored {figure(case.score or 0)}\n{game.message}".rstrip()
            )
        replay = failures.replay_command(results, solution, case, game)
        explained = failures.explain(failures.Failure(case, game, games=1), replay, staff=True)
        yield f"For staff, case {one_line(case.name)}:\n{explained}"


def _directory(students: Sequence[Student]) -> StudentLookup[Student]:
    def names(student: Student) -> list[str]:
        slug = Path(student.feedback).stem
        name = student.student.removesuffix(f" ({student.id})")
        return [student.id, name, *student.handed_in_as, slug, slug.removesuffix(f"_{student.id}")]

    return StudentLookup({student.student: student for student in students}, names)
