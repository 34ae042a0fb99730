"""Undo what a chat, a word processor or a listing adds to code. Every line keeps its number."""

import math
import re
import textwrap
from collections.abc import Callable
from itertools import pairwise

from judge.languages.registry import get_language
from judge.solutions.repairs import lexing

_FENCE = r"^[ \t]*(?:`{3,}|~{3,})[\w+#-]*[ \t]*$|`{3,}"
_MOST_FENCES = 100
_LABEL = r"(?:python3?|javascript|java|typescript|c\+\+|cpp|copy|code|edit|run)"
_CHAT_HEADING = re.compile(rf"\A(?:\s*(?:{_LABEL} ?){{1,4}}\n)+", re.IGNORECASE)
_PROMPT = re.compile(r"(?:>>>|\.\.\.)(?: |$)")
_DECLARES = re.compile(
    r"^(?:(?:import|from|using|package|const|let|var|class|struct|def)\b|#include|\w+ *=)",
    re.MULTILINE,
)
_NUMBER = re.compile(r"[ \t]*([0-9]{1,6})(?![0-9])(?:[.:)]|[ \t]*[|\u2502])?")
_NUMBERED_SHARE = 0.8
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_INVISIBLE = "[\u200b-\u200f\u2060\ufeff]"
_DECREMENT = r"[\u2013\u2014](?= ?[;,)\]]| [<>])|(?<=; )[\u2013\u2014](?=\w)"
_PLAIN = str.maketrans(
    dict.fromkeys(lexing.DOUBLE_QUOTES, '"')
    | dict.fromkeys(lexing.SINGLE_QUOTES, "'")
    | dict.fromkeys(_DASHES, "-")
    | {"\u2026": "..."}
)


def unpasted(source: str, language: str) -> tuple[str, list[str]]:
    """The code, and what was done to get it."""
    changes = []
    for change, undo in _STEPS:
        if (undone := undo(source, language)) != source:
            source = undone
            changes.append(change)
    return source, list(dict.fromkeys(changes))


def _without_fences(source: str, language: str) -> str:
    if "```" not in source and "~~~" not in source:
        return source
    marks = re.finditer(f"(?P<fence>{_FENCE})|{lexing.prose(language)}", source, re.MULTILINE)
    edges = [0, *(edge for mark in marks if mark["fence"] for edge in mark.span()), len(source)]
    fence_count = len(edges) // 2 - 1
    if not 0 < fence_count <= _MOST_FENCES:
        return source
    spans = zip(edges[::2], edges[1::2], strict=True)
    pieces = [textwrap.dedent(source[start:end]) for start, end in spans]
    survey = get_language(language).survey
    bare = [_without_line_numbers(piece, language) for piece in pieces]
    # A copy often starts inside the block, and has only the fence that closes it.
    starts_inside = len(pieces) % 2 == 0 and bool(survey(bare[0]).entries)
    blocks = range(0 if starts_inside else 1, len(pieces), 2)
    # The other blocks show how to call it, or what it prints.
    code = {n for n in blocks if _DECLARES.search(bare[n]) or survey(bare[n]).entries}
    kept = code or blocks
    return "".join(text if n in kept else "\n" * text.count("\n") for n, text in enumerate(pieces))


def _without_chat_heading(source: str, _language: str) -> str:
    return _CHAT_HEADING.sub(lambda heading: "\n" * heading[0].count("\n"), source)


def _without_prompts(source: str, language: str) -> str:
    """After the first prompt, a line without one is what the interpreter printed."""
    if not lexing.is_python(language) or ">>>" not in source:
        return source
    if not (first := re.search(r"(?m)^>>>", lexing.code_of(source, language))):
        return source
    before, after = source[: first.start()], source[first.start() :]
    if not get_language(language).survey(before).entries:  # It is the interpreter's greeting.
        before = "\n" * before.count("\n")
    return before + "\n".join(line[4:] if _PROMPT.match(line) else "" for line in after.split("\n"))


def _without_line_numbers(source: str, language: str) -> str:
    lines = source.split("\n")
    marks = {at: mark for at, line in enumerate(lines) if (mark := _NUMBER.match(line))}
    numbers = [int(mark[1]) for mark in marks.values()]
    # Each block of a chat counts from 1.
    count_up = all(second > first or second == 1 for first, second in pairwise(numbers))
    if len(numbers) < 2 or not count_up:
        return source
    cut = [lines[at][mark.end() :] for at, mark in marks.items()]
    is_gutter = numbers == list(range(1, len(numbers) + 1)) and not "".join(cut).strip()
    if not is_gutter and len(marks) < _NUMBERED_SHARE * sum(bool(line.strip()) for line in lines):
        return source
    # Where the numbers are padded to one width, cutting them off would shift the code from line 10.
    blanked = [" " * mark.end() + rest for mark, rest in zip(marks.values(), cut, strict=True)]
    versions = (textwrap.dedent("\n".join(each)).split("\n") for each in (cut, blanked))
    for at, line in zip(marks, max(versions, key=_indentation_step), strict=True):
        lines[at] = line
    return "\n".join(lines)


def _indentation_step(lines: list[str]) -> float:
    """The more regular the indentation, the larger. Infinite if no line is indented."""
    widths = (len(line) - len(line.lstrip(" ")) for line in lines if line)
    return math.gcd(*widths) or math.inf


def _with_plain_punctuation(source: str, language: str) -> str:
    """What stands inside a string or a comment is left alone."""

    def plain(found: re.Match[str]) -> str:
        text = found[0]
        if found["decrement"]:
            return "--"
        quote = text[0].translate(_PLAIN)
        if found["sign"]:
            return quote
        if quote not in "\"'":
            return text
        width = 3 if text[:3].translate(_PLAIN) == quote * 3 else 1
        if len(text) < 2 * width or text[-1].translate(_PLAIN) != quote:
            return text
        return quote * width + text[width:-width] + quote * width

    if source.isascii():
        return source
    signs = f"(?P<decrement>{_DECREMENT})|(?P<sign>[{_DASHES}\u2026])"
    return re.sub(f"{signs}|{lexing.inert(language)}", plain, source)


def _without_invisible(source: str, language: str) -> str:
    if not re.search(_INVISIBLE, source):
        return source
    return re.sub(f"{_INVISIBLE}|(?P<kept>{lexing.inert(language)})", r"\g<kept>", source)


def _without_margin(source: str, language: str) -> str:
    if not lexing.is_python(language) or re.search(r"(?m)^\S", source):
        return source
    return textwrap.dedent(source) if source.strip() else source


def _without_mixed_tabs(source: str, language: str) -> str:
    """Python refuses a mixture that looks right in an editor."""
    if not lexing.is_python(language) or "\t" not in source:
        return source
    survey = get_language(language).survey
    if not survey(source).syntax_error:
        return source
    versions = (source.expandtabs(width) for width in (4, 8, 2))
    return next((each for each in versions if not survey(each).syntax_error), source)


_NUMBERS = "remove the line numbers", _without_line_numbers
_STEPS: tuple[tuple[str, Callable[[str, str], str]], ...] = (
    ("remove the invisible characters", _without_invisible),
    ("remove the heading that a chat puts above code", _without_chat_heading),
    ("remove the interpreter's prompts and output", _without_prompts),
    _NUMBERS,
    ("remove the Markdown fences and prose", _without_fences),
    _NUMBERS,
    ("remove the indentation that every line has", _without_margin),
    ("replace the smart quotes or dashes", _with_plain_punctuation),
    ("replace the tabs with spaces", _without_mixed_tabs),
)
