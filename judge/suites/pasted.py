"""Test cases as LeetCode shows them, to the tree that a suite's YAML would give.

Its test case box has a value to a line. Its statements and results have `name = value`, among
headings such as `Input:` and `Output:`.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple, NoReturn

from judge.core.errors import InputError
from judge.core.text import count, shorten
from judge.problems.base import Problem
from judge.suites.document import DEEPEST, MOST_VALUES, Items, KeyValues, Node, Text

GUESS_LIMIT = {"allowedGuesses": "allowed_guesses", "numguesses": "allowed_guesses"}
"""LeetCode's names for it, the present and the former, with the key that they are read as."""
MOST_LINES = 500_000
MOST_ARGUMENTS = 100_000
"""The limit on values outside lists, which is ten for each case that a suite may have."""
_STARTS_A_CASE = ("input", "your input", "last executed input", "example", "case")
_HAS_A_RESULT = ("output", "expected")
_VERDICTS = ("accepted", "wrong answer", "runtime error", "(?:time|memory|output) limit exceeded")
_HAS_PROSE = ("explanation", "stdout", "constraints")
_BUTTON = "Use Testcase"
_HEADING = re.compile(
    rf"\**(?P<name>{'|'.join(_STARTS_A_CASE + _HAS_A_RESULT + _VERDICTS + _HAS_PROSE)})(?: \d+)?"
    r"\**(?: ?:\**|$)(?P<rest>.*)",
    re.IGNORECASE,
)
_QUOTES = "\"'\u2018\u2019\u201c\u201d"
_FIRST_LINE = re.compile(rf"\w+\s*=|\[|[-\d][\d\s,]*$|[{_QUOTES}][^:]*$")
_TOKEN = re.compile(
    rf"""(?P<name>\w+)\s*=
    | [{_QUOTES}](?P<quoted>[^{_QUOTES}]*)[{_QUOTES}]
    | (?P<bare>[^\s,\[\]={_QUOTES}]+)
    | [^\s,]""",
    re.VERBOSE,
)


class Argument(NamedTuple):
    name: Text | None
    value: Node


def is_pasted(text: str) -> bool:
    """Judged by the first line: no YAML suite starts with a heading, `name =` or a value."""
    _, first = next(_lines(text), (0, ""))
    return bool(_HEADING.match(first) or (first != "---" and _FIRST_LINE.match(first)))


class Paste:
    """The arguments of a paste, in sections that its headings divide. Raises InputError."""

    def __init__(self, text: str, path: str) -> None:
        self.path = path
        self.line = 1
        self._sections: list[list[Argument]] = [[]]
        self._name: Text | None = None
        self._open: list[Items] = []
        self._values = self._arguments = 0
        if text.count("\n") > MOST_LINES:
            self._refuse(MOST_LINES + 1, f"over the limit of {MOST_LINES:,} lines")
        for number, line in _input_lines(text):
            self.line = number
            if line is None:
                self._end_section()
            else:
                self._read(line)
        self._end_section()
        self._sections = [section for section in self._sections if section]
        if not self._sections:
            self._refuse(self.line, "there is no test case; paste the lines under 'Input'")
        self.line = self._sections[0][0].value.line

    @property
    def names(self) -> set[str]:
        return {name.text for section in self._sections for name, _ in section if name}

    def as_suite(self, problem: Problem[Any]) -> KeyValues:
        cases: list[Node] = []
        for section in self._sections:
            if any(name for name, _ in section):
                cases += self._named(section)
            else:
                cases += self._in_order(section, problem)
        return KeyValues(self.line, [Text(self.line, "cases"), Items(self.line, cases)])

    def _named(self, section: list[Argument]) -> list[KeyValues]:
        """A name that comes again starts the next case."""
        cases: list[KeyValues] = []
        seen: set[str] = set()
        for name, value in section:
            if name is None:
                self._refuse(value.line, f"{_shown(value)} has no name; write it as name = value")
            if not cases or name.text in seen:
                cases.append(KeyValues(name.line, []))
                seen.clear()
            seen.add(name.text)
            cases[-1].items += [name, value]
        return cases

    def _in_order(self, section: list[Argument], problem: Problem[Any]) -> list[KeyValues]:
        keys, values = problem.pasted_keys, [value for _, value in section]
        if not keys:
            cause = f"{problem.name} has no order for values without names; write name = value"
            self._refuse(values[0].line, cause)
        if given := len(values) % len(keys):
            self._refuse(
                values[-given].line,
                f"this case has no '{keys[given]}'; a case of {problem.name} is"
                f" {count(len(keys), 'line')}: {', '.join(keys)}",
            )
        cases: list[KeyValues] = []
        for place, value in enumerate(values):
            if place % len(keys) == 0:
                cases.append(KeyValues(value.line, []))
            cases[-1].items += [Text(value.line, keys[place % len(keys)]), value]
        return cases

    def _read(self, line: str) -> None:
        for token in _TOKEN.finditer(line):
            if token["name"]:
                self._refuse_unfinished_value()
                self._name = Text(self.line, token["name"])
            elif token["bare"]:
                self._add(Text(self.line, token["bare"]))
            elif token["quoted"] is not None:
                self._add(Text(self.line, token["quoted"], quoted=True))
            elif token[0] == "[":
                if len(self._open) == DEEPEST:
                    self._refuse(self.line, f"nested deeper than the limit of {DEEPEST} levels")
                items = Items(self.line, [])
                self._add(items)
                self._open.append(items)
            elif token[0] == "]" and self._open:
                self._open.pop()
            elif token[0] in _QUOTES:
                self._refuse(self.line, "a quotation mark is never closed")
            else:
                self._refuse(self.line, f"unexpected '{token[0]}'")

    def _add(self, value: Node) -> None:
        self._values += 1
        if self._values > MOST_VALUES:
            self._refuse(self.line, f"over the limit of {MOST_VALUES:,} values")
        if self._open:
            self._open[-1].items.append(value)
            return
        self._arguments += 1
        if self._arguments > MOST_ARGUMENTS:
            self._refuse(self.line, f"over the limit of {MOST_ARGUMENTS:,} values outside lists")
        self._sections[-1].append(Argument(self._name, value))
        self._name = None

    def _end_section(self) -> None:
        self._refuse_unfinished_value()
        if self._sections[-1]:
            self._sections.append([])

    def _refuse_unfinished_value(self) -> None:
        if self._open:
            self._refuse(self._open[-1].line, "a '[' is never closed; was the list cut short?")
        if self._name:
            self._refuse(self._name.line, f"'{shorten(self._name.text)}' has no value")

    def _refuse(self, line: int, cause: str) -> NoReturn:
        raise InputError(f"{self.path}:{line}: {cause}")


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, written in enumerate(text.split("\n"), 1):
        line = written.replace("\u200b", "").strip()
        if line not in ("", _BUTTON) and not line.startswith(("#", "```")):
            yield number, line


def _input_lines(text: str) -> Iterator[tuple[int, str | None]]:
    """None stands for a heading. Results are passed over, since the judge works out its own."""
    in_prose = awaits_result = False
    for number, line in _lines(text):
        if heading := _HEADING.match(line):
            name, rest = heading["name"].lower(), heading["rest"]
            in_prose = name not in _STARTS_A_CASE + _HAS_A_RESULT
            awaits_result = name in _HAS_A_RESULT and not rest
            yield number, None
            if name in _STARTS_A_CASE:
                yield number, rest
        elif awaits_result:
            awaits_result = False
        elif not in_prose:
            yield number, line


def _shown(value: Node) -> str:
    return f"'{shorten(value.text)}'" if isinstance(value, Text) else "a list"
