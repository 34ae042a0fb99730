"""The format's codes for languages, and the judge's language for each."""

import posixpath
import re
from collections import Counter

from judge.core.errors import InputError
from judge.core.files import decode
from judge.languages.base import Files
from judge.languages.registry import PYPY, is_notebook, program_language_of

LANGUAGES = {
    "cpp": "cpp",
    "c": "c",
    "java": "java",
    "python3": "python",
    "rust": "rust",
    "go": "go",
    "typescript": "typescript",
    "javascript": "javascript",
    "python3numpy": "python",
    "pypy3": PYPY,
    PYPY: PYPY,
}
"""Between languages with equally many files in a folder, the earlier one is taken."""
_LACKING = {
    "ada": "Ada .adb .ads", "algol68": "Algol 68 .a68", "apl": "APL .apl", "bash": "Bash .sh .bash",
    "cgmp": "C with GMP", "cobol": "COBOL .cob", "cppgmp": "C++ with GMP", "crystal": "Crystal .cr",
    "csharp": "C# .cs", "d": "D .d", "dart": "Dart .dart", "elixir": "Elixir .ex",
    "erlang": "Erlang .erl", "forth": "Forth .fth .4th .forth .frt", "fortran": "Fortran .f90",
    "fsharp": "F# .fs", "gerbil": "Gerbil .ss", "haskell": "Haskell .hs",
    "javaalgs4": "Java with Algs4", "julia": "Julia .jl", "kotlin": "Kotlin .kt",
    "lisp": "Common Lisp .lisp .cl", "lua": "Lua .lua", "modula2": "Modula-2 .mod .def",
    "nim": "Nim .nim", "objectivec": "Objective-C .m", "ocaml": "OCaml .ml", "octave": "Octave",
    "odin": "Odin .odin", "pascal": "Pascal .pas", "perl": "Perl .pm", "php": "PHP .php",
    "prolog": "Prolog .pl", "python2": "Python 2 .py2", "racket": "Racket .rkt", "ruby": "Ruby .rb",
    "scala": "Scala .scala", "simula": "Simula .sim", "smalltalk": "Smalltalk .st",
    "snobol": "Snobol .sno", "swift": "Swift .swift", "visualbasic": "Visual Basic .vb",
    "zig": "Zig .zig",
}  # fmt: skip
"""The format's other languages, each with its name and its files' endings."""
KNOWN_CODES = (*LANGUAGES, *_LACKING)
_BY_SUFFIX = {
    ".py3": "python3",
    **{suffix: code for code, text in _LACKING.items() for suffix in re.findall(r"\.\w+", text)},
}
_PYTHON_CODES = ("python3", "python3numpy", "pypy3", PYPY)
_BINARY = b"\x7fELF"


class Unsupported(InputError):
    """The program may be sound, but this judge cannot run it. The message names the reason."""


def code_of(name: str) -> str:
    """The code of a file's language, by its ending; "" for a notebook or what is no source."""
    if (language := program_language_of(name)) and not is_notebook(name):
        return next(code for code in LANGUAGES if LANGUAGES[code] == language)
    return "" if name.endswith("go.mod") else _BY_SUFFIX.get(posixpath.splitext(name)[1], "")


def prevailing_code(files: Files) -> str:
    """The code of the language of a file called main, or else of most of the files."""
    mains = [name for name in files if is_main(name) and code_of(name)]
    counts = Counter(filter(None, map(code_of, mains or files)))
    return min(counts, key=lambda code: (-counts[code], KNOWN_CODES.index(code)), default="")


def is_main(name: str) -> bool:
    return posixpath.basename(name).partition(".")[0].lower() in ("main", "__main__")


def synonyms(code: str) -> tuple[str, ...]:
    """The codes that a package may use for this language, itself first."""
    return (code, *_PYTHON_CODES) if code in _PYTHON_CODES else (code,)


def language_for(path: str, code: str) -> str:
    if code in _LACKING:
        raise _lacking(path, code)
    if code not in LANGUAGES:
        known = ", ".join(sorted(LANGUAGES))
        raise Unsupported(f"{path}: '{code}' is not a language that the judge has ({known})")
    return LANGUAGES[code]


def interpreter_line(content: bytes) -> str:
    """The first line, if it starts with `#!`."""
    line = decode(content[:512]).partition("\n")[0]
    return line if line.startswith("#!") else ""


def is_executable(content: bytes) -> bool:
    return content.startswith(_BINARY) or bool(interpreter_line(content))


def refuse_python_2(path: str, source: bytes) -> None:
    if re.search(r"(python|pypy)2", interpreter_line(source)):
        raise _lacking(path, "python2")


def _lacking(path: str, code: str) -> Unsupported:
    name = _LACKING[code].partition(" .")[0]
    return Unsupported(f"{path}: is in {name}, a language that the judge does not have")
