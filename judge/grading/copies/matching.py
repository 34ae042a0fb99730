"""Find the sources that are alike, in time that grows as the class does.

An index from fingerprints to sources proposes a few partners for each source. Only those are
compared with it, and only while no other pair connects the two: n sources give fewer than n pairs.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice

from judge.grading.copies.stretches import Evidence, SourceMatch, fingerprints, match

FEW_SOURCES = 10
"""Code that only so many sources share is evidence, even if they are most of a small class."""
_PARTNERS = 5
_INDEX_ENTRIES = 2000
"""How many are read for one source."""
_LEAST_OVERLAP = 0.25


def _overlap(one: Evidence, other: Evidence) -> tuple[float, float]:
    """A quick estimate of their likeness: as a share of the shorter, and then of the longer."""
    both = len(one.prints & other.prints)
    fewer, more = sorted((len(one.prints), len(other.prints)))
    return (both / fewer, both / more) if both else (0, 0)


def _may_match(overlap: tuple[float, float]) -> bool:
    return overlap[0] >= _LEAST_OVERLAP


def closest(source: Evidence, known: Sequence[Evidence]) -> tuple[int, SourceMatch] | None:
    """Which of a few known sources this one is like, if any."""
    if not source.is_enough:
        return None
    overlaps = {n: _overlap(source, other) for n, other in enumerate(known) if other.is_enough}
    for number in sorted(overlaps, key=overlaps.__getitem__, reverse=True)[:_PARTNERS]:
        if _may_match(overlaps[number]) and (found := match(source, known[number])):
            return number, found
    return None


def held_by_most(shapes: Sequence[str]) -> set[str]:
    holders = Counter(chain.from_iterable(set(fingerprints(shape)) for shape in shapes))
    most = max(FEW_SOURCES, len(shapes) // 2)
    return {fingerprint for fingerprint, number in holders.items() if number > most}


class Groups:
    """Disjoint sets of numbers, each known by its least member."""

    def __init__(self) -> None:
        self._parents: dict[int, int] = {}

    def leader(self, member: int) -> int:
        path = []
        while member in self._parents:
            path.append(member)
            member = self._parents[member]
        self._parents.update(dict.fromkeys(path, member))
        return member

    def join(self, one: int, other: int) -> None:
        first, second = sorted((self.leader(one), self.leader(other)))
        if first != second:
            self._parents[second] = first


def pairs(sources: Sequence[Evidence], groups: Groups) -> dict[tuple[int, int], SourceMatch]:
    """The closest pairs that connect sources which `groups` has not joined. It joins them."""
    compared = {number: source for number, source in enumerate(sources) if source.is_enough}
    overlaps = {
        (one, other): _overlap(sources[one], sources[other])
        for one, other in sorted(set(_proposals(compared)))
    }
    found = {}
    for one, other in sorted(overlaps, key=overlaps.__getitem__, reverse=True):
        if not _may_match(overlaps[one, other]) or groups.leader(one) == groups.leader(other):
            continue
        if both := match(sources[one], sources[other]):
            found[one, other] = both
            groups.join(one, other)
    return found


def _proposals(sources: Mapping[int, Evidence]) -> Iterator[tuple[int, int]]:
    """The pairs worth comparing: each source with those that share its rarest fingerprints."""
    index: dict[str, list[int]] = defaultdict(list)
    first_of_shape: dict[str, int] = {}
    for number, source in sources.items():
        first = first_of_shape.setdefault(source.shape, number)
        if first == number:
            for fingerprint in source.prints:
                index[fingerprint].append(number)
        else:
            yield first, number
    for number in first_of_shape.values():
        holders = (index[fingerprint] for fingerprint in sorted(sources[number].prints))
        rarest_first = sorted((each for each in holders if len(each) > 1), key=len)
        votes = Counter(islice(chain.from_iterable(rarest_first), _INDEX_ENTRIES))
        del votes[number]
        partners = {other for other, _ in votes.most_common(_PARTNERS)}
        if rarest_first:
            # The closest partners may form a clique. This one links it to the rest of its group.
            partners.add(rarest_first[len(rarest_first) // 2][0])
        for other in partners - {number}:
            yield min(number, other), max(number, other)
