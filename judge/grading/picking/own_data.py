"""Give a student's solution those of their other files that it may read.

It gets no others, because its data is part of the key of its stored games.
"""

import dataclasses
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path

from judge.core.text import listing
from judge.grading.downloads.unpacking import Unpacked, plain_name
from judge.grading.picking.model import Picked
from judge.languages.base import Solution
from judge.languages.registry import program_language_of
from judge.solutions import data_files
from judge.solutions.data_files import is_hidden, name_from

_READS_FILES = re.compile(
    rb"(?:\b|_)(?:f|fre)?open\s*\(|\.(?:load|open)\b|\bread_[a-z]+\s*\(|loadtxt|genfromtxt|fromfile"
    rb"|memmap|fileinput|linecache|sqlite3|\bglob\b|listdir|scandir|pathlib|__file__|__dirname"
    rb"|[\"'](?:node:)?fs[\"'/]|fstream\b|\bFile|\bPaths?\.|getResource"
)
_NOT_FOR_PROGRAMS = re.compile(
    r"(?:^|/)(?:readme|licen[cs]e|makefile|requirements|package(?:-lock)?\.json|pom\.xml)[^/]*$"
    r"|\.(?:pdf|docx?|odt|rtf|pages|pptx?|md|tex|html?|png|jpe?g|gif|svg|heic|mp4|mov"
    r"|class|jar|pyc|o|exe|iml|h|hpp)$",
    re.IGNORECASE,
)


def with_own_data(picked: Picked, unpacked: Unpacked, *, is_settled: bool) -> Picked:
    """Add the data files, but not to a package's program, which follows the package's rules.

    A needed file that is over the limit is a doubt, unless the instructor has picked the solution.
    """
    doubts, notes = list(picked.doubts), list(picked.notes)

    def supplied(solution: Solution) -> Solution:
        if solution.contest:
            return solution
        needs = _DataNeeds(solution, unpacked)
        taken, left_out = _within_limit(needs.files())
        if left_out:
            names = sorted({name_from(unpacked.folder, file) for file in left_out})
            remark = f"{solution.path} is not given {listing(names)}: over {data_files.LIMIT}"
            if not is_settled and any(map(needs.may_need, left_out)):
                doubts.append(remark)
            else:
                notes.append(remark)
        data = {name: data_files.read_data(file) for name, file in sorted(taken.items())}
        aliases = frozenset(name for name, file in taken.items() if needs.is_alias(name, file))
        return dataclasses.replace(solution, data=data, aliases=aliases)

    solutions = {problem: supplied(each) for problem, each in picked.solutions.items()}
    without_entry = {problem: supplied(each) for problem, each in picked.without_entry.items()}
    doubts, notes = list(dict.fromkeys(doubts)), list(dict.fromkeys(notes))
    return picked._replace(
        solutions=solutions, without_entry=without_entry, doubts=doubts, notes=notes
    )


class _DataNeeds:
    """What a solution's source shows of the files that it reads."""

    def __init__(self, solution: Solution, unpacked: Unpacked) -> None:
        self._solution = solution
        self._root = data_files.root_of(solution, unpacked.folder / solution.path)
        self._orders = {
            unpacked.folder / name: order
            for name, order in sorted(unpacked.files.items())
            if not is_hidden(name) and name != solution.path
        }
        source = b"\n".join(solution.files.values()) if self._orders else b""
        self._reads_files = bool(_READS_FILES.search(source))
        self._quoted = data_files.quoted_in(solution) if self._orders else []

    def files(self) -> dict[str, Path]:
        """Each file by the name under which it would be opened. Those in the source come first."""
        wanted = dict(self._named())
        if not self._reads_files:
            return {name: file for name, file in wanted.items() if not self._is_code(file)}
        for file in sorted(self._orders, key=_size):
            if not self._is_code(file) and not _NOT_FOR_PROGRAMS.search(file.name):
                wanted.setdefault(name_from(self._root, file), file)
        return wanted

    def may_need(self, file: Path) -> bool:
        """Whether a string in the source has the file's folder, stem or suffix."""
        parts = {*name_from(self._root, file).casefold().split("/"), file.stem.casefold()} - {".."}
        return not file.suffix or any(
            text.endswith(file.suffix.casefold()) or parts & set(text.split("/"))
            for text in map(str.casefold, self._quoted)
        )

    def _is_code(self, file: Path) -> bool:
        is_imported = name_from(self._root, file) in self._solution.files
        return is_imported or bool(program_language_of(file.name))

    def _named(self) -> Iterator[tuple[str, Path]]:
        """The files that the source names, even if an upload lost their folder or their case."""
        by_name: dict[str, list[Path]] = {}
        for file in self._orders:
            for name in {file.name.casefold(), plain_name(file.name).casefold()}:
                by_name.setdefault(name, []).append(file)
        for spelt, path in data_files.spellings(self._quoted):
            if namesakes := by_name.get(posixpath.basename(path).casefold()):
                yield from ((name_from(self._root, file), file) for file in namesakes)
                if spelt:
                    yield spelt, max(namesakes, key=lambda file: self._fit(file, path))

    def is_alias(self, name: str, file: Path) -> bool:
        """Whether this is another spelling of the file's path, which `--data` would also give."""
        is_namesake = re.split(r"[/\\]", name)[-1].casefold() == file.name.casefold()
        return is_namesake and name != name_from(self._root, file)

    def _fit(self, file: Path, path: str) -> tuple[bool, int, bool, bool]:
        """Ranks files of one name: at that path or its latest upload, or with that ending."""
        name = name_from(self._root, file)
        ends_so = file.as_posix().endswith("/" + path.rpartition("../")[2])
        return path in (name, plain_name(name)), self._orders[file], name == path, ends_so


def _within_limit(wanted: dict[str, Path]) -> tuple[dict[str, Path], list[Path]]:
    """A file that it finds under two names counts twice, since each is a copy."""
    taken: dict[str, Path] = {}
    sizes: list[int] = []
    for name, file in wanted.items():
        if data_files.is_within_limit([*sizes, _size(file)]):
            taken[name] = file
            sizes.append(_size(file))
    return taken, [file for name, file in wanted.items() if name not in taken]


def _size(file: Path) -> int:
    return file.stat().st_size
