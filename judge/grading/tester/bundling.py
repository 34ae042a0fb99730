"""Copy the definitions that the tester needs out of the judge's own source, and no others."""

import ast
import copy
import functools
import sys
from collections.abc import Iterable
from pathlib import Path

from judge.core import shipped
from judge.core.errors import JudgeError
from judge.grading.tester.dependence import names_in
from judge.grading.tester.older_python import for_older_python, source_of

PACKAGE = "bundled"
"""The copies' package. `judge` could clash with a student's file, or an installed judge."""
_STAND_INS = "judge.grading.tester.home.stand_ins"
_REPLACED = {
    ("judge.core.files", "encoding_of"),
    ("judge.problems.registry", "blame"),
    ("judge.reports.problem_text", "known_problem"),
}
"""Functions that `home/stand_ins.py` replaces, as it does all that is used of msgspec."""


def bundle(wanted: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The source of each module, with these names and all that they use."""
    pending, kept = list(wanted), dict[str, set[int]]()
    for module, name in pending:  # It grows meanwhile.
        places = kept.setdefault(module, set())
        for place in _definitions(module).get(name, set()) - places:
            places.add(place)
            pending += _used(module, place)
    return {
        renamed(module): "\n".join(_source(module, place) for place in sorted(places))
        for module, places in sorted(kept.items())
    }


def renamed(module: str) -> str:
    return PACKAGE + module.removeprefix("judge")


@functools.cache
def _statements(module: str) -> list[ast.stmt]:
    """A module's statements, rewritten for Python 3.9, with a separate import for each name."""
    statements: list[ast.stmt] = []
    for node in for_older_python(ast.parse(_file(module).read_bytes())).body:
        if isinstance(node, ast.Import):
            statements += (ast.Import([alias]) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = _STAND_INS if str(node.module).startswith("msgspec") else node.module
            statements += (ast.ImportFrom(source, [alias], 0) for alias in node.names)
        elif isinstance(node, ast.FunctionDef) and (module, node.name) in _REPLACED:
            statements.append(ast.ImportFrom(_STAND_INS, [ast.alias(node.name)], 0))
        else:
            statements.append(node)
    return statements


@functools.cache
def _definitions(module: str) -> dict[str, set[int]]:
    """For each name in the module, the positions of the statements that define it."""
    places: dict[str, set[int]] = {}
    for place, statement in enumerate(_statements(module)):
        for name in _defined(statement):
            places.setdefault(name, set()).add(place)
    return places


def _file(module: str) -> Path:
    path = shipped.PACKAGE.joinpath(*module.split(".")[1:])
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


def _defined(node: ast.stmt) -> set[str]:
    """The names that a statement defines. A bare call counts for the constants that it names."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    if isinstance(node, ast.Import | ast.ImportFrom):
        return {alias.asname or alias.name.partition(".")[0] for alias in node.names}
    if isinstance(node, ast.Assign):
        return names_in(*node.targets)
    if isinstance(node, ast.AnnAssign):
        return names_in(node.target)
    return set(filter(str.isupper, names_in(node))) if isinstance(node, ast.Expr) else set()


@functools.cache
def _used(module: str, place: int) -> list[tuple[str, str]]:
    """Each name that a statement uses, after the module that has it."""
    statement = _statements(module)[place]
    used = [(module, name) for name in names_in(statement)]
    for node in ast.walk(statement):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            if other := _modules_imported(module).get(node.value.id):
                used.append((other, node.attr))
        elif isinstance(node, ast.ImportFrom) and str(node.module).startswith("judge."):
            used += ((str(node.module), alias.name) for alias in node.names)
            used += ((other, "") for other in _modules_in(node).values())
        elif isinstance(node, ast.Import | ast.ImportFrom):
            name = getattr(node, "module", node.names[0].name)
            if name.partition(".")[0] not in sys.stdlib_module_names:
                raise JudgeError(f"the tester would need {name}, which {module} imports")
    return used


@functools.cache
def _modules_imported(module: str) -> dict[str, str]:
    imports = (each for each in _statements(module) if isinstance(each, ast.ImportFrom))
    return {name: other for each in imports for name, other in _modules_in(each).items()}


def _modules_in(node: ast.ImportFrom) -> dict[str, str]:
    """The judge's modules that it imports whole, by the names that it gives them."""
    named = {alias.asname or alias.name: f"{node.module}.{alias.name}" for alias in node.names}
    is_own = str(node.module).startswith("judge.")
    return {name: other for name, other in named.items() if is_own and _is_module(other)}


def _is_module(name: str) -> bool:
    """Lower case is required, as a file system that ignores case finds `Verdict` too."""
    return name.islower() and _file(name).is_file()


@functools.cache
def _source(module: str, place: int) -> str:
    statement = copy.deepcopy(_statements(module)[place])
    for node in ast.walk(statement):
        if isinstance(node, ast.ImportFrom) and str(node.module).startswith("judge."):
            node.module = renamed(str(node.module))
    return source_of(statement)
