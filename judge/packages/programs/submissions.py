"""From the files of a submission to a program, by the rules of its package."""

import dataclasses
import posixpath
import re

from judge.core.files import decode
from judge.languages.base import Entry, Files, MissingToolchain, Solution
from judge.languages.registry import EXECUTABLE, PYPY, get_language, is_notebook
from judge.packages.model import Package, PackageProblem, SubmissionRules
from judge.packages.programs import codes, sources
from judge.packages.programs.codes import Unsupported
from judge.solutions.sources import notebook_code

_SHELL = re.compile(r"\b(?:ba|da|k|z)?sh\b")
_SUBSHELL = re.compile(r"^[^#\n]*?(\$\((?!\()|`|(?<!\|)\|(?!\|))", re.MULTILINE)


def submission(
    package: Package, path: str, files: Files, *, language: str = "", entry_point: str = ""
) -> Solution:
    """The program that these files make, together with the package's included files.

    `language` is one of the format's codes. Raises Unsupported if the judge cannot run it. A fault
    of the solution's own, such as a syntax error, becomes its `refusal`.
    """
    rules = package.submission_rules
    named = _named_file(path, files)
    deciding = entry_point if entry_point in files else named
    if is_notebook(deciding):
        files = {**files, deciding: notebook_code(path, files[deciding])}
        language, named, entry_point = language or "python3", deciding, ""
    code = language or codes.code_of(deciding) or codes.prevailing_code(files)
    foreign = not language and code not in (*codes.LANGUAGES, "python2")
    if named and foreign and codes.is_executable(files[named]):
        name = EXECUTABLE
    elif code:
        name = codes.language_for(path, code)
    else:
        raise Unsupported(f"{path}: is no source of a known language, no binary and no #! script")

    own = sources.normalised(files, name, named if name == EXECUTABLE else "")
    included = _included(path, rules, code, name)
    whole = own | included
    starts = [named] if name == EXECUTABLE else _starts(own, included, name, named, entry_point)
    main = starts[0] if starts else min(whole, default="")
    if name == "python":
        name = _interpreter(path, whole.get(named or main, b""), code, rules)
    solution = Solution(
        path=path,
        language=name,
        main=main,
        files=whole or {main: b""},
        data={n: whole[n] for n in whole if n != main and not sources.is_source(n, name)},
        program=True,
        contest=True,
        problem=package.problem.name,
        entry=Entry(entry_point, "main") if entry_point and entry_point not in whole else None,
    )
    if name == EXECUTABLE:
        _refuse_unrunnable(solution)
    refusal = _broken_rule(rules, code, own) or _unstartable(solution, starts, entry_point)
    return dataclasses.replace(solution, refusal=refusal)


def _named_file(path: str, files: Files) -> str:
    """The file that the path names, or the only file, or "" for a folder of several."""
    if len(files) == 1:
        return next(iter(files))
    name = posixpath.basename(path)
    return name if name in files else ""


def _included(path: str, rules: SubmissionRules, code: str, language: str) -> dict[str, bytes]:
    key = next((key for key in codes.synonyms(code) if key in rules.included), "default")
    included = sources.normalised(rules.included.get(key, {}), language)
    for name, content in included.items():
        if sources.is_source(name, language) and (call := sources.process_call(content, language)):
            raise Unsupported(
                f"{path}: the package's include/{key}/{name} starts processes ({call}),"
                " which the sandbox allows no solver"
            )
    return included


def _starts(own: Files, included: Files, language: str, named: str, entry_point: str) -> list[str]:
    whole = {**own, **included}
    if entry_point:
        return [found] if (found := sources.file_of(entry_point, whole, language)) else []
    drivers = {name: content for name, content in included.items() if codes.is_main(name)}
    if found_drivers := sources.starting_points(drivers, language):
        return found_drivers
    if named and (language != "java" or sources.defines_main(own[named])):
        return [named]
    return sources.starting_points(whole, language)


def _interpreter(path: str, source: bytes, code: str, rules: SubmissionRules) -> str:
    codes.refuse_python_2(path, source)
    asked = rules.pypy or "pypy" in codes.interpreter_line(source)
    return PYPY if asked and code != "python3numpy" else "python"


def _refuse_unrunnable(solution: Solution) -> None:
    path, script = solution.path, solution.files[solution.main]
    try:
        get_language(EXECUTABLE).sandbox_spec(solution, PackageProblem.signature)
    except MissingToolchain as error:
        raise Unsupported(f"{path}: {error}") from error
    if _SHELL.search(codes.interpreter_line(script)) and (sign := _SUBSHELL.search(decode(script))):
        raise Unsupported(
            f"{path}: this shell script starts processes (with {sign[1]}),"
            " which the sandbox allows no solver"
        )


def _broken_rule(rules: SubmissionRules, code: str, own: Files) -> str:
    if rules.languages and not set(codes.synonyms(code)) & set(rules.languages):
        allowed = ", ".join(rules.languages)
        return f"the problem allows only {allowed}, and this is {code or 'an executable'}"
    size = sum(map(len, own.values()))
    if rules.code_kb is not None and size > rules.code_kb * 1024:
        return f"its {size:,} bytes are more than the problem's limit of {rules.code_kb} KiB"
    return ""


def _unstartable(solution: Solution, starts: list[str], entry_point: str) -> str:
    if not starts:
        return f"it has no {entry_point or f'source file in {solution.language}'}"
    if len(starts) > 1:
        return sources.ambiguity(starts, solution.language)
    if solution.language == "python":  # Contests compile it before they run it.
        error = get_language("python").survey(solution.files[solution.main].decode()).syntax_error
        if error:
            return f"{solution.main}, {error}"
    return ""
