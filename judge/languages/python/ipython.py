"""Turn a notebook's cell into plain Python, line for line."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

STAND_IN = (
    'type("Notebook", (dict,), dict.fromkeys(("__getattr__", "__call__"), lambda s, *_, **k: s))()'
)
"""An object whose every attribute and call does nothing. It replaces what only a server has."""
_RUN_THEIR_BODY = ("time", "capture", "prun")
_CELL_MAGIC = re.compile(r"(?:[ \t]*(?:#.*)?\n)*%%(\w*)(.*)")
_TARGETS = r"[\w.,()\[\] ]{1,200}="
_ESCAPE = re.compile(
    rf"(?P<indent>[ \t]*)(?![ \t])(?:(?P<targets>{_TARGETS}) *(?=!|%[A-Za-z]))?"
    r"(?P<command>(?:[!%?]|(?:pip3?|conda) +(?:un)?install )(?:.*\\\n)*.*"
    r"|[\w.*\[\]]+\?\??(?= *(?:#.*)?$).*)",
    re.MULTILINE,
)
_TIMED = re.compile(rf"%time +({_TARGETS}(?!=))?")
_RUN = re.compile(r"%run +(?:-i +)?(?:\./)?(?!\w*test)([A-Za-z_]\w*)\.py *(?:\n|\Z)")
_SHELL_WORD = re.compile(r"(?:ls|pwd|cd|cat|mkdir|pip)(?: +[\w/~.-]+)*")
_TOKEN = re.compile(
    r"""#.*|("{3}|'{3})(?:\\[\s\S]|[^\\])*?(?:\1|\\?\Z)|(["'])(?:\\[\s\S]|(?!\2)[^\\\n])*\2?"""
    r"|\\\n|[()\[\]{}\n]"
)
_SERVER_IMPORT = re.compile(
    r"(?:from (?:google\.colab|IPython)[\w.]* +import"
    r"|import(?= (?:google\.colab|IPython)\b)(?![^#;]*,))"
    r"([\w\s.,()]+)([#;].*)?"
)
_COLAB_FOLDER = re.compile(r"""(?<=["'])/content(?=[/"'])""")


class Uses(NamedTuple):
    """What the whole notebook does with the files that its cells write."""

    imported: set[str]
    quoted: set[str]

    @classmethod
    def of(cls, code: str) -> "Uses":
        imports = re.findall(r"\b(?:import|from) ([\w, ]+)", code)
        quoted = re.findall(r"""(?<=["'/])[^"'/\n]+(?=["'])""", code)
        return cls(set(re.findall(r"\w+", " ".join(imports))), set(quoted))


def plain_python(cell: str, used: Uses) -> str:
    cell = _as_if_typed(cell)
    if magic := _CELL_MAGIC.match(cell):
        heading, body = "\n" * (magic[0].count("\n") + 1), cell[magic.end() + 1 :]
        if magic[1] in ("writefile", "file"):
            return heading + _instead_of_writefile(magic[2].split(), body, used)
        if magic[1] in _RUN_THEIR_BODY:
            return heading + "".join(_statements(_as_if_typed(body)))
        return ""
    return "" if _SHELL_WORD.fullmatch(cell.strip()) else "".join(_statements(cell))


def _as_if_typed(cell: str) -> str:
    """IPython forgives what pasting leaves: an indent on every line, and `>>>` prompts."""
    if indent := re.match(r"(?:[ \t]*\n)*([ \t]+)[^\s#]", cell):
        cell = re.sub(rf"(?m)^{indent[1]}", "", cell)
    if cell.lstrip().startswith(">>>"):
        cell = re.sub(r"(?m)^(?:>>>|\.\.\.)(?: |$)", "", cell)
    return cell


def _instead_of_writefile(arguments: list[str], body: str, used: Uses) -> str:
    """The code that replaces a `%%writefile` cell.

    A data file is written if the notebook names it. A module is run in place, so that an entry
    point in it counts as the notebook's.
    """
    name = arguments[-1].strip("\"'").removeprefix("/content/") if arguments else ""
    path = PurePosixPath(name)
    if path.suffix != ".py":
        mode = "a" if {"-a", "--append"} & set(arguments) else "w"
        write = f"print({body.removesuffix(chr(10))!r}, file=open({name!r}, {mode!r}), flush=True)"
        return write if path.name in used.quoted else ""
    if path.stem in used.imported:
        module = '__import__("types").SimpleNamespace(**globals())'
        return f'{body}\n__import__("sys").modules[{path.stem!r}] = {module}'
    may_solve = re.search(r"(?m)^(?:def|class) ", body) and "test" not in path.stem.lower()
    return body if may_solve else ""


def _statements(cell: str) -> Iterator[str]:
    """Pieces of plain Python. `!` and `%` are IPython's only at the start of a statement."""
    start = 0
    while start < len(cell):
        if run := _RUN.match(cell, start):  # As in IPython, its failure stops no other cell.
            end = run.end()
            yield f'with __import__("contextlib").suppress(Exception): from {run[1]} import *\n'
        elif escape := _ESCAPE.match(cell, start):
            timed = _TIMED.match(escape["command"])
            if timed and (escape["targets"] or timed[1]):  # Later cells need what it assigns.
                yield escape["indent"] + (escape["targets"] or "") + (timed[1] or "")
                start = escape.start("command") + timed.end()
                end = _end_of_statement(cell, start)
                yield cell[start:end]
            else:
                end = escape.end() + 1
                replacement = f"{escape['targets']} []" if escape["targets"] else "pass"
                yield escape["indent"] + replacement + "\n" * cell.count("\n", start, end)
        else:
            end = _end_of_statement(cell, start)
            yield _without_server(cell[start:end])
        start = end


def _end_of_statement(cell: str, start: int) -> int:
    depth = 0
    for token in _TOKEN.finditer(cell, start):
        if token[0] in ("(", "[", "{"):
            depth += 1
        elif token[0] in (")", "]", "}"):
            depth -= 1
        elif token[0] == "\n" and depth <= 0:
            return token.end()
    return len(cell)


def _without_server(statement: str) -> str:
    """Replace an import of Colab or IPython by the stand-in, and `/content` by the working folder.

    An indented import is left to fail, since that is how notebooks ask whether they are in Colab.
    """
    if found := _SERVER_IMPORT.fullmatch(statement.rstrip()):
        items = (item.split() for item in re.split(r"[,()]", found[1]))
        names = "".join(f"{words[-1].partition('.')[0]} = " for words in items if words)
        statement = names + STAND_IN + (found[2] or "") + "\n" * statement.count("\n")
    return _COLAB_FOLDER.sub(".", statement)
