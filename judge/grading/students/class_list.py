"""Make the list of students from the submissions, the roster and the overrides."""

import dataclasses
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from judge.core.errors import InputError
from judge.core.text import count, inert, listing, suggestion
from judge.grading.downloads.layouts import Download
from judge.grading.downloads.submissions import Submission
from judge.grading.gradebook.joining import Joiner
from judge.grading.gradebook.members import Member
from judge.grading.gradebook.sheet import Gradebook
from judge.grading.picking.brief import Picked
from judge.grading.rules.policy import Policy
from judge.grading.students.batches import HandIn, followed_by, latest_hand_ins
from judge.grading.students.overrides import Override
from judge.languages.base import Solution

Person = TypeVar("Person")
LONGEST_FILE_NAME = 120
DRAFT = "in Moodle this is a draft that was not submitted"
_NOT_IN_A_FILE_NAME = re.compile(r"""[\s/\\:*?"<>|'`$~]+""")


@dataclass(eq=False)
class Entrant:
    """A student, before any game is played."""

    submission: Submission
    member: Member | None = None
    override: Override = field(default_factory=Override)
    doubt: str = ""
    """Why it is not known who this is."""
    label: str = ""
    """No two students have the same."""
    slug: str = ""
    """Nor this, which is safe as a file's name."""
    picked: Picked = field(default_factory=Picked)
    layout: str = ""
    """Of the download whose name and id the submission bears."""
    batch: int = 0
    attempts: Sequence[Submission] = ()
    """Oldest first."""

    @property
    def hand_in(self) -> HandIn:
        return HandIn(self.submission, self.layout, self.batch)

    @property
    def is_latest_attempt(self) -> bool:
        return self.override.attempt in (None, len(self.attempts))

    @property
    def has_resubmitted(self) -> bool:
        """In a batch that was added."""
        return self.batch > 0 and len(self.attempts) > 1

    @property
    def worksheet_row(self) -> Member | None:
        """If it is about this hand-in: a worksheet knows only the latest that was uploaded."""
        return self.member if self.is_latest_attempt and not self.submission.mailed else None

    @property
    def name(self) -> str:
        return (self.member and self.member.name) or self.submission.name

    @property
    def id(self) -> str:
        return self.member.id if self.member else self.override.id or self.submission.id

    @property
    def key(self) -> str:
        """What the roster is searched for."""
        return self.id or self.name

    @property
    def handed_in_as(self) -> tuple[str, ...]:
        own = self.submission
        return (own.name, own.id) if own.items else ()

    @property
    def late(self) -> bool:
        return self.submission.late or bool(
            self.member and self.member.late and self.is_latest_attempt
        )

    @property
    def doubts(self) -> list[str]:
        settled = self.override.id or self.override.files or self.override.repaired
        doubts = [self.doubt, "" if settled else self.submission.doubt, *self.picked.doubts]
        return list(filter(None, doubts))

    @property
    def to_judge(self) -> Mapping[str, Solution]:
        return {} if self.doubts else self.picked.solutions

    @property
    def section(self) -> str:
        return (self.member and self.member.section) or self.submission.section

    def marker(self, policy: Policy) -> str:
        given = self.override.marker or (self.member and self.member.marker)
        return given or policy.marker_of(self.key, self.section)

    def names(self) -> list[str]:
        own = self.submission
        as_namesake = f"{own.name} ({own.id})" if own.id else ""
        return [self.id, self.name, self.slug, own.id, own.name, own.email, as_namesake]


def call_roll(
    download: Download,
    gradebook: Gradebook | None,
    overrides: Sequence[Override],
    added: Sequence[Download] = (),
) -> list[Entrant]:
    """In the order of their names."""
    entrants = [
        Entrant(submission, layout=layout, batch=batch)
        for submission, layout, batch in latest_hand_ins([download, *added])
    ]
    _name(entrants)
    if gradebook:
        # An id is needed for the join, so its student is named as the download has them.
        _attach([override for override in overrides if override.id], entrants)
        entrants = _join(entrants, gradebook)
        overrides = [override for override in overrides if not override.id]
        _name(entrants)
    _attach(overrides, entrants)
    for entrant in entrants:
        _take_attempt(entrant)
    return sorted(entrants, key=lambda entrant: (entrant.label.casefold(), entrant.label))


class Directory(Generic[Person]):
    """Finds a student by their label, or by whatever else the instructor calls them."""

    def __init__(
        self, by_label: Mapping[str, Person], names: Callable[[Person], Iterable[str]]
    ) -> None:
        self._labels = by_label
        self._called: dict[str, list[str]] = defaultdict(list)
        for label, person in by_label.items():
            for name in {_folded(name) for name in names(person) if name}:
                self._called[name].append(label)

    def find(self, name: str, place: str) -> Person:
        if name in self._labels:
            return self._labels[name]
        found = self._called.get(_folded(name))
        if not found:
            raise InputError(f"{place}: no student is '{name}'; {suggestion(name, self._labels)}")
        if found[1:]:
            labels = listing([f"'{label}'" for label in found])
            raise InputError(f"{place}: '{name}' could be {labels}; write one of these")
        return self._labels[found[0]]


def _folded(name: str) -> str:
    """`Doe, Jane` and `jane doe` come out the same."""
    return " ".join(" ".join(reversed(name.casefold().split(",", 1))).split())


def _attach(overrides: Iterable[Override], entrants: Sequence[Entrant]) -> None:
    directory = Directory({entrant.label: entrant for entrant in entrants}, Entrant.names)
    for override in overrides:
        entrant = directory.find(override.student, override.place)
        entrant.override = entrant.override.merged(override, entrant.label)


def _take_attempt(entrant: Entrant) -> None:
    latest, number = entrant.submission, entrant.override.attempt
    entrant.attempts = attempts = [*latest.earlier, latest]
    if number is None or number == len(attempts):
        return
    if number > len(attempts):
        known = count(len(attempts), "attempt")
        raise InputError(f"{entrant.override.place}: {entrant.label} has only {known} here")
    chosen = attempts[number - 1]
    entrant.submission = dataclasses.replace(
        latest,
        items=chosen.items,
        late=chosen.late,
        submitted=chosen.submitted,
        mailed=chosen.mailed,
        doubt=chosen.doubt,
        notes=(f"the instructor chose attempt {number} of {len(attempts)}",),
    )


def _joiners(entrants: Sequence[Entrant], gradebook: Gradebook) -> dict[str, Joiner]:
    joiners = {}
    for layout in {entrant.layout for entrant in entrants}:
        own = [entrant for entrant in entrants if entrant.layout == layout]
        download = Download(layout, [entrant.submission for entrant in own], [])
        joiners[layout] = Joiner(download, gradebook, [entrant.key for entrant in own])
    return joiners


def _one_for_each_member(entrants: Sequence[Entrant]) -> list[Entrant]:
    """What a member handed in with a later batch is their latest attempt."""
    latest: dict[object, Entrant] = {}
    for entrant in sorted(entrants, key=lambda entrant: entrant.batch):
        if earlier := latest.get(entrant.member):
            entrant.submission, entrant.layout, _ = followed_by(earlier.hand_in, entrant.hand_in)
            entrant.override = earlier.override.merged(entrant.override, entrant.name)
        latest[entrant.member or entrant] = entrant
    return list(latest.values())


def _join(entrants: Sequence[Entrant], gradebook: Gradebook) -> list[Entrant]:
    joiners = _joiners(entrants, gradebook)
    joined: list[Entrant] = []
    for entrant in entrants:
        joiner = joiners[entrant.layout]
        own, given = entrant.submission, entrant.override.id
        members, doubt = joiner.given(given) if given else joiner.owners(own)
        if doubt:
            joined.append(dataclasses.replace(entrant, doubt=doubt))
        for member in members:
            noted = dataclasses.replace(own, notes=own.notes + (DRAFT,) * member.draft)
            joined.append(dataclasses.replace(entrant, submission=noted, member=member))
    claims = Counter((entrant.member, entrant.batch) for entrant in joined)
    for entrant in joined:
        if entrant.member and claims[entrant.member, entrant.batch] > 1:
            entrant.doubt = f"more than one submission matches the roster's {entrant.member.name}"
            entrant.member = None
    joined = _one_for_each_member(joined)
    taken = {entrant.member for entrant in joined}
    absent = (member for member in gradebook.members.values() if member not in taken)
    return joined + [Entrant(Submission(name=m.name or m.id, id=m.id), m) for m in absent]


def _name(entrants: Sequence[Entrant]) -> None:
    namesakes = Counter(entrant.name for entrant in entrants)
    labels, slugs = Counter[str](), Counter[str]()
    for entrant in entrants:
        label, own = entrant.name, entrant.submission
        if namesakes[label] > 1 and entrant.id:
            label += f" ({entrant.id})"
        labels[label] += 1
        entrant.label = label if labels[label] == 1 else f"{label} [{labels[label]}]"
        slug = _slug("_".join(dict.fromkeys(filter(None, (own.name, entrant.id)))))
        slugs[folded := slug.casefold()] += 1  # Some file systems ignore case.
        entrant.slug = slug if slugs[folded] == 1 else f"{slug}~{slugs[folded]}"


def _slug(text: str) -> str:
    slug = _NOT_IN_A_FILE_NAME.sub("_", inert(text)).lstrip(".-") or "_"
    if len(slug.encode()) <= LONGEST_FILE_NAME:
        return slug
    start = slug.encode()[:LONGEST_FILE_NAME].decode(errors="ignore")
    return f"{start}-{zlib.crc32(text.encode()):08x}"
