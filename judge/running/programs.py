"""Find the whole programs that a path holds, as solutions to a package."""

import dataclasses
import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from judge.core.errors import InputError
from judge.core.files import read_bytes
from judge.core.results import LeftOut
from judge.core.text import listing, suggestion
from judge.languages.base import Solution
from judge.languages.registry import language_of
from judge.packages.model import Package
from judge.packages.naming import PROBLEM_PREFIX, is_in
from judge.packages.programs import read_program, submission
from judge.packages.programs.sources import defines_main
from judge.packages.submissions import submission_loaders
from judge.solutions.limits import LARGEST_PROGRAM_MB
from judge.solutions.walking import walk
from judge.suites.model import Suite

SUBMISSIONS = "submissions"
MOST_REASONS = 5
_STARTS_A_PROGRAM = ("__main__.py", "build", "run")
_NEED_NO_MAIN = ("python", "javascript", "typescript")
Found = Solution | LeftOut


def package_for(path: Path, suites: Sequence[Suite], entry: str | None) -> Package:
    """The package that the path lies in, or else the only one."""
    packages = [suite for suite in suites if isinstance(suite, Package)]
    around = [package for package in packages if _place(path, package) is not None]
    problems = list(dict.fromkeys(suite.problem.name for suite in suites))
    if len(problems) > 1 and not around:
        choice = listing([name.removeprefix(PROBLEM_PREFIX) for name in problems], 10, " or for ")
        raise InputError(f"{path}: could be for {choice}; say which with --problem")
    if entry:
        raise InputError(f"{path}: a package's solutions are whole programs, and take no --entry")
    return (around or packages)[0]


def load_program(path: Path, package: Package, private: Sequence[Path]) -> Solution:
    """A file, or a folder that is one program."""
    name = _name_in_submissions(path, package)
    loaders = submission_loaders(package) if name else {}
    if name in loaders:
        return loaders[name](str(path))
    if not path.exists():
        hint = f"; {suggestion(name, loaders)}" if name and loaders else ""
        raise InputError(f"{path}: no such file or folder{hint}")
    files, folder = read_program(path, private), path if path.is_dir() else path.parent
    origins = tuple(os.path.realpath(folder / name) for name in files)
    return dataclasses.replace(submission(package, str(path), files), origins=origins)


def find_programs(
    path: Path, package: Package, private: Sequence[Path], on_left_out: Callable[[LeftOut], object]
) -> list[Solution]:
    """To name the package itself is to name its `submissions/`."""
    if _place(path, package) == ():
        path /= SUBMISSIONS
    found = list(_submissions_under(path, package))
    is_submission = "/" in (_name_in_submissions(path, package) or "")
    if not found and (is_submission or not path.is_dir() or is_one_program(path)):
        return [load_program(path, package, private)]
    found = found or _with_imported_left_out(list(_programs_under(path, package, private)))
    left_out = [each for each in found if isinstance(each, LeftOut)]
    if len(left_out) == len(found):
        reasons = (f"\n{each.path}: {each.reason}" for each in left_out[:MOST_REASONS])
        raise InputError(f"{path}: no program found{''.join(reasons)}")
    for each in left_out:
        on_left_out(each)
    return [each for each in found if isinstance(each, Solution)]


def _place(path: Path, package: Package) -> tuple[str, ...] | None:
    """Its path in the package, whose own links are left to its reader. None if it lies outside."""
    path, top = Path(os.path.abspath(path)), os.path.realpath(package.path)
    for above in (path, *path.parents):
        if os.path.realpath(above) == top:
            return path.relative_to(above).parts
    return None


def _name_in_submissions(path: Path, package: Package) -> str | None:
    place = _place(path, package) or ()
    return "/".join(place[1:]) if place[:1] == (SUBMISSIONS,) else None


def _submissions_under(path: Path, package: Package) -> Iterator[Found]:
    if (folder := _name_in_submissions(path, package)) is not None:
        for name, load in submission_loaders(package).items():
            if name != folder and is_in(name, folder):
                shown = str(path / Path(name).relative_to(folder))
                yield _tried(shown, partial(load, shown))


def _programs_under(folder: Path, package: Package, private: Sequence[Path]) -> Iterator[Found]:
    def is_taken_whole(inner: Path) -> bool:
        return _place(inner, package) == () or is_one_program(inner)

    for path in walk(folder, keep_whole=is_taken_whole):
        if path.is_symlink():
            yield LeftOut(str(path), "it is a link; name it to have it judged")
        elif _place(path, package) == ():
            yield LeftOut(str(path), "it is the package; name it to have its submissions judged")
        else:
            yield _tried(str(path), partial(load_program, path, package, private))


def _tried(path: str, load: Callable[[], Solution]) -> Found:
    try:
        return load()
    except InputError as error:
        return LeftOut(path, str(error).removeprefix(f"{path}: "))


def _with_imported_left_out(found: list[Found]) -> list[Found]:
    """A header or a module that a solution takes from beside it is a part of that solution."""
    importers = {
        origin: each.path
        for each in found
        if isinstance(each, Solution) and (path := Path(each.path)).is_file()
        for origin in (str(path.parent / name) for name in each.files if name != path.name)
    }
    return [
        as_helper(each.path, importers[each.path]) if each.path in importers else each
        for each in found
    ]


def as_helper(path: str, importer: str) -> LeftOut:
    return LeftOut(path, f"it is taken for a part of {importer}, which imports it")


def is_one_program(folder: Path) -> bool:
    """It has a file that starts it, or several sources to compile of which one has `main`."""
    if any((folder / name).is_file() for name in _STARTS_A_PROGRAM):
        return True
    sources = [path for path in folder.iterdir() if path.is_file() and language_of(path.name)]
    if len(sources) < 2 or any(language_of(path.name) in _NEED_NO_MAIN for path in sources):
        return False
    return sum(defines_main(read_bytes(path, LARGEST_PROGRAM_MB)) for path in sources) == 1
