"""Show how one student was graded, from the saved results: nothing is played or written."""

from collections.abc import Sequence
from pathlib import Path

from judge import api
from judge.core.errors import InputError
from judge.core.students import Student
from judge.core.text import one_line
from judge.grading import feedback
from judge.grading.folder import RESULTS
from judge.grading.roll import Directory
from judge.reports.hidden import reveal


def show_appeal(out: Path, name: str) -> str:
    """Hidden cases are explained apart, or a public case with the same mistake would hide them."""
    if not (out / RESULTS).is_file():
        raise InputError(f"--appeal: {out} has no {RESULTS}; grade the class first")
    results = api.load_results(out / RESULTS)
    student, opened = _directory(results.students).find(name, "--appeal"), reveal(results)
    places = [part.solution for part in student.parts if part.solution is not None]
    blocks = [feedback.write_feedback(results, student, [results.solutions[n] for n in places])]
    for place in places:
        solution = opened.solutions[place]
        for case, given in zip(solution.cases, results.solutions[place].cases, strict=True):
            if given.hidden and case.score != case.points:
                lines = [f"Hidden case {one_line(case.name)}: {feedback.summary(case)}"]
                lines += filter(None, [case.arithmetic])
                lines += feedback.explain(opened, solution, [case])
                blocks.append("\n".join(lines) + "\n")
    return "\n".join(blocks).rstrip()


def _directory(students: Sequence[Student]) -> Directory[Student]:
    def names(student: Student) -> list[str]:
        slug = Path(student.feedback).stem
        name = student.student.removesuffix(f" ({student.id})")
        return [student.id, name, slug, slug.removesuffix(f"_{student.id}")]

    return Directory({student.student: student for student in students}, names)
