"""`judge hunt`"""

import math
from pathlib import Path
from typing import Any

import click

from judge import api
from judge.cli import console, options, outputs, wiring
from judge.core.text import count, one_line, wrap
from judge.hunting import library
from judge.hunting.search import USUAL_SECONDS, Finding, Hunt, Tally
from judge.reports.failures import explain_all
from judge.reports.terminal.style import sandbox_warning
from judge.running.inputs import with_limits
from judge.suites.generator import lists_in


@click.command("hunt")
@click.argument("path", type=Path)
@click.option("--out", required=True, metavar="FILE", help="Where to write the case, as a suite.")
@click.option(
    "--seconds",
    type=click.FloatRange(0, min_open=True),
    default=USUAL_SECONDS,
    metavar="N",
    help=f"The time to search and shrink in. Default: {USUAL_SECONDS}.",
)
@click.option(
    "--suite",
    "suites",
    metavar="FILE-or-NAME",
    multiple=True,
    help="Repeatable. Try its cases first, and keep to its limits.",
)
@options.together(options.problem, options.entry, options.program, options.plugin)
@options.together(options.limit, options.data)
@options.together(options.seed, options.jobs, options.no_branching, options.show_hidden)
def command(
    path: Path,
    out: str,
    seconds: float,
    suites: tuple[str, ...],
    problem: str | None,
    entry: str | None,
    program: bool,
    limits: dict[str, float],
    data: tuple[str, ...],
    show_hidden: bool,
    **settings: Any,
) -> int:
    """Search for a small fair case that a solution fails.

    Exit status 1 means that one was found and written.
    """
    if math.isnan(seconds):
        raise click.BadParameter("nan is not a number of seconds.", param_hint="--seconds")
    wiring.refuse_packages(suites or wiring.packages_around([path]), "hunt")
    loaded = with_limits(wiring.load_suites(suites, problem, [path]), limits)
    solution = library.only_solution(path, loaded, problem=problem, entry=entry, program=program)
    [solution] = wiring.with_data([solution], data, loaded)
    outputs.check_suite(out, outputs.files_of(loaded, [solution]), *library.COMMAND)
    playing = library.keeping_private(loaded, api.Settings(**settings))
    with console.progress(0, "case") as advance:
        hunt = Hunt(solution, playing, seconds, advance)
        wiring.check_limits(limits, [hunt.problem])
        finding = library.find(hunt, loaded, limits, show_hidden=show_hidden)
    if finding:
        library.write_finding(finding, Path(out), options.recorded_command("hunt"))
        console.echo(_found(hunt, finding, out))
    else:
        console.echo(_not_found(hunt.tally, seconds))
    if warning := sandbox_warning(hunt.judge.sandbox):
        console.warn(warning)
    return console.FELL_SHORT if finding else 0


def _found(hunt: Hunt, finding: Finding, out: str) -> str:
    tried = count(hunt.tally.tried, "case")
    notes = [f"Found a fair case that {one_line(hunt.solution.path)} fails, after trying {tried}."]
    before = lists_in(finding.first.fields)
    for name, items in lists_in(finding.case.fields).items():
        first = len(before.get(name, ()))
        shrunk = f", down from {first:,}" if first > len(items) else ""
        if name.endswith("s") and not name.endswith(("ss", "es", "us")):
            notes.append(f"It has {count(len(items), name.removesuffix('s'))}{shrunk}.")
        else:
            notes.append(f"Its '{name}' has {count(len(items), 'item')}{shrunk}.")
    notes += library.doubts(hunt.tally, found=True)
    results = library.results_of(hunt, finding, out)
    [scored] = results.solutions
    evidence = explain_all(results, scored, scored.cases)
    return "\n\n".join([_paragraph(notes), *evidence, f"Wrote {one_line(out)}."])


def _not_found(tally: Tally, seconds: float) -> str:
    notes = [f"Found nothing in {count(tally.tried, 'case')}, within the budget of {seconds:g} s."]
    notes += library.doubts(tally, found=False)
    return _paragraph([*notes, "That is no proof that the solution is right."])


def _paragraph(sentences: list[str]) -> str:
    return wrap(" ".join(sentences), rest="")
