"""What one student handed in, as the download shows it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from judge.grading.downloads.archives import Item

Matches = Sequence[tuple[re.Match[str], Item]]
"""The files of a download, each with the fields of its name."""


@dataclass(kw_only=True)
class Submission:
    name: str
    id: str = ""
    email: str = ""
    items: list[Item] = field(default_factory=list)
    """Named as the student named them. The members of a team share one list."""
    late: bool = False
    submitted: str = ""
    mailed: bool = False
    """It was added as a plain file, so the course system does not know when it came."""
    doubt: str = ""
    """Why somebody has to look at it, whatever its files are."""
    notes: tuple[str, ...] = ()
    section: str = ""
    upload: int = 0
    """Canvas's number for the latest file, to which feedback is attached."""
    earlier: "list[Submission]" = field(default_factory=list)
    """The attempts before this one, oldest first."""
