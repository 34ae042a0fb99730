"""Give each student a name for the leaderboard that may be published."""

from collections.abc import Mapping, Sequence

from judge.core.students import Student
from judge.grading.folder import Folder
from judge.grading.roll import Entrant


def assign_pseudonyms(
    folder: Folder, entrants: Sequence[Entrant], earlier: Mapping[Entrant, Student]
) -> dict[Entrant, str]:
    """`earlier` has each one's standing after the run before, under whatever name."""
    return dict.fromkeys(entrants, "")
