"""Find which of a student's files are for which package, by the package's short name."""

import posixpath
import re
from collections.abc import Collection, Mapping, Sequence

from judge.core.errors import InputError
from judge.core.files import MEGABYTE
from judge.core.text import listing
from judge.grading.downloads.unpacking import Unpacked, plain_name
from judge.grading.picking.programs import Programs
from judge.languages.base import Solution
from judge.packages.model import Package
from judge.packages.naming import PROBLEM_PREFIX
from judge.packages.programs import codes
from judge.solutions.limits import LARGEST_SOURCE_MB, MOST_OWN_FILES, MOST_OWN_MB
from judge.solutions.naming import words_of

_PAPERWORK = re.compile(r"readme|\.(?:md|pdf|docx?|png|jpe?g|in|ans)\Z", re.IGNORECASE)


class PackagePicker:
    def __init__(
        self, unpacked: Unpacked, packages: Sequence[Package], others: Collection[str]
    ) -> None:
        """`others` are the problems of the ordinary suites."""
        self._unpacked, self._packages = unpacked, packages
        self._problems = [*(package.problem.name for package in packages), *others]
        self._meant = {name: self._meant_for(name) for name in sorted(unpacked.files)}
        self.solutions: dict[str, Solution] = {}
        self.doubts: list[str] = []
        self.notes: list[str] = []
        self.taken: set[str] = set()
        """The files that are some package's, used or not."""

    def problem_of(self, chosen: str) -> str:
        """The package that an override's file is for, or "" if it is for an ordinary suite."""
        if self._meant[chosen].startswith(PROBLEM_PREFIX):
            return self._meant[chosen]
        answered = {problem for name, problem in self._meant.items() if codes.code_of(name)}
        left = [p.problem.name for p in self._packages if p.problem.name not in answered]
        if len(self._problems) == len(self._packages) and len(left) == 1:
            return left[0]
        if len(self._problems) == len(self._packages) or (left and not self._meant[chosen]):
            raise InputError(f"the override must say which problem '{chosen}' is for")
        return ""

    def pick(self, chosen: Mapping[str, str], entry: str) -> None:
        for package in self._packages:
            problem = package.problem.name
            names = [name for name, meant in self._meant.items() if meant == problem]
            try:
                if problem in chosen:
                    self._take(package, [*names, chosen[problem]], chosen[problem], entry)
                elif names:
                    self._take(package, names, "", entry)
            except InputError as error:
                self.doubts.append(str(error))

    def strays(self, used: Collection[str]) -> list[str]:
        """A doubt about any code that is named for no problem and that no solution uses."""
        accounted = {plain_name(name) for name in (*self.taken, *used)}
        strays = [
            name
            for name, meant in self._meant.items()
            if not meant and plain_name(name) not in accounted and self._may_be_code(name)
        ]
        names = listing([package.problem.short_name for package in self._packages], 10, " or ")
        doubt = f"nothing shows what these are for; a name such as {names} would: {listing(strays)}"
        return [doubt] if strays else []

    def _take(self, package: Package, names: list[str], start: str, entry: str) -> None:
        self.taken.update(names)
        if not start and any(posixpath.basename(name) == "problem.yaml" for name in names):
            raise InputError("it holds a problem package, and so may not be a student's work")
        unnamed = [name for name, meant in self._meant.items() if not meant]
        current = self._latest([*names, *unnamed])
        if any(name not in current for name in names):
            self.notes.append(f"the latest upload for {package.problem.short_name} was taken")
        names = [name for name in dict.fromkeys(names) if name in current]
        files = {name: self._read(name) for name in (*current, *filter(None, [start]))}
        self._check_size([name for name in files if codes.code_of(name)])
        programs = Programs(files, package)
        start = start or programs.only_start(names)
        parts = programs.parts(start, names)
        self.taken.update(parts.values())
        self.solutions[package.problem.name] = programs.solution(start, parts, entry)

    def _latest(self, names: Sequence[str]) -> list[str]:
        """The names, without the files and archives that were uploaded again later."""
        order, latest = self._unpacked.files, dict[str, int]()
        uploads = {name: plain_name(name.partition("/")[0]) for name in names}
        for name, upload in uploads.items():
            latest[upload] = max(latest.get(upload, 0), order[name])
        return [name for name, upload in uploads.items() if order[name] == latest[upload]]

    def _check_size(self, names: Sequence[str]) -> None:
        sizes = {name: (self._unpacked.folder / name).stat().st_size for name in names}
        for name, size in sizes.items():
            if size > LARGEST_SOURCE_MB * MEGABYTE:
                raise InputError(f"{name} is larger than the limit of {LARGEST_SOURCE_MB} MB")
        if len(sizes) > MOST_OWN_FILES or sum(sizes.values()) > MOST_OWN_MB * MEGABYTE:
            limit = f"{MOST_OWN_FILES} files or {MOST_OWN_MB} MB"
            raise InputError(f"the sources are over the limit of {limit}")

    def _read(self, name: str) -> bytes:
        return (self._unpacked.folder / name).read_bytes()

    def _may_be_code(self, name: str) -> bool:
        """While a package has no solution, any file but paperwork could be meant as one."""
        has_gap = len(self.solutions) < len(self._packages)
        return codes.code_of(name) not in ("", "bash") or (has_gap and not _PAPERWORK.search(name))

    def _meant_for(self, name: str) -> str:
        """The problem that the file or its folder is named for; "" if none or several."""
        if len(self._problems) == 1:
            return self._problems[0]
        for path in (plain_name(name), name):
            named = [self._named_in(part) for part in posixpath.splitext(path)[0].split("/")]
            if found := {problems[0] for problems in named if len(problems) == 1}:
                return found.pop() if len(found) == 1 else ""
        return ""

    def _named_in(self, part: str) -> list[str]:
        """`DarkRide_v2` names `darkride`. `sum2` names `sum` only if no problem is `sum2`."""
        words = words_of(part).split()
        runs = {"".join(words[a:b]) for b in range(len(words) + 1) for a in range(b)}
        names = {
            problem: name
            for problem in self._problems
            if (name := words_of(problem.removeprefix(PROBLEM_PREFIX)).replace(" ", "")) in runs
        }
        longer = names.values()
        return [p for p, name in names.items() if not any(name in n and name != n for n in longer)]
