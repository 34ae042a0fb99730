"""Which own files a Java solution needs, in its own package and in others."""

import posixpath
import re
from collections.abc import Iterator

from judge.languages.java.source import INERT, package_in
from judge.languages.outline import blank
from judge.languages.tree import ResolvedImport, Tree, folders_above

_IMPORT = re.compile(r"\bimport\s+(?:static\s+)?((?:[a-z_][\w$]*\.){1,20})(\*|[A-Z][\w$]*)")
_QUALIFIED = re.compile(r"(?<![\w$.])[\w$]{1,100}(?:\.(?:[\w$]{1,100}|\*)){1,20}")
_CLASS_NAME = re.compile(r"(?<![\w$])[A-Z][\w$]{0,100}")
_DECLARED = re.compile(r"\b(?:class|interface|enum|record)\s+([\w$]+)")
_MOST_FOLDERS = 8
_MOST_NAMES = 2000


def siblings(name: str, source: str, start: str = "") -> Iterator[str]:
    """The files of the classes that it names and does not declare, beside it or below `start`."""
    code = blank(source, INERT)
    own, folders = package_in(code), [posixpath.dirname(name)]
    for imported, _ in _IMPORT.findall(code):
        if not imported.startswith(("java.", "javax.")):
            folders.append(posixpath.join(start, *imported.removeprefix(f"{own}.").split(".")))
    wanted = _undeclared(code)
    for folder in list(dict.fromkeys(folders))[:_MOST_FOLDERS]:
        yield from (posixpath.join(folder, f"{each}.java") for each in wanted)


def links(name: str, source: str, tree: Tree) -> Iterator[ResolvedImport]:
    """Beyond its siblings, a file counts only if its package line says what the import does."""
    files = list(filter(tree.has, siblings(name, source, tree.folder)))
    code = blank(source, INERT)
    own, wanted, declared = package_in(code), _undeclared(code), dict[str, str]()
    for package, classes in _mentions(code, own).items():
        names = dict.fromkeys([*classes, *wanted] if "*" in classes else classes)
        for folder in filter(tree.has_folder, _folders(name, own, package, tree)):
            for each in list(names):
                file = posixpath.join(folder, f"{each}.java")
                if file not in declared and (content := tree.read(file)):
                    declared[file] = package_in(blank(content.decode(errors="replace"), INERT))
                if declared.get(file) == package:
                    files.append(file)
                    del names[each]
    return (ResolvedImport(file, posixpath.dirname(file)) for file in files)


def _undeclared(code: str) -> list[str]:
    return sorted(set(_CLASS_NAME.findall(code)) - set(_DECLARED.findall(code)))[:_MOST_NAMES]


def _mentions(code: str, own: str) -> dict[str, list[str]]:
    """What may be a package, with the classes that are named in it, or `*`."""
    found = {own: ["*"]} if own else {}
    names = (each.split(".") for each in dict.fromkeys(_QUALIFIED.findall(code)))
    pairs = [
        (".".join(parts[:at]), part)
        for parts in names
        for at, part in enumerate(parts)
        if at and (part == "*" or part[0].isupper())
    ]
    for package, each in list(dict.fromkeys(pairs))[:_MOST_NAMES]:
        found.setdefault(package, []).append(each)
    return found


def _folders(name: str, own: str, package: str, tree: Tree) -> list[str]:
    """The folders that may hold a package: relative to the file's own package, or under a root."""
    above, path = folders_above(name), package.replace(".", "/")
    way = posixpath.relpath(f"/{path}", f"/{own.replace('.', '/')}")
    near = posixpath.normpath(posixpath.join(above[0], way))
    roots = above if tree.is_project else above[: own.count(".") + 2 if own else 1]
    folders = [above[0], near, *(posixpath.join(root, path) for root in roots)]
    inside = (each for each in folders if each.partition("/")[0] != "..")
    return list(dict.fromkeys("" if each == "." else each for each in inside))
