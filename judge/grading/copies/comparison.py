"""Compare the sources of one problem with one another, and with the judge's own."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from judge.grading.copies import matching, sources
from judge.grading.copies.cache import TokenCache
from judge.grading.copies.sources import ComparedSource
from judge.grading.copies.stretches import Evidence, SourceMatch, fingerprints, has_long_stretch_of
from judge.grading.students.listed_student import ListedStudent
from judge.suites.model import Suite

PAIRS = "pairs"


class Pair(NamedTuple):
    sources: tuple[ComparedSource, ComparedSource]
    match: SourceMatch
    page: str
    """Relative to the folder of copies."""


class Comparison:
    def __init__(self, suite: Suite, students: Sequence[ListedStudent], cache: TokenCache) -> None:
        self.problem = suite.problem.name
        self.hand_ins = list(sources.handed_in(students, suite))
        self.unpicked = [
            each
            for each in students
            if each.picked.files and self.problem not in each.picked.solutions
        ]
        self.shipped = list(sources.shipped_with_the_judge(suite))
        languages = sorted({source.language for source in self.hand_ins})
        self.starters = [each for name in languages for each in sources.starters(suite, name)]
        compared = [*self.hand_ins, *self.shipped, *self.starters]
        tokens = cache.tokens([(each.language, list(each.files.values())) for each in compared])
        self.tokens = dict(zip(compared, tokens, strict=True))
        self.faults = {s: self.tokens[s].fault for s in self.hand_ins if self.tokens[s].fault}
        self.originals = self._originals()
        """The shipped solution that a hand-in is identical to."""
        self.identical = self._identical()
        self._everyone = [*self.hand_ins, *self.shipped]
        self._joined = matching.Groups()
        shapes = [self.tokens[source].shape for source in self.hand_ins]
        given = {
            fingerprint
            for starter in self.starters
            for fingerprint in fingerprints(self.tokens[starter].shape)
        }
        common = matching.held_by_most(shapes) - given
        usual = given | common
        evidence = [Evidence(shape, usual) for shape in shapes]
        like_shipped = self._like_shipped(given)
        self.groups = self._grouped(like_shipped | self._like_each_other(evidence))
        """The pairs that connect each group of sources, the closest first."""
        explained = {*self.faults, *(self.hand_ins[number] for number, _ in like_shipped)}
        self.too_little = [
            source
            for source, own in zip(self.hand_ins, evidence, strict=True)
            if not own.is_enough and source not in explained
        ]
        self.like_most = [
            source
            for source, shape in zip(self.hand_ins, shapes, strict=True)
            if has_long_stretch_of(shape, common) and source not in explained
        ]
        """The sources with code that most of the class has, from a lecture or by copying."""

    def _originals(self) -> dict[ComparedSource, ComparedSource]:
        by_digest = {self.tokens[source].digest: source for source in reversed(self.shipped)}
        digests = {source: self.tokens[source].digest for source in self.hand_ins}
        return {source: by_digest[key] for source, key in digests.items() if key in by_digest}

    def _identical(self) -> list[list[ComparedSource]]:
        by_digest: dict[str, list[ComparedSource]] = defaultdict(list)
        for source in self.hand_ins:
            by_digest[self.tokens[source].digest].append(source)
        for starter in self.starters:
            by_digest.pop(self.tokens[starter].digest, None)
        return [same for same in by_digest.values() if len({each.team for each in same}) > 1]

    def _like_shipped(self, given: set[str]) -> dict[tuple[int, int], SourceMatch]:
        """Match hand-ins with shipped solutions, even if most of the class has copied one."""
        known = {s: Evidence(self.tokens[s].shape, given) for s in self.shipped}
        if not known:
            return {}
        found = {}
        for number, source in enumerate(self.hand_ins):
            tried = [self.originals[source]] if source in self.originals else self.shipped
            own = Evidence(self.tokens[source].shape, given)
            if best := matching.closest(own, [known[each] for each in tried]):
                other = len(self.hand_ins) + self.shipped.index(tried[best[0]])
                found[number, other] = best[1]
                self._joined.join(number, other)
        return found

    def _like_each_other(self, evidence: Sequence[Evidence]) -> dict[tuple[int, int], SourceMatch]:
        first_of_team: dict[int, int] = {}
        for number, source in enumerate(self.hand_ins):
            self._joined.join(number, first_of_team.setdefault(source.team, number))
        return matching.pairs(evidence, self._joined)

    def _grouped(self, matches: dict[tuple[int, int], SourceMatch]) -> list[list[Pair]]:
        groups: dict[int, list[Pair]] = defaultdict(list)
        closest_first = sorted(matches.items(), key=lambda item: (-item[1].share, -item[1].size))
        for (one, other), match in closest_first:
            left, right = self._everyone[one], self._everyone[other]
            name = hashlib.sha256(ascii((self.problem, left.slug, right.slug)).encode()).hexdigest()
            pair = Pair((left, right), match, f"{PAIRS}/{name[:16]}.html")
            groups[self._joined.leader(one)].append(pair)
        return list(groups.values())
