"""Write the C++ that calls a module's entry point."""

import re
from collections.abc import Sequence

from judge.core.signature import Signature
from judge.languages.base import Entry
from judge.languages.cpp.api import kind_name
from judge.languages.cpp.parameters import takes
from judge.languages.cpp.source import lineage
from judge.languages.declarations import Declarations, DeclaredFunction


def _definitions(
    entry: Entry, files: Sequence[Declarations]
) -> tuple[Declarations, list[DeclaredFunction]] | None:
    """In its class, or else in the nearest that it inherits from."""
    for owner in lineage(entry.owner, files):
        for found in files:
            if defined := [each for each in found.named(owner, entry.name) if each.body]:
                return found, defined
    return None


def entry_call(
    entry: Entry, files: Sequence[Declarations], signature: Signature, master: str
) -> str:
    """It makes the call as the last of the globals is made, so an own `main` never runs.

    It names no built-in type, as `#define int long long` is common. The main file comes first.
    """
    found, defined = _definitions(entry, files) or (files[0], [])
    fitting = [each for each in defined if takes(found, each, signature.arity)]
    function, *overloads = fitting or defined
    path = function.path
    if function.owner != entry.owner:
        heirs = (each.path for each in files[0].types if each.path[-1] == entry.owner)
        path = next(heirs, (entry.owner,))
    scope = "".join(f"::{part}" for part in path if part)
    target = f"(new {scope}())->{entry.name}" if entry.owner else f"{scope}::{entry.name}"
    declared = found.outline.code[function.parameters.start : function.parameters.end]
    # Where the parameters do not settle the arguments' types, they get the usual ones.
    generic = overloads or re.search(r"\bauto\b", declared)
    by_pointer = re.search(rf"\b{signature.master}\s*(const\s*)?\*", declared)
    lines, arguments = [], []
    for number, kind in enumerate(signature.declared.values()):
        if kind:
            lines.append(f"EntryArgument<{kind_name(kind)}> judge_runner_{number};")
            arguments.append(
                f"judge_runner_{number}.usual()" if generic else f"judge_runner_{number}"
            )
        elif generic and not by_pointer:
            arguments.append("*judge_runner_master.object")
        else:
            arguments.append("judge_runner_master")
    if signature.callbacks:
        lines.append("read_line();")  # The budget.
    if None in signature.declared.values():
        lines.append(f"Judge<{master}> judge_runner_master;")
        lines.append("judge_object = judge_runner_master.object;")
    call = f"[&] {{ return {target}({', '.join(arguments)}); }}"
    lines.append(f"return play<{kind_name(signature.result_type)}>({call});")
    body = "".join(f"    {line}\n" for line in lines)
    return f"namespace judge_runner {{\nstatic auto played = [] {{\n{body}}}();\n}}\n"
