"""Make a solution's stand-ins call the judge.

A stand-in is the solution's own version of a callback, written for its local tests. It stays where
it is, so that those tests still compile.
"""

import re
from collections.abc import Collection, Iterator

from judge.core.signature import Callback, Signature
from judge.languages.declarations import Declarations, DeclaredFunction
from judge.languages.outline import Edit, split_parameters

_CALLS = "judge_runner.Calls"
_EXTENDS = re.compile(
    r"\bclass\s+([\w$]+)(?:\s*<[^{;]{0,200}>)?\s+extends\s+(?:[\w$]+\.){0,20}([\w$]+)"
)
_ABSTRACT_CLASS = re.compile(r"\babstract(?=\s+(?:[a-z-]+\s+){0,3}class\s+([\w$]+))")
_BODILESS = re.compile(r"\b(?:abstract|native)\b")
_OVERRIDE = re.compile(r"@Override\b(?=[^;{(]{0,200}?([\w$]+)\s*\()")
_NAME = re.compile(r"(?!\d)[\w$]+")
_LONGEST_HEAD = 400


def call(callback: Callback, owner: str, returns: str, names: list[str]) -> str:
    """The statements that forward a method of `owner`, whose result type ends in `returns`."""
    reply = f"{returns}.class"
    if returns != "void" and (not callback.result_type or callback.result_type.items):
        reply = f'{_CALLS}.replyType({owner}.class, "{callback.name}", {len(names)})'
    made = f'{_CALLS}.make("{callback.name}", {reply}, new Object[] {{{", ".join(names)}}})'
    return f"{made}; return;" if returns == "void" else f"return {made};"


class JavaStandIns:
    def __init__(
        self, signature: Signature, entry_path: tuple[str, ...], files: Collection[Declarations]
    ) -> None:
        """`entry_path` is the entry point's class, after those around it."""
        self.signature = signature
        self.callbacks = {each.name: each for each in signature.callbacks}
        self.owners = {signature.master}
        self.instantiated = signature.master
        if signature.global_calls:
            self.owners |= _with_ancestors(entry_path, files)
            self.instantiated = entry_path[-1] if entry_path else ""

    def callback_of(self, function: DeclaredFunction, found: Declarations) -> Callback | None:
        """The one that the method stands in for."""
        callback = self.callbacks.get(function.name)
        if not callback or function.owner not in self.owners or not function.head.strip():
            return None
        if len(split_parameters(function.parameters)) != len(callback.parameters):
            return None
        if not self.signature.global_calls:
            return None if "static" in function.head.split() else callback
        body = found.outline.code[function.body.start : function.body.end] if function.body else ""
        return None if needs_instance(callback, body) else callback

    def edits(self, found: Declarations) -> Iterator[Edit]:
        code = found.outline.code
        for each in _ABSTRACT_CLASS.finditer(code):
            if each[1] == self.instantiated:
                yield *each.span(), ""
        if self.signature.global_calls:
            # The generated base class takes wider types, so a stand-in may override nothing.
            for each in _OVERRIDE.finditer(code):
                if each[1] in self.callbacks:
                    yield *each.span(), ""
        interfaces = {each.path for each in found.types if each.keyword == "interface"}
        for function in found.functions:
            callback = self.callback_of(function, found)
            redirection = self._redirection(function, callback) if callback else ""
            if function.body and callback:
                yield function.body.start, function.body.start, redirection
            elif function.body or function.path in interfaces:
                continue
            elif callback or function.owner == self.instantiated:
                yield from _with_body(function, code, redirection)

    def _redirection(self, function: DeclaredFunction, callback: Callback) -> str:
        declared = split_parameters(function.parameters)
        names = [name for each in declared for name in _NAME.findall(each)[-1:]]
        test = f"{_CALLS}.begun" if self.signature.global_calls else f"this == {_CALLS}.judge"
        forward = call(callback, function.owner, function.head.split()[-1], names)
        return f" if ({test}) {{ {forward} }} "


def needs_instance(callback: Callback, code: str) -> bool:
    """Whether the code reaches the inherited method by `super`, or refers to it by `this::`."""
    return bool(re.search(rf"\b(?:super\s*(?:\.|::)|this\s*::)\s*{callback.name}\b", code))


def _with_ancestors(classes: Collection[str], files: Collection[Declarations]) -> set[str]:
    parents = dict(pair for found in files for pair in _EXTENDS.findall(found.outline.code))
    family: set[str] = set()
    for start in classes:
        name = start
        while name and name not in family:
            family.add(name)
            name = parents.get(name, "")
    return family


def _with_body(function: DeclaredFunction, code: str, statements: str) -> Iterator[Edit]:
    """Give an abstract or native method a body that starts with these statements."""
    end = function.parameters.start
    earliest = max(0, end - _LONGEST_HEAD)
    start = max(earliest, *(code.rfind(mark, earliest, end) for mark in ";{}"))
    modifier, semicolon = _BODILESS.search(code, start, end), code.find(";", end)
    if modifier and semicolon >= 0:
        yield *modifier.span(), ""
        body = f'{{{statements} throw new UnsupportedOperationException("{function.name}"); }}'
        yield semicolon, semicolon + 1, body
