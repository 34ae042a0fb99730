"""What `judge report` and `judge compare` do with results that are stored. Nothing is played."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from judge.api.loading import Tell
from judge.core.errors import InputError
from judge.core.results import Results, load_results
from judge.grading.outputs import appeal
from judge.grading.store import folder as layout
from judge.reports.problem_text import known_problem
from judge.running.overwriting import check_reports


class Saved(NamedTuple):
    results: Results
    grading_folder: Path | None
    """The folder whose pages are of these results, and not of a copy that was set aside."""


def load(path: Path, student: str | None, reports: Mapping[str, str], tell: Tell) -> Saved:
    """From a file or a grading folder: all the results, or one student's."""
    if path.is_dir():
        path /= layout.RESULTS
    check_reports(reports, [path])
    in_grading_folder = (path.parent / layout.STATE).exists()
    if in_grading_folder:
        check_reports_on_class(reports, path.parent)
    results = load_results(path) if student is None else appeal.load_student(path, student)
    for name in dict.fromkeys(suite.problem for suite in results.suites if not suite.package):
        if known_problem(name) is None:
            tell(f"note: for the hints of {name} and its way of showing turns, give --plugin FILE")
    is_latest = in_grading_folder and path.name == layout.RESULTS
    return Saved(results, path.parent if is_latest else None)


def check_reports_on_class(reports: Mapping[str, str], folder: Path) -> None:
    """A report may replace the grading folder's file of its own format, and no other."""
    for name, target in reports.items():
        check_reports({name: target}, layout.files_to_keep(folder, name))


def rank_class(folder: Path, reports: Mapping[str, str], tell: Tell) -> tuple[Results, Results]:
    """The students as a comparison, and the class's own results that it is made from."""
    from judge.grading.outputs.standings import as_comparison
    from judge.grading.store.saved_results import load_class

    check_reports(reports, layout.files_to_keep(folder, report=""))  # A ranking may replace none.
    graded = load_class(folder)
    ranked = as_comparison(graded, lambda student: student.student)
    if not ranked.solutions:
        raise InputError(f"{folder}: no student has a grade from games, so none can be ranked")
    if any(case.list_number is None for each in ranked.solutions for case in each.cases):
        tell(
            f"note: an earlier release graded {folder}, and stored too little for intervals;"
            " the same judge grade command adds it, from the stored games"
        )
    return ranked, graded
