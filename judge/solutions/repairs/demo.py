"""Take out a module's top-level code that fails: a demo, a test, or a notebook's stale cell."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from judge.core.results import Game
from judge.languages.base import Solution
from judge.languages.registry import is_notebook, notebooks
from judge.solutions.repairs import lexing

_WANTS_INPUT = re.compile(
    r"EOFError|FileNotFoundError|PermissionError|URLError|Error: E(?:NOENT|ACCES|OF|AGAIN)\b"
    r"|ReferenceError: (?:prompt|readline) is not defined"
)
_SYNTAX_ERROR = re.compile(r"(?:Syntax|Indentation|Tab)Error(?!.*JSON)")
UNDEFINED = re.compile(r"([\w$]+)'? is not defined")
_STREAMS = r"\b(?:stdin|argv|fileinput)\b|\b(?:open|readFileSync)\(0\b"
_READS = re.compile(rf"{_STREAMS}|\b(?:input|open|prompt|readline|readFileSync)\(")
_FRAME = re.compile(
    r'^File "(.*)", (?:cell ([0-9]{1,7}), )?line ([0-9]{1,7})(?:, in (.*))?$', re.MULTILINE
)
_GOES_ON = re.compile(r"\s|(?:else|elif|except|catch|finally)\b|[.{]")
_DEFINITION = re.compile(
    r"(?:def|class|import|from|function|async|export|module\.exports)\b|@"
    r"|[^=\n]{1,200}= *(?:(?:function|class|lambda)\b|(?:\([^()]*\)|\w+)[^=\n(]{0,80}=>)"
)
_BOUND = re.compile(
    r"^[ \t]*(?:(?:const|let|var) )?([\w$,*(){}\[\] ]{1,200})(?::[^=\n]{1,80})?=(?![=>])"
    r"|\bas (\w+)",
    re.MULTILINE,
)
_NAME = re.compile(r"(?<![\w$.])[A-Za-z_$][\w$]*")


class Removal(NamedTuple):
    file: str
    source: str
    place: str
    """Where the first line that was taken out stood."""
    unbound: frozenset[str]
    """The names that those lines gave a value."""
    wants_input: bool
    """Whether they failed for lack of standard input, arguments or a file."""


def without_demo(solution: Solution, failure: Game) -> Removal | None:
    """Remove the statement that failed, and those after it that read input or build on it."""
    language = solution.language
    if solution.program or not (lexing.is_python(language) or lexing.is_javascript(language)):
        return None
    top_level = [
        (file, cell, line)
        for file, cell, line, function in _FRAME.findall(failure.trace)
        if function in ("", "<module>")
    ]
    if not top_level:
        return None
    file, cell, line = top_level[-1]
    if file not in solution.files:
        return None
    # In a notebook, a cell that does not parse keeps no other from running.
    if _SYNTAX_ERROR.match(failure.message) and not is_notebook(file):
        return None
    source = solution.files[file].decode(errors="replace")
    failed = int(line) - 1 + (notebooks().lines_before(source, int(cell)) if cell else 0)
    lines, code = source.split("\n"), lexing.code_of(source, language).split("\n")
    removed, unbound, undefined = list[int](), set[str](), UNDEFINED.findall(failure.message)
    for start, end in pairwise([*_statement_starts(code), len(code)]):
        text = "\n".join(code[start:end])
        builds_on_it = unbound.union(undefined).intersection(_NAME.findall(text))
        follows = removed and (_READS.search(text) or builds_on_it)
        has_failed = start <= failed < end
        # A notebook may keep a broken draft of a definition that a later cell repeats.
        is_draft = has_failed and cell and _DEFINITION.match(text) and lines[start] in lines[end:]
        if is_draft or ((has_failed or follows) and not _DEFINITION.match(text)):
            removed.append(start + 1)
            # In a notebook the comments stay, since one marks where each cell starts.
            lines[start:end] = [
                each if cell and each.startswith("#") else "" for each in lines[start:end]
            ]
            if is_draft:
                break
            unbound.update(_NAME.findall(" ".join(map(" ".join, _BOUND.findall(text)))))
    if not removed:
        return None
    place = notebooks().place_of(source, removed[0]) if cell else f"line {removed[0]}"
    wants_input = bool(_WANTS_INPUT.match(failure.message) or re.search(_STREAMS, source))
    return Removal(file, "\n".join(lines), place, frozenset(unbound), wants_input)


def _statement_starts(code: list[str]) -> Iterator[int]:
    depth = 0
    for number, line in enumerate(code):
        if line and depth <= 0 and not _GOES_ON.match(line):
            yield number
        depth += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
