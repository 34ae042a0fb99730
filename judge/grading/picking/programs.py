"""Make one whole program of a student's files, for a package.

If two files could be the solution, an InputError says so, and the student needs a review.
"""

import contextlib
import dataclasses
import posixpath
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from judge.core.errors import InputError
from judge.core.files import decode
from judge.core.text import listing
from judge.grading.downloads.unpacking import plain_name
from judge.languages.base import Files, Solution
from judge.languages.registry import get_language, is_notebook
from judge.packages.model import Package
from judge.packages.programs import codes, sources, submission
from judge.solutions.naming import is_scaffolding
from judge.solutions.sources import BadNotebook, notebook_code

LINKED = ("c", "cpp", "go", "java")
"""In these languages a source can be part of a program though no other file imports it."""
_LIBRARIES = {*sys.stdlib_module_names, "numpy"}


class Programs:
    """The programs that one student's files could be."""

    def __init__(self, files: Files, package: Package) -> None:
        self.files, self.package = dict(files), package
        for name in filter(is_notebook, files):
            with contextlib.suppress(BadNotebook):  # Reported later, if it is the solution.
                self.files[name] = notebook_code(name, files[name])
        self._expected = _expected(package)
        self._namesakes = Counter(map(plain_name, files))
        self._called = {self._plain(name): name for name in files} | {name: name for name in files}
        """So that `import helper` finds `helper-1.py`."""

    def only_start(self, names: Sequence[str]) -> str:
        """The one of these files at which a program starts."""
        included = self.package.submission_rules.included.values()
        given = {_bare(content) for files in included for content in files.values()}
        own = [n for n in names if not (codes.code_of(n) and _bare(self.files[n]) in given)]
        starts = list({_bare(self.files[name]): name for name in self._starts(own)[::-1]}.values())
        if not starts:
            raise InputError(f"no file is a program of their own: {listing(names)}")
        if is_scaffolding(posixpath.basename(starts[0]).strip("_")):  # It may test the solution.
            starts += (name for name in self._imported(starts) if name not in starts)
        if len(starts) > 1:
            problem = self.package.problem.short_name
            files = listing(sorted(starts))
            raise InputError(f"{len(starts)} plausible files for {problem}: {files}")
        return starts[0]

    def parts(self, start: str, names: Sequence[str]) -> dict[str, str]:
        """The program's files by their names in it: what it imports, links with, or opens."""
        language, folder = _language(start), posixpath.dirname(start)
        near = [name for name in names if _is_under(name, folder)]
        linked = [name for name in names if self._is_linked(name, start)]
        imported = self._reached([start, *linked], folder)
        parts = {self._plain(name): name for name in (start, *linked)}
        parts = {key: name for key, name in parts.items() if name not in imported.values()}
        parts |= imported
        code = b"\n".join(self.files[name] for name in parts.values())
        for name in near:
            base = posixpath.basename(self._plain(name))
            opened = any(f"{base}{quote}".encode() in code for quote in "\"'")
            if not codes.code_of(name) and (opened or (language, base) == ("go", "go.mod")):
                parts.setdefault(self._plain(name), name)
        top = posixpath.commonpath([posixpath.dirname(key) for key in parts])
        return {posixpath.relpath(key, top or "."): name for key, name in parts.items()}

    def solution(self, start: str, parts: Mapping[str, str], entry: str = "") -> Solution:
        main = next(key for key, name in parts.items() if name == start)
        files = {key: self.files[name] for key, name in parts.items()}
        solution = submission(self.package, main, files, entry_point=entry or _nested(main))
        if not entry and (wanted := self._name_for_driver(solution, main)):
            files[wanted] = files.pop(main)
            solution = submission(self.package, wanted, files)
        return dataclasses.replace(solution, path=start)

    def _starts(self, names: Sequence[str]) -> list[str]:
        found = [name for name in names if codes.code_of(name) not in ("", "bash")]
        # Beside a program, a notebook is a report, unless that program is its helper.
        found += [
            name
            for name in filter(is_notebook, names)
            if not found or self._imported([name]).intersection(found)
        ]
        found = found or [
            n for n in names if codes.code_of(n) or codes.is_executable(self.files[n])
        ]
        mains = [n for n in found if _language(n) in LINKED and sources.defines_main(self.files[n])]
        mains = mains or [name for name in found if self._is_expected(name)][:1]
        joined = {n for m in mains for n in found if n != m and self._is_linked(n, m)}
        found = [name for name in found if name not in joined]
        found = [name for name in found if not name.endswith("__init__.py")] or found
        imported = self._imported(found)
        return [name for name in found if name not in imported] or found

    def _is_linked(self, name: str, start: str) -> bool:
        """Whether it is a source of the same program, even if `start` does not import it."""
        language, folder = _language(start), posixpath.dirname(start)
        if not codes.code_of(name) or not sources.is_source(name, language):
            return False
        if self._is_expected(name) and self._is_expected(start):
            is_namesake = plain_name(name) == plain_name(start)
            return posixpath.dirname(name) == folder and not is_namesake
        is_near = language == "java" or _is_under(name, folder)
        return language in LINKED and is_near and not sources.defines_main(self.files[name])

    def _is_expected(self, name: str) -> bool:
        return posixpath.basename(plain_name(name)) in self._expected

    def _imported(self, names: Iterable[str]) -> set[str]:
        return {
            other
            for name in names
            for other in self._reached([name], posixpath.dirname(name)).values()
            if other != name
        }

    def _reached(self, names: Sequence[str], folder: str) -> dict[str, str]:
        """Every file that these import, directly or not, keyed by the path of its import."""
        language, reached = _language(names[0]), dict[str, str]()
        unread = list(names) if language else []
        for importer in unread:
            relative = posixpath.relpath(importer, folder or ".")
            for path in get_language(language).imports(relative, decode(self.files[importer])):
                path = posixpath.normpath(posixpath.join(folder, path))
                name = self._called.get(path)
                if name and name != names[0] and path not in reached:
                    reached[path] = name
                    unread.append(name)
        return reached

    def _plain(self, name: str) -> str:
        """The path without what a course system added to the name, if that stays unique."""
        folder, base = posixpath.split(name)
        is_only = self._namesakes[plain_name(name)] == 1
        return posixpath.join(folder, plain_name(base)) if is_only else name

    def _name_for_driver(self, solution: Solution, main: str) -> str:
        """The name that the file needs so that the package's driver finds it; "" if none."""
        included = self.package.submission_rules.included.values()
        if not any(solution.main in files for files in included):
            return ""
        wanted = {name for name in self._expected if name.endswith(posixpath.splitext(main)[1])}
        if wanted & solution.files.keys():
            return ""
        if len(wanted) > 1:
            wanted = (
                wanted & set(map(posixpath.basename, self.package.read_submissions())) or wanted
            )
        if len(wanted) > 1:
            names = listing(sorted(wanted), separator=" or ")
            raise InputError(f"the package's {solution.main} imports {names}, and this is {main}")
        if wanted:
            return wanted.pop()
        return f"own_{main}" if main == solution.main else ""


def _expected(package: Package) -> set[str]:
    """The files that the package's included code imports, and that the student must supply."""
    return {
        path
        for files in package.submission_rules.included.values()
        for name, content in files.items()
        if _language(name) not in ("", *LINKED)
        for path in get_language(_language(name)).imports(name, decode(content))
        if "/" not in path and path not in files and path.removesuffix(".py") not in _LIBRARIES
    }


def _nested(main: str) -> str:
    return main if "/" in main and _language(main) not in LINKED else ""


def _language(name: str) -> str:
    return "python" if is_notebook(name) else codes.LANGUAGES.get(codes.code_of(name), "")


def _is_under(name: str, folder: str) -> bool:
    return not folder or name.startswith(f"{folder}/")


def _bare(content: bytes) -> str:
    return decode(content).strip()
