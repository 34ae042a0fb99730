"""Python solutions run on the judge's own interpreter, with its installed libraries."""

import functools
import os
import site
import sys
from collections.abc import Iterable, Sequence

from judge.core.limits import Limits
from judge.core.results import Way
from judge.core.signature import Signature
from judge.languages.base import Files, Language, Launch, Solution, Survey
from judge.languages.python import imports as python_imports
from judge.languages.python import source as python_source
from judge.languages.python.dialect import DIALECT
from judge.languages.tree import ResolvedImport, Tree
from judge.sandbox.cell import OWN_FILES, SandboxSpec

_WORTH_PRELOADING = {"numpy": "numpy.random", "sortedcontainers": "sortedcontainers", "pdb": "pdb"}
_RUNNERS = {"debug": "debugger", "profile": "profiler"}


class Python(Language):
    name = "python"
    dialect = DIALECT
    can_be_inspected = True
    out_of_memory = ("\nMemoryError",)

    def normalise(self, source: bytes) -> bytes:
        return python_source.normalise(source)

    def survey(self, source: str) -> Survey:
        return python_source.survey(source)

    def imports(self, name: str, source: str) -> Iterable[str]:
        for module in python_source.imported_modules(name, source):
            yield from python_imports.candidates("", module)

    def links(self, name: str, source: str, tree: Tree) -> Iterable[ResolvedImport]:
        return python_imports.links(name, source, tree)

    def can_branch(self, solution: Solution) -> bool:
        """A branch waits while others play, which a solution with a time budget would notice."""
        sources = (source.decode() for source in solution.files.values())
        return not solution.program and not any(map(python_source.reads_clock, sources))

    def version(self) -> str:
        return sys.version.split()[0]

    def sandbox_spec(self, solution: Solution, signature: Signature) -> SandboxSpec:
        sources = {
            name: source
            for name, source in solution.files.items()
            if name == solution.main or name.endswith(".py")
        }
        imported = {
            module[0]
            for name, source in sources.items()
            if any(library.encode() in source for library in _WORTH_PRELOADING)
            for module in python_source.imported_modules(name, source.decode())
        }
        project = {} if solution.contest else sources
        home = python_imports.home(solution.main, project)
        watched = solution.observation.kind if solution.observation else ""
        options = {
            "folder": OWN_FILES,
            "main": solution.main,
            "files": list(sources),
            "home": home.folder,
            "added": python_imports.added_to_path(Tree(solution.main, project)),
            "is_named": home.is_named,
            "solutions": [] if solution.program else _named_solutions(sources, signature),
            "libraries": _libraries(),
            "preload": [module for name, module in _WORTH_PRELOADING.items() if name in imported],
            "program": solution.program,
            "contest": solution.contest,
            "prints_by_lines": watched in ("verbose", "debug") and not solution.program,
            "entry": str(solution.entry or ""),
            "remark": solution.remark,
            "signature": signature.for_runner(),
        }
        runtime = (
            os.path.dirname(os.__file__),
            f"{sys.base_prefix}/lib",
            f"{sys.base_prefix}/lib64",
        )
        shared = tuple(filter(os.path.isabs, os.environ.get("LD_LIBRARY_PATH", "").split(":")))
        libraries = [
            path for path in shared if os.path.basename(path.rstrip("/")).startswith("lib")
        ]
        return SandboxSpec(
            readable=(*runtime, *_libraries(), *libraries),
            runner=f"judge.languages.python.runner.{_RUNNERS.get(watched, 'main')}",
            options=options,
        )

    def launch(
        self, solution: Solution, signature: Signature, limits: Limits, seed: int, way: Way
    ) -> Launch:
        return Launch((seed, [] if solution.program else way))

    def with_arguments(self, launch: Launch, arguments: Sequence[str]) -> Launch:
        seed, earlier = launch.command
        return launch._replace(command=(seed, [*earlier, *arguments]))


def _named_solutions(sources: Files, signature: Signature) -> list[str]:
    """The files that are solutions named for a strategy, as random.py is. They hide no module."""
    return [
        name
        for name, source in sources.items()
        if os.path.basename(name).removesuffix(".py") in sys.stdlib_module_names
        and any(e.name in signature.names for e in python_source.survey(source.decode()).entries)
    ]


@functools.cache
def _libraries() -> list[str]:
    """The folders of installed packages. Not all of `sys.path`, which may hold the course's."""
    user = [site.getusersitepackages()] if site.ENABLE_USER_SITE else []
    return [path for path in (*user, *site.getsitepackages()) if os.path.isdir(path)]


LANGUAGE = Python()
