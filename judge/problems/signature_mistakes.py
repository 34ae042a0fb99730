"""What can be wrong with a signature, and what to write instead."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from judge.core.protocol import ANSWER
from judge.core.signature import Callback, Signature
from judge.core.types import FORMS, parse_type
from judge.problems.base import PluginMistake

TAKEN_CALLS = (ANSWER, "arguments", "check")
_IDENTIFIER = "use letters, digits and '_', and no digit first"
_USUAL_SLIPS = {
    r"typing\.|<class '|'>": "",
    r"tuple\[(.+?), *\.\.\.\]": r"list[\1]",
    r"(\w+)\[\]": r"list[\1]",
    r"\bstring\b": "str",
    r"\bdouble\b": "float",
    r"\bboolean\b": "bool",
    r"\binteger\b": "int",
}


def signature_mistakes(signature: Signature) -> Iterator[PluginMistake]:
    for found in (
        _name_mistakes(signature.names),
        _parameter_mistakes(signature),
        _result_mistakes(signature.returns, "the result", ("returns",)),
        _callback_mistakes(signature),
        _master_mistakes(signature),
    ):
        for mistake in found:
            yield mistake._replace(trail=("signature", *mistake.trail))


def repaired_signature(signature: Signature) -> Signature:
    """The signature as it was meant, provided that each of its mistakes is tolerated."""
    names = (signature.names,) if isinstance(signature.names, str) else signature.names
    parameters = {
        name if _is_identifier(name) else f"argument{number}": kind
        for number, (name, kind) in enumerate(signature.parameters.items(), 1)
    }
    return replace(
        signature,
        names=tuple(filter(_is_identifier, names)),
        parameters=parameters,
        callbacks=tuple({call.name: call for call in signature.callbacks}.values()),
    )


def _is_identifier(name: Any) -> bool:
    """JavaScript and Java allow `$`. A keyword is left to the language that has it."""
    return isinstance(name, str) and name.replace("$", "_").isidentifier()


def _is_type(text: Any) -> bool:
    try:
        return isinstance(text, str) and bool(parse_type(text))
    except ValueError:
        return False


def _name_mistakes(names: Any) -> Iterator[PluginMistake]:
    if isinstance(names, str) and _is_identifier(names):
        cause = f"'names' must be a tuple; write names=(\"{names}\",), with the comma"
        yield PluginMistake(("names",), cause, tolerated=True)
    elif not isinstance(names, tuple | list) or not names:
        yield PluginMistake(
            ("names",), "'names' must be a tuple of identifiers, such as (\"twoSum\",)"
        )
    else:
        has_another = any(map(_is_identifier, names))
        for name in names:
            if not _is_identifier(name):
                cause = f"{name!r} cannot name an entry point; {_IDENTIFIER}"
                yield PluginMistake(("names", name), cause, tolerated=has_another)


def _parameter_mistakes(signature: Signature) -> Iterator[PluginMistake]:
    if not isinstance(signature.parameters, Mapping):
        yield PluginMistake(("parameters",), '\'parameters\' must be a dict, such as {"n": "int"}')
        return
    for name, kind in signature.parameters.items():
        trail = ("parameters", name)
        if not _is_identifier(name):
            yield PluginMistake(
                trail, f"{name!r} cannot name a parameter; {_IDENTIFIER}", tolerated=True
            )
        if kind != signature.master:
            yield from _type_mistakes(kind, f"the parameter '{name}'", trail)


def _result_mistakes(kind: Any, what: str, trail: tuple[str, ...]) -> Iterator[PluginMistake]:
    if kind in ("None", "void"):
        yield PluginMistake(
            trail, f"{what} has the type '{kind}'; for no result, leave 'returns' out"
        )
    elif kind:
        yield from _type_mistakes(kind, what, trail)


def _type_mistakes(kind: Any, what: str, trail: tuple[str, ...]) -> Iterator[PluginMistake]:
    if _is_type(kind):
        return
    meant = str(kind).lower()
    for slip, mended in _USUAL_SLIPS.items():
        meant = re.sub(slip, mended, meant)
    guess = f' (did you mean "{meant}"?)' if _is_type(meant) else ""
    yield PluginMistake(trail, f"{what} has the type {kind!r}{guess}; write, in quotes, {FORMS}")


def _callback_mistakes(signature: Signature) -> Iterator[PluginMistake]:
    calls = signature.callbacks
    if not isinstance(calls, tuple | list) or not all(isinstance(c, Callback) for c in calls):
        form = '(Callback("get", ("int",), "int"),), with both commas'
        yield PluginMistake(("callbacks",), f"'callbacks' must be a tuple, such as {form}")
        return
    for number, call in enumerate(calls):
        trail, name = ("callbacks", call.name), call.name
        if not _is_identifier(name):
            yield PluginMistake(("callbacks",), f"{name!r} cannot name a callback; {_IDENTIFIER}")
            continue
        if name in TAKEN_CALLS:
            yield PluginMistake(
                trail, f"a callback cannot be named {', '.join(TAKEN_CALLS)}; rename it"
            )
        if twins := [other for other in calls[:number] if other.name == name]:
            cause = f"two callbacks are named '{name}'; each needs a name of its own"
            yield PluginMistake(trail, cause, tolerated=twins[0] == call)
        if signature.global_calls and name in _names_in(signature):
            cause = f"with global_calls, the entry point or a parameter would hide '{name}'"
            yield PluginMistake(trail, f"{cause}; rename one")
        if isinstance(call.parameters, tuple | list):
            for kind in call.parameters:
                yield from _type_mistakes(kind, f"a parameter of '{name}'", trail)
        elif call.parameters != "":
            cause = f"the parameters of '{name}' must be a tuple; one alone needs its comma"
            yield PluginMistake(trail, f'{cause}: ("int",)')
        yield from _result_mistakes(call.returns, f"the result of '{name}'", trail)


def _names_in(signature: Signature) -> list[Any]:
    parts = (signature.names, signature.parameters)
    lists = (part if isinstance(part, tuple | list | Mapping) else [part] for part in parts)
    return [name for names in lists for name in names]


def _master_mistakes(signature: Signature) -> Iterator[PluginMistake]:
    master = signature.master
    if not _is_identifier(master) or _is_type(master) or master == "Solution":
        cause = f"{master!r} cannot be the 'master'; give a class name of its own, such as 'Robot'"
        is_only_a_label = not (signature.global_calls or _is_type(master))
        yield PluginMistake(
            ("master",), cause, tolerated=isinstance(master, str) and is_only_a_label
        )
    if _is_type(master) or not isinstance(signature.parameters, Mapping):
        return
    placed = [name for name, kind in signature.parameters.items() if kind == master]
    for name in placed:
        if not signature.callbacks:
            cause = "there are no callbacks; add them, or take the parameter out"
        elif signature.global_calls:
            cause = "global_calls has no such object; take one of the two out"
        elif name != placed[0]:
            cause = f"so is '{placed[0]}'; only one parameter may be"
        else:
            continue
        yield PluginMistake(
            ("parameters", name), f"the parameter '{name}' is the {master}, but {cause}"
        )
