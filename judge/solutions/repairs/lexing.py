"""Find comments and strings in pasted text, which may not be valid code."""

import re

from judge.languages.outline import COMMENTS, blank

DOUBLE_QUOTES = "\u201c\u201d\u201e\u201f\u2033"
SINGLE_QUOTES = "\u2018\u2019\u201a\u201b\u2032"
TEMPLATE = r"`(?:\\[\s\S]|[^`\\])*`?"


def is_python(language: str) -> bool:
    return language in ("python", "pypy")


def is_javascript(language: str) -> bool:
    return language in ("javascript", "typescript")


def prose(language: str) -> str:
    """A pattern for a comment or a string, whose quotes may be typographic."""
    patterns = [r"\\.", "#.*" if is_python(language) else COMMENTS]
    for plain, smart in ('"', DOUBLE_QUOTES), ("'", SINGLE_QUOTES):
        quote = f"[{plain}{smart}]"
        patterns += [
            rf"{plain * 3}(?:\\[\s\S]|[^\\])*?(?:{plain * 3}|\\?\Z)",
            rf"{quote}{{3}}[\s\S]*?(?:{quote}{{3}}|\Z)",
            rf"{plain}(?:\\.|[^{plain}\\\n])*{plain}",
            rf"{quote}(?:\\.|[^{plain}{smart}\\\n])*{quote}?",
        ]
    return "|".join(patterns)


def inert(language: str) -> str:
    """As `prose`, with JavaScript's templates too. It would take a Markdown fence for one."""
    return f"{prose(language)}|{TEMPLATE}" if is_javascript(language) else prose(language)


def code_of(source: str, language: str) -> str:
    return blank(source, re.compile(inert(language)))
