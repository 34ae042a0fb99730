"""Write the C++ that joins a module to the runner: the judge's class, and the call."""

import re
from collections.abc import Iterator, Mapping

from judge.core.signature import Callback, Signature
from judge.languages.base import Entry
from judge.languages.declarations import Declarations, Function
from judge.languages.outline import edited

_KINDS = {None: "none", "int": "integer", "str": "text", "bool": "truth"}
_TYPES = {"int": "int", "str": "std::string", "bool": "bool"}
_ARGUMENT_TYPES = {"int": "long long", "str": "const std::string&", "bool": "bool"}
_UNFINISHED = re.compile(r"(?P<qualifiers>[^;={]{0,100})(?:=\s*0\s*)?;")
_SPECIFIERS = re.compile(r"^.*(?<!:):(?!:)|\b(?:virtual|inline|static|constexpr)\b")
_IS_JUDGE = "this == judge_runner::judge_object"


def _declared_type(kind: str) -> str:
    return f"std::vector<{_TYPES[kind[5:-1]]}>" if kind.startswith("list") else _TYPES[kind]


def master_class(signature: Signature) -> str:
    methods = "".join(
        f"    {_TYPES[each.returns]} {each.name}({_parameters(each)}) const"
        f" {{ {_call(each, _TYPES[each.returns], _names(each))} }}\n"
        for each in signature.callbacks
    )
    return f"class {signature.master} {{\npublic:\n{methods}}};\n"


def take_over_master(
    sources: Mapping[str, str], found: Mapping[str, Declarations], signature: Signature
) -> dict[str, str]:
    """Make the solution's own class speak for the judge. Its tests still compile against it."""
    defined = {
        function.name
        for each in found.values()
        for function in each.functions
        if function.body and function.owner == signature.master
    }
    by_value = re.compile(rf"\b{signature.master}\s+\w+\s*[,)]")
    copied = any(by_value.search(each.outline.code) for each in found.values())
    condition = "judge_runner::judge_object" if copied else _IS_JUDGE
    return {
        name: edited(source, _redirections(found[name], signature, defined, condition))
        for name, source in sources.items()
    }


def _redirections(
    found: Declarations, signature: Signature, defined: set[str], condition: str
) -> Iterator[tuple[int, int, str]]:
    for callback in signature.callbacks:
        for function in found.named(signature.master, callback.name):
            parameters, names = _named_parameters(found, function)
            returns = _SPECIFIERS.sub("", function.head).strip().replace("auto", "int")
            call, span = _call(callback, returns, names), function.parameters
            if function.body:
                yield span.start, span.end, parameters
                yield function.body.start, function.body.start, f" if ({condition}) {call} "
            elif callback.name not in defined and (
                rest := _UNFINISHED.match(found.outline.code, span.end)
            ):
                qualifiers = " ".join(rest["qualifiers"].split())
                yield span.start, rest.end(), f"{parameters}{qualifiers} {{ {call} }}"


def _named_parameters(found: Declarations, function: Function) -> tuple[str, list[str]]:
    """The parameter list, with a name for each that has none, and the names."""
    declared = found.outline.code[function.parameters.start : function.parameters.end]
    parameters, names = list[str](), list[str]()
    for each in filter(None, (" ".join(part.split()) for part in declared.split(","))):
        words = re.findall(r"[\w:]+", re.sub(r"\b(const|long|unsigned|int)\b|=.*", "", each))
        built_in = re.search(r"\b(long|unsigned|int)\b", each)
        named = len(words) > (0 if built_in else 1)
        if each != "void":
            names.append(words[-1] if named else f"judge_runner_{len(names)}")
            parameters.append(each if named else f"{each} {names[-1]}")
    return ", ".join(parameters), names


def _names(callback: Callback) -> list[str]:
    return [f"argument{number + 1}" for number in range(len(callback.parameters))]


def _parameters(callback: Callback) -> str:
    pairs = zip(callback.parameters, _names(callback), strict=True)
    return ", ".join(f"{_ARGUMENT_TYPES[kind]} {name}" for kind, name in pairs)


def _call(callback: Callback, returns: str, names: list[str]) -> str:
    arguments = ", ".join([f'"{callback.name}"', *names])
    return f"return judge_runner::call<{returns}>({arguments});"


def entry_call(entry: Entry, found: Declarations, signature: Signature, master: str) -> str:
    """It makes the call as the last of the globals is made, so an own `main` never runs.

    It names no built-in type, as `#define int long long` is common.
    """
    function, *overloads = (each for each in found.named(entry.owner, entry.name) if each.body)
    scope = "".join(f"::{part}" for part in function.path if part)
    target = f"(new {scope}())->{entry.name}" if entry.owner else f"{scope}::{entry.name}"
    # Where the parameters do not settle the arguments' types, they get the usual ones.
    generic = overloads or "auto" in re.findall(r"\w+", function.parameters.text)
    lines, arguments = [], []
    for number, kind in enumerate(signature.parameters.values()):
        reader, item = ("Many", kind[5:-1]) if kind.startswith("list") else ("One", kind)
        lines.append(f"{reader}<Kind::{_KINDS[item]}> judge_runner_{number};")
        cast = f".operator {_declared_type(kind)}&()" if generic else ""
        arguments.append(f"judge_runner_{number}{cast}")
    if signature.callbacks:
        lines += ["read_token();", f"Judge<{master}> judge_runner_master;"]
        lines.append("judge_object = judge_runner_master.object;")
        arguments.append("*judge_runner_master.object" if generic else "judge_runner_master")
    call = f"[&] {{ return {target}({', '.join(arguments)}); }}"
    lines.append(f"return play<Kind::{_KINDS[signature.returns]}>({call});")
    body = "".join(f"    {line}\n" for line in lines)
    return f"namespace judge_runner {{\nstatic auto played = [] {{\n{body}}}();\n}}\n"
