"""Make the list of students from the submissions, the roster and the overrides."""

import dataclasses
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence

from judge.core.errors import InputError
from judge.core.text import count, inert
from judge.grading.downloads.layouts import Download
from judge.grading.downloads.submissions import Submission
from judge.grading.gradebook.roster_matching import RosterMatcher
from judge.grading.gradebook.sheet import Gradebook
from judge.grading.students.batches import followed_by, latest_hand_ins
from judge.grading.students.listed_student import ListedStudent
from judge.grading.students.lookup import StudentLookup
from judge.grading.students.overrides import Override

LONGEST_FILE_NAME = 120
DRAFT = "in Moodle this is a draft that was not submitted"
_NOT_IN_A_FILE_NAME = re.compile(r"""[\s/\\:*?"<>|'`$~]+""")


def list_students(
    download: Download,
    gradebook: Gradebook | None,
    overrides: Sequence[Override],
    added: Sequence[Download] = (),
) -> list[ListedStudent]:
    """The students of the downloads and of the roster, with their overrides, sorted by name."""
    students = [
        ListedStudent(submission, layout=layout, batch=batch)
        for submission, layout, batch in latest_hand_ins([download, *added])
    ]
    _assign_labels(students)
    if gradebook:
        # The roster is searched for an override's id, so such an override is attached first.
        _attach([override for override in overrides if override.id], students)
        students = _match_with_roster(students, gradebook)
        overrides = [override for override in overrides if not override.id]
        _assign_labels(students)
    _attach(overrides, students)
    for student in students:
        _take_attempt(student)
    return sorted(students, key=lambda student: (student.label.casefold(), student.label))


def _attach(overrides: Iterable[Override], students: Sequence[ListedStudent]) -> None:
    directory = StudentLookup({student.label: student for student in students}, ListedStudent.names)
    for override in overrides:
        student = directory.find(override.student, override.place)
        student.override = student.override.merged(override, student.label)


def _take_attempt(student: ListedStudent) -> None:
    """List the student's attempts, and take the one that an override has chosen."""
    latest, number = student.submission, student.override.attempt
    student.attempts = attempts = [*latest.earlier, latest]
    if number is None or number == len(attempts):
        return
    if number > len(attempts):
        known = count(len(attempts), "attempt")
        raise InputError(f"{student.override.place}: {student.label} has only {known} here")
    chosen = attempts[number - 1]
    student.submission = dataclasses.replace(
        latest,
        items=chosen.items,
        late=chosen.late,
        submitted=chosen.submitted,
        mailed=chosen.mailed,
        doubt=chosen.doubt,
        notes=(f"the instructor chose attempt {number} of {len(attempts)}",),
    )


def _matchers(students: Sequence[ListedStudent], gradebook: Gradebook) -> dict[str, RosterMatcher]:
    matchers = {}
    for layout in {student.layout for student in students}:
        own = [student for student in students if student.layout == layout]
        download = Download(layout, [student.submission for student in own], [])
        matchers[layout] = RosterMatcher(download, gradebook, [student.key for student in own])
    return matchers


def _one_for_each_member(students: Sequence[ListedStudent]) -> list[ListedStudent]:
    """Merge the hand-ins of each member. That of the later batch is their latest attempt."""
    latest: dict[object, ListedStudent] = {}
    for student in sorted(students, key=lambda student: student.batch):
        if earlier := latest.get(student.member):
            student.merged_from = (*earlier.merged_from, earlier.handed_in_as, student.handed_in_as)
            student.submission, student.layout, _ = followed_by(earlier.hand_in, student.hand_in)
            student.override = earlier.override.merged(student.override, student.name)
        latest[student.member or student] = student
    return list(latest.values())


def _match_with_roster(
    students: Sequence[ListedStudent], gradebook: Gradebook
) -> list[ListedStudent]:
    """Match the submissions with the roster, and add its members who have handed in nothing."""
    matchers = _matchers(students, gradebook)
    joined: list[ListedStudent] = []
    for student in students:
        matcher = matchers[student.layout]
        own, given = student.submission, student.override.id
        members, doubt = matcher.given(given) if given else matcher.owners(own)
        if doubt:
            joined.append(dataclasses.replace(student, doubt=doubt))
        for member in members:
            notes = (*own.notes, DRAFT) if member.draft else own.notes
            noted = dataclasses.replace(own, notes=notes)
            joined.append(dataclasses.replace(student, submission=noted, member=member))
    claims = Counter((student.member, student.batch) for student in joined)
    for student in joined:
        if student.member and claims[student.member, student.batch] > 1:
            student.doubt = f"more than one submission matches the roster's {student.member.name}"
            student.member = None
    joined = _one_for_each_member(joined)
    taken = {student.member for student in joined}
    absent = (member for member in gradebook.members.values() if member not in taken)
    return joined + [ListedStudent(Submission(name=m.name or m.id, id=m.id), m) for m in absent]


def _assign_labels(students: Sequence[ListedStudent]) -> None:
    """Give each student a label and a slug that no other has."""
    namesakes = Counter(student.name for student in students)
    labels, slugs = Counter[str](), Counter[str]()
    for student in students:
        label, own = student.name, student.submission
        if namesakes[label] > 1 and student.id:
            label += f" ({student.id})"
        labels[label] += 1
        student.label = label if labels[label] == 1 else f"{label} [{labels[label]}]"
        slug = _slug("_".join(dict.fromkeys(filter(None, (own.name, student.id)))))
        slugs[folded := slug.casefold()] += 1  # Some file systems ignore case.
        student.slug = slug if slugs[folded] == 1 else f"{slug}~{slugs[folded]}"


def _slug(text: str) -> str:
    slug = _NOT_IN_A_FILE_NAME.sub("_", inert(text)).lstrip(".-") or "_"
    if len(slug.encode()) <= LONGEST_FILE_NAME:
        return slug
    start = slug.encode()[:LONGEST_FILE_NAME].decode(errors="ignore")
    return f"{start}-{zlib.crc32(text.encode()):08x}"
