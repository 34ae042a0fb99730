"""The report of `judge check`."""

import textwrap

import click

from judge.core.results import Results, SolutionResult
from judge.core.text import one_line
from judge.reports import shortfalls
from judge.reports.terminal import style

_COLOURS = {"ok": "green", "FAIL": "red", "ERROR": "magenta"}


def render(results: Results) -> str:
    width = max((len(shortfalls.outcome(solution)) for solution in results.solutions), default=0)
    listing = "\n".join(_line(solution, width) for solution in results.solutions)
    details = [_details(results, each) for each in results.solutions if each.unmet or each.warnings]
    details += (shortfalls.wrapped(f"warning: {one_line(str(file))}") for file in results.left_out)
    return "\n\n".join([listing, *details, style.heading(shortfalls.tally(results))])


def _line(solution: SolutionResult, width: int) -> str:
    outcome = shortfalls.outcome(solution)
    mark = click.style(f"{outcome:<{width}}", fg=_COLOURS[outcome], bold=True)
    return f"{mark}  {solution.verdict.value:<3}  {one_line(solution.path)}"


def _details(results: Results, solution: SolutionResult) -> str:
    body = textwrap.indent(shortfalls.remarks(results, solution), "  ")
    return f"{style.heading(one_line(solution.path))}\n{body}"
