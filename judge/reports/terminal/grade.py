"""The class overview of `judge grade`."""

import math
import textwrap
from collections.abc import Sequence

from judge.core.results import Results
from judge.core.students import Student
from judge.core.text import count, figure, listing, one_line, shorten, wrap
from judge.reports import packages
from judge.reports.classwide import ALIKE_BY_CHANCE, Overview, adjusted, brief_standing, percent
from judge.reports.terminal import style
from judge.reports.terminal.style import item

MOST_ROWS = 5
MOST_NAMES = 20
BAR = 40


def render(results: Results) -> str:
    overview = Overview(results)
    statuses = ", ".join(_tally(status, n) for status, n in overview.statuses().items() if n)
    averages = ", ".join(f"{name} {value}" for name, value in overview.averages().items())
    sections = {
        "Judged under": [item(note) for note in packages.notes(results)],
        f"Scores out of {figure(overview.max_score)} ({averages})": _distribution(overview),
        "Cases that fail most": _cases(overview),
        "Common failures, each with an example": _mistakes(overview),
        "Why some scored zero": _zeros(overview),
        "Identical sources": _copies(overview),
        "Similar sources": _similar(overview),
        "Set by the instructor": [
            item(f"{student.student}: {brief_standing(student)}, {student.reason}")
            for student in overview.students
            if student.overridden
        ],
        "Adjusted": _adjusted(overview),
        "Changed since the run before": [
            item(f"{student.student}: {student.previous} -> {brief_standing(student)}")
            for student in overview.changed()
        ],
        "Late": _names([student.student for student in overview.students if student.late]),
        "Missing": _names([student.student for student in overview.having("missing")]),
        "Needs review": [
            line for student in overview.having("needs review") for line in _review(student)
        ],
        "Judge errors (the same command tries these again)": _errors(overview),
    }
    blocks = ["\n".join([style.heading(key), *lines]) for key, lines in sections.items() if lines]
    return "\n\n".join([*blocks, f"{count(len(overview.students), 'student')}: {statuses}"])


def _tally(status: str, students: int) -> str:
    words = "need review" if status == "needs review" and students > 1 else status
    return f"{students:,} {words}"


def _joined(names: Sequence[str]) -> str:
    """Joined by semicolons, since a name may hold a comma."""
    return listing(names, MOST_NAMES, "; ")


def _names(names: Sequence[str]) -> list[str]:
    return [item(_joined(names))] if names else []


def _first(texts: Sequence[str], most: int = MOST_ROWS) -> list[str]:
    return [*map(item, texts[:most]), *_rest(len(texts) - most)]


def _rest(number: int) -> list[str]:
    return [f"  ... and {number:,} more, in overview.html"] if number > 0 else []


def _distribution(overview: Overview) -> list[str]:
    bands = overview.distribution()
    width = max((len(band.label) for band in bands), default=0)
    most = max((band.students for band in bands), default=0)
    return [
        f"  {label:>{width}} | {'#' * math.ceil(students * BAR / most)} {students or ''}".rstrip()
        for label, students in bands
    ]


def _cases(overview: Overview) -> list[str]:
    tallies = overview.hardest_cases()
    rows = [
        (
            shorten(one_line(tally.case.name), 26) + (" (hidden)" if tally.case.hidden else ""),
            f"{tally.failed.total():,} of {tally.played:,}",
            shorten(tally.verdicts, 24),
        )
        for tally in tallies[:MOST_ROWS]
    ]
    table = style.table(rows, ("case", "failed by", "verdicts"), "lrl")
    return [textwrap.indent(table, "  "), *_rest(len(tallies) - MOST_ROWS)] if rows else []


def _mistakes(overview: Overview) -> list[str]:
    return _first(
        [
            f"{count(len(each.students), 'student')}, {each.verdict}: {shorten(each.example, 120)}"
            for each in overview.common_mistakes
            if len(each.students) > 1
        ]
    )


def _zeros(overview: Overview) -> list[str]:
    return _first(
        [
            f"{listing(names, MOST_ROWS, '; ')}: {'such as ' if len(names) > 1 else ''}"
            + shorten(reason, 120)
            for reason, names in overview.zeros()
        ]
    )


def _copies(overview: Overview) -> list[str]:
    return _first(
        [
            _joined(names) + (f": the same as the judge's own {shipped}" if shipped else "")
            for shipped, names in overview.copies()
        ],
        MOST_NAMES,
    )


def _similar(overview: Overview) -> list[str]:
    pairs = [
        f"{percent(likeness.share)}: {name}; {likeness.student}"
        for name, likeness in overview.similar_pairs()
    ]
    return [*_first(pairs), item(ALIKE_BY_CHANCE)] if pairs else []


def _adjusted(overview: Overview) -> list[str]:
    students = (student for student in overview.students if student.adjustments)
    return _first(
        [f"{s.student}: {brief_standing(s)}; {adjusted(s)}" for s in students], MOST_NAMES
    )


def _review(student: Student) -> list[str]:
    advice = [wrap(one_line(student.advice), "    -> ", " " * 7)] if student.advice else []
    return [item(f"{student.student}: {student.reason}"), *advice]


def _errors(overview: Overview) -> list[str]:
    causes: dict[str, list[str]] = {}
    for student in overview.having("judge error"):
        causes.setdefault(student.reason, []).append(student.student)
    return [item(f"{_joined(names)}: {cause}") for cause, names in causes.items()]
