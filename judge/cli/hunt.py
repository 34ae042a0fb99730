"""`judge hunt`"""

import math
from pathlib import Path
from typing import Any

import click

from judge import api
from judge.api.hunt_case import hunt_and_write, results_of
from judge.cli import console, help, options, outputs
from judge.core.text import count, one_line, wrap
from judge.hunting.search import USUAL_SECONDS, FailingCase, Hunt, SearchRecord
from judge.reports.failures import explain_all

SEARCH = "The search"


@help.command(
    "hunt",
    {"Find a case that breaks a solution": "judge hunt solution.py --out case.yaml"},
)
@click.argument("path", type=Path)
@help.option(
    SEARCH, "--out", required=True, metavar="FILE", help="Where to write the case, as a suite."
)
@help.option(
    SEARCH,
    "--seconds",
    type=click.FloatRange(0, min_open=True),
    default=USUAL_SECONDS,
    metavar="N",
    help=f"How long to spend on finding a case and making it smaller. Default: {USUAL_SECONDS}.",
)
@help.option(
    options.CASES,
    "--suite",
    "suites",
    metavar="FILE-or-NAME",
    multiple=True,
    help="Try this suite's cases first, and keep to its limits. Repeatable.",
)
@options.together(options.problem, options.entry, options.program, options.plugin)
@options.together(options.limit, options.data)
@options.together(options.seed, options.jobs, options.no_branching, options.show_hidden)
def command(path: Path, out: str, seconds: float, show_hidden: bool, **given: Any) -> int:
    """Search for a small case that a solution fails.

    The case is fair: some strategy is proved to win it, whatever the secret. Exit status 1 means
    that one was found and written, and `judge run PATH --suite FILE` plays it again.
    """
    if math.isnan(seconds):
        raise click.BadParameter("nan is not a number of seconds.", param_hint="--seconds")
    selection = options.take_selection([path], given)
    with console.progress(0, "case") as advance:
        hunt, found = hunt_and_write(
            selection,
            out,
            api.Settings(**given),
            seconds,
            console.tell,
            command=options.recorded_command("hunt"),
            show_hidden=show_hidden,
            progress=advance,
        )
    console.echo(_found(hunt, found, out) if found else _not_found(hunt.tally, seconds))
    outputs.warn_if_weak(hunt.judge.sandbox)
    return console.FELL_SHORT if found else 0


def _found(hunt: Hunt, found: FailingCase, out: str) -> str:
    tried = count(hunt.tally.tried, "case")
    notes = [f"Found a fair case that {one_line(hunt.solution.path)} fails, after trying {tried}."]
    for name, size, first_size in found.sizes():
        shrunk = f", down from {first_size:,}" if first_size > size else ""
        is_plain_plural = name.endswith("s") and not name.endswith(("ss", "es", "us"))
        if is_plain_plural:
            notes.append(f"It has {count(size, name.removesuffix('s'))}{shrunk}.")
        else:
            notes.append(f"Its '{name}' has {count(size, 'item')}{shrunk}.")
    notes += hunt.tally.doubts(found=True)
    results = results_of(hunt, found, out)
    [scored] = results.solutions
    evidence = explain_all(results, scored, scored.cases)
    return "\n\n".join([_paragraph(notes), *evidence, f"Wrote {one_line(out)}."])


def _not_found(tally: SearchRecord, seconds: float) -> str:
    notes = [f"Found nothing in {count(tally.tried, 'case')}, within the budget of {seconds:g} s."]
    notes += tally.doubts(found=False)
    return _paragraph([*notes, "That is no proof that the solution is right."])


def _paragraph(sentences: list[str]) -> str:
    return wrap(" ".join(sentences), rest="")
