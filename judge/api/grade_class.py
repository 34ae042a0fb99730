"""`api.grade`"""

import os
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from judge import api
from judge.api.shortcuts import no_display
from judge.core.errors import ArgumentError
from judge.grading.class_request import Request
from judge.grading.class_run import ClassRun
from judge.grading.store import folder as layout
from judge.running.arguments import Settings, checked, several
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
) -> api.Results:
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
    told: list[str] = []
    run = ClassRun(request, told.append)
    run.check_places()
    with run.graded(Path(out), playing, no_display):
        results = api.load_results(Path(out, layout.RESULTS))
    for paragraph in [*told, *run.last_words]:
        label, _, text = paragraph.partition(": ")
        if label in ("warning", "note"):  # The rest is progress, or is in the results.
            warnings.warn(text, stacklevel=3)
    return results


def _path(given: str | Path | None) -> Path | None:
    return None if given is None else Path(given)
