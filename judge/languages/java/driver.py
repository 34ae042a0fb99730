"""The Java that is generated for a signature, and the edits that make a source fit the runner."""

import re
from collections.abc import Callable, Collection, Mapping

from judge.core.signature import Callback, Signature
from judge.core.types import Type
from judge.languages.base import Files
from judge.languages.declarations import Declarations
from judge.languages.java import stand_ins
from judge.languages.java.dialect import DIALECT, as_arrays, as_lists
from judge.languages.java.source import PACKAGE
from judge.languages.outline import Edit, edited

API = "judge_api"
_IMPORTS = "".join(
    f"import {package}.*;"
    for package in (
        *"java.io java.math java.util java.util.concurrent java.util.concurrent.atomic".split(),
        *"java.util.function java.util.regex java.util.stream javafx.util".split(),
    )
)
_PUBLIC_TYPE = re.compile(
    r"\bpublic(?=\s+(?:[a-z-]+\s+){0,3}(?:class|@?interface|enum|record)\s+([\w$]+))"
)
_UNSEEDED = re.compile(r"\bnew\s+(?:java\.util\.)?(Random|SplittableRandom)\s*\((?=\s*\))")
Spelling = Callable[[Type | None], str]


class Driver:
    def __init__(
        self,
        signature: Signature | None,
        entry_path: tuple[str, ...],
        found: Mapping[str, Declarations],
        *,
        imports: bool = True,
    ) -> None:
        """`signature` is None if there is nothing to call. `found` is by the file's name."""
        self.signature, self.entry_path, self.found = signature, entry_path, found
        self.imports = _IMPORTS if imports else ""
        self.own_types = {each.path[-1] for file in found.values() for each in file.types}
        self.stand_ins = (
            stand_ins.JavaStandIns(signature, entry_path, found.values()) if signature else None
        )

    def fitted(self, name: str, source: str, stem: str) -> str:
        """With LeetCode's imports and seeded generators, to be compiled as the file `stem`.java."""
        found = self.found[name]
        code = found.outline.code
        start = named.end() if (named := PACKAGE.match(code)) else 0
        edits = [(start, start, self.imports), *self._api_imports(code, start)]
        outermost = {each.path[0] for each in found.types} - {stem}
        edits += [
            (*each.span(), "") for each in _PUBLIC_TYPE.finditer(code) if each[1] in outermost
        ]
        edits += [
            (each.end(), each.end(), "judge_runner.Chance.nextSeed()")
            for each in _UNSEEDED.finditer(code)
            if each[1] not in self.own_types
        ]
        if self.stand_ins:
            edits += self.stand_ins.edits(found)
        return edited(source, edits)

    def _api_imports(self, code: str, start: int) -> list[Edit]:
        if not self.signature:
            return []
        master = self.signature.master
        functions = f"import static {API}.Judge_.*;" if self.signature.global_calls else ""
        if master in self.own_types:
            return [(start, start, f"import {API}.*;{functions}")]
        # Imported by name, it goes before a class of the JDK that is called the same.
        absent = re.finditer(rf"\bimport\s+[\w$.]+\.{master}\s*;", code)
        edits = [(*each.span(), "") for each in absent]
        return [(start, start, f"import {API}.{master};{functions}"), *edits]

    def apis(self) -> list[Files]:
        """The judge's classes, once for each way to spell the replies. The usual one is first."""
        if not self.signature:
            return [{}]
        apis: list[Files] = []
        for spelling in (DIALECT.type_name, as_lists, as_arrays):
            if self.signature.global_calls:
                classes = self._base_class(self.signature, spelling)
            else:
                classes = _interface(self.signature, spelling)
            files = {
                f"{name}.java": f"package {API}; {text}".encode() for name, text in classes.items()
            }
            if files not in apis:
                apis.append(files)
        return apis

    def _base_class(self, signature: Signature, spelling: Spelling) -> dict[str, str]:
        """Its methods are static where they can be, so that static code can call them too.

        A class that does not extend it gets those of `Judge_` by a static import.
        """
        master, functions, inherited = signature.master, "", ""
        replaced = self._replaced()
        for callback in signature.callbacks:
            functions += f"public static {_method(callback, 'Judge_', spelling)}"
            if callback.name in replaced:
                continue
            codes = (each.outline.code for each in self.found.values())
            on_instance = any(stand_ins.needs_instance(callback, code) for code in codes)
            modifiers = "public" if on_instance else "public static"
            inherited += f"{modifiers} {_method(callback, master, spelling)}"
        return {
            master: f"public class {master} {{ {inherited} }}",
            "Judge_": f"public class Judge_ {{ {functions} }}",
        }

    def _replaced(self) -> Collection[str]:
        """The callbacks for which the entry point's class has stand-ins, which could clash."""
        return {
            function.name
            for found in self.found.values()
            for function in found.functions
            if function.path == self.entry_path
            and self.stand_ins
            and self.stand_ins.callback_of(function, found)
        }


def _interface(signature: Signature, spelling: Spelling) -> dict[str, str]:
    master, callbacks = signature.master, signature.callbacks
    declared = "".join(f"{_head(each, spelling)};" for each in callbacks)
    defined = "".join(f"public {_method(each, 'Judge_', spelling)}" for each in callbacks)
    return {
        master: f"public interface {master} {{ {declared} }}",
        "Judge_": f"class Judge_ implements {master} {{ {defined} }}",
    }


def _method(callback: Callback, owner: str, spelling: Spelling) -> str:
    body = stand_ins.call(callback, owner, spelling(callback.result_type), _names(callback))
    return f"{_head(callback, spelling)} {{ {body} }}"


def _head(callback: Callback, spelling: Spelling) -> str:
    types = map(_widest, callback.parameter_types)
    parameters = ", ".join(map(" ".join, zip(types, _names(callback), strict=True)))
    returns = spelling(callback.result_type).replace("List<", "java.util.List<")
    return f"{returns} {callback.name}({parameters})"


def _widest(kind: Type) -> str:
    """Arrays and collections have nothing in common but `Object`; the runner checks the rest."""
    if kind.items:
        return "Object"
    return "long" if kind.name == "int" else DIALECT.type_name(kind)


def _names(callback: Callback) -> list[str]:
    return [f"argument{number + 1}" for number in range(len(callback.parameters))]
