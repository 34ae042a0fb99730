"""One student's page, for the staff: the standing, the feedback, and the source that was graded."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from judge.core.results import Results
from judge.reports.causes import Fault
from judge.reports.classwide import ALIKE_BY_CHANCE, brief_standing, percent
from judge.reports.html.page import render_page
from judge.reports.html.rows import Links, StudentRow

FIRST_LINES = 2_000
LINES_AROUND_A_FAULT = 20
MOST_NAMES = 20


class SourceLine(NamedTuple):
    number: int
    text: str
    faults: Sequence[Fault]
    left_out_after: int


class FileListing(NamedTuple):
    """One file on the page."""

    name: str
    text: str = ""
    faults: Mapping[int, Sequence[Fault]] = {}
    """By the number of their line."""
    remark: str = ""
    """What it is, or why it is not shown."""

    def lines(self) -> Iterator[SourceLine]:
        """The lines to show. Of a very long file, the start and the lines around each fault."""
        lines = self.text.removesuffix("\n").split("\n")
        wanted = set(range(1, FIRST_LINES + 1))
        for number in self.faults:
            wanted.update(range(number - LINES_AROUND_A_FAULT, number + LINES_AROUND_A_FAULT + 1))
        shown = sorted(number for number in wanted if 1 <= number <= len(lines))
        for number, following in zip(shown, [*shown[1:], len(lines) + 1], strict=True):
            faults = self.faults.get(number, ())
            yield SourceLine(number, lines[number - 1], faults, following - number - 1)


class SourceSection(NamedTuple):
    """The files of one solution, or of one hand-in that was not judged."""

    title: str
    listings: Sequence[FileListing]
    failing: tuple[str, int] | None = None
    """The file and the line that decided the verdict."""
    noun: str = ""
    """The problem's word for a call, which the meaning of a fault's verdict may need."""


def render(
    results: Results, row: StudentRow, feedback: str, sources: Sequence[SourceSection], links: Links
) -> str:
    """`sources` start with one for each of the row's causes."""
    return render_page(
        "student.html",
        results,
        styles=["standing.css", "student.css"],
        scripts=["student.js"],
        row=row,
        student=row.student,
        brief_standing=brief_standing,
        feedback=feedback,
        sources=sources,
        links=links,
        percent=percent,
        ALIKE_BY_CHANCE=ALIKE_BY_CHANCE,
        MOST_NAMES=MOST_NAMES,
    )
