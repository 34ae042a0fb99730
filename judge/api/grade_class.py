"""`api.grade`, and what `judge grade` shares with it beyond `grading.class_run`."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from judge.api.loading import telling_by_warnings
from judge.api.saved_results import check_reports_on_class
from judge.core.errors import ArgumentError
from judge.core.results import Results, load_results
from judge.grading.class_request import Request
from judge.grading.class_run import ClassRun
from judge.grading.store import folder as layout
from judge.running.arguments import Settings, checked, several
from judge.running.overwriting import STANDARD_OUTPUT, check_reports
from judge.running.session import no_display
from judge.suites.limits import read_limits


@checked
def grade(
    submissions: str | Path | None,
    *suites: str | Path,
    out: str | Path,
    assignment: str | Path | None = None,
    add: bool = False,
    gradebook: str | Path | None = None,
    column: str | None = None,
    encoding: str | None = None,
    overrides: str | Path | Iterable[str | Path] = (),
    problem: str | None = None,
    entry: str | None = None,
    program: bool = False,
    limits: Mapping[str, float | str] | None = None,
    pypy: bool = False,
    allow_weak_sandbox: bool = False,
    **settings: Any,
) -> Results:
    """As `judge grade`. Without `submissions` the class in `out` is regraded.

    Other keywords are `Settings`.
    """
    if settings.get("overrun"):
        raise ArgumentError("grade(): 'overrun' is for comparing; a graded game ends at its budget")
    request = Request(
        submissions=_path(submissions),
        out=Path(out),
        assignment=_path(assignment),
        add=add,
        gradebook=_path(gradebook),
        column=column,
        encoding=encoding,
        overrides=list(map(Path, several(overrides))),
        suites=[os.fspath(suite) for suite in suites],
        problem=problem,
        entry=entry,
        program=program,
        limits=read_limits(limits or {}),
        pypy=pypy,
    )
    playing = Settings(allow_weak_sandbox=allow_weak_sandbox, **settings)
    with telling_by_warnings() as tell:
        run = ClassRun(request, tell)
        check_outputs(run, reports={})
        with run.graded(Path(out), playing, no_display):
            results = load_results(Path(out, layout.RESULTS))
        for paragraph in run.last_words:
            tell(paragraph)
    return results


def check_outputs(run: ClassRun, reports: Mapping[str, str]) -> None:
    """Refuse a grading folder or a report that would overwrite something, or give a case away."""
    run.check_places([Path(each) for each in reports.values() if each != STANDARD_OUTPUT])
    if run.request.out:
        check_reports(reports, run.inputs)
        check_reports_on_class(reports, run.request.out)


def _path(given: str | Path | None) -> Path | None:
    return None if given is None else Path(given)
