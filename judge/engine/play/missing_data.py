"""Tell the author of a failed solution that it asked for a file that it was not given."""

import functools
import posixpath
import re

from judge.languages.base import Solution

ADVICE = "a data file is missing: a solution finds only those that are named with --data"
ADVICE_TO_STUDENT = "a data file is missing: it was not handed in, or not at that path"
_COMPLAINT = re.compile(
    r"FileNotFound(Error|Exception)|NoSuchFileException|ENOENT"
    r"|(No such|The system cannot find the) file"
)
_QUIET_OPENING = re.compile(
    rb"""(?:ifstream\b[ \w]{0,60}[({]|\bf(?:re)?open ?\((?=[^,\n]{1,200}, ?"r)"""
    rb"""|getResource(?:AsStream)?\() ?"/?([^"\n]{1,200})["]"""
)
_COMMENT = re.compile(rb"//.*|/\*[\s\S]*?(?:\*/|\Z)|#ifndef ONLINE_JUDGE[\s\S]*?(?:#endif|\Z)")


def advice(solution: Solution, said: str) -> str:
    """Empty if no file seems to be missing. `said` is the game's message and a crash's output."""
    if _COMPLAINT.search(said):
        return ADVICE
    given = set(map(posixpath.basename, solution.data))
    sources = (text for name, text in solution.files.items() if not name.startswith("."))
    for name in (name for source in sources for name in _opened_quietly(source)):
        if posixpath.basename(name) not in given and not name.startswith("dev/"):
            return f"it opens {name}, and {ADVICE}"
    return ""


@functools.lru_cache(16)
def _opened_quietly(source: bytes) -> list[str]:
    """The files that it opens by calls that raise nothing if the file is missing."""
    if b"\0" in source:
        return []
    names = _QUIET_OPENING.findall(_COMMENT.sub(b" ", source))
    return [name.decode(errors="replace") for name in names]
