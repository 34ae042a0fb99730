"""What a Python file shows without being run."""

import ast
import functools
import io
import re
import tokenize
import warnings
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.core.files import decode
from judge.languages.base import ANY_NUMBER, Entry, Survey

_DEFINITION = re.compile(r"^([ \t]*)(class|def) +(\w+)(?: *\(([^()]*)\))?", re.MULTILINE)
_INERT = re.compile(
    r"""#.*|("{3}|'{3})(?:\\[\s\S]|[^\\])*?(?:\1|\\?\Z)|(["'])(?:\\[\s\S]|(?!\2)[^\\\n])*\2?"""
)
_UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_DEEPEST_PACKAGE = 30
_NO_BREAK_SPACE = "\xa0"
_CLOCK = re.compile(
    r"(time|monotonic|perf_counter|process_time|thread_time|clock_gettime)(_ns)?"
    r"|localtime|gmtime|ctime|asctime|strftime|default_timer|times|getrusage"
    r"|now|utcnow|today|datetime64"
)
_FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef


class Import(NamedTuple):
    dots: int
    module: tuple[str, ...]
    path: tuple[str, ...]
    """The module, and then what is taken from it, which may be a module too."""


def normalise(source: bytes) -> bytes:
    try:
        encoding, _ = tokenize.detect_encoding(io.BytesIO(source).readline)
        source = source.decode(encoding).encode()
    except (SyntaxError, ValueError, LookupError):
        pass  # It declares no encoding that fits, so `decode` goes by the bytes.
    text = decode(source)
    if _NO_BREAK_SPACE in text and not _parses(text):  # Copied from a web page.
        text = text.replace(_NO_BREAK_SPACE, " ")
    return text.encode()


def _parse(source: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source)


def _parses(source: str) -> bool:
    try:
        _parse(source)
    except _UNPARSABLE:
        return False
    return True


def survey(source: str) -> Survey:
    code = _INERT.sub(" ", source)
    try:
        module = _parse(source)
        return Survey(_definitions(module), code=code, parents=_parents(module))
    except _UNPARSABLE as error:
        from judge.languages.python.runner.diagnosis import cause

        line = getattr(error, "lineno", None) or 1
        return Survey(list(_skim(source)), f"line {line}: {cause(error)}", code)


def _definitions(module: ast.Module) -> list[Entry]:
    entries: dict[tuple[str, str], Entry] = {}
    for node in _statements(module.body):
        if isinstance(node, _FunctionNode):
            entries["", node.name] = _entry("", node)
        elif isinstance(node, ast.ClassDef):
            bases = [base.id for base in node.bases if isinstance(base, ast.Name)]
            methods = {
                e.name: e for base in bases[::-1] for e in entries.values() if e.owner == base
            }
            entries = {key: entry for key, entry in entries.items() if entry.owner != node.name}
            methods |= {
                m.name: _entry(node.name, m) for m in node.body if isinstance(m, _FunctionNode)
            }
            for line in node.body:
                match line:
                    case ast.Assign([ast.Name(new)], ast.Name(old)) if old in methods:
                        methods[new] = methods[old]
            for name, method in methods.items():
                entries[node.name, name] = method._replace(owner=node.name, name=name)
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
            entries |= _aliases(node.targets[0].id, node.value, entries.values())
    return list(entries.values())


def _parents(module: ast.Module) -> dict[str, list[str]]:
    parents, originals = {}, dict[str, str]()
    for node in _statements(module.body):
        if isinstance(node, ast.ImportFrom):
            originals |= {alias.asname: alias.name for alias in node.names if alias.asname}
        elif isinstance(node, ast.ClassDef):
            names = (name for base in node.bases if (name := _class_name(base)) != "object")
            parents[node.name] = [originals.get(name, name) for name in names if name]
    return {name: bases for name, bases in parents.items() if bases}


def _class_name(base: ast.expr) -> str:
    match base.value if isinstance(base, ast.Subscript) else base:
        case ast.Name(name) | ast.Attribute(attr=name):
            return name
    return ""


def _aliases(name: str, value: ast.expr, known: Iterable[Entry]) -> dict[tuple[str, str], Entry]:
    """What `Solution = Fast`, `solve = search` or `solve = lambda ...` defines."""
    if isinstance(value, ast.Lambda):
        arity = len(value.args.args)
        return {("", name): Entry("", name, value.lineno, range(arity, arity + 1))}
    original = value.id if isinstance(value, ast.Name) else None
    aliases = [
        entry._replace(owner=name) if entry.owner else entry._replace(name=name)
        for entry in known
        if (entry.owner or entry.name) == original
    ]
    return {(alias.owner, alias.name): alias for alias in aliases}


def _statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Those that an import may run, so none under a `__main__` guard."""
    for node in body:
        if isinstance(node, ast.Try):
            yield from _statements(node.body)
        elif isinstance(node, ast.If) and "__main__" not in ast.dump(node.test):
            yield from _statements(node.body + node.orelse)
        else:
            yield node


def _entry(owner: str, node: _FunctionNode) -> Entry:
    static = any(getattr(mark, "id", "") == "staticmethod" for mark in node.decorator_list)
    most = len(node.args.posonlyargs + node.args.args)
    if owner and not static:
        most -= 1  # For `self`.
    arities = range(most - len(node.args.defaults), ANY_NUMBER if node.args.vararg else most + 1)
    return Entry(owner, node.name, node.lineno, arities, all(map(_is_filler, node.body)))


def _is_filler(node: ast.stmt) -> bool:
    if isinstance(node, ast.Raise):
        return "NotImplemented" in ast.dump(node)
    if isinstance(node, ast.Return):
        return node.value is None
    constant = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return constant or isinstance(node, ast.Pass)


def _skim(source: str) -> Iterator[Entry]:
    """The definitions that a pattern finds in a source that does not parse."""
    owner, line, position = "", 1, 0
    for found in _DEFINITION.finditer(source):
        indent, keyword, name, parameters = found.groups()
        line, position = line + source.count("\n", position, found.start()), found.start()
        if not indent:
            owner = name if keyword == "class" else ""
        if keyword == "def" and (owner or not indent):
            entry = Entry(owner, name, line)
            if parameters is not None:
                arity = len(list(filter(str.strip, parameters.split(","))))
                if owner:
                    arity -= 1  # For `self`.
                entry = entry._replace(arities=range(arity, arity + 1))
            yield entry


@functools.lru_cache(8)
def import_statements(source: str) -> list[Import]:
    try:
        nodes = ast.walk(_parse(source))
    except _UNPARSABLE:
        return []
    found = []
    for node in nodes:
        if isinstance(node, ast.Import):
            modules = (_parts(alias.name) for alias in node.names)
            found += [Import(0, module, module) for module in modules]
        elif isinstance(node, ast.ImportFrom):
            module = _parts(node.module or "")
            found += [Import(node.level, module, (*module, alias.name)) for alias in node.names]
    return list(dict.fromkeys(found))


def _parts(dotted: str) -> tuple[str, ...]:
    return tuple(dotted.split(".")[:_DEEPEST_PACKAGE]) if dotted else ()


def imported_modules(name: str, source: str) -> Iterator[tuple[str, ...]]:
    """Each module that the file of this name may import, as a path from the solution's root."""
    package = PurePosixPath(name).parent.parts
    for dots, _, path in import_statements(source):
        yield (*package[: max(0, len(package) - dots + 1)], *path) if dots else path


@functools.lru_cache(8)
def reads_clock(source: str) -> bool:
    """Whether it names a function that tells the time. Importing `time` to sleep is not that."""
    try:
        nodes = ast.walk(_parse(source))
    except _UNPARSABLE:
        return False
    return any(_CLOCK.fullmatch(name) for node in nodes for name in _names_taken(node))


def _names_taken(node: ast.AST) -> list[str]:
    """The names that this node takes from a module or an object."""
    match node:
        case ast.Attribute(attr=name) | ast.Call(ast.Name("getattr"), [_, ast.Constant(name), *_]):
            return [str(name)]
        case ast.ImportFrom(module=module, names=aliases):
            return [str(module) if alias.name == "*" else alias.name for alias in aliases]
    return []
