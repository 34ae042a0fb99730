"""The bracket structure of a source in the C family, made out without a parser.

It takes time in proportion to the text, and copes with a file that does not compile.
"""

import bisect
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from judge.languages.base import ANY_NUMBER, Entry, Survey

Edit = tuple[int, int, str]
"""The start and end of a span of a source, and the text that replaces it."""
COMMENTS = r"//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)"
QUOTED = r""""(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""
ANGLED = "<(?:[^<>]|" * 7 + "<[^<>]*>" + ")*>" * 7
"""A list in angle brackets, nested up to eight deep."""
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_BRACKET = re.compile(r"[(\[{}\])]")
_BRACKET_OR_LINE = re.compile(r"[(\[{}\])]|^[ \t]*(?=[A-Za-z_])(?!\w+:\s)", re.MULTILINE)
_VISIBLE = re.compile(r"[^\n]")
_PASTED_SPACE = re.compile("[\xa0\u2000-\u200b\u202f\u3000\ufeff]")
_TYPE_ARGUMENTS = re.compile(ANGLED)
_STUB = re.compile(r"(?:throw [^;\n]*)?[;\s]*")
_LONGEST_PARAMETERS = 2000
_DEEPEST = 2000


def blank(source: str, inert: re.Pattern[str]) -> str:
    """The source with spaces in place of what the pattern matches, so that offsets still hold."""
    return inert.sub(lambda found: spaces_for(found[0]), source)


def spaces_for(text: str) -> str:
    return _VISIBLE.sub(" ", text)


def plain_spaces(source: str, inert: re.Pattern[str]) -> str:
    """Outside strings, replace the special spaces that come with a copy from a web page."""
    if not _PASTED_SPACE.search(source):
        return source
    code = blank(source, inert)
    return _PASTED_SPACE.sub(lambda found: " " if code[found.start()] != " " else found[0], source)


def edited(source: str, edits: Iterable[Edit]) -> str:
    """Put each text in place of its span. Every line keeps its number."""
    pieces, position = [], 0
    for start, end, text in sorted(edits):
        pieces += [source[position:start], text, "\n" * source.count("\n", start, end)]
        position = end
    return "".join([*pieces, source[position:]])


@dataclass
class Bracketed:
    """What stands between a pair of brackets."""

    opener: str
    start: int
    end: int = 0
    text: str = ""
    """With white space squeezed, and each inner group as its number in brackets: `f(3) {4}`."""
    pieces: list[str] = field(default_factory=list)


class Outline:
    def __init__(self, code: str) -> None:
        """`code` has its comments and strings blanked."""
        self.code = code
        self.syntax_error = ""
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", code))]
        self._read(_BRACKET)
        if self.syntax_error:
            self._read(_BRACKET_OR_LINE)
        self.top = self._groups[0]

    def __getitem__(self, number: str) -> Bracketed:
        return self._groups[int(number)]

    def line(self, offset: int) -> int:
        return bisect.bisect_right(self._line_starts, offset)

    def entry(self, owner: str, name: str, parameters: Bracketed, body: Bracketed | None) -> Entry:
        declared = split_parameters(parameters)
        needed = sum(not re.search(r"=(?!>)|\?\s*(:|$)|\.\.\.", each) for each in declared)
        most = ANY_NUMBER if "..." in parameters.text else len(declared) + 1
        empty = body is not None and is_stub(body)
        return Entry(owner, name, self.line(parameters.start), range(needed, most), empty)

    def survey(self, entries: Iterable[Entry]) -> Survey:
        """A survey of these entries, in which overloads count as one."""
        merged: dict[str, Entry] = {}
        for entry in entries:
            first = merged.setdefault(str(entry), entry)
            least = min(first.arities.start, entry.arities.start)
            arities = range(least, max(first.arities.stop, entry.arities.stop))
            merged[str(entry)] = first._replace(arities=arities, empty=first.empty and entry.empty)
        return Survey(list(merged.values()), self.syntax_error, self.code)

    def _read(self, marks: re.Pattern[str]) -> None:
        """Where the marks include the starts of lines, indentation closes what was left open."""
        self._groups = [Bracketed("", 0)]
        self._open = [self._groups[0]]
        self._position = 0
        for found in marks.finditer(self.code):
            mark, at = found[0], found.start()
            if len(self._open) > _DEEPEST:
                break
            if mark in _CLOSERS:
                self._enter(mark, at)
            elif mark == _CLOSERS.get(self._open[-1].opener):
                self._leave(at, at + 1)
            elif mark.strip():
                self._complain(at, f"'{mark}' closes nothing")
            else:
                while self._is_in_brackets() and len(mark) <= self._indentation(
                    self._open[-1].start
                ):
                    self._leave(at, at)
        if self._is_in_brackets():
            self._complain(self._open[-1].start, f"'{self._open[-1].opener}' is never closed")
        while self._open:
            self._leave(len(self.code), len(self.code))

    def _is_in_brackets(self) -> bool:
        return len(self._open) > 1

    def _enter(self, opener: str, at: int) -> None:
        stand_in = f"{opener}{len(self._groups)}{_CLOSERS[opener]}"
        self._open[-1].pieces += [self.code[self._position : at], stand_in]
        self._position = at + 1
        self._groups.append(Bracketed(opener, self._position))
        self._open.append(self._groups[-1])

    def _leave(self, end: int, resume: int) -> None:
        group = self._open.pop()
        lines = "".join([*group.pieces, self.code[self._position : end]]).split("\n")
        group.text = "\n".join(" ".join(words) for line in lines if (words := line.split()))
        group.end, self._position = end, resume

    def _indentation(self, offset: int) -> int:
        start = self._line_starts[self.line(offset) - 1]
        line = self.code[start : min(offset, start + 200)]
        return len(line) - len(line.lstrip())

    def _complain(self, offset: int, cause: str) -> None:
        self.syntax_error = self.syntax_error or f"line {self.line(offset)}: {cause}"


def is_stub(body: Bracketed) -> bool:
    return bool(_STUB.fullmatch(body.text))


def split_parameters(parameters: Bracketed) -> list[str]:
    """Each declaration, without its type arguments."""
    text = _TYPE_ARGUMENTS.sub(" ", parameters.text[:_LONGEST_PARAMETERS])
    return [each.strip() for each in text.split(",") if each.strip() not in ("", "void")]
