"""Tell one state of an installed plug-in from another, by the files that it is made of."""

import hashlib
import importlib.util
import inspect
from collections.abc import Iterator
from importlib import resources
from importlib.metadata import EntryPoint
from typing import Any


def digest_of(entry: EntryPoint) -> str:
    """A digest of the plug-in's files, which does not depend on where they are installed."""
    digest = hashlib.sha256()
    for name in sorted(_top_level_names(entry)):
        for path, content in _files_of(name):
            digest.update(f"{path}\0{len(content)}\0".encode(errors="replace") + content)
    return digest.hexdigest()


def _top_level_names(entry: EntryPoint) -> set[str]:
    """An editable install lists none of its sources, but may name its packages."""
    names = {entry.module.partition(".")[0]}
    if entry.dist:
        names.update((entry.dist.read_text("top_level.txt") or "").split())
        tops = (file.parts[0] for file in entry.dist.files or ())
        names.update(inspect.getmodulename(top) or top for top in tops)
    return {name for name in names if name.isidentifier() and not name.startswith("__")}


def _files_of(name: str) -> Iterator[tuple[str, bytes]]:
    spec = importlib.util.find_spec(name)
    if spec is None:
        return
    if spec.submodule_search_locations is not None:
        yield from _files_under(resources.files(importlib.util.module_from_spec(spec)), name)
    elif spec.origin and spec.loader and hasattr(spec.loader, "get_data"):
        yield name, spec.loader.get_data(spec.origin)


def _files_under(folder: Any, path: str) -> Iterator[tuple[str, bytes]]:
    for child in sorted(folder.iterdir(), key=lambda child: child.name):
        if child.name == "__pycache__" or child.name.startswith("."):
            continue
        if child.is_dir():
            yield from _files_under(child, f"{path}/{child.name}")
        elif child.is_file():
            yield f"{path}/{child.name}", child.read_bytes()
