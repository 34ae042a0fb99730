"""What the terminal reports have in common."""

from collections.abc import Iterable, Sequence

import click

from judge.core.results import Sandbox
from judge.core.text import one_line, wrap
from judge.core.verdicts import Verdict

_COLOURS = {Verdict.AC: "green", Verdict.JE: "magenta", Verdict.SKIP: "yellow"}


def verdict(value: Verdict, width: int = 0) -> str:
    return click.style(f"{value.value:<{width}}", fg=_COLOURS.get(value, "red"), bold=True)


def heading(text: str) -> str:
    return click.style(text, bold=True)


def item(text: str) -> str:
    """A user's text as one entry under a heading."""
    return wrap(one_line(text), "  ", "    ")


def table(rows: Iterable[Sequence[object]], headers: Sequence[str], align: str) -> str:
    """`align` has an `l` or an `r` for each column. Cells are shown just as they are given."""
    from tabulate import tabulate

    sides = ["left" if side == "l" else "right" for side in align]
    rows = list(rows)
    return tabulate(rows, headers, disable_numparse=True, colalign=sides if rows else None)


def sandbox_warning(sandbox: Sandbox) -> str:
    """Empty under full protection."""
    if not sandbox.missing:
        return ""
    lines = [f"warning: the sandbox level is '{sandbox.level}', so solvers are not fully confined"]
    lines += (wrap(lack, "  - ", "    ") for lack in sandbox.missing)
    return click.style("\n".join(lines), fg="yellow")
