"""Write the C++ through which a module calls the judge: a class, or global functions.

What is put in or after a solution names no built-in type, as `#define int long long` is common.
"""

from collections.abc import Collection, Sequence

from judge.core.signature import Callback, Signature
from judge.core.types import Type

_PLAIN_PARAMETERS = {"str": "const std::string&", "bool": "bool"}


def kind_name(kind: Type | None) -> str:
    """As runner/kinds.hpp has it."""
    if kind is None:
        return "void"
    name = f"judge_runner::{kind.name.capitalize()}Kind"
    return f"{name}<{', '.join(map(kind_name, kind.items))}>" if kind.items else name


def usual_type(kind: Type | None) -> str:
    return f"{kind_name(kind)}::Usual" if kind else "void"


def includes(signature: Signature) -> str:
    kinds = [*signature.parameters.values(), signature.returns]
    kinds += [kind for each in signature.callbacks for kind in (*each.parameters, each.returns)]
    return "#include <tuple>\n" if any("tuple" in kind for kind in kinds if kind) else ""


def call(callback: Callback, returns: str, names: Sequence[str]) -> str:
    """The statement that makes the call with these variables, and returns its reply."""
    kinds = map(kind_name, (callback.result_type, *callback.parameter_types))
    arguments = ", ".join([f'"{callback.name}"', *names])
    return f"return judge_runner::call_judge<{returns}, {', '.join(kinds)}>({arguments});"


def definition(callback: Callback, name: str, qualifier: str = "") -> str:
    result = callback.result_type
    returns = usual_type(result)
    reply = f"judge_runner::Reply<{kind_name(result)}>" if result and result.items else returns
    names = [f"argument{number + 1}" for number in range(len(callback.parameters))]
    parameters = ", ".join(
        f"{_parameter_type(kind)} {each}"
        for kind, each in zip(callback.parameter_types, names, strict=True)
    )
    body = call(callback, returns, names)
    # Where it is inlined, libbacktrace may lose the line of the call.
    head = f"__attribute__((noinline)) inline {reply} {name}({parameters}) {qualifier}"
    return f"{head} {{ {body} }}\n"


def _parameter_type(kind: Type) -> str:
    return _PLAIN_PARAMETERS.get(kind.name, f"const judge_runner::Given<{kind_name(kind)}>&")


def master_class(signature: Signature) -> str:
    methods = "".join(definition(each, each.name, "const") for each in signature.callbacks)
    return f"class {signature.master} {{\npublic:\n{methods}}};\n"


def global_functions(signature: Signature, declared: Collection[str], *, compiled: bool) -> str:
    """The callbacks as global functions, except those that the solution has `declared` itself.

    If its own may not be `compiled`, as under an #ifdef, those are defined too, as a fallback.
    """
    functions = []
    for callback in signature.callbacks:
        if callback.name not in declared:
            functions.append(definition(callback, callback.name))
        elif not compiled:
            # A template gives way to whatever declaration is left.
            functions.append("template <class = void> " + definition(callback, callback.name))
    # In a namespace, none conflicts with a function of the C library.
    return f"namespace judge_api {{\n{''.join(functions)}}}\nusing namespace judge_api;\n"
