"""Find the sources that are alike, in time that grows as the class does.

A source is a `shape`, with a character for each token, and a fingerprint is `RUN` of them in a row.
An index from fingerprints to sources proposes a few partners for each source. Only those are laid
against it, and only while no other pair connects the two: n sources give fewer than n pairs.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

RUN = 8
LEAST_SHARE = 0.9
LEAST_TOKENS = 50
FEW_SOURCES = 10
"""So few may be most of a class, and still have copied from one another."""
_PARTNERS = 5
_INDEX_ENTRIES = 2000
"""How many are read for one source."""
_PLACES_TRIED = 16
_LONGEST_INSERTION, _LEAST_AFTER_INSERTION = 12, 2


def fingerprints(shape: str) -> list[str]:
    return [shape[start : start + RUN] for start in range(len(shape) - RUN + 1)]


class Evidence:
    """A source without what anybody may have, which is given as `usual` fingerprints."""

    def __init__(self, shape: str, usual: Collection[str]) -> None:
        self.shape, self.counted = shape, bytearray(b"\1" * len(shape))
        self.prints = set[str]()
        for start, fingerprint in enumerate(fingerprints(shape)):
            if fingerprint in usual:
                self.counted[start : start + RUN] = bytes(RUN)
            else:
                self.prints.add(fingerprint)
        self.size = self.counted.count(1)

    @property
    def is_enough(self) -> bool:
        return self.size >= LEAST_TOKENS


class Stretch(NamedTuple):
    """The same tokens in two sources."""

    starts: tuple[int, int]
    length: int


class Match(NamedTuple):
    sides: tuple[Evidence, Evidence]
    stretches: list[Stretch]
    matched: int
    size: int
    """The tokens that count in the shorter source, of which `matched` are in the other."""

    @property
    def share(self) -> float:
        return self.matched / self.size


def match(left: Evidence, right: Evidence) -> Match:
    """The share is of the shorter source, so that adding code to a copy does not lower it."""
    shorter, longer = sorted((left, right), key=lambda side: side.size)
    stretches, matched = [], 0
    for start, other, length in _stretches(shorter.shape, longer.shape):
        stretches.append(Stretch((start, other) if shorter is left else (other, start), length))
        matched += shorter.counted.count(1, start, start + length)
    return Match((left, right), stretches, matched, shorter.size)


def _stretches(shape: str, other: str) -> Iterator[tuple[int, int, int]]:
    """From the left, the longest that the other has. None of its tokens is used twice.

    One that is shorter than `RUN` counts only where it goes on after code put into the other.
    """
    places: dict[str, deque[int]] = defaultdict(deque)
    for place, fingerprint in enumerate(fingerprints(other)):
        places[fingerprint].append(place)
    unused: list[str | None] = [*other, None]

    def length_at(start: int, place: int) -> int:
        length = 0
        while start + length < len(shape) and shape[start + length] == unused[place + length]:
            length += 1
        return length

    start, resumes_at = 0, range(0)
    while start < len(shape):
        found = places.get(shape[start : start + RUN], deque())
        while found and length_at(start, found[0]) < RUN:
            found.popleft()
        tried = {place: length_at(start, place) for place in islice(found, _PLACES_TRIED)}
        tried = tried or {place: length_at(start, place) for place in resumes_at}
        place = max(tried, key=tried.__getitem__, default=0)
        length = tried.get(place, 0)
        if length >= _LEAST_AFTER_INSERTION:
            unused[place : place + length] = [None] * length
            yield start, place, length
            start, end = start + length, place + length
            resumes_at = range(end, min(end + _LONGEST_INSERTION, len(other)))
        else:
            start, resumes_at = start + 1, range(0)


def _overlap(one: Evidence, other: Evidence) -> tuple[float, float]:
    """A quick estimate of their likeness: as a share of the shorter, and then of the longer."""
    both = len(one.prints & other.prints)
    fewer, more = sorted((len(one.prints), len(other.prints)))
    return (both / fewer, both / more) if both else (0, 0)


def _may_match(overlap: tuple[float, float]) -> bool:
    return overlap[0] >= 1 / 4


def closest(source: Evidence, known: Sequence[Evidence]) -> tuple[int, Match] | None:
    """Which of a few known sources this one is like, if any."""
    if not source.is_enough:
        return None
    overlaps = {n: _overlap(source, other) for n, other in enumerate(known) if other.is_enough}
    for number in sorted(overlaps, key=overlaps.__getitem__, reverse=True)[:_PARTNERS]:
        if _may_match(overlaps[number]):
            found = match(source, known[number])
            if found.share >= LEAST_SHARE:
                return number, found
    return None


def held_by_most(shapes: Sequence[str]) -> set[str]:
    holders = Counter(chain.from_iterable(set(fingerprints(shape)) for shape in shapes))
    most = max(FEW_SOURCES, len(shapes) // 2)
    return {fingerprint for fingerprint, number in holders.items() if number > most}


class Groups:
    """Numbers, of which some have been joined."""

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


def pairs(sources: Sequence[Evidence], groups: Groups) -> dict[tuple[int, int], Match]:
    """The closest pairs that connect sources which `groups` has not joined. It joins them."""
    compared = {number: source for number, source in enumerate(sources) if source.is_enough}
    overlaps = {
        (one, other): _overlap(sources[one], sources[other])
        for one, other in sorted(set(_proposals(compared)))
    }
    found = {}
    for one, other in sorted(overlaps, key=overlaps.__getitem__, reverse=True):
        if _may_match(overlaps[one, other]) and groups.leader(one) != groups.leader(other):
            both = match(sources[one], sources[other])
            if both.share >= LEAST_SHARE:
                found[one, other] = both
                groups.join(one, other)
    return found


def _proposals(sources: Mapping[int, Evidence]) -> Iterator[tuple[int, int]]:
    """Each source with those that have most of its rarest fingerprints."""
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
            # In a large group the closest may all be in one corner. This partner is the group's.
            partners.add(rarest_first[len(rarest_first) // 2][0])
        for other in partners - {number}:
            yield min(number, other), max(number, other)
