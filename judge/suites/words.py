"""Words and word lists as people type and paste them."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from judge.core.errors import InputError
from judge.core.files import read_text
from judge.core.text import count, shorten
from judge.problems.base import LONGEST_WORD
from judge.suites.document import Items, Node, Text
from judge.suites.reader import LARGEST_FILE_MB, Place, Reader, describe

MOST_WORDS = 200_000
_TOKEN = re.compile(r"[^\s,;]+")
_WRAPPING = "[]\"'\u2018\u2019\u201c\u201d\u200b\ufeff"

WordList = dict[str, Place]
"""Each word, in order, with where it was written."""


def load_words(path: str | Path) -> list[str]:
    """The usable words of a dictionary file; repeats and words beyond a to z are passed over."""
    found = _split(read_text(Path(path), LARGEST_FILE_MB), str(path), 1)
    return list(dict.fromkeys(word for word, _ in found if not _fault(word)))


def read_word(reader: Reader, node: Node, key: str) -> str | None:
    if not isinstance(node, Text):
        reader.note(node, f"'{key}' must be one word, not {describe(node)}")
        return None
    word = _clean(node.text)
    if fault := _fault(word):
        reader.note(node, fault)
    return word


def read_list(reader: Reader, node: Node, key: str) -> WordList:
    def tokens() -> Iterator[tuple[str, Place]]:
        for item in node.items if isinstance(node, Items) else [node]:
            if isinstance(item, Text):
                first_line = item.line + 1 if item.block else item.line
                yield from _split(item.text, str(reader.path), first_line)
            else:
                reader.note(item, f"'{key}' must hold words, not {describe(item)}")

    return _collect(tokens(), reader.note)


def read_file(reader: Reader, node: Node, path: Path) -> WordList | None:
    try:
        if not path.is_file():
            raise InputError(f"there is no word file at {path}")
        text = read_text(path, LARGEST_FILE_MB)
    except (InputError, OSError) as error:
        reader.note(node, str(error))
        return None
    return _collect(_split(text, str(path), 1), reader.note)


def _split(text: str, path: str, first_line: int) -> Iterator[tuple[str, Place]]:
    for number, line in enumerate(text.split("\n"), first_line):
        if not line.lstrip().startswith("#"):
            for token in _TOKEN.finditer(line):
                if word := _clean(token[0]):
                    yield word, Place(path, number)


def _collect(tokens: Iterable[tuple[str, Place]], note: Callable[[Place, str], None]) -> WordList:
    words: WordList = {}
    for word, place in tokens:
        if len(words) == MOST_WORDS:
            note(place, f"more than {MOST_WORDS:,} words, which is beyond every problem's limit")
            break
        fault = _fault(word)
        if word in words:
            fault = f"duplicate word '{shorten(word)}'; it is already on line {words[word].line}"
        words.setdefault(word, place)
        if fault:
            note(place, fault)
    return words


def _clean(token: str) -> str:
    return token.strip().strip(_WRAPPING).lower()


def _fault(word: str) -> str:
    if not (word.isascii() and word.isalpha()):
        odd = next((repr(letter) for letter in word if not "a" <= letter <= "z"), "no letters")
        return f"the word '{shorten(word)}' has {odd}; words are made of a to z"
    if len(word) > LONGEST_WORD:
        return f"'{shorten(word)}' has {count(len(word), 'letter')}; the limit is {LONGEST_WORD}"
    return ""
