"""What a C++ file shows without being compiled."""

import posixpath
import re
from collections.abc import Iterable, Iterator

from judge.languages.base import MOST_ANCESTORS, Survey
from judge.languages.cpp.directives import without_directives
from judge.languages.declarations import Declarations
from judge.languages.outline import ANGLED, COMMENTS, QUOTED, blank
from judge.languages.tree import ResolvedImport, Tree, folders_above

SUFFIXES = (".cpp", ".cc", ".cxx")
INCLUDE = "include"
_HEADERS = (".h", ".hpp", ".hh", ".hxx", ".inc", ".tpp", ".ipp")
_RAW_STRING = r'R"(?P<mark>[^()\\\s"]{0,16})\([\s\S]*?(?:\)(?P=mark)"|\Z)'
_DIGIT_SEPARATOR = r"(?<=[0-9a-fA-F])'(?=[0-9a-fA-F]{2})"
_CONTINUED_COMMENT = r"//(?:.*\\\n)+.*"
INERT = re.compile("|".join([_CONTINUED_COMMENT, COMMENTS, _RAW_STRING, _DIGIT_SEPARATOR, QUOTED]))
_DERIVED = re.compile(r"\b(?:class|struct)\s+(\w+)(?:\s+final)?\s*:(?!:)([^{;]{1,200})\{")
_BASE = re.compile(r"(\w+)\s*(?:,|$)")
_INCLUDE = re.compile(r'^[ \t]*(#)[ \t]*include[ \t]*"([^"\n\0]{1,200})"', re.MULTILINE)


def declarations(source: str) -> Declarations:
    return Declarations(without_directives(blank(source, INERT)))


def survey(source: str) -> Survey:
    found = declarations(source)
    return found.survey()._replace(parents=_parents([found]))


def lineage(name: str, files: Iterable[Declarations]) -> list[str]:
    """The class and its ancestors, the nearest first."""
    parents, found = _parents(files), [name]
    for each in found:
        room = MOST_ANCESTORS + 1 - len(found)
        found += [base for base in parents.get(each, ()) if base not in found][:room]
    return found


def _parents(files: Iterable[Declarations]) -> dict[str, list[str]]:
    headings = (heading for each in files for heading in _DERIVED.findall(each.outline.code))
    return {name: _BASE.findall(re.sub(ANGLED, "", listed)) for name, listed in headings}


def included(name: str, source: str, suffixes: tuple[str, ...] = SUFFIXES) -> Iterator[str]:
    """The sources and headers that it includes from its own folder."""
    return _included_from(posixpath.dirname(name), _includes(source, suffixes))


def _includes(source: str, suffixes: tuple[str, ...] = SUFFIXES) -> list[str]:
    code = blank(source, INERT)
    paths = (found[2] for found in _INCLUDE.finditer(source) if code[found.start(1)] == "#")
    return [path for path in paths if path.endswith((*_HEADERS, *suffixes))]


def _included_from(folder: str, includes: Iterable[str]) -> Iterator[str]:
    paths = (posixpath.normpath(posixpath.join(folder, each)) for each in includes)
    return (path for path in paths if not path.startswith(("/", "../")))


def links(name: str, source: str, tree: Tree) -> Iterator[ResolvedImport]:
    """A project may keep its headers in `include`, and their sources in `src`."""
    above = folders_above(name)
    folders = [above[0], *(posixpath.join(folder, INCLUDE) for folder in above)]
    for spelt in _includes(source):
        paths = (path for folder in folders for path in _included_from(folder, [spelt]))
        if header := next(filter(tree.has, paths), None):
            in_src = re.sub(f"(^|/){INCLUDE}/", r"\1src/", header)
            beside = list(filter(tree.has, companions(header)))
            for file in (header, *(beside or filter(tree.has, companions(in_src)))):
                yield ResolvedImport(file, posixpath.dirname(file))


def companions(header: str, suffixes: tuple[str, ...] = SUFFIXES) -> list[str]:
    """The sources that may define what this header declares."""
    stem, suffix = posixpath.splitext(header)
    return [stem + ending for ending in suffixes] if suffix in _HEADERS else []
