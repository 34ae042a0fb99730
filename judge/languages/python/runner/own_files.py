"""Load a solution's own files, each with the names that LeetCode imports in advance."""

import array
import os
import sys
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from judge.languages.python.runner import standard_names

_STARRED = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools"
    " operator io sys json builtins"
).split()
PRELUDE: dict[str, Any] = {}
exec("".join(f"from {name} import *\n" for name in _STARRED), PRELUDE)
exec(f"import {', '.join(_STARRED)}\nfrom typing import *", PRELUDE)
_PACKAGE = "_own"
"""Stands for the first folder of the path, so that `from .helper import x` works."""


class _Array(ModuleType):
    """LeetCode does not say whether `array` is the module or its class, so it serves as both."""

    __call__ = array.array


PRELUDE["array"] = _Array("array")
vars(PRELUDE["array"]).update(vars(array))


class OwnFiles:
    """Compiled once in the cell. Nothing in them runs until a game asks for it."""

    def __init__(self, options: dict[str, Any], prelude: dict[str, Any] | None) -> None:
        self.folder, self.main = os.path.abspath(options["folder"]), options["main"]
        self.sources: dict[str, str] = {}
        self._codes: dict[str, CodeType | BaseException] = {}
        self._loaded: list[ModuleType] = []
        self.prelude = {} if prelude is None else PRELUDE | prelude
        for name in options["files"]:
            with open(os.path.join(self.folder, name), encoding="utf-8") as file:
                self.sources[name] = file.read()
            try:
                self._codes[name] = compile(self.sources[name], name, "exec", dont_inherit=True)
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                self._codes[name] = error
        home = os.path.join(options["home"], "")
        self._home = f"{self.folder}/{home}".rstrip("/")
        packages = self.main.removeprefix(home).split("/")[:-1]
        self._package = ".".join(packages if options["is_named"] else [_PACKAGE, *packages])
        self._awaited: ModuleType | None = None
        """The main module, if it is to be run by an import of its package."""
        self._make_importable()
        sys.path += [f"{self.folder}/{folder}" for folder in options["added"]]
        helpers = self.sources.keys() - {self.main, *options["solutions"]}
        at_home = [name.removeprefix(home) for name in helpers if name.startswith(home)]
        standard_names.give_way(at_home, self.folder, _PACKAGE)

    def name_for_main(self) -> str:
        """The main module's name: the one by which the other files import it, if they can."""
        stem = os.path.basename(self.main).removesuffix(".py")
        if self._package != _PACKAGE and stem.isidentifier() and self.main.endswith(".py"):
            return self._package if stem == "__init__" else f"{self._package}.{stem}"
        taken = stem in sys.modules or stem in sys.stdlib_module_names or not stem.isidentifier()
        return "_solution" if taken else stem

    def new_main(self, name: str) -> ModuleType:
        module = ModuleType(name)
        file = f"{self.folder}/{self.main}"
        vars(module).update(self.prelude, __file__=file, __package__=self._package)
        if self._package != _PACKAGE and f"{name}.".startswith(f"{self._package}."):
            self._awaited = module
        else:
            sys.modules[name] = module
        return module

    def run_main(self, module: ModuleType) -> None:
        """In a package it runs after the `__init__.py`, which may itself import it."""
        if module is self._awaited:
            __import__(module.__name__)
            return
        if self._package != _PACKAGE:
            __import__(self._package)
        self._run(self.main, module)

    def _run(self, file: str, module: ModuleType) -> None:
        code = self._codes[file]
        if isinstance(code, BaseException):
            raise code
        self._loaded.append(module)
        exec(code, vars(module))

    def names(self) -> set[str]:
        """Every name and string in the code, and the parts of those with dots."""
        codes = [code for code in self._codes.values() if isinstance(code, CodeType)]
        names: set[str] = set()
        for code in codes:
            codes += [each for each in code.co_consts if isinstance(each, CodeType)]
            names.update(code.co_names, (each for each in code.co_consts if type(each) is str))
        return names.union(*(name.split(".") for name in names))

    def loaded_names(self) -> list[str]:
        """The entries of `sys.modules` that running own files has made."""
        names = [module.__name__ for module in self._loaded]
        # A folder without an __init__.py is a module too, though no file is run for it.
        folders = {name[:at] for name in names for at, sign in enumerate(name) if sign == "."}
        return [*folders.union(names) - {_PACKAGE}]

    def unload(self) -> None:
        for name in self.loaded_names():
            sys.modules.pop(name, None)
        self._loaded.clear()
        self._add_package()

    def replace_everywhere(self, names: dict[str, Any]) -> None:
        """A solution may define stand-ins for the judge's functions, for tests of its own."""
        for module in self._loaded:
            vars(module).update(names)

    def _make_importable(self) -> None:
        own = self

        class Loader(SourceFileLoader):
            def create_module(self, spec: ModuleSpec) -> ModuleType | None:
                main = own._awaited
                if not main or spec.name != main.__name__:
                    return None
                own._awaited = None
                return main

            def exec_module(self, module: ModuleType) -> None:
                file = os.path.relpath(self.path, own.folder)
                vars(module).update(own.prelude | vars(module))
                if file.endswith("__init__.py"):
                    # Else `from project import search` would get the function of `re`.
                    for name in os.listdir(os.path.dirname(self.path)):
                        vars(module).pop(name.removesuffix(".py"), None)
                own._run(file, module)

        class Finder(FileFinder):
            def find_spec(self, name: str, target: ModuleType | None = None) -> ModuleSpec | None:
                # With no __init__.py, the package `project` would lose to its own project.py.
                is_rival = name == own._package.partition(".")[0] and self.path != own._home
                if is_rival or name in sys.stdlib_module_names:
                    return None
                return super().find_spec(name, target)

        def finder(path: str) -> FileFinder:
            if not f"{path}/".startswith(f"{self.folder}/"):
                raise ImportError
            return Finder(path, (Loader, [".py"]))

        sys.path_hooks.insert(0, finder)
        if len(self.sources) > 1:
            folder = f"{self.folder}/{self.main}"
            while folder != self.folder:
                folder = os.path.dirname(folder)
                sys.path.insert(0 if folder == self._home else len(sys.path), folder)
        self._add_package()

    def _add_package(self) -> None:
        sys.modules[_PACKAGE] = ModuleType(_PACKAGE)
        sys.modules[_PACKAGE].__path__ = [self._home]
