"""Find the stretches of tokens that two sources share.

A source is a `shape`, with a character for each token, and a fingerprint is `RUN` of them in a row.
docs/copies.md has the measurements behind the numbers.
"""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator
from itertools import groupby, islice
from typing import NamedTuple

RUN = 8
LEAST_SHARE = 0.9
LEAST_TOKENS = 50
_PLACES_TRIED = 16
_LONGEST_INSERTION, _LEAST_AFTER_INSERTION = 12, 2


def fingerprints(shape: str) -> list[str]:
    return [shape[start : start + RUN] for start in range(len(shape) - RUN + 1)]


def has_long_stretch_of(shape: str, prints: Collection[str]) -> bool:
    runs = groupby(fingerprints(shape), prints.__contains__)
    return any(is_of and len(list(run)) + RUN - 1 >= LEAST_TOKENS for is_of, run in runs)


class Evidence:
    """The tokens of a source that count, which are those outside the `usual` fingerprints."""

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


class SourceMatch(NamedTuple):
    sides: tuple[Evidence, Evidence]
    stretches: list[Stretch]
    matched: int
    size: int
    """The tokens that count in the shorter source, of which `matched` are in the other."""

    @property
    def share(self) -> float:
        return self.matched / self.size


def match(left: Evidence, right: Evidence, least: float = LEAST_SHARE) -> SourceMatch | None:
    """The share is of the shorter source, so that adding code to a copy does not lower it."""
    shorter, longer = sorted((left, right), key=lambda side: side.size)
    stretches, matched, missed, end = [], 0, 0, 0
    for start, other, length in _stretches(shorter.shape, longer.shape):
        missed += shorter.counted.count(1, end, start)
        if (shorter.size - missed) / shorter.size < least:
            return None
        end = start + length
        stretches.append(Stretch((start, other) if shorter is left else (other, start), length))
        matched += shorter.counted.count(1, start, end)
    found = SourceMatch((left, right), stretches, matched, shorter.size)
    return found if found.share >= least else None


def _stretches(shape: str, other: str) -> Iterator[tuple[int, int, int]]:
    """Greedily match the longest stretches, from the left, using no token of `other` twice.

    A stretch shorter than `RUN` counts only where it goes on after code that was put into `other`.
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
