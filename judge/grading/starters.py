"""The empty solution that students start from, for any problem's signature."""

from collections.abc import Mapping
from typing import NamedTuple

from judge.core.errors import InputError
from judge.core.signature import Signature


class _Dialect(NamedTuple):
    template: str
    parameter: str
    types: Mapping[str | None, str]
    """None stands for no result, and `list` and `master` wrap what they are given."""
    comment: str = "//"


_SCRIPT_TYPES = {"int": "number", "str": "string", "bool": "boolean", None: "void"}
_DIALECTS = {
    "python": _Dialect(
        "class Solution:\n    def {name}(self, {parameters}) -> {result}:\n"
        "        raise NotImplementedError\n",
        "{name}: {type}",
        {"int": "int", "str": "str", "bool": "bool", None: "None"}
        | {"list": "list[{}]", "master": '"{}"'},
        comment="#",
    ),
    "javascript": _Dialect(
        "function {name}({parameters}) {{\n}}\n",
        "{name}",
        _SCRIPT_TYPES | {"list": "{}[]", "master": "{}"},
    ),
    "typescript": _Dialect(
        "function {name}({parameters}): {result} {{\n}}\n",
        "{name}: {type}",
        _SCRIPT_TYPES | {"list": "{}[]", "master": "{}"},
    ),
    "cpp": _Dialect(
        "class Solution {{\npublic:\n    {result} {name}({parameters}) {{\n    }}\n}};\n",
        "{type} {name}",
        {"int": "int", "str": "string", "bool": "bool", None: "void"}
        | {"list": "vector<{}>&", "master": "{}&"},
    ),
    "java": _Dialect(
        "class Solution {{\n    public {result} {name}({parameters}) {{\n    }}\n}}\n",
        "{type} {name}",
        {"int": "int", "str": "String", "bool": "boolean", None: "void"}
        | {"list": "{}[]", "master": "{}"},
    ),
}


def starter(signature: Signature, language: str) -> str:
    if language not in _DIALECTS:
        raise InputError(f"there is no starter file for {language}")
    dialect = _DIALECTS[language]

    def spelt(kind: str) -> str:
        item = kind.removeprefix("list[").removesuffix("]")
        return (dialect.types["list"] if item != kind else "{}").format(dialect.types[item])

    parameters = {name: spelt(kind) for name, kind in signature.parameters.items()}
    if signature.callbacks:
        parameters["master"] = dialect.types["master"].format(signature.master)
    calls = "".join(
        f"{dialect.comment} You can call master.{call.name}"
        f"({', '.join(map(spelt, call.parameters))}), which returns {spelt(call.returns)}.\n"
        for call in signature.callbacks
    )
    return calls + dialect.template.format(
        name=signature.names[0],
        result=dialect.types[signature.returns],
        parameters=", ".join(
            dialect.parameter.format(name=name, type=kind) for name, kind in parameters.items()
        ),
    )
