"""Tell a program's sources from its data, and find the one at which it starts."""

import posixpath
import re

from judge.core.files import decode
from judge.languages.base import Files
from judge.languages.registry import HEADER_SUFFIXES, PYPY, get_language
from judge.packages.programs.codes import LANGUAGES, code_of, is_main

_SOURCE_LANGUAGES = {
    "cpp": ("cpp", "c"),
    "javascript": ("javascript", "typescript"),
    "typescript": ("typescript", "javascript"),
    PYPY: ("python",),
}
"""The languages whose files a program in this one may have as sources."""
_LINKED = ("c", "cpp", "go")
"""In these languages the linker finds the entry point."""
_COMMENT = re.compile(r"(?://|#(?!\s*define)).*|/\*[\s\S]*?(?:\*/|\Z)")
_C_PROCESS = r"(?<![\w.>])(v?fork|popen|system|posix_spawnp?)\s*\("
_PYTHON_PROCESS = (
    r"\b(fork(?=\s*\()|subprocess|multiprocessing|ProcessPoolExecutor"
    r"|os\.(?:system|popen|forkpty|spawn\w+|posix_spawnp?))\b"
)
_NODE_PROCESS = r"\b(child_process|cluster(?=['\"]))\b"
_STARTS_PROCESS = {
    "c": _C_PROCESS,
    "cpp": _C_PROCESS,
    "python": _PYTHON_PROCESS,
    PYPY: _PYTHON_PROCESS,
    "java": r"\b(ProcessBuilder|getRuntime\(\)\s*\.exec)\b",
    "javascript": _NODE_PROCESS,
    "typescript": _NODE_PROCESS,
    "rust": r"\b(Command::new|fork(?=\s*\())",
    "go": r"\b(os/exec|StartProcess|ForkExec)\b",
}


def is_source(name: str, language: str) -> bool:
    if language in ("c", "cpp") and name.endswith(HEADER_SUFFIXES):
        return True
    return LANGUAGES.get(code_of(name)) in _SOURCE_LANGUAGES.get(language, (language,))


def normalised(files: Files, language: str, main: str = "") -> dict[str, bytes]:
    """The sources as the judge reads any, however they were saved. Data stays as it is."""
    normalise = get_language(language).normalise
    return {
        name: normalise(content) if name == main or is_source(name, language) else content
        for name, content in sorted(files.items())
    }


def starting_points(files: Files, language: str) -> list[str]:
    """The files at which the program could start. Several mean that it is ambiguous."""
    names = sorted(n for n in files if is_source(n, language) and not n.endswith(HEADER_SUFFIXES))
    if mains := [name for name in names if is_main(name)]:
        return [min(mains, key=lambda name: (name.count("/"), "__main__" not in name))]
    if len(names) < 2:
        return names
    if language in (*_LINKED, "java", "rust"):
        names = [name for name in names if defines_main(files[name])] or names
    imports = get_language(language).imports
    imported = {path for n in names for path in imports(n, decode(files[n])) if path != n}
    unused = [name for name in names if name not in imported and "__init__" not in name]
    starts = unused or names
    return starts[:1] if language in _LINKED else starts


def defines_main(source: bytes) -> bool:
    return bool(re.search(rb"\bmain\s*\(", source))


def file_of(entry_point: str, files: Files, language: str) -> str:
    """The file that an entry point stands for, or "". In Java it may name a class."""
    if (name := posixpath.normpath(entry_point)) in files:
        return name
    if language != "java":
        return ""
    declared = re.compile(rf"\b(?:class|enum|record)\s+{re.escape(name.rpartition('.')[2])}\b")
    found = [n for n in files if is_source(n, language) and declared.search(decode(files[n]))]
    return min(found, key=lambda n: not n.endswith(f"{name.replace('.', '/')}.java"), default="")


def process_call(source: bytes, language: str) -> str:
    """What in the source would start a process, or ""."""
    found = re.search(_STARTS_PROCESS[language], _COMMENT.sub("", decode(source)))
    return found[1] if found else ""


def ambiguity(starts: list[str], language: str) -> str:
    """The message for a program with several starting points."""
    stem = {"python": "__main__", PYPY: "__main__", "java": "Main"}.get(language, "main")
    wanted = stem + posixpath.splitext(starts[0])[1]
    return f"it could start at {starts[0]} or at {starts[1]}; call the right one {wanted}"
