"""`judge suite check`: find a suite's mistakes, and prove its cases fair or unfair."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import msgspec
from msgspec import UNSET, Struct, UnsetType
from tabulate import tabulate
from tqdm import tqdm

from judge.core.errors import InputError
from judge.core.files import write_atomically
from judge.core.results import FORMAT, Par
from judge.core.text import count, one_line, shorten
from judge.problems.guess_the_word.case import GuessCase
from judge.problems.guess_the_word.par import Bounds
from judge.problems.guess_the_word.strategy import Strategy
from judge.problems.registry import load_plugin
from judge.suites.loader import load_suite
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
@click.option("--plugin", "plugins", multiple=True, metavar="FILE", help="A problem of your own.")
def command(
    sources: tuple[str, ...], effort: int, json_file: str | None, plugins: tuple[str, ...]
) -> None:
    """Find a suite's mistakes, and prove that its cases can be won."""
    for plugin in plugins:
        load_plugin(plugin)
    checked = []
    for suite in _load_all(sources):
        checked.append(CheckedSuite(suite.path, list(_findings(suite, effort))))
        click.echo("\n".join(_lines(checked[-1])), err=json_file == "-")
    if json_file:
        _write_json(json_file, checked)
    if any(finding.falls_short for suite in checked for finding in suite.cases):
        raise click.exceptions.Exit(1)


def _load_all(sources: Sequence[str]) -> list[Suite]:
    suites, mistakes = [], []
    for source in sources:
        try:
            suites.append(load_suite(source))
        except InputError as error:
            mistakes.append(str(error))
    if mistakes:
        raise InputError("\n".join(mistakes))
    return suites


def _findings(suite: Suite, effort: int) -> Iterator[Finding]:
    by_list: dict[Sequence[str], Bounds] = {}

    def evidence(case: Case, limit: int) -> tuple[Par | None, Strategy | None]:
        if not isinstance(case.fields, GuessCase):
            return case.problem.par(case.fields, limit, narrow=True), None
        words = case.fields.words
        if words not in by_list:
            by_list[words] = case.fields.analysis.bounds(effort=effort)
        return by_list[words].par, by_list[words].strategy

    for case in tqdm(suite.cases, unit="case", disable=None, leave=False, delay=1):
        limit = case.limits.guesses
        par, strategy = evidence(case, limit) if limit else (None, None)
        fair = par.fair(limit) if par and limit else UNSET
        yield Finding(case.name, par, fair, limit, case.unfair, strategy)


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
        yield f"No strategy is sure to win {count(unfair, 'case')} within the limit. Raise the"
        yield "limit to par, change the list, or mark the case 'unfair: true' if it is meant."
    if undecided := sum(finding.fair is None for finding in suite.cases):
        yield f"The search left {count(undecided, 'case')} undecided. A limit at the upper bound"
        yield "is sure to be fair, and --effort may narrow the bounds."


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
    if target == "-":
        click.echo(document, nl=False)
        return
    try:
        write_atomically(Path(target), document)
    except OSError as error:
        raise InputError(f"{target}: cannot be written: {error.strerror}") from error
