"""Give each student a name for the leaderboard that may be published.

A pseudonym is drawn at random, so nothing about a student leads to it. The folder records each one
that it ever gave: a student who leaves and comes back has theirs again, and nobody else gets it.
"""

import itertools
import random
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from judge.core.errors import InputError
from judge.core.files import read_text
from judge.core.formats import decode_stored, encode
from judge.core.students import Student
from judge.grading.marking.history import History
from judge.grading.store.folder import PSEUDONYMS, GradingFolder
from judge.grading.students.listed_student import ListedStudent

FORMAT = 1
LARGEST_FILE_MB = 64

# Places and things: no word for a person's looks, origin or ability, no animal, no common name.
FIRST_WORDS = """
    Airy Alpine Ancient Arctic Astral Autumnal Balmy Breezy Bronze Celestial Chrome Cloudy Coastal
    Cobalt Copper Cosmic Dewy Distant Drifting Echoing Electric Emerald Endless Evening Floating
    Flowing Foggy Frosty Galactic Glacial Gleaming Glowing Granite Grassy Icy Leafy Lunar Magnetic
    Marble Midnight Moonlit Morning Mossy Nautical Oceanic Orbital Painted Polar Quartz Rainy
    Rippling Seaside Shining Snowy Solar Sparkling Starlit Stellar Sunlit Tidal Tropical Twilight
    Velvet Volcanic Wintry Woven
""".split()
SECOND_WORDS = """
    Acorn Anchor Archway Atoll Balloon Bamboo Beacon Bicycle Birch Boulder Bridge Cabin Cactus Canoe
    Canyon Cascade Cavern Cello Comet Compass Cottage Crater Cypress Eclipse Estuary Fjord Fountain
    Galleon Garden Geyser Gondola Harbour Horizon Island Kayak Kite Lagoon Lantern Lighthouse Maple
    Meteor Mosaic Nebula Oasis Orchard Pebble Pendulum Piano Pinecone Planet Plateau Prairie Prism
    Quasar Redwood Reef Sailboat Sequoia Spruce Summit Sundial Telescope Tundra Valley Waterfall
    Windmill
""".split()


class _Holder(Struct, frozen=True, omit_defaults=True):
    pseudonym: Annotated[str, Meta(min_length=1)]
    student: str
    id: str = ""
    handed_in_as: tuple[str, ...] = ()

    def as_student(self) -> Student:
        return Student(**msgspec.structs.asdict(self), status="missing", score=None, max_score=0)


class _Given(Struct):
    format: int
    holders: list[_Holder]


def assign_pseudonyms(
    folder: GradingFolder,
    class_list: Sequence[ListedStudent],
    earlier: Mapping[ListedStudent, Student],
) -> dict[ListedStudent, str]:
    """Give each student their earlier pseudonym or a new one, and record them all.

    `earlier` has each listed's standing after the run before, even if their name has changed.
    """
    # The last run's standings have their pseudonyms too, should the file have been deleted.
    holders = {s.pseudonym: _holder(s.pseudonym, s) for s in folder.previous if s.pseudonym}
    holders |= _read(folder.path / PSEUDONYMS)
    given = {listed: old.pseudonym for listed, old in earlier.items() if old.pseudonym}
    in_use = set(given.values())
    away = [holder.as_student() for name, holder in holders.items() if name not in in_use]
    back = History(away, [listed for listed in class_list if listed not in given]).earlier
    given |= {listed: old.pseudonym for listed, old in back.items()}
    new = [listed for listed in class_list if listed not in given]
    given |= zip(new, _draw(len(new), holders.keys() | in_use), strict=True)
    for listed, name in given.items():
        holders[name] = _Holder(name, listed.label, listed.id, listed.handed_in_as)
    record = _Given(FORMAT, [holders[name] for name in sorted(holders)])
    folder.write(PSEUDONYMS, encode(record))
    return given


def _holder(pseudonym: str, student: Student) -> _Holder:
    return _Holder(pseudonym, student.student, student.id, student.handed_in_as)


def _draw(number: int, taken: Set[str]) -> list[str]:
    """Unused pseudonyms. They end in a number only once the pairs of words have run out."""
    free: list[str] = []
    suffixes = itertools.chain([""], (f" {n}" for n in itertools.count(2)))
    while len(free) < number:
        suffix = next(suffixes)
        names = (f"{first} {second}{suffix}" for first in FIRST_WORDS for second in SECOND_WORDS)
        free += (name for name in names if name not in taken)
    return random.SystemRandom().sample(free, number)


def _read(path: Path) -> dict[str, _Holder]:
    if not path.exists():
        return {}
    text = read_text(path, LARGEST_FILE_MB)
    try:
        holders = decode_stored(text, _Given, FORMAT, f"{path}: pseudonyms").holders
    except (msgspec.DecodeError, RecursionError) as error:
        raise _damaged(path, str(error)) from error
    for name, times in Counter(holder.pseudonym for holder in holders).items():
        if times > 1:
            raise _damaged(path, f"'{name}' is given more than once")
    return {holder.pseudonym: holder for holder in holders}


def _damaged(path: Path, cause: str) -> InputError:
    return InputError(
        f"{path}: damaged ({cause}); restore it, or delete it:"
        " the students of the last finished run keep their pseudonyms"
    )
