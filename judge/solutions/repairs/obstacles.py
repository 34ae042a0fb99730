"""Failures that say nothing about the algorithm, and that no repair can get past."""

import difflib
import re
import sys
from collections.abc import Iterable
from typing import NamedTuple

from judge.core.results import Game
from judge.core.verdicts import Verdict
from judge.languages import causes
from judge.languages.base import Solution
from judge.solutions.repairs import lexing

_EXIT_OF_A_PROGRAM = re.compile(r"\Aexited with status [0-9]+: ")
_OWN_MODULE = re.compile(r"No module named '(\w{1,100})\.([\w.]{1,100})'")
_OWN_SCRIPT = re.compile(r"Cannot find module '(\.[\w./ -]{1,100})'")
_MISSING_HEADER = re.compile(r"\A([\w./+ -]{1,100}): No such file or directory$", re.MULTILINE)
_NO_FILE = re.compile(r"(?:[\w.]*\.)?(?:FileNotFoundE|NoSuchFileE|Error: ENOENT)")
_JAVA_PACKAGE = re.compile(r"\Apackage ([\w.]{1,100}) does not exist")
_JAVA_CLASS = re.compile(r"\Acannot find symbol\nsymbol: (?:class|variable) ([A-Z][a-z]\w{1,99})\n")

_HELPER_NAME = re.compile(
    r"help|util|common|^my|^(?:solution|main|graph|heap|queues|strings|words|src|lib)\b",
    re.IGNORECASE,
)
_NODE_MODULES = "assert crypto events fs os path process readline util".split()
_STANDARD_HEADERS = """
    algorithm array bits/stdc++.h bitset cassert climits cmath cstdio cstdlib cstring deque
    functional iostream limits list map math.h memory numeric queue random set sstream stack stdio.h
    stdlib.h string string.h tuple unordered_map unordered_set utility vector
""".split()
_JAVA_CLASSES = """
    ArrayDeque ArrayList Arrays AtomicInteger BigDecimal BigInteger BitSet Boolean BufferedReader
    Character Collections Collectors Comparator Deque Double Entry File Function HashMap HashSet
    InputStreamReader Integer IntStream Iterator LinkedList List Long Map Math Object PriorityQueue
    Queue Random Scanner Set Stack Stream String StringBuilder System TreeMap TreeSet
""".split()
_DOCUMENTS = (b"{\\rtf", b"%PDF", b"PK\x03\x04")
_LEAST_LIKENESS = 0.82

OTHERWISE = "or else set a 'score' in an override"


class Obstacle(NamedTuple):
    cause: str
    kind: str
    """The cause without any words from the game, which could give a hidden case away."""
    advice: str
    """For the instructor."""


def exception_of(game: Game) -> str:
    """The game's message, without the exit status that a whole program's starts with."""
    return _EXIT_OF_A_PROGRAM.sub("", game.message)


def may_be_installed_later(game: Game) -> bool:
    """Whether it failed for lack of a library, so that the result must not be kept."""
    lacks = causes.missing_library(game.message) or _MISSING_HEADER.search(game.message)
    return _crashed(game) and bool(lacks)


def obstacle_in(solution: Solution, game: Game) -> Obstacle | None:
    if game.verdict is Verdict.CE and solution.files[solution.main].startswith(_DOCUMENTS):
        cause = "it was saved as a document, such as RTF, and not as plain text"
        return Obstacle(cause, cause, f"have it saved as plain text and grade again, {OTHERWISE}")
    if _crashed(game) and causes.is_python_2(game.message):
        cause = "it looks like Python 2, and the judge runs Python 3"
        return Obstacle(cause, cause, f"have it converted and grade again, {OTHERWISE}")
    if game.verdict is Verdict.RTE and not solution.contest and _NO_FILE.match(exception_of(game)):
        cause = "it opens a file that it was not given"
        return Obstacle(cause, cause, f"add the file or mend its path and grade again, {OTHERWISE}")
    return missing_import(solution, game)


def missing_import(solution: Solution, game: Game) -> Obstacle | None:
    """None for a misspelt name of the standard library, which is the author's own mistake."""
    if not _crashed(game):
        return None
    if library := causes.missing_library(game.message):
        if lexing.is_python(solution.language):
            return _python_module(*library)
        return None if _is_misspelt(library.name, _NODE_MODULES) else _library(*library)
    if found := _OWN_SCRIPT.search(game.message):
        return _own_file(found[1])
    if found := _OWN_MODULE.search(game.message):
        folders = {"_own", *(part for file in solution.files for part in file.split("/")[:-1])}
        path = f"{found[1]}.{found[2]}".removeprefix("_own.").replace(".", "/")
        return _own_file(f"{path}.py") if found[1] in folders else None
    return _in_a_build(solution, game) if is_from_a_build(game) else None


def is_from_a_build(game: Game) -> bool:
    """If so, the solution has seen no case, and cannot have written the message."""
    return game.verdict is Verdict.CE and not game.played


def _python_module(name: str, remedy: str) -> Obstacle | None:
    if _HELPER_NAME.search(name):
        return _own_file(f"{name}.py")
    # A standard module can be missing too, as tkinter and those for Windows often are.
    if name not in sys.stdlib_module_names and _is_misspelt(name, sys.stdlib_module_names):
        return None
    cause = f"it imports '{name}', which is neither an installed library nor among its files"
    return _library(name, remedy)._replace(cause=cause)


def _in_a_build(solution: Solution, game: Game) -> Obstacle | None:
    source = solution.files.get(game.file, b"").decode(errors="replace")
    line = "".join(source.split("\n")[(game.line or 1) - 1 :][:1])
    if found := _MISSING_HEADER.search(game.message):
        if f'"{found[1]}"' in line:
            return _own_file(found[1])
        if _is_misspelt(found[1], _STANDARD_HEADERS):
            return None
        return _library(found[1], "if you allow it, install it where the compiler finds it")
    if (found := _JAVA_PACKAGE.search(game.message)) and re.match(r"\s*import\b", line):
        return _java_package(found[1])
    if found := _JAVA_CLASS.search(game.message):
        return _java_class(found[1], lexing.code_of(source, solution.language))
    return None


def _java_package(name: str) -> Obstacle | None:
    top = name.partition(".")[0]
    if top == "java" or (not top.startswith("java") and _is_misspelt(top, ["java"])):
        return None
    if _HELPER_NAME.search(top):
        return _own_file(name.replace(".", "/") + "/")
    return _library(name, "the judge offers only the JDK, so ask for a version without it")


def _java_class(name: str, code: str) -> Obstacle | None:
    others = set(re.findall(r"(?<![\w$.])[\w$]+", code))
    declared = re.findall(r"\b(?:class|interface|enum|record)\s+([\w$]+)", code)
    is_variable = not re.search(rf"\bnew {name}\b|\b{name}(?:\.\w|<| \w)", code)
    if is_variable or _is_misspelt(name, [*_JAVA_CLASSES, *declared]):
        return None
    # In `Seen.add(x)`, the variable `seen` was meant. In `Graph graph`, a class is.
    if name[0].lower() + name[1:] in others and not re.search(rf"\bnew {name}\b", code):
        return None
    return _own_file(f"{name}.java")


def _library(name: str, remedy: str) -> Obstacle:
    return Obstacle(
        f"it needs the library '{name}', which is not installed",
        "it needs a library that is not installed",
        f"{remedy}; then grade again, {OTHERWISE}",
    )


def _own_file(name: str) -> Obstacle:
    return Obstacle(
        f"it needs '{name}', which seems to be a file of its own that was not handed in",
        "it needs a file of its own that was not handed in",
        f"add the file to the submission and grade again, {OTHERWISE}",
    )


def _is_misspelt(name: str, known: Iterable[str]) -> bool:
    return bool(difflib.get_close_matches(name.lower(), map(str.lower, known), 1, _LEAST_LIKENESS))


def _crashed(game: Game) -> bool:
    return game.verdict in (Verdict.CE, Verdict.RTE)
