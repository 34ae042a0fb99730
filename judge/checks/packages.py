"""Make a check of each of a package's own submissions."""

import dataclasses
import os
from collections.abc import Callable, Iterable
from pathlib import Path

from judge.checks.model import Check, Checklist, Refusal
from judge.checks.terms import Terms
from judge.core.errors import InputError
from judge.core.results import LeftOut
from judge.core.text import listing
from judge.packages.model import Package
from judge.packages.submissions import list_submissions
from judge.running.inputs import is_for
from judge.suites.model import Suite


def plan_package(
    path: str,
    load: Callable[[str], Suite],
    wanted: Iterable[Path],
    is_skipped: Callable[[Path], bool],
    problem: str | None,
) -> Checklist:
    """For the submissions that lie in, or hold, one of the `wanted` absolute paths."""
    try:
        package = load(path)
        assert isinstance(package, Package)
        if problem and not is_for(package, problem):
            return Checklist([], ())
        submissions, warnings = list_submissions(package)
    except InputError as error:
        return Checklist([], (), (Refusal(path, str(error)),))
    if not submissions:
        return Checklist([], (LeftOut(path, "it has no submissions"),))
    if not any(submission.solution for submission in submissions):
        examples = {each.reason: each.name for each in submissions}
        reasons = listing([f"{name}: {reason}" for reason, name in examples.items()], 10, "\n")
        refusal = Refusal(path, f"{path}: none of its submissions can be checked\n{reasons}")
        return Checklist([], (), (refusal,))
    package = dataclasses.replace(package, warnings=(*package.warnings, *warnings))
    checks, left_out = [], []
    for submission in submissions:
        own = Path(os.path.abspath(submission.path))
        named = any(own.is_relative_to(each) or each.is_relative_to(own) for each in wanted)
        if not named or is_skipped(own):
            continue
        if submission.solution:
            checks.append(Check(submission.solution, (package,), Terms(), submission.expectation))
        else:
            left_out.append(LeftOut(submission.path, submission.reason))
    return Checklist(checks, tuple(left_out))
