"""Find, in what g++ printed, the first error and its place in the solution's own files."""

import re
from typing import NamedTuple

from judge.core.text import shorten
from judge.languages.toolchain import KIT
from judge.sandbox.cell import OWN_FILES

_ERROR = re.compile(
    r"(?:: (?:fatal )?error: |(?=undefined reference to|multiple definition of))(.*)"
)
_PLACE = re.compile(rf"{re.escape(OWN_FILES)}/(?!{re.escape(KIT)}/)([^:\n]*):(\d+)")
_STRING = re.compile(r"std::(?:__cxx11::)?basic_string<char(?:, [^<>]*<char>, [^<>]*<char> )?>")
_ALIAS = re.compile(r" \{aka '[^']*'\}| \[with .*\]")
_MOST_FURTHER_ERRORS = 3


class Complaint(NamedTuple):
    message: str
    file: str
    """Empty if the error is not traced to a line of the solution's."""
    line: int


def complaints(log: str) -> list[Complaint]:
    """An error inside a library's template is put at the own line that led there."""
    found, place = [], None
    for text in log.split("\n"):
        if text.startswith("collect2") or re.match(r" *\d* \|", text) or ": note: " in text:
            continue
        error = _ERROR.search(text)
        if not text.startswith(("In file included", " ")):
            place = _PLACE.search(text, 0, error.start() if error else len(text)) or place
        if error:
            message = _ALIAS.sub("", _STRING.sub("std::string", error[1]))
            file, line = (place[1], int(place[2])) if place else ("", 0)
            found.append(Complaint(shorten(message, 300), file, line))
            place = None
    return found


def further(found: list[Complaint]) -> str:
    later = [each for each in found[1:] if each.file][:_MOST_FURTHER_ERRORS]
    return "\n".join(f"also {e.file}, line {e.line}: {shorten(e.message, 120)}" for e in later)
