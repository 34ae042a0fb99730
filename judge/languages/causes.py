"""Read why a game failed, such as for lack of a library, from its message or what it printed.

A solver can write any text. So these are grounds for a second look, never for points.
"""

import re
from typing import NamedTuple

from judge.languages.python.runner import diagnosis

# A name with a dot is part of a package that was found.
_PYTHON_MODULE = re.compile(r"\bModuleNotFoundError: No module named '(\w{1,100})'")
_OFFERED = re.compile(r"(?:\n|; )([\w@/-]{1,100}?)(?:@\d+)? is not installed for the judge: ")
_NEWER_COMPILER = re.compile(r"\nthis part of C\+\+23 needs (g\+\+ \d\d),")
_NPM_PACKAGE = re.compile(r"\bCannot find module '((?:@[\w-]{1,50}/)?\w[\w-]{0,100})['/]")
_GO_PANIC = re.compile(r"^((?:panic|fatal error): .*)\n(?:.*\n){1,3}?(?:goroutine|runtime) ", re.M)
_RUST_PANIC = re.compile(r"^thread '.{1,200} (panicked at .{1,200}:)\n(.*)", re.M)


class MissingLibrary(NamedTuple):
    name: str
    remedy: str
    """For whoever runs the judge. It has no command with a name that a solver chose."""


def missing_library(message: str) -> MissingLibrary | None:
    if is_python_2(message):
        return None
    if found := _PYTHON_MODULE.search(message):
        remedy = "if it is a library that you allow, install it with the judge's own pip"
        return MissingLibrary(found[1], remedy)
    if found := _OFFERED.search(message):
        return MissingLibrary(found[1], "`judge doctor` says how to install it")
    if found := _NEWER_COMPILER.search(message):
        return MissingLibrary(found[1], "put that version or a newer one first on the PATH")
    if found := _NPM_PACKAGE.search(message):
        remedy = "of npm's packages, the judge offers only those that `judge doctor` lists"
        return MissingLibrary(found[1], remedy)
    return None


def is_python_2(message: str) -> bool:
    """The exception counts too, since a whole program's message lacks the advice."""
    return diagnosis.PYTHON_2_ADVICE in message or bool(diagnosis.PYTHON_2.search(message))


def line_with_cause(printed: str) -> str:
    """Why a whole program crashed. That is its last line, but Go and Rust print more after it."""
    if found := _GO_PANIC.search(printed):
        return found[1]
    if found := _RUST_PANIC.search(printed):
        return f"{found[1]} {found[2]}"
    return printed.strip().rpartition("\n")[2]
