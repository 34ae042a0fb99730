"""Make a solution's stand-ins call the judge.

A stand-in is the solution's own version of a callback, written for its local tests. It stays where
it is, so that those tests still compile.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from judge.core.signature import Callback, Signature
from judge.languages.base import Entry
from judge.languages.cpp import api
from judge.languages.cpp.parameters import parameters, takes
from judge.languages.cpp.source import lineage
from judge.languages.declarations import Declarations, DeclaredFunction
from judge.languages.outline import Edit

_UNFINISHED = re.compile(r"(?P<qualifiers>[^;={]{0,100})(?:=\s*0\s*)?;")
_SPECIFIERS = re.compile(r"^.*(?<!:):(?!:)|\b(?:virtual|inline|static|constexpr|extern)\b")
_TRAILING_TYPE = re.compile(r"[^;={]{0,100}->([^;={]{1,200}?)\s*(?:override\s*|final\s*)*[;={]")
_IS_PLAYING = "judge_runner::is_playing"


class StandIn(NamedTuple):
    file: str
    function: DeclaredFunction
    callback: Callback
    identity: tuple[str, str, int]
    """What a prototype and its definition have in common."""


class CppStandIns:
    def __init__(
        self, found: Mapping[str, Declarations], signature: Signature, entry: Entry | None
    ) -> None:
        self._found, self._signature = found, signature
        self.master = next(
            (
                "".join(f"::{part}" for part in each.path if part)
                for declarations in found.values()
                for each in declarations.types
                if each.path[-1] == signature.master
            ),
            None,
        )
        """The full name of the solution's own class for the calls."""
        self._owners = {signature.master}
        if signature.global_calls:
            self._owners |= {"", *lineage(entry.owner if entry else "", found.values())}
        self._all = [each for call in signature.callbacks for each in self._of(call)]

    def exist(self) -> bool:
        return bool(self.master or self._all)

    def global_names(self) -> set[str]:
        return {each.callback.name for each in self._all if not any(each.function.path)}

    def others(self, callback: Callback) -> list[DeclaredFunction]:
        """The solution's functions that only share the call's name."""
        stand_ins = [each.function for each in self._all]
        namesakes = (each.function for each in self._namesakes(callback))
        return [function for function in namesakes if function not in stand_ins]

    def edits(self, file: str, *, compiled: bool) -> Iterator[Edit]:
        """Unless the definitions are taken to be `compiled`, each prototype needs a body."""
        defined = {each.identity for each in self._all if each.function.body and compiled}
        for each in self._all:
            if each.function.body and each.file == file:
                yield from self._diverted(each, each.function.body.start)
            elif not each.function.body and each.identity not in defined:
                if not each.function.owner:  # A prototype may be repeated, but not a definition.
                    defined.add(each.identity)
                if each.file == file:
                    yield from self._completed(each)

    def _namesakes(self, callback: Callback) -> Iterator[StandIn]:
        for file, found in self._found.items():
            for function in found.functions:
                if function.name == callback.name:
                    scope = function.path[-1] if function.path else ""
                    identity = scope, function.name, len(parameters(found, function))
                    yield StandIn(file, function, callback, identity)

    def _of(self, callback: Callback) -> list[StandIn]:
        placed = [each for each in self._namesakes(callback) if each.function.owner in self._owners]
        fitting = {
            each.identity
            for each in placed
            if takes(self._found[each.file], each.function, len(callback.parameters))
        }
        fitting -= {each.identity for each in placed if self._wraps_global_call(each)}
        return [each for each in placed if each.identity in fitting]

    def _wraps_global_call(self, namesake: StandIn) -> bool:
        """Whether it is a method that calls the global function, as a cache of replies does."""
        function, code = namesake.function, self._found[namesake.file].outline.code
        if not (self._signature.global_calls and function.body):
            return False
        call = re.compile(rf"(?<![\w>])::\s*{function.name}\s*\(")
        return any(function.path) and bool(
            call.search(code, function.body.start, function.body.end)
        )

    def _diverted(self, stand_in: StandIn, body_start: int) -> Iterator[Edit]:
        yield from self._naming(stand_in)
        yield body_start, body_start, f" if ({self._condition(stand_in)}) {self._call(stand_in)} "

    def _completed(self, stand_in: StandIn) -> Iterator[Edit]:
        function, code = stand_in.function, self._found[stand_in.file].outline.code
        span = function.parameters
        if not (rest := _UNFINISHED.match(code, span.end)):
            return
        yield from self._naming(stand_in)
        ending = f"{' '.join(rest['qualifiers'].split())} {{ {self._call(stand_in)} }}"
        yield span.end, rest.end(), ending
        if not function.owner:
            # It may be in a header that several sources include, or be needed by another source.
            at = code.rindex(function.name, 0, span.start)
            yield at, at, " inline __attribute__((used)) "

    def _condition(self, stand_in: StandIn) -> str:
        """When the call is the judge's, and not one to an object that the solution made."""
        signature = self._signature
        if signature.global_calls or self._is_static(stand_in):
            return _IS_PLAYING
        by_value = re.compile(rf"\b{signature.master}\s+\w+\s*[,)]")
        copied = any(by_value.search(each.outline.code) for each in self._found.values())
        return _IS_PLAYING if copied else "this == judge_runner::judge_object"

    def _is_static(self, stand_in: StandIn) -> bool:
        alike = (each for each in self._all if each.identity == stand_in.identity)
        return any(re.search(r"\bstatic\b", each.function.head) for each in alike)

    def _naming(self, stand_in: StandIn) -> Iterator[Edit]:
        for number, each in enumerate(parameters(self._found[stand_in.file], stand_in.function)):
            if not each.name:
                yield each.end, each.end, f" {_made_up_name(number)} "

    def _call(self, stand_in: StandIn) -> str:
        found, function, callback = self._found[stand_in.file], stand_in.function, stand_in.callback
        declared = parameters(found, function)[: len(callback.parameters)]
        names = [each.name or _made_up_name(number) for number, each in enumerate(declared)]
        trailing = _TRAILING_TYPE.match(found.outline.code, function.parameters.end)
        returns = " ".join(
            (trailing[1] if trailing else _SPECIFIERS.sub("", function.head)).split()
        )
        if not returns or re.search(r"\bauto\b", returns):
            returns = api.usual_type(callback.result_type)
        return api.call(callback, returns, names)


def _made_up_name(number: int) -> str:
    return f"judge_runner_{number}"
