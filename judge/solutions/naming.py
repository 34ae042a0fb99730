"""What a file's path says about it, in any language.

A number in a name is never taken for a problem's, since every site numbers them differently.
"""

import functools
import re
from collections.abc import Iterable
from pathlib import PurePath

GENERATED_FOLDERS = ("__pycache__", "__MACOSX", "node_modules", "site-packages")
"""No solution is looked for in these."""

_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=[0-9])|(?<=[0-9])(?=[A-Za-z])")
_TEST_WORD = re.compile(r"\b(?:(?:unit|py)?test(?:s|er|ing)?|specs?|conftest|mocks?)\b")
_DECLARATIONS = (".d.ts", ".d.mts", ".d.cts")
_SEQUEL = r"(?: ?(?:ii|iii|iv)| [2-4])(?: |$)"
_OTHER_LANGUAGES = {
    ".c": "C", ".cj": "Cangjie", ".clj": "Clojure", ".cr": "Crystal", ".cs": "C#",
    ".dart": "Dart", ".erl": "Erlang", ".ex": "Elixir",
    ".exs": "Elixir", ".fs": "F#", ".go": "Go", ".groovy": "Groovy", ".hs": "Haskell",
    ".jl": "Julia", ".kt": "Kotlin", ".kts": "Kotlin", ".lisp": "Lisp", ".lua": "Lua",
    ".m": "Objective-C or MATLAB", ".ml": "OCaml", ".nim": "Nim", ".pas": "Pascal", ".php": "PHP",
    ".pl": "Perl", ".r": "R", ".rb": "Ruby", ".rkt": "Racket", ".rs": "Rust", ".sc": "Scala",
    ".scala": "Scala", ".swift": "Swift", ".vb": "Visual Basic", ".zig": "Zig",
}  # fmt: skip


def words_of(name: str) -> str:
    """`0001.TwoSum` gives `0001 two sum`."""
    return re.sub(r"[\W_]+", " ", _WORD_BREAK.sub(" ", name)).lower().strip()


def is_scaffolding(name: str) -> bool:
    """A test or a package's marker, which lies among solutions without being one."""
    return name.startswith("__") or bool(_TEST_WORD.search(words_of(PurePath(name).stem)))


def subject_of(name: str) -> str:
    """`graph.py`, `test_graph.py` and `GraphTest.java` all give `graph`."""
    return " ".join(_TEST_WORD.sub("", words_of(PurePath(name).stem)).split())


def holds_tests(folder: str) -> bool:
    """True for `tests` and `__tests__`, but not for `Test 2`, which may be an examination."""
    return bool(_TEST_WORD.fullmatch(words_of(folder).removeprefix("unit ")))


def only_declares(name: str) -> bool:
    return name.endswith(_DECLARATIONS)


def other_language(name: str) -> str | None:
    """The language of a source that cannot be judged as a module, if it is one."""
    return _OTHER_LANGUAGES.get(PurePath(name.lower().removesuffix(".txt")).suffix)


def problem_named(names: Iterable[str], problems: Iterable[str]) -> str | None:
    """The problem that the nearest name spells out. Its sequel, such as `X II`, is another one."""
    longest_first = sorted(problems, key=len, reverse=True)
    for words in map(words_of, names):
        for problem in longest_first:
            if found := _spelling(problem).search(words):
                return None if found["sequel"] else problem
    return None


def names_a_sequel(names: Iterable[str], problem: str) -> bool:
    matches = (_spelling(problem).search(words_of(name)) for name in names)
    return next((bool(found["sequel"]) for found in matches if found), False)


@functools.cache
def _spelling(problem: str) -> re.Pattern[str]:
    title = " ?".join(map(re.escape, words_of(problem).split()))
    return re.compile(rf"(?<![a-z]){title}(?:(?P<sequel>{_SEQUEL})|(?![a-z]))")
