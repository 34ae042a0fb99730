"""Say whose standing has changed since the run before."""

from collections.abc import Callable, Hashable, Sequence

from msgspec.structs import replace

from judge.core.students import Student
from judge.grading.students.class_list import Entrant


def _on_the_roster(old: Student) -> Hashable:
    """Who changes teams is still themselves. Who was missing may be some unmatched hand-in's."""
    return (old.student, old.id) if old.id and old.handed_in_as else ""


_CLUES: tuple[tuple[Callable[[Student], Hashable], Callable[[Entrant], Hashable]], ...] = (
    (lambda old: (old.handed_in_as, old.id), lambda new: (new.handed_in_as, new.id)),
    (_on_the_roster, lambda new: (new.label, new.id)),
    (lambda old: old.handed_in_as, lambda new: new.handed_in_as),
    (lambda old: old.id, lambda new: new.id),
    (lambda old: "" if old.id else old.student, lambda new: new.label),
)
"""The surest first. A roster that is given or dropped changes names and ids, and an id of one
system may be somebody else's in another."""
_NO_CLUE = ("", (), ((), ""))
"""What those give for a student who has no id, or handed nothing in."""


class History:
    def __init__(self, before: Sequence[Student], now: Sequence[Entrant]) -> None:
        self._is_first_run = not before
        self.earlier: dict[Entrant, Student] = {}
        self.gone = list(before)
        for of_old, of_new in _CLUES:
            unclaimed = {of_old(student): student for student in self.gone}
            for entrant in now:
                clue = of_new(entrant)
                if entrant not in self.earlier and clue in unclaimed and clue not in _NO_CLUE:
                    self.earlier[entrant] = unclaimed.pop(clue)
            claimed = set(map(id, self.earlier.values()))
            self.gone = [student for student in self.gone if id(student) not in claimed]
        present = {(entrant.label, entrant.id) for entrant in now}
        self.gone = [old for old in self.gone if (old.student, old.id) not in present]

    def compare(self, entrant: Entrant, student: Student) -> Student:
        standing = self.earlier[entrant].standing if entrant in self.earlier else "not listed"
        unchanged = self._is_first_run or standing == student.standing
        return student if unchanged else replace(student, previous=standing)
