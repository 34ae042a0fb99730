"""Let an own file come before the standard module of its name, as in plain Python.

Only own files see it. The runner, the names that are imported in advance and the libraries keep
the standard module.
"""

import builtins
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import BuiltinImporter, FrozenImporter
from types import ModuleType
from typing import Any

_LOADED_AT_START = {
    *("__main__", "_collections_abc", "abc", "codecs", "encodings", "genericpath", "io", "os"),
    *("posixpath", "site", "stat"),
}


def give_way(files: list[str], folder: str, package: str) -> None:
    """Make imports from code in `folder` prefer these `files`, which make up the `package`."""
    stems = {name.removesuffix("/__init__.py").removesuffix(".py") for name in files}
    hiding = {
        stem
        for stem in stems - _LOADED_AT_START
        if stem in sys.stdlib_module_names or stem in sys.modules
        if not (BuiltinImporter.find_spec(stem) or FrozenImporter.find_spec(stem))
    }
    usual = builtins.__import__

    def own_first(
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        head = name.partition(".")[0]
        importer = str((globals or {}).get("__file__"))
        if level or head not in hiding or not importer.startswith(f"{folder}/"):
            return usual(name, globals, locals, fromlist or (), level)
        # Relative to the package, `import a.b` gives `a` as it should.
        return usual(name, {"__package__": package}, locals, fromlist or (), 1)

    if hiding:
        builtins.__import__ = own_first
