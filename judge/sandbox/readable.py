"""Work out the Landlock rules that open a runtime's folders and keep private paths shut.

Landlock can only grant. So a folder that holds something private is granted entry by entry.
"""

import functools
import glob
import os
from collections.abc import Iterator

from judge.core import shipped
from judge.sandbox.linux.landlock import LIST, READ

SYSTEM = (
    "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/local/lib",
    "/etc/ld.so.cache", "/etc/localtime", "/usr/share/zoneinfo", "/sys/devices/system/cpu",
    "/dev/zero", "/dev/random", "/dev/urandom",
)  # fmt: skip
_OTHER_INSTALLATIONS = ("/usr/lib*/python3*/*-packages/judge", "/usr/local/lib/python3*")


@functools.lru_cache(16)
def rules(readable: tuple[str, ...], private: tuple[str, ...]) -> list[tuple[str, int]]:
    roots = {os.path.realpath(path) for path in (*SYSTEM, *readable)}
    others = [path for pattern in _OTHER_INSTALLATIONS for path in glob.glob(pattern)]
    others += [path for root in roots for path in glob.glob(f"{glob.escape(root)}/*-packages")]
    own = map(str, (shipped.PACKAGE, shipped.SOLUTIONS, shipped.TESTCASES))
    paths = {os.path.realpath(path) for path in (*private, *own, os.path.expanduser("~"), *others)}
    shut = {entry for path in paths - roots if (entry := _entry_that_holds(path, roots))}
    return [rule for root in sorted(roots - shut) for rule in _grant(root, shut)]


def _entry_that_holds(path: str, roots: set[str]) -> str | None:
    """The entry of the nearest root under which the path lies.

    All of it is shut, so a course folder within a library folder keeps its other files private too.
    """
    while (parent := os.path.dirname(path)) != path:
        if parent in roots:
            return path
        path = parent
    return None


def _grant(path: str, shut: set[str]) -> Iterator[tuple[str, int]]:
    if not any(entry.startswith(path + "/") for entry in shut):
        yield path, READ
    elif os.access(path, os.R_OK) and os.path.isdir(path):
        yield path, LIST
        for entry in os.scandir(path):
            if entry.path not in shut and not entry.is_symlink():
                yield from _grant(entry.path, shut)
