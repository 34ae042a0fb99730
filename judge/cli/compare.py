"""`judge compare`"""

import os
from functools import partial
from pathlib import Path
from typing import Any

import click

from judge import api
from judge.api.compare_solutions import USUAL_REPEAT, ComparisonRun
from judge.cli import console, help, options, outputs
from judge.grading.store import folder as layout


@help.command(
    "compare",
    {
        "Rank two solutions, and write a web page": (
            "judge compare first.py second.py --html report.html"
        ),
        "Try three values of a constant on 50 new cases": (
            "judge compare solver.py --param WIDTH=2,4,8 --fresh 50"
        ),
    },
)
@options.paths
@options.selection
@help.option(
    options.CASES,
    "--fresh",
    type=int,
    metavar="N",
    help="Play N newly generated cases instead of a suite. The same --seed gives the same cases.",
)
@help.option(
    options.CASES,
    "--kind",
    metavar="KIND",
    help="The kind of case that --fresh makes. judge suite generate --help lists the kinds.",
)
@options.repeat(default=None, default_is=USUAL_REPEAT)
@options.play
@options.show_hidden
@options.reports
def command(
    paths: tuple[Path, ...],
    fresh: int | None,
    kind: str | None,
    repeat: int | None,
    show_hidden: bool,
    reports: dict[str, str],
    **given: Any,
) -> int:
    """Rank solutions by playing them on the same games.

    A PATH is a source file, or a folder of solutions. The order is by games won, and then by the
    mean number of guesses or other calls to the judge; for a problem without calls, by CPU time.
    A game may run on past its limit on guesses, to show how many it needed. On an ICPC problem
    package, the order is by score, then by time.

    Given the folder that judge grade wrote, it ranks the students on their stored games, and plays
    nothing.
    """
    if folders := [path for path in paths if os.path.isfile(path / layout.STATE)]:
        if len(paths) > 1:
            raise click.UsageError(
                f"{folders[0]} is a grading folder, which is compared alone. To play a student"
                f" against other solutions, name their folder in {folders[0] / layout.SOURCES}."
            )
        _refuse_options(
            ["fresh", "kind", "repeat", *given], "a grading folder, whose games are all stored"
        )
        return _compare_class(folders[0], reports, show_hidden)
    if fresh is not None:
        _refuse_options(["suites", "cases", "secret"], "--fresh, which makes its own cases")
    elif kind:
        raise click.UsageError("--kind says which cases --fresh makes; add --fresh N.")
    selection = options.take_selection(paths, given)
    comparison = ComparisonRun(selection, console.tell, fresh=fresh, kind=kind, reports=reports)
    settings = api.Settings(repeat=repeat or 1, **given)
    display = partial(console.progress, unit="case" if fresh else "game")
    try:
        results = comparison.play(settings, console.tell, display, repeat_randomised=not repeat)
    except api.Interrupted as stop:
        results = stop.results
    outputs.publish(results, reports, show_hidden=show_hidden)
    return outputs.status(results)


def _refuse_options(names: list[str], what: str) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        source = context.get_parameter_source(str(option.name))
        if option.name in names and source is not click.core.ParameterSource.DEFAULT:
            raise click.UsageError(f"{option.opts[0]} does not go with {what}.")


def _compare_class(folder: Path, reports: dict[str, str], show_hidden: bool) -> int:
    from judge.api.saved_results import rank_class

    notes: list[str] = []
    ranked, graded = rank_class(folder, reports, notes.append)
    outputs.publish(ranked, reports, show_hidden=show_hidden)
    console.tell(*notes)
    return outputs.class_status(graded)
