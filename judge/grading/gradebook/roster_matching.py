"""Decide who in the gradebook a submission is from. Its name must fit, as well as its id."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from judge.core.errors import InputError
from judge.grading.downloads.layouts import CANVAS, MOODLE, Download
from judge.grading.downloads.names import run_together, words
from judge.grading.downloads.submissions import Submission
from judge.grading.gradebook.members import Member
from judge.grading.gradebook.roster import Roster
from judge.grading.gradebook.sheet import Gradebook


class Owners(NamedTuple):
    members: Sequence[Member] = ()
    """Several for a team."""
    doubt: str = ""


class RosterMatcher:
    def __init__(self, download: Download, gradebook: Gradebook, keys: Sequence[str]) -> None:
        self._layout, members = download.layout, gradebook.members.values()
        if self._layout in (CANVAS, MOODLE) and self._layout != gradebook.system:
            raise InputError(
                f"the submissions are from {self._layout} and the gradebook is from"
                f" {gradebook.system}, so their ids do not mean the same"
            )
        self._roster = Roster(members, keys, own_ids=self._layout == gradebook.system)
        self._called: dict[str, set[Member]] = defaultdict(set)
        for member in members:
            self._called[run_together(member.name)].add(member)
        names = [own.name for own in download.submissions if own.id]
        self._blind = len(names) > 2 and len(set(names)) == 1

    def given(self, known_as: str) -> Owners:
        """The member with an id that the instructor has given."""
        return _one_of(self._roster.named(known_as), known_as)

    def owners(self, own: Submission) -> Owners:
        key = own.id or own.name
        found = _one_of(self._roster.matching(key, own.email), key)
        teams = self._roster.teams(own.name) if self._layout == MOODLE else []
        for member in found.members:  # A team may be named after a member.
            if self._fits(own, member) and not any(member in team for team in teams):
                return found
        if len(teams) > 1:
            return Owners(doubt=f"more than one team in the roster could be '{own.name}'")
        if teams:
            return Owners(teams[0])
        if found.members:
            name = found.members[0].name
            return Owners(doubt=f"in the roster, {key} is '{name}' and not '{own.name}'")
        return found

    def _fits(self, own: Submission, member: Member) -> bool:
        if self._layout == MOODLE:
            return bool(own.id) and (self._blind or _is_moodles_name(own.name, member))
        if self._layout == CANVAS:  # A group has its own name, and the id of one of its members.
            return member in self._called.get(run_together(own.name), {member})
        if not own.id.isdigit() or own.name == own.id or self._roster.matching("", own.email):
            return True
        return bool(set(words(own.name)) & set(words(member.name)))


def _one_of(found: set[Member], key: str) -> Owners:
    if len(found) == 1:
        return Owners(list(found))
    return Owners(doubt=f"{'more than one' if found else 'no'} match in the roster for '{key}'")


def _is_moodles_name(folder: str, member: Member) -> bool:
    """Whether the folder is named for this member. If not, its number may be a team's."""
    prefixes = ("", *member.teams, *member.other_ids)
    names = (f"{prefix} {name}" for prefix in prefixes for name in (member.name, member.anonymous))
    return sorted(words(folder)) in (sorted(words(name)) for name in names)
