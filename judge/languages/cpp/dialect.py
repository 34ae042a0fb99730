"""A signature as C++ spells it."""

from judge.core.signature import Signature
from judge.core.types import Type
from judge.languages.dialect import Dialect

_NAMES = {"long": "long long", "float": "double", "str": "string"}


class CppDialect(Dialect):
    def type_name(self, kind: Type | None) -> str:
        if kind is None:
            return "void"
        if not kind.items:
            return _NAMES.get(kind.name, kind.name)
        product = "pair" if len(kind.items) == 2 else "tuple"
        template = "vector" if kind.name == "list" else product
        return f"{template}<{', '.join(map(self.type_name, kind.items))}>"

    def prototype(self, name: str, signature: Signature) -> str:
        parameters = []
        for parameter, kind in signature.declared.items():
            spelt = self.type_name(kind) if kind else signature.master
            reference = "&" if kind is None or kind.name == "list" else ""
            parameters.append(f"{spelt}{reference} {parameter}")
        return f"{self.type_name(signature.result_type)} {name}({', '.join(parameters)})"

    def stub(self, signature: Signature) -> str:
        head = self.prototype(signature.names[0], signature)
        return f"class Solution {{\npublic:\n    {head} {{\n    }}\n}};\n"


DIALECT = CppDialect()
