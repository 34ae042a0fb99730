"""From the files of a validator or a grader to a program."""

import re

from judge.core.errors import InputError
from judge.languages.base import Files, Solution
from judge.languages.registry import SCRIPT, get_language
from judge.packages.programs import codes, sources, testlib

_SCRIPTS = ("build", "run")


def package_program(path: str, files: Files) -> Solution:
    """A validator or a grader. `path` is for messages. Raises InputError."""
    if script := next((name for name in _SCRIPTS if name in files), None):
        return _scripted(path, script, files)
    code = codes.prevailing_code(files)
    if not code:
        raise InputError(f"{path}: has no source file of a known language, no build and no run")
    language = codes.language_for(path, code)
    own = sources.normalised(files, language)
    if language == "cpp" and (adapted := testlib.adapted(path, own)):
        return Solution(
            path=path, language=SCRIPT, main="build", files=adapted, program=True, contest=True
        )
    main, *others = sources.starting_points(own, language)
    if others:
        raise InputError(f"{path}: {sources.ambiguity([main, *others], language)}")
    codes.refuse_python_2(path, own[main])
    return Solution(path=path, language=language, main=main, files=own, program=True, contest=True)


def _scripted(path: str, main: str, files: Files) -> Solution:
    normalise = get_language(SCRIPT).normalise
    own = {
        name: normalise(content) if _is_code(name, content) else content
        for name, content in sorted(files.items())
    }
    return Solution(path=path, language=SCRIPT, main=main, files=own, program=True, contest=True)


def _is_code(name: str, content: bytes) -> bool:
    if name in _SCRIPTS or name.endswith(".sh") or sources.is_source(name, "cpp"):
        return True
    # Python reads its sources in the encoding that they declare.
    return codes.is_executable(content) and not re.search(rb"coding[:=]", content[:200])
