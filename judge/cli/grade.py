"""`judge grade`"""

import dataclasses
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from judge import api
from judge.api.grade_class import check_outputs
from judge.cli import console, help, options, outputs
from judge.grading.class_request import Request, UsageError
from judge.grading.class_run import ClassRun
from judge.grading.store import folder as layout
from judge.reports.terminal.style import item

CLASS, GRADEBOOK = "The class", "Filling in a gradebook"


@help.command(
    "grade",
    {
        "See who handed in which file, before anything is run": (
            "judge grade submissions.zip --assignment homework --dry-run"
        ),
        "Grade the class into the folder grades": (
            "judge grade submissions.zip --assignment homework --out grades"
        ),
    },
)
@click.argument("submissions", type=Path, required=False)
@help.option(
    CLASS,
    "--out",
    type=Path,
    metavar="DIR",
    help="The grading folder, for the grades, the feedback and the games. Keep it for regrades.",
)
@help.option(
    CLASS,
    "--assignment",
    type=Path,
    metavar="DIR",
    help="The folder that judge init made. Its assignment.yaml gives the suites and the rules.",
)
@help.option(
    CLASS, "--add", is_flag=True, help="Add these submissions to the class that is in --out."
)
@help.option(
    CLASS,
    "--overrides",
    type=Path,
    metavar="FILE",
    multiple=True,
    help="A file of your own decisions, such as extensions and changed scores, or a folder of such"
    " files. Repeatable. Default: overrides.yaml in --out.",
)
@help.option(CLASS, "--dry-run", is_flag=True, help="Only show who was matched to which file.")
@help.option(
    GRADEBOOK,
    "--gradebook",
    type=Path,
    metavar="FILE",
    help="An export from Canvas, Moodle or Blackboard. A copy with the grades goes into --out.",
)
@help.option(GRADEBOOK, "--column", metavar="TITLE", help="The column for these grades.")
@help.option(
    GRADEBOOK,
    "--encoding",
    metavar="NAME",
    help="The gradebook's encoding, such as windows-1250, if it is not Unicode.",
)
@options.together(options.suite, options.problem, options.entry, options.program, options.plugin)
@options.together(options.limit, options.pypy)
@options.repeat()
@options.play
@help.option(
    options.PLAYING,
    "--allow-weak-sandbox",
    is_flag=True,
    help="Grade even if this machine cannot fully confine solutions. See judge doctor.",
)
@options.reports
def command(dry_run: bool, reports: dict[str, str], **given: Any) -> int:
    """Grade a class, and write the grades and the feedback.

    SUBMISSIONS is a folder or a zip: a file or folder for each student, or the bulk download of
    Canvas, Moodle, Blackboard or Gradescope. Run it again to go on after an interruption, or to
    regrade: only what has changed is played. Without SUBMISSIONS, the class in --out is regraded.
    """
    try:
        request = Request(**{key.name: given.pop(key.name) for key in dataclasses.fields(Request)})
        _check_usage(request, reports, dry_run)
        run = ClassRun(request, console.tell)
    except UsageError as error:
        raise click.UsageError(str(error)) from None
    out = request.out
    check_outputs(run, reports)
    if dry_run or out is None:
        console.echo("\n".join(map(item, run.matches())))
        console.tell(*run.last_words)
        return 0
    with run.graded(out, api.Settings(**given), console.progress) as results:
        saved = api.load_results(out / layout.RESULTS) if reports.keys() - {"html"} else results
        outputs.publish(saved, reports, folder=out)
    console.tell(_written(out), *run.last_words)
    return outputs.class_status(results)


def _check_usage(request: Request, reports: Mapping[str, str], dry_run: bool) -> None:
    if not request.out and (request.add or not dry_run):
        raise UsageError("Missing option '--out'.")
    if reports and dry_run:
        raise UsageError(f"--{next(iter(reports))} does not go with --dry-run.")


def _written(out: Path) -> str:
    files = layout.GRADES, layout.GRADEBOOK, layout.OVERVIEW, layout.RESULTS
    files_and_pages = *files, layout.NAMED_LEADERBOARD, layout.LEADERBOARD
    names = ", ".join(name for name in files_and_pages if (out / name).exists())
    return f"In {out}: {names} and {layout.FEEDBACK}/"
