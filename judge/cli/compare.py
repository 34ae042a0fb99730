"""`judge compare`"""

import os
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from judge import api
from judge.api.comparing import SEEDS, compare
from judge.cli import console, options, outputs, wiring
from judge.core.text import one_line, wrap
from judge.grading import folder as layout
from judge.grading.saved_results import load_class
from judge.grading.standings import as_comparison, owners


@click.command("compare")
@options.paths
@options.selection
@options.repeat(default=None, default_is=f"{SEEDS} for a randomised solution, 1 for any other")
@options.play
@options.show_hidden
@options.reports
def command(
    paths: tuple[Path, ...],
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
        _refuse_options("repeat", *given)
        return _compare_class(folders[0], reports, show_hidden)
    selection = {name: given.pop(name) for name in wiring.SELECTION}
    solutions, suites, left_out = wiring.load(paths, **selection)
    outputs.check(reports, outputs.files_of(suites, solutions))
    students = owners(solutions)
    settings = api.Settings(repeat=repeat or 1, **given)
    with api.Judge(settings) as judge:
        suites = wiring.prepare(judge, suites)
    results = compare(solutions, suites, settings, console.progress, repeat_randomised=not repeat)
    named = zip(results.solutions, students, strict=True)
    played = tuple(replace(solution, student=student) for solution, student in named)
    results = replace(results, solutions=played, left_out=left_out)
    outputs.publish(results, reports, show_hidden=show_hidden)
    return wiring.status(results)


def _refuse_options(*names: str) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        source = context.get_parameter_source(str(option.name))
        if option.name in names and source is not click.core.ParameterSource.DEFAULT:
            raise click.UsageError(
                f"{option.opts[0]} does not go with a grading folder, whose games are all stored."
            )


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
