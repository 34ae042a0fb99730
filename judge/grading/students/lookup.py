"""Find the student whom an instructor names in an override or on the command line."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from judge.core.errors import InputError
from judge.core.text import listing, suggestion

Person = TypeVar("Person")


class StudentLookup(Generic[Person]):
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
        if len(found) > 1:
            labels = listing([f"'{label}'" for label in found])
            raise InputError(f"{place}: '{name}' could be {labels}; write one of these")
        return self._labels[found[0]]


def _folded(name: str) -> str:
    """`Doe, Jane` and `jane doe` come out the same."""
    return " ".join(" ".join(reversed(name.casefold().split(",", 1))).split())
