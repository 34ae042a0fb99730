"""Give solutions the data files that a user names."""

import dataclasses
import functools
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from judge.core import shipped
from judge.core.errors import InputError
from judge.languages.base import Solution
from judge.languages.registry import program_language_of
from judge.running.arguments import checked
from judge.running.finding import locate
from judge.running.inputs import Suites, loaded, private_files
from judge.solutions import data_files
from judge.solutions.data_files import is_hidden, name_from
from judge.solutions.walking import walk

Named = dict[str, Path]
"""Files by the names under which a solution can open them."""


@checked
def with_data(
    solutions: Iterable[Solution],
    globs: str | Iterable[str],
    *,
    suites: Suites = (),
    on_refused: Callable[[str], object] = lambda _: None,
) -> list[Solution]:
    """As `--data`. Give the `suites` that they will meet, whose files are never data.

    `on_refused` is called for each match that is left out. A glob with no match is an InputError.
    """
    solutions = list(solutions)
    patterns = [globs] if isinstance(globs, str) else list(globs)
    if not patterns or not solutions:
        return solutions
    search = _Search(solutions, private_files(loaded(suites)))
    found = [search.for_each_solution(pattern) for pattern in patterns]
    for refusal in search.refusals:
        on_refused(f"--data leaves out {refusal}")
    read = functools.cache(data_files.read_data)
    return [
        _with_files(solution, {name: file for each in named for name, file in each.items()}, read)
        for solution, *named in zip(solutions, *found, strict=True)
    ]


def _with_files(solution: Solution, named: Named, read: Callable[[Path], bytes]) -> Solution:
    files = dict.fromkeys(named.values())
    aliases = {} if solution.contest else dict(_aliases(solution, named))
    if not data_files.is_within_limit(file.stat().st_size for file in (*files, *aliases.values())):
        raise InputError(f"{solution.path}: --data gives it more than {data_files.LIMIT}")
    data = {name: read(file) for name, file in sorted((named | aliases).items())}
    origins = (*solution.origins, *map(str, files))
    return dataclasses.replace(
        solution,
        data={**data, **solution.data},
        aliases=solution.aliases.union(aliases),
        origins=origins,
    )


def _aliases(solution: Solution, named: Named) -> Iterator[tuple[str, Path]]:
    """As under `grade`, a path from Windows or Colab leads to the file of the same name."""
    by_name: dict[str, list[Path]] = {}
    for file in named.values():
        by_name.setdefault(file.name.casefold(), []).append(file)
    for spelt, path in data_files.spellings(data_files.quoted_in(solution)):
        namesakes = by_name.get(os.path.basename(path).casefold())
        if spelt and namesakes and spelt not in named:
            ending = "/" + path.rpartition("../")[2]
            yield spelt, max(namesakes, key=lambda file: file.as_posix().endswith(ending))


class _Search:
    def __init__(self, solutions: Sequence[Solution], private: Iterable[Path]) -> None:
        self._homes = [(s, data_files.root_of(s, locate(s.path))) for s in solutions]
        always = shipped.PACKAGE, shipped.TESTCASES
        self._private = [path.resolve() for path in (*private, *always) if path.exists()]
        self._matches = functools.cache(_matches)
        self.refusals: dict[str, None] = {}
        self._latest_refusal = ""

    def for_each_solution(self, pattern: str) -> list[Named]:
        """The pattern is tried in each solution's folder, and then in the working folder."""
        self._latest_refusal = ""
        for way in (self._beside, self._from_here_within, self._from_here):
            if any(found := [way(pattern, *home) for home in self._homes]):
                return found
        cause = self._latest_refusal or "matches no data file, beside a solution or from here"
        raise InputError(f"--data {pattern}: {cause}")

    def _beside(self, pattern: str, solution: Solution, root: Path) -> Named:
        folders = () if os.path.isabs(pattern) else (root, (root / solution.main).parent)
        files = (file for folder in folders for file in self._matches(folder, pattern))
        return self._allowed(files, pattern, solution, root)

    def _from_here_within(self, pattern: str, solution: Solution, root: Path) -> Named:
        """So that `*/words.txt` gives each solution its own."""
        named = self._from_here(pattern, solution, root)
        return {name: file for name, file in named.items() if file.is_relative_to(root)}

    def _from_here(self, pattern: str, solution: Solution, root: Path) -> Named:
        """A solution that is started from here would open a file by that path too."""
        here = Path.cwd()
        named = self._allowed(self._matches(here, pattern), pattern, solution, root)
        below = (file for file in named.values() if file.is_relative_to(here))
        as_typed = {name_from(here, file): file for file in below}
        return {name: file for name, file in as_typed.items() if not is_hidden(name)} | named

    def _allowed(
        self, files: Iterable[Path], pattern: str, solution: Solution, root: Path
    ) -> Named:
        named = {}
        for file in files:
            name, is_spelt_out = name_from(root, file), file.name == os.path.basename(pattern)
            is_unlikely = is_hidden(name) or program_language_of(name)
            if name == solution.main or (is_unlikely and not is_spelt_out):
                continue
            if objection := self._objection(file, name, solution, root):
                self._latest_refusal = f"{os.path.relpath(file)}: {objection}"
                self.refusals[self._latest_refusal] = None
            else:
                named[name] = file
        return named

    def _objection(self, file: Path, name: str, solution: Solution, root: Path) -> str:
        if is_hidden(name):
            return "a hidden or generated file is never data"
        if os.path.realpath(file) != str(file) or not file.is_file():
            return "only a plain file is data, and no link is followed"
        for path in self._private:
            # A package's own submissions lie in it.
            is_own = root.is_relative_to(path / "submissions") and file.is_relative_to(root)
            if not is_own and (file.is_relative_to(path) or file.samefile(path)):
                return "a suite, its words and a plug-in are never data"
        if data_files.resembles_suite(file):
            return "a suite is never data"
        if solution.contest and not file.is_relative_to(root):
            return "a package's solution finds only data that is in its own folder"
        return ""


def _matches(folder: Path, pattern: str) -> list[Path]:
    """A folder that matches stands for all that it holds."""
    whole = Path(os.path.normpath(folder / pattern))
    if pattern and os.path.lexists(whole):
        found = [whole]
    else:
        base = next(each for each in (folder, *folder.parents) if whole.is_relative_to(each))
        try:
            found = sorted(base.glob(str(whole.relative_to(base))))
        except (ValueError, IndexError, OSError) as error:
            raise InputError(f"--data {pattern}: is not a usable glob: {error}") from error
    return list(dict.fromkeys(file for path in found for file in _files_in(path)))


def _files_in(path: Path) -> Iterable[Path]:
    if path.is_symlink() or not path.is_dir():
        return [path]
    return walk(path, skip=lambda inner: is_hidden(inner.name))
