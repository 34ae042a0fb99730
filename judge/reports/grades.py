"""A row for each student: `grades.csv`, which is also what `--csv` writes of a class."""

import csv
import io
from collections.abc import Iterator

from judge.core.results import Results
from judge.core.students import Student
from judge.core.text import figure, listing, one_line, spreadsheet_cell
from judge.reports import classwide

COLUMNS = """
    student id status score max_score late submitted file identical_to note feedback sandbox
    score_if_repaired similar_to similarity side_by_side section marker earned adjustments pseudonym
""".split()


def render(results: Results) -> str:
    """Lists are joined by semicolons, since a name may hold a comma.

    Only text is guarded against formulas: a negative number must stay a number.
    """
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, lineterminator="\n")
    writer.writeheader()
    groups = classwide.copy_groups(results.students)
    for student in results.students:
        likenesses = (likeness for part in student.parts for likeness in part.similar)
        similar = sorted(likenesses, key=lambda likeness: -likeness.share)
        texts = {
            "student": student.student,
            "id": student.id,
            "status": student.status,
            "late": "late" if student.late else "",
            "submitted": student.submitted,
            "file": "; ".join(dict.fromkeys(part.file for part in student.parts if part.file)),
            "identical_to": "; ".join(dict.fromkeys(_identical(student, groups))),
            "note": "; ".join(filter(None, (student.reason, student.advice, *student.notes))),
            "feedback": student.feedback,
            "sandbox": results.sandbox.level,
            "similar_to": listing(list(dict.fromkeys(s.student for s in similar)), separator="; "),
            "side_by_side": similar[0].page if similar else "",
            "section": student.section,
            "marker": student.marker,
            "pseudonym": student.pseudonym,
        }
        adjustments = round(sum(adjustment.points for adjustment in student.adjustments), 4)
        if adjustments == 0:
            adjustments = 0  # Rounding may have given -0.0, which would be written with its sign.
        numbers = {
            "score": student.score,
            "max_score": student.max_score,
            "score_if_repaired": student.score_if_repaired,
            "similarity": similar[0].share if similar else None,
            "earned": student.score if student.earned is None else student.earned,
            "adjustments": None if student.score is None else adjustments,
        }
        row = {column: spreadsheet_cell(one_line(cell)) for column, cell in texts.items()}
        row |= {column: figure(cell) for column, cell in numbers.items() if cell is not None}
        writer.writerow(row)
    return text.getvalue()


def _identical(student: Student, groups: dict[int, list[str]]) -> Iterator[str]:
    for part in student.parts:
        if part.shipped:
            yield part.shipped
        if part.copies:
            others = [name for name in groups[part.copies] if name != student.student]
            yield listing(others, separator="; ")
