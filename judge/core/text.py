"""Wording helpers, and the guards that keep a user's text inert."""

import re
import textwrap
from collections.abc import Iterable, Sequence

WIDTH = 78
"""Of a paragraph, which may then be indented once and still fit 80 columns."""

_CONTROLS = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_WORKFLOW_COMMAND = re.compile(r"^((?:\s|\x1b\[[0-9;]*m)*:)(?=:)|(##)(?=\[|vso\[)", re.MULTILINE)


def inert(text: str) -> str:
    """Spell out control characters, so that the text cannot drive a terminal or break XML."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    return inert(text).replace("\n", "\\n").replace("\t", " ")


def defuse(text: str) -> str:
    """Break up what a CI runner would take for a command."""
    return _WORKFLOW_COMMAND.sub(lambda found: found[0] + " ", text)


def spreadsheet_cell(text: str, separator: str = ",") -> str:
    """Keep a spreadsheet from reading the text as a formula.

    A spreadsheet that expects another separator than the file's starts a new cell at each of those,
    even within quotes. So the text after each one is guarded too.
    """
    others = re.escape(",;\t\r\n".replace(separator, ""))
    return re.sub(rf"""(?:\A|(?<=[{others}]))(?=(?:[^\S\t\r\n]|")*[=+@-])""", "'", text)


def shorten(text: str, length: int = 60) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."


def count(number: int, noun: str) -> str:
    """`1 guess`, `2 guesses`, `1,000 queries`."""
    return f"{number:,} {noun if number == 1 else plural(noun)}"


def plural(noun: str) -> str:
    if re.search("[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{noun}s"


def figure(points: float) -> str:
    """A number of points with up to four decimals, as a score has, and no exponent."""
    text = f"{points:.4f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def out_of(score: float | None, points: float) -> str:
    return "no score" if score is None else f"{figure(score)}/{figure(points)}"


def listing(names: Sequence[str], most: int = 5, separator: str = ", ") -> str:
    """`a, b and 3 more`."""
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return separator.join(names[:most]) + more


def wrap(text: str, first: str = "", rest: str = "  ", *, break_words: bool = False) -> str:
    """A paragraph with these indents. By default no word is broken, so a path can be copied."""
    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=first,
        subsequent_indent=rest,
        break_long_words=break_words,
        break_on_hyphens=False,
    )


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest known one, or all of them."""
    import difflib

    names = list(known)
    near = difflib.get_close_matches(word, names, n=1)
    if near:
        return f"did you mean '{near[0]}'?"
    separator = "; " if any("," in name for name in names) else ", "
    return "expected one of: " + shorten(separator.join(names), 300)
