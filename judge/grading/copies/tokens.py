"""Read a source as the tokens that a copy keeps: no comments, strings, layout or names.

Pygments' lexers are regular expressions, some of which take quadratic time on a made-up source.
They run outside the sandbox, so each solution has a limit of size and of CPU time.

This file also runs as a script, for `read_many`, so it imports nothing from the judge.
"""

import contextlib
import functools
import hashlib
import re
import signal
import subprocess
import sys
import threading
import zlib
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

if TYPE_CHECKING:
    from pygments.lexer import Lexer

MOST_CHARACTERS = 100_000
CPU_SECONDS = 2
_ANY_NAME = "$"
_READ_AS = {"typescript": "javascript"}
"""TypeScript's own lexer takes any name after a colon for a keyword, which renaming changes."""
_SYMBOLS = range(0x100, 0xD800)
_WORD_OR_SIGN = re.compile(r"\w+|[^\w\s(){},;:\\]")
"""The signs that are left out are those that a formatter may add or remove."""


class Tokens(Struct, frozen=True, array_like=True):
    """The tokens of one solution. Offsets run through its files, with one character between."""

    shape: str = ""
    """A character for each token. All names have the same one."""
    starts: Sequence[int] = ()
    ends: Sequence[int] = ()
    digest: str = ""
    """The same for sources that differ only in comments, docstrings and layout."""
    fault: str = ""
    """Why there are no tokens. The digest then overlooks only white space."""


class _OutOfTime(BaseException):
    """Not an Exception, so that no lexer swallows it."""


def read_many(sources: Sequence[tuple[str, list[str]]]) -> list[Tokens]:
    """As `read_tokens`, for each language and its texts, on any thread."""
    if not sources or threading.current_thread() is threading.main_thread():
        return [read_tokens(*source) for source in sources]
    # The limit on CPU time is a signal, which only a main thread gets. A new process has one.
    given = msgspec.json.encode(sources)
    tokens = subprocess.check_output([sys.executable, __file__], input=given)
    return msgspec.json.decode(tokens, type=list[Tokens])


def read_tokens(language: str, texts: Sequence[str]) -> Tokens:
    """For the main thread only. `language` is one of Pygments' names."""
    lexer = _lexer(language)
    if lexer is None:
        fault = "it is not source code in a known language"
    elif sum(map(len, texts)) > MOST_CHARACTERS:
        fault = f"it has more than {MOST_CHARACTERS:,} characters"
    else:
        try:
            with _cpu_limit():
                return _read(lexer, texts)
        except _OutOfTime:
            fault = f"reading it took more than {CPU_SECONDS} s of CPU time"
        except Exception as error:  # A fault of a lexer must not cost the class its grades.
            fault = f"reading it raised {type(error).__name__}"
    return Tokens(digest=_digest(texts), fault=fault)


def _read(lexer: "Lexer", texts: Sequence[str]) -> Tokens:
    shape, starts, ends, uncommented, offset = [], [], [], [], 0
    for text in texts:
        kept = []
        for start, kind, value in lexer.get_tokens_unprocessed(text + "\n"):
            role, place = _role(kind), offset + start
            if role != "comment":
                kept.append(value)
            if role == "name":
                shape.append(_ANY_NAME)
                starts.append(place)
                ends.append(place + len(value))
            elif role == "code":
                for found in _WORD_OR_SIGN.finditer(value):
                    shape.append(chr(_SYMBOLS[zlib.crc32(found[0].encode()) % len(_SYMBOLS)]))
                    starts.append(place + found.start())
                    ends.append(place + found.end())
        uncommented.append("".join(kept))
        offset += len(text) + 1
    return Tokens("".join(shape), starts, ends, _digest(uncommented))


def _digest(texts: Sequence[str]) -> str:
    bare = sorted("".join(text.split()) for text in texts)
    return hashlib.sha256("\0".join(bare).encode()).hexdigest()


@functools.cache
def _role(kind: tuple[str, ...]) -> str:
    if kind[:2] in (("Comment", "Preproc"), ("Comment", "PreprocFile")):
        return "literal"
    if kind[:1] == ("Comment",) or kind[:3] == ("Literal", "String", "Doc"):
        return "comment"
    if kind[:2] == ("Literal", "String"):
        return "literal"
    return "name" if kind[:1] == ("Name",) else "code"


@functools.cache
def _lexer(language: str) -> "Lexer | None":
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    try:
        return get_lexer_by_name(_READ_AS.get(language, language))
    except ClassNotFound:
        return None


@contextlib.contextmanager
def _cpu_limit() -> Iterator[None]:
    """Python's regular expressions look for signals while they match."""

    def give_up(number: int, frame: object) -> None:
        raise _OutOfTime

    before = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


if __name__ == "__main__":
    sys.stdout.buffer.write(
        msgspec.json.encode(read_many(msgspec.json.decode(sys.stdin.buffer.read())))
    )
