"""What the games of a series share, and whether one has left it as the next should find it."""

import _signal  # type: ignore[import-not-found]
import _thread
import atexit
import builtins
import gc
import os
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter
from types import ModuleType
from typing import Any

_SLOW_SECONDS = 0.05
"""After such a game a new process costs little, and freeing its objects could cost it a limit."""
_CONTAINERS = (dict, list, set)
_SIGNALS = tuple(_signal.valid_signals())
_STREAM_SETTINGS = attrgetter("closed", "encoding", "errors", "line_buffering", "write_through")


class SharedState:
    def __init__(self, names: set[str], prelude: Mapping[str, object], master: type) -> None:
        """`names` are those in the solution's code. Watching every library would take too long."""
        roots = [
            space[name] for space in (sys.modules, prelude) for name in names.intersection(space)
        ]
        # The prelude's Counter and the like are aliases, which pass attributes on to their origin.
        self._watched = list(_contents([builtins, sys, master, *roots], names | {"__origin__"}))
        self._copies = [each.copy() for each in self._watched]
        self._libraries = set(sys.modules)
        self._recursion_limit = sys.getrecursionlimit()
        self._settings: object = None
        self._began = 0.0

    def note_settings(self) -> None:
        """In the games' process, before the first."""
        self._settings = _settings()

    def is_intact(self, own_modules: Iterable[str]) -> bool:
        """It may raise, as when a stream has been taken apart."""
        return (
            time.process_time() - self._began < _SLOW_SECONDS
            and self._watched == self._copies
            and sys.modules.keys() == self._libraries.union(own_modules)
            and self._settings == _settings()
            # Open files and unfinished generators are among these. A process would end without
            # running their code.
            and not any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))
        )

    def reset(self) -> None:
        sys.setrecursionlimit(self._recursion_limit)
        gc.collect()
        self._began = time.process_time()


def _contents(things: list[Any], names: set[str]) -> Iterator[Any]:
    """The containers and the dicts of attributes that these names lead to from these things."""
    seen = {id(sys.modules)}
    for thing in things:
        if id(thing) in seen:
            continue
        seen.add(id(thing))
        if type(thing) in _CONTAINERS:
            yield thing
        elif (attributes := getattr(thing, "__dict__", None)) is not None:
            yield attributes
            things += [attributes[name] for name in attributes.keys() & names]
            if not isinstance(thing, ModuleType | type):  # Such as os.environ.
                things += [each for each in attributes.values() if type(each) in _CONTAINERS]


def _settings() -> object:
    first_free_descriptor = os.dup(2)
    os.close(first_free_descriptor)
    return (
        first_free_descriptor,
        os.getcwd(),
        _thread._count(),
        atexit._ncallbacks(),
        list(map(_signal.getsignal, _SIGNALS)),
        list(map(_STREAM_SETTINGS, (sys.stdin, sys.stdout, sys.stderr))),
        (gc.get_threshold(), gc.get_debug()),
        (sys.gettrace(), sys.getprofile(), sys.getswitchinterval()),
        sys.get_int_max_str_digits() if hasattr(sys, "get_int_max_str_digits") else None,
    )
