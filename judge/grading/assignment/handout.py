"""The files that students get for one problem, and the trial class's answers to it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from judge.core import shipped
from judge.core.files import write_atomically
from judge.grading.tester import TESTER
from judge.languages.registry import SUFFIXES, get_language
from judge.problems.base import Problem
from judge.problems.recipes import Draft
from judge.problems.registry import is_built_in
from judge.suites.model import Suite

HANDOUT, TRIAL, PLUGINS = "handout", "trial", "plugins"


def starter_name(problem: Problem[Any], language: str) -> str:
    return problem.name.replace("-", "_") + SUFFIXES[language][0]


def source_files(problem: Problem[Any], language: str) -> dict[str, str]:
    """The starter file and the trial class's hand-ins, by their paths in the assignment."""
    name = starter_name(problem, language)
    code = get_language(language).dialect.starter(problem.signature)
    files = {f"{HANDOUT}/{name}": code, f"{TRIAL}/starter/{name}": code}
    if is_built_in(problem.name):
        reference = max(shipped.SOLUTIONS.glob(f"{problem.name}/accepted/*.py"))
        path = f"{TRIAL}/reference/{starter_name(problem, 'python')}"
        files[path] = reference.read_text(encoding="utf-8")
    return files


def for_students(drafts: Sequence[Draft]) -> list[Draft]:
    """The cases without their comments, which say which strategies win."""
    return [replace(draft, comment="") for draft in drafts]


def write_tester(folder: Path, public_suites: Sequence[Suite]) -> list[str]:
    """Write the handout's tester into the assignment's `folder`. Returns warnings."""
    from judge.grading.tester.writing import tester_for

    source, warnings = tester_for(public_suites)
    warnings += _left_from_before(folder / HANDOUT, public_suites)
    write_atomically(folder / HANDOUT / TESTER, source)
    return warnings


def _left_from_before(handout: Path, public_suites: Sequence[Suite]) -> Iterator[str]:
    """Warnings of what gives a solution away in a handout of an earlier release."""
    for plugin in sorted(handout.glob(f"{PLUGINS}/*.py")):
        yield f"students can read all of {plugin}; move {PLUGINS}/ out of {HANDOUT}/"
    for file in (suite.files[0] for suite in public_suites):
        is_old = file.resolve().parent == handout.resolve() and not (handout / TESTER).exists()
        if is_old and b"\n  # " in file.read_bytes():
            yield f"the comments in {file} may name winning strategies; take them out"
