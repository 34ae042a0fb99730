"""Find where a source sets a constant, and write another value there. Lines keep their numbers."""

import ast
import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.languages.outline import COMMENTS, QUOTED, blank, edited

_INERT = re.compile(rf"{COMMENTS}|{QUOTED}|`[^`]*`")
_SETTING = re.compile(
    r"^[ \t]*\#[ \t]*define[ \t]+(?P<macro>\w+)(?=[ \t])"
    r"|(?<![\w$])(?P<name>[A-Za-z_$][\w$]*)(?:[ \t]*:[ \t]*&?\w+)?[ \t]*=(?![=>])",
    re.MULTILINE,
)
_DECLARING = re.compile(r"\b(?:const|constexpr|final|static|readonly)\b|#")
_OPERAND = r"[-+]?[\w.][\w.']*"
_PLAIN_VALUE = re.compile(rf"\s*({QUOTED}|{_OPERAND}(?: *(?:[-+*/]|<<) *{_OPERAND})*)")
_END_OF_VALUE = re.compile(r"\s*(?:[;,]|\Z)|[ \t]*\n\s*[\w#}]")


class ConstantSite(NamedTuple):
    """One place where a constant gets a value."""

    name: str
    line: int
    span: tuple[int, int] | None
    """Of its value. None where that cannot be replaced safely."""


def settings_in(source: str, *, is_python: bool) -> list[ConstantSite]:
    """Each place where a constant gets a value. Raises SyntaxError for broken Python."""
    return list(_in_python(source) if is_python else _in_c_family(source))


def with_value(source: str, span: tuple[int, int], value: str, *, is_python: bool) -> str:
    """The source with `value` in the span. Where the old value is a string, quotes are added.

    Raises SyntaxError if the source is Python and the value is not an expression.
    """
    old = source[slice(*span)]
    if _is_string(old, is_python=is_python) and not value.startswith(("'", '"')):
        is_character = old.startswith("'") and len(value) == 1
        value = repr(value) if is_character else json.dumps(value, ensure_ascii=False)
    elif value.lower() in ("true", "false"):
        value = value.capitalize() if is_python else value.lower()
    if is_python:
        ast.parse(value, mode="eval")
    if is_python and "\n" in old:  # What followed the value stays in its statement.
        value = "(" + value + "\n" * old.count("\n") + ")"
        return source[: span[0]] + value + source[span[1] :]
    return edited(source, [(*span, value)])


def _is_string(value: str, *, is_python: bool) -> bool:
    """`"a b".split()` only starts with one, and `r"a"` is one."""
    if not is_python:
        return value.startswith(("'", '"'))
    match ast.parse(f"({value})", mode="eval").body:
        case ast.Constant(str()) | ast.JoinedStr():
            return True
    return False


def _in_python(source: str) -> Iterator[ConstantSite]:
    """At the top of the module or of a class."""
    lines = source.split("\n")

    def offset(line: int | None, column: int | None) -> int:
        assert line
        before = lines[line - 1].encode()[:column].decode()  # Columns count bytes.
        return sum(len(each) + 1 for each in lines[: line - 1]) + len(before)

    top = ast.parse(source).body
    classes = [each for each in top if isinstance(each, ast.ClassDef)]
    for statement in [*top, *(inner for each in classes for inner in each.body)]:
        values = dict(_assigned(statement))
        for name in _names_set(statement):
            span = None
            if value := values.get(name):
                start = offset(value.lineno, value.col_offset)
                span = start, offset(value.end_lineno, value.end_col_offset)
            yield ConstantSite(name.id, name.lineno, span)


def _assigned(statement: ast.stmt) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Each target that has a value of its own, with that value."""
    match statement:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            if not any(isinstance(each, ast.Starred) for each in [*targets, *values]):
                yield from zip(targets, values, strict=False)
        case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
            yield target, value


def _names_set(node: ast.AST) -> Iterator[ast.Name]:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node
    elif not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        for child in ast.iter_child_nodes(node):
            yield from _names_set(child)


def _in_c_family(source: str) -> Iterator[ConstantSite]:
    """Every assignment to a name that is declared constant, or is set outside any brackets."""
    code, settings, constants = blank(source, _INERT), [], set()
    line, depth, position = 1, 0, 0
    for found in _SETTING.finditer(code):
        passed, position = code[position : found.end()], found.end()
        line += passed.count("\n")
        depth += sum(map(passed.count, "{(")) - sum(map(passed.count, "})"))
        name = found["macro"] or found["name"]
        if depth == 0 or _DECLARING.search(code, code.rfind("\n", 0, position) + 1, position):
            constants.add(name)
        value = _PLAIN_VALUE.match(source, position)
        span = value.span(1) if value and _END_OF_VALUE.match(code, value.end()) else None
        settings.append(ConstantSite(name, line, span))
    return (setting for setting in settings if setting.name in constants)
