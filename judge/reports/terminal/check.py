"""The report of `judge check`."""

import textwrap

import click

from judge.core.results import Results, SolutionResult
from judge.core.text import one_line
from judge.reports import left_out, packages, shortfalls
from judge.reports.terminal import style

_COLOURS = {"ok": "green", "known": "yellow", "FAIL": "red", "ERROR": "magenta"}


def render(results: Results) -> str:
    width = max((len(shortfalls.outcome(solution)) for solution in results.solutions), default=0)
    scores = [_score(results, solution) for solution in results.solutions]
    longest = max(map(len, scores), default=0)
    listing = "\n".join(
        _line(solution, width, score.rjust(longest))
        for solution, score in zip(results.solutions, scores, strict=True)
    )
    limits = "\n".join(_sentence(_about(*each)) for each in shortfalls.time_limits(results))
    details = [_details(results, each) for each in results.solutions]
    warnings = shortfalls.package_warnings(results)
    details += (_sentence(f"warning: {_about(*each)}") for each in warnings)
    unjudged = left_out.sentences(results.left_out)
    details.append("\n".join(_sentence(f"warning: {text}") for text in unjudged))
    parts = [limits, listing, *details, style.heading(shortfalls.tally(results))]
    return "\n\n".join(filter(None, parts))


def _about(package: str, text: str) -> str:
    """A package that is the current folder needs no name."""
    return text if package == "." else f"{package}: {text}"


def _sentence(text: str) -> str:
    return shortfalls.wrapped(one_line(text))


def _score(results: Results, solution: SolutionResult) -> str:
    package = packages.package_of(results, solution)
    is_scored = package and package.scoring and solution.score is not None
    return packages.score(package, solution) if is_scored else ""


def _line(solution: SolutionResult, width: int, score: str) -> str:
    outcome = shortfalls.outcome(solution)
    mark = click.style(f"{outcome:<{width}}", fg=_COLOURS[outcome], bold=True)
    cells = mark, f"{solution.verdict.value:<3}", score, one_line(solution.name)
    return "  ".join(filter(None, cells))


def _details(results: Results, solution: SolutionResult) -> str:
    body = textwrap.indent(shortfalls.remarks(results, solution), "  ")
    return f"{style.heading(one_line(solution.name))}\n{body}" if body else ""
