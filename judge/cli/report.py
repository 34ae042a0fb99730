"""`judge report`"""

from pathlib import Path

import click

from judge.api import saved_results
from judge.cli import console, help, options, outputs
from judge.grading.outputs import appeal


@help.command(
    "report",
    {
        "Make a web page of results that --json saved": (
            "judge report results.json --html report.html"
        ),
        "For an appeal, see all of one student's games": (
            "judge report grades --student ada --show-hidden"
        ),
    },
)
@click.argument("path", metavar="RESULTS.json", type=Path)
@help.option(
    options.OUTPUT, "--student", metavar="NAME-or-ID", help="Show how one student was graded."
)
@options.plugin_under("For a problem of your own")
@options.show_hidden
@options.reports
def command(path: Path, student: str | None, show_hidden: bool, reports: dict[str, str]) -> None:
    """Show saved results again, in any format.

    Give a file that --json wrote, or the folder that judge grade wrote. Nothing is played.
    """
    if student is not None and reports:
        raise click.UsageError(f"--{next(iter(reports))} does not go with --student.")
    results, grading_folder = saved_results.load(path, student, reports, console.tell)
    if student is None:
        outputs.publish(results, reports, show_hidden=show_hidden, folder=grading_folder)
    else:
        console.echo(appeal.show_student(results, show_hidden=show_hidden))
