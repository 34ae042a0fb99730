"""Show how one student was graded, from the saved results: nothing is played or written."""

from collections.abc import Sequence
from pathlib import Path

from judge import api
from judge.core.students import Student
from judge.core.text import one_line
from judge.grading import feedback
from judge.grading.roll import Directory
from judge.reports.hidden import reveal


def show_student(results: api.Results, name: str, *, show_hidden: bool) -> str:
    """Hidden cases are explained apart, or a public case with the same mistake would hide them."""
    student, opened = _directory(results.students).find(name, "--student"), reveal(results)
    places = [part.solution for part in student.parts if part.solution is not None]
    blocks = [feedback.write_feedback(results, student, [results.solutions[n] for n in places])]
    for place in places if show_hidden else ():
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
        return [student.id, name, *student.handed_in_as, slug, slug.removesuffix(f"_{student.id}")]

    return Directory({student.student: student for student in students}, names)
