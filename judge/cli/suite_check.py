"""`judge suite check`: find a suite's mistakes, and prove its cases fair or unfair."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import msgspec
from msgspec import UNSET, Struct, UnsetType
from tabulate import tabulate

from judge.cli import console, options, wiring
from judge.core.errors import InputError
from judge.core.files import write_atomically
from judge.core.results import FORMAT, Par
from judge.core.text import count, one_line, shorten
from judge.problems.guess_the_word.case import GuessCase
from judge.problems.guess_the_word.par import Bounds
from judge.problems.guess_the_word.strategy import Strategy
from judge.suites.model import Case, Suite


class Finding(Struct, frozen=True, omit_defaults=True):
    """A case of a problem that has no par gets only its name."""

    name: str
    par: Par | None = None
    fair: bool | UnsetType | None = UNSET
    limit: int | None = None
    marked_unfair: bool = False
    strategy: Strategy | None = None

    @property
    def falls_short(self) -> bool:
        return self.fair is False and not self.marked_unfair


class CheckedSuite(Struct, frozen=True):
    path: str
    cases: list[Finding]


@click.command("check")
@click.argument("sources", nargs=-1, required=True, metavar="SUITE...")
@click.option(
    "--effort",
    type=click.IntRange(1, 100),
    default=1,
    metavar="N",
    help="Search N times as long, to narrow the bounds on par.",
)
@click.option("--json", "json_file", metavar="FILE", help="Write JSON too; - is standard output.")
@options.plugin
def command(sources: tuple[str, ...], effort: int, json_file: str | None) -> None:
    """Find a suite's mistakes, and prove that its cases can be won."""
    if json_file is not None:
        wiring.check_targets({"json": json_file})
    suites, checked = wiring.load_suites(sources), []
    inputs = {file.resolve() for suite in suites for file in suite.files}
    if json_file and Path(json_file).resolve() in inputs:
        raise InputError(f"--json {json_file}: that would overwrite an input")
    for suite in suites:
        checked.append(CheckedSuite(suite.path, _findings(suite, effort)))
        if json_file != wiring.STANDARD_OUTPUT:
            console.echo("\n".join(_lines(checked[-1])))
    if json_file:
        _write_json(json_file, checked)
    if any(finding.falls_short for suite in checked for finding in suite.cases):
        raise click.exceptions.Exit(console.FELL_SHORT)


def _findings(suite: Suite, effort: int) -> list[Finding]:
    by_list: dict[Sequence[str], Bounds] = {}

    def evidence(case: Case, limit: int) -> tuple[Par | None, Strategy | None]:
        if not isinstance(case.fields, GuessCase):
            return case.problem.par(case.fields, limit, narrow=True), None
        words = case.fields.words
        if words not in by_list:
            by_list[words] = case.fields.analysis.bounds(effort=effort)
        return by_list[words].par, by_list[words].strategy

    findings = []
    with console.progress(len(suite.cases), "case") as advance:
        for case in suite.cases:
            limit = case.limits.guesses
            par, strategy = evidence(case, limit) if limit else (None, None)
            fair = par.fair(limit) if par and limit else UNSET
            findings.append(Finding(case.name, par, fair, limit, case.unfair, strategy))
            advance(1)
    return findings


def _lines(suite: CheckedSuite) -> Iterator[str]:
    yield f"{one_line(suite.path)}: {count(len(suite.cases), 'valid case')}"
    rows = [
        (shorten(one_line(finding.name), 32), _span(finding.par), finding.limit, _status(finding))
        for finding in suite.cases
        if finding.par
    ]
    if rows:
        yield f"\n{tabulate(rows, ('case', 'par', 'limit', 'fairness'), disable_numparse=True)}\n"
    if unfair := sum(finding.falls_short for finding in suite.cases):
        yield f"No strategy is sure to win {count(unfair, 'case')} within the limit."
        yield "Raise the limit to par, change the list, or mark the case 'unfair: true'."
    if undecided := sum(finding.fair is None for finding in suite.cases):
        yield f"The search left {count(undecided, 'case')} undecided."
        yield "A limit at the upper bound is sure to be fair; --effort may narrow the bounds."


def _span(par: Par) -> str:
    return str(par.upper) if par.lower == par.upper else f"{par.lower} to {par.upper}"


def _status(finding: Finding) -> str:
    if finding.fair is None:
        return "undecided"
    if finding.fair:
        return "fair, though marked unfair" if finding.marked_unfair else "fair"
    return "unfair, as intended" if finding.marked_unfair else "UNFAIR"


def _write_json(target: str, suites: Sequence[CheckedSuite]) -> None:
    document = msgspec.json.encode({"format": FORMAT, "suites": suites}) + b"\n"
    if target == wiring.STANDARD_OUTPUT:
        click.echo(document, nl=False)
    else:
        write_atomically(Path(target), document)
