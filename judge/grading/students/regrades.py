"""Compare a run with the one before: what the instructor may have left out, or what is stale."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath

from judge.core.errors import InputError
from judge.core.text import count, figure, listing
from judge.grading.downloads.layouts import MOODLE
from judge.grading.store.folder import GradingFolder, RunInputs
from judge.grading.store.hand_ins import content_of, kept_contents
from judge.grading.students.intake import Intake
from judge.grading.students.override_files import passed_over
from judge.suites.model import Suite


def refuse_forgotten_suites(folder: GradingFolder, defaults: Sequence[Suite]) -> None:
    """Stop a run that names no suite from regrading the class on other cases than before."""
    if folder.previous_suites and set(folder.previous_suites) != {suite.path for suite in defaults}:
        words = [word for path in folder.previous_suites for word in ("--suite", path)]
        if folder.sources.assignment:
            words = ["--assignment", folder.sources.assignment]
        raise InputError(
            f"{folder.path}: was graded with {shlex.join(words)}; name the suites again"
        )


def warnings(folder: GradingFolder, intake: Intake, sources: RunInputs) -> Iterator[str]:
    if left_out := _suites_left_out(folder.previous_suites, intake.suites):
        yield (
            f"warning: the run before was also on {listing(left_out, most=20)}, and this one is"
            " not: every score is now without those cases. If that is not meant, name all the"
            " suites again"
        )
    if folder.sources.assignment and not sources.assignment:
        yield (
            f"warning: the run before had --assignment {shlex.quote(folder.sources.assignment)};"
            " without it, its deadline, languages and scoring do not count"
        )
    yield from passed_over(intake.overrides, folder)
    yield from _fixed_points(folder, intake)
    yield from _outdated_overrides(folder, intake)
    yield from _choices_of_one_attempt(intake)


def _suites_left_out(before: Sequence[str], now: Sequence[Suite]) -> list[str]:
    """A suite is known by its file's name, since the command may be run from another folder."""
    paths = [suite.path for suite in now]
    spare = Counter(PurePath(path).name for path in paths if path not in before)
    left_out = []
    for path in (path for path in before if path not in paths):
        spare[PurePath(path).name] -= 1
        if spare[PurePath(path).name] < 0:
            left_out.append(path)
    return left_out


def _fixed_points(folder: GradingFolder, intake: Intake) -> Iterator[str]:
    before = {student.max_score for student in folder.previous} - {intake.max_score}
    fixed = [
        student.label
        for student in intake.students
        if student.override.score is not None and not student.override.score_is_share
    ]
    if before and fixed:
        yield (
            f"warning: the maximum was {figure(before.pop())} and is now"
            f" {figure(intake.max_score)}; check the scores that you set for"
            f" {listing(fixed, separator='; ')}"
        )


def _outdated_overrides(folder: GradingFolder, intake: Intake) -> Iterator[str]:
    kept = kept_contents(folder.path)
    if not kept:
        return
    for student in intake.students:
        override, latest = student.override, student.attempts[-1]
        is_fixed = override.score is not None or override.repaired or not student.is_latest_attempt
        # A draft may be accepted only after the batch that outdates it was added.
        may_be_older = override.repaired and student.has_resubmitted and not override.attempt
        if is_fixed and latest.items and content_of(latest) not in kept:
            yield (
                f"warning: {student.label} has handed in something new, which does not count"
                f" because of the override at {override.place}"
            )
        elif may_be_older:
            yield (
                f"warning: {student.label} has handed in again, and the repaired copy at"
                f" {override.place} counts instead. Take it out, or say which 'attempt' it repairs"
            )


def _choices_of_one_attempt(intake: Intake) -> Iterator[str]:
    """A download that takes the place of the class may lack the attempt that was meant."""
    for student in intake.students:
        if student.override.attempt and len(student.attempts) == 1:
            yield (
                f"warning: {student.label} has only one attempt here, which may not be the one that"
                f" {student.override.place} means"
            )


def refuse_changed_class(out: Path, before: set[frozenset[str]]) -> None:
    """The class is read before the folder is locked, and another run may add to it meanwhile."""
    if kept_contents(out) != before:
        raise InputError(f"{out}: another judge grade has changed the class; run this again")


def additions(intake: Intake, batch: int, known: int) -> str:
    """Say what `--add` brought. `known` counts the submissions that the class had already."""
    added = [student for student in intake.students if student.batch == batch]
    again = [student for student in added if len(student.attempts) > 1]
    parts = [f"Added {count(len(added), 'submission')} to the class"]
    if again:
        names = listing([student.label for student in again], most=20, separator="; ")
        parts.append(f"{len(again):,} with another attempt, of which the latest counts ({names})")
    if known:
        parts.append(f"it had {count(known, 'other')} already")
    if again and intake.layout == MOODLE and intake.gradebook and intake.policy.penalty:
        parts.append("lateness comes from the worksheet, so download that anew too")
    return "; ".join(parts)


def replaced_additions(names: Sequence[str]) -> str:
    return (
        "warning: this download takes the place of the class, and lacks what --add brought for"
        f" {listing(names, most=20, separator='; ')}. Add that again if it is still to count"
    )
