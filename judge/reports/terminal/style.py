"""What the terminal reports have in common."""

import textwrap
from collections.abc import Iterable, Sequence

import click

from judge.core.results import Sandbox, SolutionResult
from judge.core.verdicts import Verdict

_COLOURS = {Verdict.AC: "green", Verdict.JE: "magenta", Verdict.SKIP: "yellow"}


def verdict(value: Verdict, width: int = 0) -> str:
    return click.style(f"{value.value:<{width}}", fg=_COLOURS.get(value, "red"), bold=True)


def heading(text: str) -> str:
    return click.style(text, bold=True)


def score(solution: SolutionResult) -> str:
    return "no score" if solution.score is None else f"{solution.score:g}/{solution.max_score:g}"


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
    for lack in sandbox.missing:
        lines += textwrap.wrap(lack, 78, initial_indent="  - ", subsequent_indent="    ")
    return click.style("\n".join(lines), fg="yellow")
