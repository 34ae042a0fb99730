"""`judge report`"""

from pathlib import Path

import click

from judge import api
from judge.cli import console, options, outputs
from judge.core.text import one_line, wrap
from judge.grading.outputs import appeal
from judge.grading.store import folder
from judge.reports.problem_text import known_problem


@click.command("report")
@click.argument("path", metavar="RESULTS.json", type=Path)
@click.option("--student", metavar="NAME-or-ID", help="Show how one student was graded.")
@options.plugin
@options.show_hidden
@options.reports
def command(path: Path, student: str | None, show_hidden: bool, reports: dict[str, str]) -> None:
    """Show saved results again, in any format.

    For an appeal, give the grading folder, --student and --show-hidden.
    """
    if student is not None and reports:
        raise click.UsageError(f"--{next(iter(reports))} does not go with --student.")
    path = path / folder.RESULTS if path.is_dir() else path
    outputs.check(reports, [path])
    in_grading_folder = (path.parent / folder.STATE).exists()
    if in_grading_folder:
        outputs.check_grading_folder(reports, path.parent)
    results = api.load_results(path) if student is None else appeal.load_student(path, student)
    _note_unknown_problems(results)
    if student is None:
        # The folder's pages tell of its latest results, and not of a copy that was set aside.
        graded_in = path.parent if in_grading_folder and path.name == folder.RESULTS else None
        outputs.publish(results, reports, show_hidden=show_hidden, folder=graded_in)
    else:
        console.echo(appeal.show_student(results, show_hidden=show_hidden))


def _note_unknown_problems(results: api.Results) -> None:
    for name in dict.fromkeys(suite.problem for suite in results.suites if not suite.package):
        if known_problem(name) is None:
            note = f"note: for the hints of {name} and its way of showing turns, give --plugin FILE"
            console.warn(wrap(one_line(note)))
