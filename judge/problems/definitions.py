"""Take the problems out of a plug-in's module, or refuse it with the line of each mistake."""

import ast
import inspect
import traceback
from abc import ABC
from collections.abc import Iterator
from types import ModuleType
from typing import Any, NamedTuple

from judge.core.errors import InputError
from judge.problems.base import PluginMistake, Problem, problem_classes
from judge.problems.misspellings import misspellings
from judge.problems.mistakes import missing_members, mistakes_in, repair
from judge.problems.newer_members import as_judged


class Remark(NamedTuple):
    path: str
    line: int
    cause: str


class Definitions(NamedTuple):
    problems: dict[str, Problem[Any]]
    places: dict[str, str]
    """The file and line of each problem's name."""
    warnings: list[Remark]


def definitions_in(module: ModuleType, source: str | None) -> Definitions:
    lines = _Lines(module, source)
    found, errors = Definitions({}, {}, []), list[Remark]()
    classes = problem_classes(module)
    for each in classes:
        if _is_helper(each, classes):
            continue
        problem, mistakes = _checked(each, lines, found)
        for mistake in dict.fromkeys(mistakes):
            line = mistake.line or lines.of(each, mistake.trail)
            remark = Remark(lines.path, line, f"{each.__name__}: {mistake.cause}")
            if mistake.tolerated:
                found.warnings.append(remark)
            else:
                errors.append(remark)
        if problem is not None:
            found.problems[problem.name] = problem
            found.places[problem.name] = f"{lines.path}:{lines.of(each, ('name',))}"
    if errors:
        raise InputError("\n".join(f"{path}:{line}: {why}" for path, line, why in sorted(errors)))
    if not found.problems:
        raise InputError(f"{lines.path}:1: defines no subclass of judge.problems.Problem to play")
    found.problems.update({name: as_judged(each) for name, each in found.problems.items()})
    return found


def _is_helper(candidate: type[Problem[Any]], classes: list[type[Problem[Any]]]) -> bool:
    is_base = any(candidate in other.__mro__[1:] for other in classes)
    is_incomplete = bool(missing_members(candidate))
    return is_incomplete and (is_base or ABC in candidate.__bases__)


def _checked(
    candidate: type[Problem[Any]], lines: "_Lines", found: Definitions
) -> tuple[Problem[Any] | None, list[PluginMistake]]:
    if missing := missing_members(candidate):
        return None, missing
    try:
        problem = candidate()
        mistakes = list(mistakes_in(problem))
    except Exception as error:  # From its constructor, or from a property.
        frames = traceback.extract_tb(error.__traceback__)
        line = next((f.lineno for f in reversed(frames) if f.filename == lines.path), None)
        return None, [PluginMistake(("__init__",), f"{type(error).__name__}: {error}", line=line)]
    if not all(mistake.tolerated for mistake in mistakes):
        return None, mistakes
    if (earlier := found.problems.get(problem.name)) is not None:
        taken = f"the name '{problem.name}' is taken already, at {found.places[problem.name]}"
        if isinstance(problem, type(earlier)):
            taken += "; this subclass takes that problem's place"
        mistakes.append(
            PluginMistake(("name",), taken, tolerated=isinstance(problem, type(earlier)))
        )
    if mistakes:
        repair(problem)
    return problem, [*mistakes, *misspellings(problem, lines.attributes_read())]


class _Lines:
    """Finds the line that a mistake's trail leads to."""

    def __init__(self, module: ModuleType, source: str | None) -> None:
        self.path, self._module = module.__file__ or module.__name__, module.__name__
        try:
            self._tree = ast.parse(source or inspect.getsource(module))
        except (OSError, TypeError):  # Installed without its source.
            self._tree = ast.parse("")

    def attributes_read(self) -> set[str]:
        uses = (node for node in ast.walk(self._tree) if isinstance(node, ast.Attribute))
        return {use.attr for use in uses if isinstance(use.ctx, ast.Load)}

    def of(self, problem: type, trail: tuple[str, ...]) -> int:
        own = [each.__name__ for each in problem.__mro__ if each.__module__ == self._module]
        classes = [node for name in own for node in _definitions(self._tree, name)]
        member = trail[0] if trail else ""
        members = [node for each in classes for node in _definitions(each, member)]
        if not members:
            return classes[0].lineno if classes else 1
        node: ast.AST = members[0]
        for step in trail[1:]:
            node = next((part for part in self._parts(node) if _is_about(part, step)), node)
        return int(getattr(node, "lineno", 1))

    def _parts(self, node: ast.AST) -> Iterator[ast.AST]:
        """What lies in the node, and then in the top-level definitions that it names."""
        inner = list(ast.walk(node))[1:]
        yield from inner
        for name in (part.id for part in inner if isinstance(part, ast.Name)):
            for definition in _definitions(self._tree, name):
                yield from ast.walk(definition)


def _definitions(parent: ast.Module | ast.stmt, name: str) -> list[ast.stmt]:
    """The statements that bind the name. The last comes first, since it is the one in force."""
    return [node for node in getattr(parent, "body", [])[::-1] if name in _names_bound(node)]


def _names_bound(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.ClassDef | ast.FunctionDef):
        return [node.name]
    names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def _is_about(node: ast.AST, step: str) -> bool:
    if isinstance(node, ast.ClassDef | ast.FunctionDef):
        return node.name == step
    if isinstance(node, ast.keyword):
        return node.arg == step
    if isinstance(node, ast.Name):
        return node.id == step and isinstance(node.ctx, ast.Store)
    return isinstance(node, ast.Constant) and node.value == step
