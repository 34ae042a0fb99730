"""The rules of an assignment, apart from its cases."""

import hashlib
from collections.abc import Mapping
from datetime import timedelta, tzinfo
from typing import NamedTuple

from judge.grading.rules.penalties import Penalty
from judge.grading.rules.times import WrittenTime


class GradingPolicy(NamedTuple):
    languages: tuple[str, ...] = ()
    """Those that are allowed; any, if empty."""
    deadline: WrittenTime | None = None
    zone: tzinfo | None = None
    course_system_zone: tzinfo | None = None
    """Of the local times in a download, where that is not `zone`."""
    grace: timedelta = timedelta()
    penalty: Penalty | None = None
    markers: tuple[str, ...] = ()
    section_markers: Mapping[str, tuple[str, ...]] = {}
    """By `section_key`."""

    def marker_of(self, student: str, section: str) -> str:
        """It depends on no other student, and a new marker takes students but swaps none."""

        def rank(marker: str) -> bytes:
            return hashlib.sha256(f"{marker}\n{student}".encode(errors="replace")).digest()

        return max(self._markers_for(section), key=rank, default="")

    def _markers_for(self, section: str) -> tuple[str, ...]:
        """Canvas writes the sections of a student who has several as `A, B, and C`."""
        whole = section_key(section)
        for name in (whole, *whole.replace(" and ", ",").split(",")):
            if found := self.section_markers.get(name.strip()):
                return found
        return self.markers


def section_key(section: str) -> str:
    return " ".join(section.casefold().split())
