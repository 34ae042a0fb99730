"""All that is known of one student before any game is played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from judge.grading.downloads.submissions import Submission
from judge.grading.gradebook.members import Member
from judge.grading.picking.model import Picked
from judge.grading.rules.policy import GradingPolicy
from judge.grading.students.batches import HandIn
from judge.grading.students.overrides import Override
from judge.languages.base import Solution


@dataclass(eq=False)
class ListedStudent:
    """A student on the class list: on the roster, or in the download, or both."""

    submission: Submission
    member: Member | None = None
    override: Override = field(default_factory=Override)
    doubt: str = ""
    """Why it is not known who this is."""
    label: str = ""
    """The name to show. It is unique in the class."""
    slug: str = ""
    """A name that is safe for a file. It is unique too."""
    picked: Picked = field(default_factory=Picked)
    layout: str = ""
    """The layout of the download that the submission's name and id come from."""
    batch: int = 0
    attempts: Sequence[Submission] = ()
    """Oldest first."""
    merged_from: Sequence[tuple[str, ...]] = ()
    """The `handed_in_as` of each hand-in that the roster has shown to be this student's."""

    @property
    def hand_in(self) -> HandIn:
        return HandIn(self.submission, self.layout, self.batch)

    @property
    def is_latest_attempt(self) -> bool:
        return self.override.attempt in (None, len(self.attempts))

    @property
    def has_resubmitted(self) -> bool:
        """Whether a batch that was added with `--add` brought another attempt."""
        return self.batch > 0 and len(self.attempts) > 1

    @property
    def worksheet_row(self) -> Member | None:
        """Their row, if it describes this hand-in. A worksheet knows only the latest upload."""
        return self.member if self.is_latest_attempt and not self.submission.mailed else None

    @property
    def name(self) -> str:
        if self.member and self.member.name:
            return self.member.name
        return self.submission.name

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
        """Every reason why the instructor has to look before this student can be graded."""
        settled = self.override.id or self.override.files or self.override.repaired
        doubts = [self.doubt, "" if settled else self.submission.doubt, *self.picked.doubts]
        return list(filter(None, doubts))

    @property
    def to_judge(self) -> Mapping[str, Solution]:
        return {} if self.doubts else self.picked.solutions

    @property
    def section(self) -> str:
        if self.member and self.member.section:
            return self.member.section
        return self.submission.section

    def marker(self, policy: GradingPolicy) -> str:
        if self.override.marker:
            return self.override.marker
        if self.member and self.member.marker:
            return self.member.marker
        return policy.marker_of(self.key, self.section)

    def names(self) -> list[str]:
        """All that an override may call this student."""
        own = self.submission
        as_namesake = f"{own.name} ({own.id})" if own.id else ""
        return [self.id, self.name, self.slug, own.id, own.name, own.email, as_namesake]
