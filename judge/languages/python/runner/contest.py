"""What a plain interpreter does at its start and its end, for a program of a package."""

import _io  # type: ignore[import-not-found,unused-ignore]
import contextlib
import gc
import sys
from types import ModuleType


def open_streams() -> None:
    """Open the standard streams anew. The inherited ones were set up for the launcher's
    descriptors, so standard input could not seek even if the game's is a file."""
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        errors, buffering = ("backslashreplace", 1) if descriptor == 2 else ("surrogateescape", -1)
        mode = "w" if descriptor else "r"
        stream = open(descriptor, mode, buffering, "utf-8", errors, "\n", False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def finalise(module: ModuleType) -> None:
    """Files that were never closed are written, and the main file's objects get their `__del__`."""
    # What the cell made is frozen, so these are only the game's own objects.
    for each in gc.get_objects():
        if isinstance(each, _io._IOBase):
            with contextlib.suppress(Exception):
                each.flush()
    each = None  # The loop must not keep an object alive.
    variables = vars(module)
    for name in list(variables):
        kind = type(variables.get(name))
        if hasattr(kind, "__del__") and not issubclass(kind, _io._IOBase):
            del variables[name]
