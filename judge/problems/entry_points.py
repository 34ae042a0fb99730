"""Find the plug-ins that are installed."""

import contextlib
import functools
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

_METADATA_FOLDERS = (".dist-info", ".egg-info", "EGG-INFO")


def installed_entries(group: str) -> list["EntryPoint"]:
    return _entries_on(tuple(sys.path), group)


@functools.cache
def _entries_on(path: tuple[str, ...], group: str) -> list["EntryPoint"]:
    from importlib.metadata import entry_points

    return list(entry_points(group=group))


def may_have_entries(group: str) -> bool:
    """False if there is surely none. It spares each run the slow import of `importlib.metadata`."""
    return any(_may_have_entries(place, group) for place in sys.path)


@functools.cache
def _may_have_entries(place: str, group: str) -> bool:
    try:
        names = os.listdir(place or ".")
    except OSError:
        return os.path.isfile(place)  # A zip file.
    for name in names:
        if name.endswith(_METADATA_FOLDERS):
            path = os.path.join(place, name, "entry_points.txt")
            with contextlib.suppress(OSError), open(path, "rb") as file:
                if group.encode() in file.read():
                    return True
    return False
