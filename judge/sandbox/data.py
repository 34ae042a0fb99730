"""Where a cell holds a solution's data files, so that its usual paths lead to them."""

import posixpath
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

Files = Mapping[str, bytes]
UP = "../"


class DataLayout(NamedTuple):
    working: Files
    """Copies in the scratch folder."""
    above: Files
    """Read-only, by names that start with `../`, from the scratch folder or that of the sources."""

    @property
    def depth(self) -> int:
        """How many folders above those two the cell needs, besides its own."""
        return max((name.split("/").count("..") for name in self.above), default=1) - 1


NO_DATA = DataLayout({}, {})


def beside_sources(data: Files, sources: Files) -> Files:
    inside = {name: data[name] for name in data if not name.startswith(UP)}
    return without_clashes(sources, inside) if inside else sources


def layout(data: Files, main: str) -> DataLayout:
    """Its author may have started it in the main file's folder, in the project's, or above that.
    So each file gets the paths that it would have from all three."""
    beside_main = posixpath.dirname(main) + "/"
    working = without_clashes(
        beside_sources(data, {}),
        {name.removeprefix(beside_main): data[name] for name in data if not name.startswith(UP)},
        {name.rpartition(UP)[2]: data[name] for name in data},
    )
    above = {name: data[name] for name in data if name.startswith(UP)}
    return DataLayout(working, without_clashes(above))


def without_clashes(*layers: Files) -> Files:
    """An earlier layer keeps each name that it has, for a file or for a folder."""
    files: dict[str, bytes] = {}
    folders: set[str] = set()
    for name, content in (item for layer in layers for item in layer.items()):
        parents = set(map(str, PurePosixPath(name).parents))
        if name not in files and name not in folders and not parents & files.keys():
            files[name] = content
            folders |= parents
    return files
