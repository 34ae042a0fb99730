"""The source of a problem's functions, and which members of a referee change during a game."""

import ast
import copy
import functools
import inspect
import linecache
import re
from collections.abc import Iterable
from types import CodeType, FunctionType
from typing import Any

from judge.grading.tester.dependence import Members, root, written
from judge.grading.tester.older_python import for_older_python
from judge.problems.registry import plugin_source


class Unfit(Exception):
    """Why a referee cannot go into the tester."""


def unfit(code: CodeType, node: ast.AST | None, cause: str) -> Unfit:
    line = getattr(node, "lineno", code.co_firstlineno)
    return Unfit(f"{code.co_filename}:{line}: {code.co_name} {cause}")


def definition_of(code: CodeType) -> ast.FunctionDef:
    """A fresh copy of a function's syntax tree. A lambda becomes an ordinary function."""
    source = plugin_source(code.co_filename) or "".join(linecache.getlines(code.co_filename))
    found = _functions_in(source).get((code.co_firstlineno, code.co_name), [])
    if len(found) != 1:
        raise unfit(code, None, "has no source that can be found")
    node = copy.deepcopy(found[0])
    if isinstance(node, ast.Lambda):
        expression, node = node, ast.parse("def anonymous(): return").body[0]
        assert isinstance(node, ast.FunctionDef)
        node.args = expression.args
        node.body = [ast.copy_location(ast.Return(expression.body), expression)]
    assert isinstance(node, ast.FunctionDef)
    return for_older_python(node)


@functools.lru_cache(32)
def _functions_in(source: str) -> dict[tuple[int, str], list[Any]]:
    functions: dict[tuple[int, str], list[Any]] = {}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef):
            line = min([node.lineno, *(each.lineno for each in node.decorator_list)])
            functions.setdefault((line, node.name), []).append(node)
        elif isinstance(node, ast.Lambda):
            functions.setdefault((node.lineno, "<lambda>"), []).append(node)
        elif isinstance(node, ast.ClassDef):
            _spell_out_private_names(node)
    return functions


def _spell_out_private_names(owner: ast.ClassDef) -> None:
    """Mangle `__private` names as Python does, since the methods leave the class."""
    for node in ast.walk(owner):
        if isinstance(node, ast.Attribute) and re.fullmatch("__.*(?<!__)", node.attr):
            node.attr = f"_{owner.name.lstrip('_')}{node.attr}"


def members_of(referee_class: type, callbacks: Iterable[str]) -> Members:
    """Find what changes during a game: what the callbacks, their helpers and `check` assign.

    What only a helper of `check` assigns is not counted, since that helper can be run in advance.
    """
    uses: dict[str, set[str]] = {}
    changes: dict[str, set[str]] = {}
    for owner in referee_class.__mro__:
        for name, member in vars(owner).items():
            function = inspect.unwrap(getattr(member, "fget", getattr(member, "func", member)))
            if isinstance(function, FunctionType) and not name.startswith("__"):
                used, changed = _attributes(function.__code__)
                uses.setdefault(name, set()).update(used)
                changes.setdefault(name, set()).update(changed)
    reached = list(callbacks)
    for name in reached:  # It grows meanwhile.
        reached += uses.get(name, set()).difference(reached)
    changing = {each for name in (*reached, "check") for each in changes.get(name, ())}
    methods: set[str] = set()
    while more := {name for name in uses.keys() - methods if uses[name] & (changing | methods)}:
        methods |= more
    return Members(frozenset(changing), frozenset(methods))


def _attributes(code: CodeType) -> tuple[set[str], set[str]]:
    """The attributes of its own object that a method uses, and those that it changes."""
    method = definition_of(code)
    own = code.co_varnames[0] if code.co_argcount else ""
    used, aliases = set(), {}
    for node in ast.walk(method):
        match node:
            case ast.Attribute(ast.Name(name) | ast.Call(ast.Name(name)), attribute):
                if name in (own, "super"):
                    used.add(attribute)
            case ast.Assign([ast.Name(alias)], value) | ast.For(ast.Name(alias), value):
                if root(value)[0] == own:
                    aliases[alias] = root(value)[1]
    targets = (target for statement in method.body for target in written(statement))
    roots = [root(target) for target in targets if not isinstance(target, ast.Name)]
    changed = {attribute if name == own else aliases.get(name, "") for name, attribute in roots}
    return used, changed - {""}
