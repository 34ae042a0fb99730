"""`judge compare`"""

import os
from functools import partial
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from judge import api
from judge.cli import console, options, outputs, wiring
from judge.core.text import one_line, wrap
from judge.grading.outputs.standings import as_comparison, owners
from judge.grading.store import folder as layout
from judge.grading.store.saved_results import load_class
from judge.problems.registry import get_problem
from judge.running.comparing import SEEDS, compare
from judge.running.fresh import MOST_CASES, Fresh
from judge.running.interruption import Interrupted


@click.command("compare")
@options.paths
@options.selection
@click.option(
    "--fresh",
    type=click.IntRange(1, MOST_CASES),
    metavar="N",
    help="Play N newly generated cases, which --seed decides.",
)
@click.option("--kind", metavar="KIND", help="With --fresh: a kind of judge suite generate.")
@options.repeat(default=None, default_is=f"{SEEDS} for a randomised solution, 1 for any other")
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
    """Rank strategies on identical games.

    The order is by games won, then by mean calls, or by CPU time where a problem has no calls.
    A game may run on past its budget, to show how many calls it needed.
    On a problem package, the order is by score, then by time.

    Given a grading folder, it ranks the students on their stored games, and plays nothing.
    """
    if folders := [path for path in paths if os.path.isfile(path / layout.STATE)]:
        if paths[1:]:
            raise click.UsageError(
                f"{folders[0]} is a grading folder, which is compared alone. To play a student"
                f" against other solutions, name their folder in {folders[0] / layout.SOURCES}."
            )
        _refuse_options(
            ["fresh", "kind", "repeat", *given], "a grading folder, whose games are all stored"
        )
        return _compare_class(folders[0], reports, show_hidden)
    if fresh:
        _refuse_options(["suites", "cases", "secret"], "--fresh, which makes its own cases")
        wiring.refuse_packages(wiring.packages_around(paths), "compare --fresh")
    elif kind:
        raise click.UsageError("--kind says which cases --fresh makes; add --fresh N.")
    selection = {name: given.pop(name) for name in wiring.SELECTION}
    solutions, suites, left_out = wiring.load(paths, **selection, needs_suites=not fresh)
    if fresh and (problems := [get_problem(each.problem) for each in solutions if each.problem]):
        wiring.check_limits(selection["limits"], problems)
    outputs.check(reports, outputs.files_of(suites, solutions))
    students = {each.path: own for each, own in zip(solutions, owners(solutions), strict=True)}
    settings = api.Settings(repeat=repeat or 1, **given)
    with api.Judge(settings) as judge:
        suites = wiring.prepare(judge, suites)
    try:
        results = compare(
            solutions,
            suites,
            settings,
            partial(console.progress, unit="case" if fresh else "game"),
            repeat_randomised=not repeat,
            fresh=Fresh(fresh, kind, selection["limits"]) if fresh else None,
        )
    except Interrupted as stop:
        results = stop.results
    played = tuple(
        each if each.variant else replace(each, student=students[each.path])
        for each in results.solutions
    )
    results = replace(results, solutions=played, left_out=(*left_out, *results.left_out))
    outputs.publish(results, reports, show_hidden=show_hidden)
    return wiring.status(results)


def _refuse_options(names: list[str], what: str) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        source = context.get_parameter_source(str(option.name))
        if option.name in names and source is not click.core.ParameterSource.DEFAULT:
            raise click.UsageError(f"{option.opts[0]} does not go with {what}.")


def _compare_class(folder: Path, reports: dict[str, str], show_hidden: bool) -> int:
    outputs.check(reports, layout.files_to_keep(folder, report=""))  # None is a ranking's place.
    graded = load_class(folder)
    results = as_comparison(graded, lambda student: student.student)
    if not results.solutions:
        raise api.InputError(f"{folder}: no student has a grade from games, so none can be ranked")
    outputs.publish(results, reports, show_hidden=show_hidden)
    if any(case.list_number is None for each in results.solutions for case in each.cases):
        note = (
            f"note: an earlier release graded {folder}, and stored too little for intervals;"
            " the same judge grade command adds it, from the stored games"
        )
        console.warn(wrap(one_line(note)))
    failed = any(student.status == "judge error" for student in graded.students)
    return console.JUDGE_FAILED if failed else 0
