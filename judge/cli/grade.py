"""`judge grade`"""

import dataclasses
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from judge import api
from judge.cli import console, options, outputs
from judge.core.text import one_line, wrap
from judge.grading.class_request import Request, UsageError
from judge.grading.class_run import ClassRun
from judge.grading.store import folder as layout
from judge.reports.terminal.style import item


@click.command("grade")
@click.argument("submissions", type=Path, required=False)
@click.option("--out", type=Path, metavar="DIR", help="The grading folder. Keep it for regrades.")
@click.option(
    "--assignment", type=Path, metavar="DIR", help="Take suites and rules from its assignment.yaml."
)
@click.option("--add", is_flag=True, help="Add these submissions to the class that is in --out.")
@click.option("--encoding", metavar="NAME", help="The gradebook's encoding, if it is not Unicode.")
@click.option(
    "--gradebook", type=Path, metavar="FILE", help="Of Canvas, Moodle or Blackboard, to fill in."
)
@click.option("--column", metavar="TITLE", help="The gradebook's column for these grades.")
@click.option(
    "--overrides",
    type=Path,
    metavar="FILE",
    multiple=True,
    help="Repeatable. Your decisions, or a folder of such files. Default: overrides.yaml in --out.",
)
@click.option("--dry-run", is_flag=True, help="Only show who was matched to which file.")
@click.option("--allow-weak-sandbox", is_flag=True, help="Grade without full protection.")
@options.together(options.suite, options.problem, options.entry, options.program, options.plugin)
@options.together(options.limit, options.pypy)
@options.repeat()
@options.play
@options.reports
def command(dry_run: bool, reports: dict[str, str], **given: Any) -> int:
    """Grade a class, and write a gradebook and each student's feedback.

    SUBMISSIONS is a folder or a zip: a file or folder for each student, or the bulk download of
    Canvas, Moodle, Blackboard or Gradescope. Run it again to go on after an interruption, or to
    regrade: only what has changed is played. Without SUBMISSIONS, the class in --out is regraded.
    """
    try:
        request = Request(**{key.name: given.pop(key.name) for key in dataclasses.fields(Request)})
        _check_usage(request, reports, dry_run)
        run = ClassRun(request, _tell)
    except UsageError as error:
        raise click.UsageError(str(error)) from None
    out = request.out
    run.check_places([Path(each) for each in reports.values() if each != outputs.STANDARD_OUTPUT])
    if out:
        outputs.check(reports, run.inputs)
        outputs.check_grading_folder(reports, out)
    if dry_run or out is None:
        console.echo("\n".join(map(item, run.matches())))
        _tell(*run.last_words)
        return 0
    with run.graded(out, api.Settings(**given), console.progress) as results:
        saved = api.load_results(out / layout.RESULTS) if reports.keys() - {"html"} else results
        outputs.publish(saved, reports, folder=out)
    _tell(_written(out), *run.last_words)
    failed = any(student.status == "judge error" for student in results.students)
    return console.JUDGE_FAILED if failed else 0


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


def _tell(*paragraphs: str) -> None:
    for text in paragraphs:
        console.warn(wrap(one_line(text)))
