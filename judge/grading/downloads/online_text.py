"""Get the source out of the page that a course system makes of what was typed into its editor."""

import re
from html.parser import HTMLParser

from judge.languages.registry import SUFFIXES, get_language

_BLOCKS = ("p", "div", "pre", "li", "tr", "blockquote")
_NOT_CODE = ("title", "style", "script", "h1", "h2", "h3", "h4", "h5", "h6")
_INDENT = re.compile(r"(?:padding|margin)-left: ?([0-9]{1,3})(?:\.[0-9]+)?px")
_PIXELS_IN_A_SPACE = 10
_SIGNS = {
    "python": r"^[ \t]*(?:def \w+ ?\(|from [\w.]+ import )|^[^;\n]{0,200}\b(?:input\(|sys\.stdin)",
    "cpp": r"^[ \t]*(?:# ?include|public:)|\b(?:std::|vector<)",
    "java": r"^import java\.|\bString\[\]|\bList<|\b(?:public|static) (?:void|int|boolean|String) ",
    "typescript": r"\b\w{1,60}: ?(?:number|string|boolean)\b",
    "javascript": r"\bfunction ?\w* ?\(|\) ?=>",
}
"""The first language whose sign is found is taken."""
_FIRST_LINE = re.compile(
    r"[#/]|(?:import|package|using|public|class|var|let|const|function|export)\b|.*[{;] *$"
)
_LAST_LINE = re.compile(r"[};]\Z|//|\*/")
_PYTHON_LINE = re.compile(r"""[\s@#]|(?:import|from|pass)\b|.*(?:[="'\]}]|\w\(|: *(?:#|$))|\)""")
"""`Thanks` and `Name: Jane` parse as Python too."""


def source_in(page: str) -> tuple[str, str] | None:
    """The suffix for its language, and the source. None if it is prose, or may be in part."""
    if re.search("<[^<>]*<", page):  # No editor writes this, and it is slow to parse.
        return None
    reader = _Reader()
    reader.feed(page)
    reader.close()
    blocks, whole = _tidy(reader.preformatted), _tidy(reader.everything)
    language = _language_of(whole)
    # Moodle makes a picture of what looks like an emoticon, such as `(n)`.
    if language and "<img" not in page and _is_only_code(whole, language):
        return SUFFIXES[language][0], whole
    language = _language_of(blocks)
    # A second block may be what the code prints.
    if language and (page.count("<pre") == 1 or _is_only_code(blocks, language)):
        return SUFFIXES[language][0], blocks
    return None


def _tidy(pieces: list[str]) -> str:
    text = "".join(pieces).replace("\xa0", " ").replace("\u200b", "").replace("\ufeff", "")
    return text.strip("\n").rstrip() + "\n"


def _language_of(text: str) -> str | None:
    return next((name for name, sign in _SIGNS.items() if re.search(sign, text, re.M)), None)


def _is_only_code(text: str, language: str) -> bool:
    """Outside a code block, a syntax error may be a greeting, or indentation that was lost."""
    if get_language(language).survey(text).syntax_error:
        return False
    first, last = text.lstrip().partition("\n")[0], text.rstrip().rpartition("\n")[2]
    if language == "python":
        return bool(_PYTHON_LINE.match(first) and _PYTHON_LINE.match(last))
    return bool(_FIRST_LINE.match(first) and _LAST_LINE.search(last))


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.everything: list[str] = []
        self.preformatted: list[str] = []
        self._in_pre = self._skipping = False
        self._indent = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _NOT_CODE:
            self._skipping = True
        elif tag == "br":
            self._add("\n")
        elif tag in _BLOCKS:
            self._end_line()
            if tag == "pre":
                self._in_pre = True
            pixels = _INDENT.search(dict(attrs).get("style") or "")
            self._indent = " " * (int(pixels[1]) // _PIXELS_IN_A_SPACE) if pixels else ""

    def handle_endtag(self, tag: str) -> None:
        if tag in _NOT_CODE:
            self._skipping = False
        elif tag in _BLOCKS:
            self._end_line()
            if tag == "pre":
                self._in_pre = False
            self._indent = ""

    def handle_data(self, data: str) -> None:
        if self._at_line_start() and not self._in_pre:  # The page's own layout, between tags.
            data = "" if "\n" in data and not data.strip(" \t\n") else data.removeprefix("\n")
        if data and not self._skipping:
            self._add(self._indent + data if self._at_line_start() else data)

    def _at_line_start(self) -> bool:
        return not self.everything or self.everything[-1].endswith("\n")

    def _end_line(self) -> None:
        if not self._at_line_start():
            self._add("\n")

    def _add(self, text: str) -> None:
        self.everything.append(text)
        if self._in_pre:
            self.preformatted.append(text)
