"""Look students up in a gradebook, by any of its columns of ids."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from judge.grading.downloads.names import as_in_moodle
from judge.grading.gradebook.members import Member

Column = dict[str, set[Member]]


class Roster:
    def __init__(self, members: Iterable[Member], keys: Sequence[str], *, own_ids: bool) -> None:
        """`keys` are all the ids in the download. With `own_ids` they are this system's own."""
        self._teams: dict[str, dict[tuple[int, str], list[Member]]] = defaultdict(dict)
        columns: dict[int, Column] = defaultdict(lambda: defaultdict(set))
        for member in members:
            for column, team in enumerate(member.teams):
                if team:
                    self._teams[as_in_moodle(team)].setdefault((column, team), []).append(member)
            for place, known_as in enumerate((member.id, *member.other_ids)):
                if known_as:
                    columns[place][known_as.casefold()].add(member)
        self._own, self._all = columns[0], list(columns.values())
        self._searched = [self._own] if own_ids else self._all
        numbers = [key for key in keys if key.isdigit() and _look_up(self._searched, key)]
        fits = [sum(number in column for number in numbers) for column in self._searched]
        self._best = [c for c, n in zip(self._searched, fits, strict=True) if n == max(fits)]
        self._one_kind = max(fits) == len(numbers)

    def teams(self, folder: str) -> list[list[Member]]:
        """Each team to which Moodle would give a folder of this name."""
        return list(self._teams.get(as_in_moodle(folder), {}).values())

    def named(self, known_as: str) -> set[Member]:
        """The members with this id, in the system's own column or else in any."""
        return _look_up([self._own], known_as) or _look_up(self._all, known_as)

    def matching(self, key: str, email: str) -> set[Member]:
        found = self._by_number(key) if key.isdigit() else _look_up(self._searched, key)
        by_email = _look_up(self._searched, email)
        return found & by_email or found | by_email

    def _by_number(self, number: str) -> set[Member]:
        """One student's number may be another's in a different column.

        So it must be in the column that fits the class best. Unless that one fits the whole class,
        it must not be anybody else's in another.
        """
        found = _look_up(self._best, number)
        return found if self._one_kind or not found else _look_up(self._searched, number)


def _look_up(columns: Iterable[Column], key: str) -> set[Member]:
    return {member for column in columns for member in column.get(key.casefold(), ())}
