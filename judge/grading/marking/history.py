"""Say whose score or status has changed since the run before."""

from collections.abc import Callable, Hashable, Sequence

from msgspec.structs import replace

from judge.core.students import Student
from judge.grading.students.listed_student import ListedStudent
from judge.reports.classwide import brief_standing


def _on_the_roster(old: Student) -> Hashable:
    """Recognises a student who has changed teams.

    One who was missing gets no key here, since an unmatched hand-in may turn out to be theirs.
    """
    return (old.student, old.id) if old.id and old.handed_in_as else ""


_KEYS: tuple[tuple[Callable[[Student], Hashable], Callable[[ListedStudent], Hashable]], ...] = (
    (lambda old: (old.handed_in_as, old.id), lambda new: (new.handed_in_as, new.id)),
    (_on_the_roster, lambda new: (new.label, new.id)),
    (lambda old: old.handed_in_as, lambda new: new.handed_in_as),
    (lambda old: old.id, lambda new: new.id),
    (lambda old: "" if old.id else old.student, lambda new: new.label),
)
"""Ways to recognise a student of the last run in this one, the surest first. Several are needed:
adding or dropping a roster changes names and ids, and two systems may use one id differently."""
_NO_KEY = ("", (), ((), ""))
"""The keys of a student who has no id, or handed nothing in."""


class History:
    def __init__(self, before: Sequence[Student], now: Sequence[ListedStudent]) -> None:
        self._is_first_run = not before
        self.earlier: dict[ListedStudent, Student] = {}
        self.gone = list(before)
        for of_old, of_new in _KEYS:
            unclaimed = {of_old(student): student for student in self.gone}
            for listed in now:
                key = of_new(listed)
                if listed not in self.earlier and key in unclaimed and key not in _NO_KEY:
                    self.earlier[listed] = unclaimed.pop(key)
            claimed = set(map(id, self.earlier.values()))
            self.gone = [student for student in self.gone if id(student) not in claimed]
        present = {(listed.label, listed.id) for listed in now}
        merged = {names for listed in now for names in listed.merged_from if names}
        self.gone = [
            old
            for old in self.gone
            if (old.student, old.id) not in present and old.handed_in_as not in merged
        ]

    def compare(self, listed: ListedStudent, student: Student) -> Student:
        before = self.earlier.get(listed)
        if self._is_first_run or (before and before.standing == student.standing):
            return student
        return replace(student, previous=brief_standing(before) if before else "not listed")
