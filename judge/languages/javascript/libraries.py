"""The npm packages that LeetCode offers, and where this host has them."""

import contextlib
import functools
import json
import os
import re
from pathlib import Path
from typing import NamedTuple

from judge.languages import toolchain
from judge.languages.base import OptionalLibrary
from judge.languages.javascript.node import DEBIAN_MODULES, node
from judge.languages.javascript.source import without_prose

_SCOPE = "@datastructures-js"
_QUEUE = f"{_SCOPE}/priority-queue"
_QUEUE_CLASSES = ("PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue")
_QUEUE_MADE = re.compile(
    r"\b(?:Min|Max)?PriorityQueue(?:\.fromArray)? ?(?:<[^;()]{0,200}> ?)?\(\s*(\S)"
)
_UNWRAPPING = re.compile(
    r"\.(?:element|priority)\b|[{,]\s*(?:element|priority)\b[\w$\s,:\[\]]{0,80}\}\s*=(?!=)"
)


class Library(NamedTuple):
    package: str
    major: int
    globals: dict[str, str]
    """Each with the export that it stands for, or "" for the whole module."""
    sample: str
    """An expression that is true if it works."""
    alias: str = ""
    """The name under which it can be installed beside another version."""

    @property
    def name(self) -> str:
        return f"{self.package}@{self.major}"

    @property
    def command(self) -> str:
        return "npm install --global " + (f"{self.alias}@npm:" if self.alias else "") + self.name


class InstalledPackage(NamedTuple):
    folder: str
    version: str


LODASH = Library("lodash", 4, {"_": ""}, "_.sum([1, 2]) === 3")
QUEUE_6 = Library(
    _QUEUE,
    6,
    {name: name for name in _QUEUE_CLASSES},
    "new MinPriorityQueue().enqueue(2).enqueue(1).front() === 1",
)
QUEUE_5 = QUEUE_6._replace(
    major=5,
    sample="new MinPriorityQueue().enqueue(2).enqueue(1).front().element === 1",
    alias="priority-queue-5",
)
LIBRARIES = (LODASH, QUEUE_6, QUEUE_5)


def described(library: Library) -> OptionalLibrary:
    found = installation(library)
    installed = f"{found.version} in {found.folder}" if found else ""
    solver = f"function trial(one, bell) {{ if ({library.sample}) bell.ring() }}"
    return OptionalLibrary(library.name, installed, library.command, ("solver.js", solver))


def installation(library: Library) -> InstalledPackage | None:
    return _found(library.package, library.alias, library.major)


@functools.cache
def _found(package: str, alias: str, major: int) -> InstalledPackage | None:
    for folder in (Path(root, name) for root in _roots() for name in (package, alias) if name):
        with contextlib.suppress(OSError, ValueError, KeyError):
            version = json.loads((folder / "package.json").read_bytes())["version"]
            if toolchain.major(version) == major:
                return InstalledPackage(str(folder), version)
    return None


def _roots() -> list[str]:
    """`npm root --global` would take longer than most runs."""
    if (chosen := os.environ.get("JUDGE_NODE_MODULES")) is not None:
        return [os.path.abspath(folder) for folder in chosen.split(os.pathsep) if folder]
    prefixes = (os.environ.get("NPM_CONFIG_PREFIX"), node().prefix, "/usr/local")
    roots = os.environ.get("NODE_PATH", "").split(os.pathsep)
    roots += [f"{prefix}/lib/node_modules" for prefix in prefixes if prefix]
    return [*filter(os.path.isabs, roots), DEBIAN_MODULES]


def readable() -> list[str]:
    folders = [found.folder for found in map(installation, LIBRARIES) if found]
    # The heap that a queue needs lies in the queue's folder, or else beside it.
    heaps = (f"{root}/{_SCOPE}/heap" for root in _roots())
    return [*folders, *filter(os.path.isdir, heaps)]


def for_runner(code: str) -> list[dict[str, object]]:
    """What a solution with this code is offered."""
    return [
        {
            "package": library.package,
            "globals": library.globals,
            "folder": found.folder if (found := installation(library)) else None,
            "absence": f"{library.name} is not installed for the judge: {library.command}",
        }
        for library in (LODASH, queue_for(code))
    ]


def queue_for(code: str) -> Library:
    """Version 5 takes its options in an object, and hands an item back as `{element, priority}`.

    Version 6 takes a function, without which it can hold only plain values.
    """
    if "PriorityQueue" not in code:
        return QUEUE_6
    code = " ".join(without_prose(code).split())
    starts = set(_QUEUE_MADE.findall(code))
    is_older = "{" in starts or (starts <= {")"} and _UNWRAPPING.search(code))
    return QUEUE_5 if is_older else QUEUE_6
