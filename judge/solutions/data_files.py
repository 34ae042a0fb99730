"""Which files a solution may be given to read, and under which names it finds them."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from judge.core.files import MEGABYTE, read_bytes, read_text
from judge.languages.base import Solution
from judge.solutions.limits import MOST_DATA_FILES, MOST_DATA_MB
from judge.solutions.naming import GENERATED_FOLDERS

LIMIT = f"the limit of {MOST_DATA_FILES} data files or {MOST_DATA_MB} MB"
_QUOTED = re.compile(rb"""(?<=["'`])[^"'`\n\0]{1,200}(?=["'`])""")
_PLAIN_FOLDERS = re.compile(r"(?:[A-Za-z]:)?[\w ./\\-]*")
_CASES_KEY = re.compile(r"""(?:^|[{,] ?)["']?cases["']? *:""", re.MULTILINE)


def root_of(solution: Solution, place: Path) -> Path:
    """The folder from which its files are named. `place` is its main file, or its folder."""
    if place.is_dir():
        return place.resolve()
    folders = (place.parent.resolve() / place.name).parents
    return folders[min(solution.main.count("/"), len(folders) - 1)]


def name_from(root: Path, file: Path) -> str:
    """Its key in `Solution.data`, which starts with `../` if it lies outside the root."""
    return Path(os.path.relpath(file, root)).as_posix()


def is_hidden(name: str) -> bool:
    parts = (part for part in name.split("/") if part != "..")
    return any(part.startswith(".") or part in GENERATED_FOLDERS for part in parts)


def quoted_in(solution: Solution) -> list[str]:
    found = set(_QUOTED.findall(b"\n".join(solution.files.values())))
    return sorted({each.decode(errors="replace") for each in found})


def spellings(quoted: Iterable[str]) -> Iterator[tuple[str, str]]:
    """For each text: the name under which a data file can be offered, or "", and the path meant."""
    for text in quoted:
        spelt = posixpath.normpath(text.replace("\\\\", "\\").lstrip("/"))
        path = posixpath.normpath(spelt.replace("\\", "/"))
        is_plain = _PLAIN_FOLDERS.fullmatch(posixpath.dirname(path)) and not is_hidden(path)
        yield spelt if is_plain else "", path


def is_within_limit(sizes: Iterable[int]) -> bool:
    sizes = list(sizes)
    return len(sizes) <= MOST_DATA_FILES and sum(sizes) <= MOST_DATA_MB * MEGABYTE


def read_data(file: Path) -> bytes:
    return read_bytes(file, MOST_DATA_MB)


def resembles_suite(file: Path) -> bool:
    """Whether it looks like a suite. Even one that this run does not use may hold secrets."""
    if file.suffix.lower() not in (".yaml", ".yml"):
        return False
    return bool(_CASES_KEY.search(read_text(file, MOST_DATA_MB)))
