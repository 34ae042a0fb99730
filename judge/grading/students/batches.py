"""Make one class of several downloads. A student's later hand-in is their latest attempt."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timezone
from typing import NamedTuple

from judge.core.errors import InputError
from judge.grading.downloads.layouts import MOODLE, PLAIN, Download
from judge.grading.downloads.submissions import Submission
from judge.grading.rules.times import read_time
from judge.grading.store.hand_ins import fingerprint


class HandIn(NamedTuple):
    submission: Submission
    layout: str
    """The layout of the download that its name and id come from."""
    batch: int


def course_system(batches: Sequence[Download]) -> str:
    """The layout of the class. Plain files may be added to any."""
    systems = list(dict.fromkeys(batch.layout for batch in batches if batch.layout != PLAIN))
    if len(systems) > 1:
        raise InputError(
            f"--add: the class is from {systems[0]} and these submissions are from {systems[1]},"
            " so their ids do not mean the same"
        )
    return systems[0] if systems else PLAIN


def only_new(download: Download, batches: Sequence[Download]) -> Download:
    """Drop the hand-ins that the class has already, so an old download undoes no later one."""
    known = {fingerprint(own) for batch in batches for own in batch.submissions}
    new = [own for own in download.submissions if fingerprint(own) not in known]
    return download._replace(submissions=new)


def latest_hand_ins(batches: Sequence[Download]) -> list[HandIn]:
    """Each student's latest hand-in. Two that only a roster can connect are not merged here."""
    hand_ins: list[HandIn] = []
    for number, batch in enumerate(batches):
        known: dict[object, set[int]] = defaultdict(set)
        for position, hand_in in enumerate(hand_ins):
            for name in _names(hand_in, other_layout=batch.layout):
                known[name].add(position)
        is_mailed = batch.layout == PLAIN and course_system(batches[:number]) != PLAIN
        for submission in batch.submissions:
            submission = dataclasses.replace(submission, mailed=is_mailed)
            new = HandIn(submission, batch.layout, number)
            same = next((set(known[name]) for name in _names(new, PLAIN) if name in known), set())
            if len(same) == 1 and hand_ins[position := same.pop()].batch < number:
                hand_ins[position] = followed_by(hand_ins[position], new)
            else:
                hand_ins.append(new)
    return hand_ins


def _names(hand_in: HandIn, other_layout: str) -> Iterator[object]:
    """The keys under which a hand-in of the other layout may belong to the same student.

    A plain file is named after either the student's name or their id.
    """
    own = hand_in.submission
    yield own.name, own.id
    if own.id and hand_in.layout != MOODLE:  # In Moodle a team and a student may share a number.
        yield "id", own.id
    if PLAIN in (hand_in.layout, other_layout):
        yield from (name.casefold() for name in (own.name, own.id) if name)


def followed_by(first: HandIn, second: HandIn) -> HandIn:
    """Merge two hand-ins of one student. The second is the latest, unless it is dated earlier."""
    old, new = first.submission, second.submission
    if _came_before(new, old):
        return HandIn(_with_older(old, new), first.layout, second.batch)
    named = first if second.layout == PLAIN else second
    earlier = new.earlier or [*old.earlier, dataclasses.replace(old, earlier=[])]
    note = () if new.earlier else (f"the latest of {len(earlier) + 1} attempts was taken",)
    submission = dataclasses.replace(
        new,
        name=named.submission.name,
        id=named.submission.id,
        email=new.email or old.email,
        section=new.section or old.section,
        upload=new.upload or old.upload,
        late=new.late or (old.late and second.layout == PLAIN),
        earlier=earlier,
        notes=new.notes + note,
    )
    return HandIn(submission, named.layout, second.batch)


def _came_before(one: Submission, other: Submission) -> bool:
    """Whether the downloads show that `one` was handed in first.

    Canvas numbers its uploads in order, but a student may hand an old upload in again, late.
    """
    if one.upload and other.upload:
        return one.upload < other.upload and (other.late or not one.late)
    try:
        first, second = (read_time(own.submitted).starts(timezone.utc) for own in (one, other))
    except ValueError:
        return False
    return first < second


def _with_older(latest: Submission, older: Submission) -> Submission:
    before = [own for own in latest.earlier if _came_before(own, older)]
    after = [own for own in latest.earlier if _came_before(older, own) or own.mailed]
    earlier = [*(before or older.earlier), dataclasses.replace(older, earlier=[]), *after]
    note = "an older attempt came with a later download, and was not taken"
    return dataclasses.replace(latest, earlier=earlier, notes=(*latest.notes, note))
