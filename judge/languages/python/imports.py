"""Which own files a Python solution imports, and from which folders."""

import re
import sys
from collections.abc import Iterator, Mapping
from posixpath import dirname, join
from typing import NamedTuple

from judge.languages.python.source import Import, import_statements
from judge.languages.tree import ResolvedImport, Tree, folders_above, is_below

_ADDS_TO_PATH = re.compile(rb"\bsys\.path\.(?:append|insert)\(.*")
_QUOTED = re.compile(rb"""["']([\w./\\ -]{1,200})["']""")


class Home(NamedTuple):
    """How plain Python would be started on the main file."""

    folder: str
    """The first of `sys.path`: the main file's own, unless it is run as a package's module."""
    is_named: bool = False
    """Whether imports name that package, rather than reach it by dots alone."""


def links(name: str, source: str, tree: Tree) -> Iterator[ResolvedImport]:
    return (link for link, _ in _links(name, source, tree))


def home(main: str, sources: Mapping[str, bytes]) -> Home:
    tree = Tree(main, sources)
    if not tree.folder:
        return Home("")
    tree.root = ""
    found = (
        each for name, text in sources.items() for _, each in _links(name, text.decode(), tree)
    )
    homes = {each for each in found if each and is_below(tree.folder, each.folder)}
    return min(homes, key=lambda h: (len(h.folder), not h.is_named), default=Home(tree.folder))


def _links(name: str, source: str, tree: Tree) -> Iterator[tuple[ResolvedImport, Home | None]]:
    """Each with the package that it shows the main file to be in, if any."""
    anywhere = tree.is_project or "sys.path" in source
    added = added_to_path(tree)
    for statement in import_statements(source):
        if statement.dots:
            yield from _relative(name, statement, tree)
            continue
        for start in _starts(name, statement, tree, anywhere):
            head = statement.path[0]
            package = Home(start, is_named=head not in sys.stdlib_module_names)
            is_around_main = is_below(tree.main, join(start, head))
            for file in _files(start, statement.path, tree):
                yield ResolvedImport(file, start), package if is_around_main else None
        for folder in added:
            if statement.path[0] not in sys.stdlib_module_names:
                yield from (
                    (ResolvedImport(file, folder), None)
                    for file in _files(folder, statement.path, tree)
                )


def added_to_path(tree: Tree) -> list[str]:
    """What the main file means by `sys.path.append("../lib")` or `... / "lib"`."""
    added = []
    for line in _ADDS_TO_PATH.findall(tree.read(tree.main) or b""):
        if parts := re.findall(r"[\w-][\w. -]*", b"/".join(_QUOTED.findall(line)).decode()):
            folders = (join(start, *parts) for start in folders_above(tree.main))
            added += [folder for folder in folders if tree.has_folder(folder)][:1]
    return added


def _relative(
    name: str, statement: Import, tree: Tree
) -> Iterator[tuple[ResolvedImport, Home | None]]:
    start = folders_above(name)[: statement.dots][-1]
    files = _files(start, statement.path, tree)
    yield from ((ResolvedImport(file, start), Home(start)) for file in files)
    if not files and not statement.module and start and tree.has(init := f"{start}/__init__.py"):
        yield ResolvedImport(init, dirname(start)), Home(dirname(start), is_named=True)


def _starts(name: str, statement: Import, tree: Tree, anywhere: bool) -> Iterator[str]:
    """The main file's folder, and those above it that the import is evidently meant for."""
    yield tree.folder
    head, found = statement.path[0], _finds(name, statement, tree.folder, tree)
    if head in sys.stdlib_module_names:
        yield from _hiding_standard(statement, tree)
        return
    below = tree.folder
    for start in folders_above(tree.folder):
        is_named, is_known = below == join(start, head), is_below(below, tree.root)
        is_likely = is_named or is_known or anywhere or tree.has(f"{below}/__init__.py")
        finds = is_likely and not found and _finds(name, statement, start, tree)
        if finds or (is_named and is_known):
            yield start
        below, found = start, found or finds


def _hiding_standard(statement: Import, tree: Tree) -> Iterator[str]:
    """A folder called `array` or `code` is no package unless a file in it is asked for."""
    head = statement.path[0]
    for start in folders_above(tree.folder):
        if start == tree.root and tree.has(join(start, f"{head}.py")):
            yield start
        elif is_below(tree.main, join(start, head)):
            files = _files(start, statement.path, tree)
            if len(files) > 1 and files[0].endswith("/__init__.py"):
                yield start


def _finds(name: str, statement: Import, start: str, tree: Tree) -> bool:
    """Whether the import, from that folder, reaches a file other than the one that it is in."""
    stems = (join(start, *path) for path in (statement.module, statement.path))
    return any(file != name and tree.has(file) for stem in stems for file in _spellings(stem))


def _files(start: str, path: tuple[str, ...], tree: Tree) -> list[str]:
    return [file for file in candidates(start, path) if tree.has(file)]


def candidates(start: str, path: tuple[str, ...]) -> Iterator[str]:
    """The files of a module and of the packages around it."""
    for depth in range(1, len(path) + 1):
        yield from _spellings(join(start, *path[:depth]))


def _spellings(stem: str) -> tuple[str, str]:
    return f"{stem}.py", f"{stem}/__init__.py"
