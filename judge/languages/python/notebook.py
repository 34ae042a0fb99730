"""A Jupyter or Colab notebook as one Python source, in which a comment starts each cell."""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec

from judge.core.errors import InputError
from judge.core.files import MEGABYTE
from judge.core.text import shorten
from judge.languages.python import ipython

FIRST_LINE = "# The code cells of a notebook.\n"
_CELL = re.compile(r"^# %% cell (\d+) of the notebook$", re.MULTILINE)
_BEFORE_A_LINE = r"(?<!.)(?=line \d+: \w+Error)|detected at |(?:statement|definition|') on "
"""What comes before `line N` where Python itself wrote that in a message."""
_MARK_LENGTH = 32
"""About the length of the comment that starts a cell."""
MOST_BRACKETS = 2_000_000
"""Each `[` or `{` of the file may become a list or a dict, which is far larger than its text."""
_FUTURE = re.compile(r"^from __future__ import (?:[\w, ]+|\([\w,\s]+\))", re.MULTILINE)
_NOTEBOOK_NAMES = {"display": "print", "get_ipython": ipython.STAND_IN}
_Source = str | list[str] | None


class _Cell(msgspec.Struct):
    cell_type: str
    source: _Source = None
    input: _Source = None
    """In nbformat 3."""


class _Worksheet(msgspec.Struct):
    cells: list[_Cell]


class _Notebook(msgspec.Struct):
    cells: list[_Cell] | None = None
    worksheets: list[_Worksheet] | None = None
    metadata: dict[str, Any] | None = None


def script_of(text: str, limit_mb: int) -> str:
    """The notebook's code as one script. Raises InputError.

    A script that this function made is returned as it is, so a stored copy can be read again.
    """
    if text.startswith(FIRST_LINE):
        _check_size(len(text), limit_mb)
        return text
    cells = dict(_code_cells(text))
    code = "\n".join(cells.values())
    _check_size(len(code) + len(cells) * _MARK_LENGTH, limit_mb)
    used = ipython.Uses.of(code)
    body = "".join(
        f"# %% cell {number} of the notebook\n{ipython.plain_python(cell, used)}\n"
        for number, cell in cells.items()
    )
    futures = "".join(f"{line}\n" for line in dict.fromkeys(_FUTURE.findall(body)))
    names = "".join(f"{n} = {value}\n" for n, value in _NOTEBOOK_NAMES.items() if f"{n}(" in code)
    # Python wants these imports first. The lines that they leave keep their numbers.
    body = _FUTURE.sub(lambda found: "pass" + "\n" * found[0].count("\n"), body)
    return FIRST_LINE + futures + names + body


def _check_size(characters: int, limit_mb: int) -> None:
    if characters > limit_mb * MEGABYTE:
        raise InputError(f"its code is larger than the limit of {limit_mb} MB")


def _code_cells(text: str) -> Iterator[tuple[int, str]]:
    """Each with its number. Cells of text are counted too, as a reader would count them."""
    if text.count("[") + text.count("{") > MOST_BRACKETS:
        cause = f"has more than the limit of {MOST_BRACKETS:,} brackets"
        raise InputError(f"{cause}; clear its outputs and save it again")
    try:
        notebook = msgspec.convert(json.loads(text), _Notebook)  # msgspec.json refuses a NaN.
    except (ValueError, RecursionError) as error:
        cause = f"{shorten(str(error), 100)}; save or download it again"
        raise InputError(f"is damaged, or is not a notebook: {cause}") from error
    if notebook.cells is None and notebook.worksheets is None:
        raise InputError("is not a notebook: it has no 'cells'")
    if not re.search(r"python|pypy", language := _language(notebook), re.IGNORECASE):
        raise InputError(f"is a notebook in {shorten(language)}; only those in Python are judged")
    cells = notebook.cells or [c for sheet in notebook.worksheets or () for c in sheet.cells]
    for number, cell in enumerate(cells, 1):
        if cell.cell_type == "code":
            yield number, re.sub(r"\r\n?", "\n", "".join(cell.source or cell.input or ""))


def _language(notebook: _Notebook) -> str:
    match notebook.metadata:
        case {"kernelspec": {"language": str(name)}} | {"language_info": {"name": str(name)}}:
            return name or "python"
    return "python"


def lines_before(script: str, cell: int) -> int:
    """How many lines of the script come before the first line of this cell."""
    starts = (mark.end() for mark in _CELL.finditer(script) if mark[1] == str(cell))
    return script.count("\n", 0, next(starts, 0)) + 1


def place_of(script: str, line: int) -> str:
    """Such as `cell 3, line 2`."""
    before = "\n".join(script.split("\n", line)[: line - 1])
    starts = list(_CELL.finditer(before))
    if not starts:
        return "its first cell"
    within = before.count("\n", starts[-1].start()) + 1
    return f"cell {starts[-1][1]}, line {within}"


def with_places(text: str, script: str, name: str) -> str:
    """A message or a traceback, with the script's lines turned into the notebook's."""
    lines = re.compile(rf'({_BEFORE_A_LINE}|File "{re.escape(name)}", )line (\d{{1,7}})\b')
    return lines.sub(lambda found: found[1] + place_of(script, int(found[2])), text, count=20)
