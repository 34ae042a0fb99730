"""Spell any problem's signature in one language, for messages and for starter files."""

from collections.abc import Mapping
from typing import NamedTuple

from judge.core.signature import Signature


class Dialect(NamedTuple):
    head: str
    """The entry point's declaration, from `name`, `parameters` and `result`."""
    parameter: str
    stub: str
    """A whole file around the `head`, with the body still to be written."""
    types: Mapping[str | None, str]
    """For each kind. None stands for no result, and `master` wraps the name of that class."""
    comment: str = "//"

    def prototype(self, name: str, signature: Signature) -> str:
        types = {parameter: self.types[kind] for parameter, kind in signature.parameters.items()}
        if signature.callbacks:
            types["master"] = self.types["master"].format(signature.master)
        declared = (self.parameter.format(name=key, type=kind) for key, kind in types.items())
        result = self.types[signature.returns]
        return self.head.format(name=name, parameters=", ".join(declared), result=result)

    def starter(self, signature: Signature) -> str:
        calls = "".join(
            f"{self.comment} You can call master.{call.name}"
            f"({', '.join(self.types[kind] for kind in call.parameters)}),"
            f" which returns {self.types[call.returns]}.\n"
            for call in signature.callbacks
        )
        return calls + self.stub.format(head=self.prototype(signature.names[0], signature))
