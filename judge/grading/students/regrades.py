"""What a regrade may have forgotten, or made stale, of the run before."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath

from judge.core.errors import InputError
from judge.core.text import count, figure, listing
from judge.grading.downloads.layouts import MOODLE
from judge.grading.store.folder import Folder, Sources
from judge.grading.store.hand_ins import content_of, kept_contents
from judge.grading.students.intake import Intake
from judge.grading.students.override_files import passed_over
from judge.suites.model import Suite


def refuse_forgotten_suites(folder: Folder, defaults: Sequence[Suite]) -> None:
    """For a run that names no suite, which would otherwise regrade the class on other cases."""
    if folder.previous_suites and set(folder.previous_suites) != {suite.path for suite in defaults}:
        words = [word for path in folder.previous_suites for word in ("--suite", path)]
        words = ["--assignment", folder.sources.assignment] if folder.sources.assignment else words
        raise InputError(
            f"{folder.path}: was graded with {shlex.join(words)}; name the suites again"
        )


def warnings(folder: Folder, intake: Intake, sources: Sources) -> Iterator[str]:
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


def _fixed_points(folder: Folder, intake: Intake) -> Iterator[str]:
    before = {student.max_score for student in folder.previous} - {intake.max_score}
    fixed = [
        entrant.label
        for entrant in intake.entrants
        if entrant.override.score is not None and not entrant.override.score_is_share
    ]
    if before and fixed:
        yield (
            f"warning: the maximum was {figure(before.pop())} and is now"
            f" {figure(intake.max_score)}; check the scores that you set for"
            f" {listing(fixed, separator='; ')}"
        )


def _outdated_overrides(folder: Folder, intake: Intake) -> Iterator[str]:
    kept = kept_contents(folder.path)
    for entrant in intake.entrants if kept else ():
        override, latest = entrant.override, entrant.attempts[-1]
        is_fixed = override.score is not None or override.repaired or not entrant.is_latest_attempt
        # A draft may be accepted only after the batch that outdates it was added.
        may_be_older = override.repaired and entrant.has_resubmitted and not override.attempt
        if is_fixed and latest.items and content_of(latest) not in kept:
            yield (
                f"warning: {entrant.label} has handed in something new, which does not count"
                f" because of the override at {override.place}"
            )
        elif may_be_older:
            yield (
                f"warning: {entrant.label} has handed in again, and the repaired copy at"
                f" {override.place} counts instead. Take it out, or say which 'attempt' it repairs"
            )


def _choices_of_one_attempt(intake: Intake) -> Iterator[str]:
    """A download that takes the place of the class may lack the attempt that was meant."""
    for entrant in intake.entrants:
        if entrant.override.attempt and not entrant.attempts[1:]:
            yield (
                f"warning: {entrant.label} has only one attempt here, which may not be the one that"
                f" {entrant.override.place} means"
            )


def refuse_changed_class(out: Path, before: set[frozenset[str]]) -> None:
    """The class is read before the folder is locked, and another run may add to it meanwhile."""
    if kept_contents(out) != before:
        raise InputError(f"{out}: another judge grade has changed the class; run this again")


def additions(intake: Intake, batch: int, known: int) -> str:
    """`known` submissions of the download were in the class already."""
    added = [entrant for entrant in intake.entrants if entrant.batch == batch]
    again = [entrant for entrant in added if entrant.attempts[1:]]
    parts = [f"Added {count(len(added), 'submission')} to the class"]
    if again:
        names = listing([entrant.label for entrant in again], most=20, separator="; ")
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
