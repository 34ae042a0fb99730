"""One file of a solution, as the runner loads it."""

from msgspec import Struct


class ScriptFile(Struct, frozen=True, kw_only=True, rename="camel"):
    name: str
    code: str
    imports: dict[str, str]
    """The own file that each relative path in it stands for."""
    is_module: bool = False
    """An ES module, rather than CommonJS or a plain script."""
    source_map: str = ""
    """Empty if the lines of `code` are those of the file."""
