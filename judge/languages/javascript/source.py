"""What a JavaScript or TypeScript file shows without being run."""

import posixpath
import re
from collections.abc import Iterator

from judge.languages.base import CURRIED, Entry, Survey
from judge.languages.outline import (
    ANGLED,
    COMMENTS,
    QUOTED,
    Bracketed,
    Outline,
    blank,
    is_stub,
    split_parameters,
)

_TEMPLATE = r"""`(?:\\[\s\S]|\$\{[^{}`]{0,200}?(?:"`"|'`'|`[^`]{0,200}`)|[^`\\])*`?"""
_REGULAR_EXPRESSION = (
    r"(?:(?<=[(,=:\[!&|?;>])|(?<=return)) ?/(?![*/])"
    r"(?:\\.|\[(?:\\.|[^\]\\\n]){0,60}\]|[^/\\\n\[]){1,200}/"
)
INERT = re.compile("|".join([r"\A#!.*", COMMENTS, QUOTED, _TEMPLATE, _REGULAR_EXPRESSION]))
_SPECIFIER = re.compile(
    r"""\b(?:from|import|require)\s?\(?\s{0,40}["'`](\.\.?/[^"'`\n\0]{0,200})"""
)
_ENDINGS = ("", ".js", ".ts", ".mjs", ".cjs", ".mts", ".cts", ".d.ts", ".json")
_USE = re.compile(r"(?:global(?:This)?\.)?([\w$]+(?:\.[\w$]+){0,2}\(?)")

_NAME = r"(?<![\w$.#])(?P<name>[\w$.]{1,200})"
_GENERICS = r"\s?(?:<[^;]{0,200}?>\s?)?"
_PARAMETERS = r"\((?P<parameters>\d+)\)"
_BODY = r"\s?(?::[^{;=\n]{0,200})?\s?\{(?P<body>\d+)\}"
_VALUE = (
    rf"\s?(?:async\s?)?(?:function\b[ *]{{0,3}}[\w$]{{0,200}})?{_GENERICS}{_PARAMETERS}"
    r"\s?(?::[^{;=\n]{0,200})?(?:(?:=>)?\s?\{(?P<body>\d+)\}|=>)"
)
_ANNOTATION = r"(?::(?:[^=;\n]|=>){1,200}?)?"
_ASSIGNED = re.compile(rf"(?<!type ){_NAME} ?{_ANNOTATION}={_VALUE}")
_UNARY = r"\s?(?:async )?(?P<parameter>[\w$]+) ?=>(?:\s?\{(?P<body>\d+)\})?"
_ASSIGNED_UNARY = re.compile(rf"{_NAME} ?{_ANNOTATION}={_UNARY}")
_PROPERTY = re.compile(rf"{_NAME} ?:{_VALUE}")
_PROPERTY_UNARY = re.compile(rf"{_NAME} ?:{_UNARY}")
_METHOD = re.compile(rf"{_NAME}{_GENERICS}{_PARAMETERS}{_BODY}")
_DECLARED = re.compile(rf"\bfunction\b[ *\n]{{1,3}}{_NAME}{_GENERICS}{_PARAMETERS}(?:{_BODY})?")
_TOP_LEVEL = _DECLARED, _ASSIGNED, _ASSIGNED_UNARY
_CLASS_MEMBERS = _METHOD, _ASSIGNED, _ASSIGNED_UNARY
_OBJECT_MEMBERS = _METHOD, _PROPERTY, _PROPERTY_UNARY
_DEFAULT = re.compile(rf"\b(?:export (?P<name>default)|module\.exports ?=){_VALUE}")
_CLASSES = (
    re.compile(rf"(?<!declare )\bclass\s(?!extends\b){_NAME}[^{{;]{{0,200}}\{{(?P<body>\d+)\}}"),
    re.compile(rf"{_NAME} ?=\s?class\b[^{{;]{{0,200}}\{{(?P<body>\d+)\}}"),
)
_EXTENDS = re.compile(r"\bextends\s(?:[\w$]+\.)*([\w$]+)")
_OBJECTS = (
    re.compile(rf"(?<!type ){_NAME} ?=\s?\{{(?P<body>\d+)\}}"),
    re.compile(r"\bexport (?P<name>default)\s?\{(?P<body>\d+)\}"),
)
_EXPORT_LIST = re.compile(r"\bexport\s?\{(\d+)\}")
_ALIASES = re.compile(r"(?<![\w$])(?P<old>[\w$]+) as (?P<new>[\w$]+)")
_EXPORT_OBJECT = re.compile(r"\bmodule\.exports ?=\s?\{(\d+)\}")
_RENAMED = re.compile(r"(?<![\w$])(?P<new>[\w$]+) ?: ?(?P<old>[\w$]+)(?= ?(?:,|$))", re.MULTILINE)
_COPIED = re.compile(r"(?<![\w$.])(?P<new>[\w$.]{1,200}) ?= ?(?P<old>[\w$]+) ?(?:;|\n|\Z)")
_QUALIFIERS = re.compile(r"^(?:module\.exports|exports|globalThis|default)(?:\.|$)|\.prototype\b")

_FUNCTION_VALUES = re.compile(_VALUE), re.compile(_UNARY)
_RETURNED = re.compile(r"\breturn\b")
_RETURNED_NAME = re.compile(r"\s?([\w$]+)(?:\.bind\(\d+\)|(?= ?(?:;|\n|\Z)))")
_BRACKETED = re.compile(r"\s?\((\d+)\)(?= ?(?:;|\n|\Z))")
_PARAMETER_NAME = re.compile(r"[\w$]+")


def survey(source: str) -> Survey:
    outline = Outline(blank(source, INERT))
    text = outline.top.text
    entries = list(_functions(outline, outline.top, "", *_TOP_LEVEL))
    entries = _with_curried(outline, entries)
    parents = {}
    for holders, members in (_CLASSES, _CLASS_MEMBERS), (_OBJECTS, _OBJECT_MEMBERS):
        for found in (each for holder in holders for each in holder.finditer(text)):
            owner, body = _QUALIFIERS.sub("", found["name"]), outline[found["body"]]
            entries += _functions(outline, body, owner, *members)
            if bases := _EXTENDS.findall(re.sub(ANGLED, "", found[0])):
                parents[owner] = bases
    by_name = {str(entry): entry for entry in entries}
    aliases = list(_COPIED.finditer(text))
    for holder, alias in (_EXPORT_LIST, _ALIASES), (_EXPORT_OBJECT, _RENAMED):
        aliases += (each for n in holder.findall(text) for each in alias.finditer(outline[n].text))
    for each in aliases:
        owner, _, name = _QUALIFIERS.sub("", each["new"]).rpartition(".")
        if name and each["old"] in by_name:
            copy = by_name[each["old"]]._replace(owner=owner, name=name)
            if str(copy) == CURRIED or not copy.curried_over:
                entries.append(copy)
    if not entries:
        entries += _functions(outline, outline.top, "", _DEFAULT)
    return outline.survey(sorted(entries, key=lambda entry: entry.line))._replace(parents=parents)


def _functions(
    outline: Outline, scope: Bracketed, owner: str, *patterns: re.Pattern[str]
) -> Iterator[Entry]:
    for pattern in patterns:
        for found in pattern.finditer(scope.text):
            parts = found.groupdict()
            holder, _, name = _QUALIFIERS.sub("", parts["name"] or "").rpartition(".")
            name = name or "default"
            if name in ("constructor", "function"):
                continue
            yield _entry(outline, holder or owner, name, found)


def _entry(outline: Outline, owner: str, name: str, found: re.Match[str]) -> Entry:
    body = outline[found["body"]] if found["body"] else None
    if parameters := found.groupdict().get("parameters"):
        return outline.entry(owner, name, outline[parameters], body)
    line = outline.line(body.start) if body else 0
    return Entry(owner, name, line, range(1, 2), body is not None and is_stub(body))


def _with_curried(outline: Outline, entries: list[Entry]) -> list[Entry]:
    """If `solution` returns a function, it stands for that one."""
    others = [entry for entry in entries if str(entry) != CURRIED]
    found = _definition(outline.top, CURRIED) if len(others) < len(entries) else None
    if found is None:
        return entries
    if found["body"]:
        scope = outline[found["body"]]
        starts = [each.end() for each in _RETURNED.finditer(scope.text)]
    else:
        scope, starts = outline.top, [found.end()]
    inner = _function_at(outline, scope, starts[-1]) if starts else None
    if parameters := found.groupdict().get("parameters"):
        declared = split_parameters(outline[parameters])
    else:
        declared = [found["parameter"]]
    names = tuple(name[0] for each in declared if (name := _PARAMETER_NAME.search(each)))
    if inner is None or not names:
        return entries
    line = _entry(outline, "", CURRIED, found).line
    return [*others, inner._replace(name=CURRIED, line=line, curried_over=names)]


def _function_at(outline: Outline, scope: Bracketed, start: int) -> Entry | None:
    """The function that is written, named or bound at this place in the scope's text."""
    if bracketed := _BRACKETED.match(scope.text, start):
        scope, start = outline[bracketed[1]], 0
    for pattern in _FUNCTION_VALUES:
        if found := pattern.match(scope.text, start):
            return _entry(outline, "", "", found)
    if not (named := _RETURNED_NAME.match(scope.text, start)):
        return None
    if ".bind" in named[0]:
        return Entry("", "")
    found = _definition(scope, named[1]) or _definition(outline.top, named[1])
    return _entry(outline, "", "", found) if found else None


def _definition(scope: Bracketed, name: str) -> re.Match[str] | None:
    """The last one, which replaces any before it."""
    found = (each for pattern in _TOP_LEVEL for each in pattern.finditer(scope.text))
    named = (each for each in found if _QUALIFIERS.sub("", each["name"]) == name)
    return max(named, key=lambda each: each.start(), default=None)


def without_prose(source: str) -> str:
    """Without comments and strings. Templates stay, since what stands in a ${...} is code."""
    return INERT.sub(lambda found: found[0] if found[0][0] == "`" else " ", source)


def uses(source: str) -> set[str]:
    """Each name in the code, with its first members, and a bracket if it is called: `Math.max(`."""
    return set(_USE.findall(without_prose(source)))


def imports(name: str, source: str) -> Iterator[tuple[str, list[str]]]:
    """Each relative path that the file imports, with the files that it may mean, the best first."""
    code = blank(source, INERT)
    for found in _SPECIFIER.finditer(source):
        if code[found.start()] != " ":
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[1]))
            candidates = [path + ending for ending in _ENDINGS]
            candidates.append(re.sub(r"\.([cm]?)js$", r".\1ts", path))
            candidates += [posixpath.normpath(f"{path}/index{ending}") for ending in _ENDINGS[1:3]]
            yield found[1], candidates
