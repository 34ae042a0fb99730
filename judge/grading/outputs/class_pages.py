"""Write the class overview, and the pages that it leads to."""

import os
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from judge.core.files import DRAFTS
from judge.core.results import Results, SolutionResult
from judge.core.students import Student
from judge.grading.outputs.listings import Place, printed_places, sources_of
from judge.grading.store import folder as layout
from judge.grading.students.listed_student import ListedStudent
from judge.reports.classwide import Overview
from judge.reports.html import overview
from judge.reports.html import student as student_page
from judge.reports.html.rows import Links, rows_of


class ClassPages:
    def __init__(self, folder: layout.GradingFolder) -> None:
        self._folder = folder
        self._added: dict[str, tuple[ListedStudent, str, dict[str, Place]]] = {}

    def add(
        self,
        listed: ListedStudent,
        student: Student,
        solutions: Sequence[SolutionResult],
        feedback: str,
    ) -> None:
        """Note what a student's page needs. It is written once the whole class is known."""
        self._added[student.student] = listed, feedback, printed_places(listed, solutions)

    def write(self, results: Results) -> None:
        """Write the pages. Call it last, since they link only to files that exist."""
        root = self._folder.path
        pages = {student.student: _page_of(student) for student in results.students}
        present = [*(root / layout.PAGES).glob("*.html"), *(root / layout.PAGES).glob(DRAFTS)]
        for outdated in set(present) - {root / name for name in pages.values()}:
            outdated.unlink()
        links = _links(results, root, "../")._replace(
            pages={name: f"../{_quoted(page)}" for name, page in pages.items()},
            overview=f"../{layout.OVERVIEW}",
        )
        for row in rows_of(Overview(results)):
            listed, feedback, printed = self._added[row.student.student]
            sources = sources_of(listed, row.causes, printed)
            page = student_page.render(results, row, feedback, sources, links)
            self._folder.write(pages[row.student.student], page)
        self._folder.write(layout.OVERVIEW, overview.render(results, _links(results, root, "")))


def linked_overview(results: Results, folder: Path, place: Path | None) -> bytes:
    """The overview to be saved at `place`, with links into the grading folder.

    The links are absolute if the page's final place is unknown, as for a pipe.
    """
    if place and (place.is_file() or not place.exists()) and not place.is_symlink():
        prefix = _quoted(os.path.relpath(folder, place.parent))
    else:
        prefix = folder.resolve().as_uri()
    links = _links(results, folder, f"{prefix}/".removeprefix("./"))
    return overview.render(results, links).encode(errors="replace")


def _links(results: Results, folder: Path, prefix: str) -> Links:
    """The links to the folder's files. `prefix` leads from the page to the folder."""

    def address(name: str) -> str:
        return prefix + _quoted(name) if os.path.isfile(folder / name) else ""

    students = results.students
    files = {student.feedback for student in students}
    files.update(each.page for own in students for part in own.parts for each in part.similar)
    return Links(
        pages={own.student: link for own in students if (link := address(_page_of(own)))},
        files={name: link for name in files if (link := address(name))},
        drafts={file.name: address(file.name) for file in layout.draft_files(folder)},
        copies=address(f"{layout.COPIES}/index.html"),
        upload_steps=address(f"{layout.UPLOAD}/steps.txt"),
        named_leaderboard=address(layout.NAMED_LEADERBOARD),
        leaderboard=address(layout.LEADERBOARD),
    )


def _page_of(student: Student) -> str:
    return f"{layout.PAGES}/{PurePosixPath(student.feedback).stem}.html"


def _quoted(path: str) -> str:
    return quote(os.fsencode(path))
