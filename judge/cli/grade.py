"""`judge grade`"""

import os
import textwrap
from pathlib import Path
from typing import Any

import click

from judge import api
from judge.cli import console, options, wiring
from judge.core.errors import InputError
from judge.core.text import count, one_line
from judge.grading import folder as layout
from judge.grading.appeal import show_appeal
from judge.grading.archives import open_download
from judge.grading.gradebook import read_gradebook
from judge.grading.intake import Intake, private_files, take_in, unfair_cases, usual_problems
from judge.grading.layouts import Download, recognise
from judge.grading.outputs import write_outputs
from judge.grading.picking import listing
from judge.grading.playing import Examiner, check_sandbox
from judge.grading.roll import Entrant
from judge.reports.failures import WIDTH
from judge.reports.terminal.grade import item


@click.command("grade")
@click.argument("submissions", type=Path)
@click.option("--out", type=Path, metavar="DIR", help="The grading folder. Keep it for regrades.")
@click.option(
    "--gradebook", type=Path, metavar="FILE", help="A Canvas export or Moodle worksheet to fill in."
)
@click.option("--column", metavar="TITLE", help="The gradebook's column for these grades.")
@click.option(
    "--overrides", type=Path, metavar="FILE", help="Your decisions. Default: DIR/overrides.yaml."
)
@click.option("--dry-run", is_flag=True, help="Only show who was matched to which file.")
@click.option("--appeal", metavar="STUDENT", help="Only show their saved grade, hidden cases too.")
@click.option("--allow-weak-sandbox", is_flag=True, help="Grade without full protection.")
@options.together(options.suite, options.problem, options.entry, options.program, options.plugin)
@options.repeat()
@options.play
@options.reports
def command(
    submissions: Path,
    out: Path | None,
    gradebook: Path | None,
    column: str | None,
    overrides: Path | None,
    dry_run: bool,
    appeal: str | None,
    allow_weak_sandbox: bool,
    suites: tuple[str, ...],
    problem: str | None,
    entry: str | None,
    program: bool,
    reports: dict[str, str],
    **playing: Any,
) -> int:
    """Grade a class, and write a gradebook and each student's feedback.

    SUBMISSIONS is a folder or a zip: a file or folder for each student, or the bulk download of
    Canvas, Moodle, Blackboard or Gradescope. Run it again to go on after an interruption, or to
    regrade: only what has changed is played.
    """
    if out is None and (appeal or not dry_run):
        raise click.UsageError("Missing option '--out'.")
    if column and not gradebook:
        raise click.UsageError("--column needs --gradebook.")
    if reports and (dry_run or appeal):
        raise click.UsageError(f"--{next(iter(reports))} does not go with --dry-run or --appeal.")
    if out and appeal:
        console.echo(show_appeal(out, appeal))
        return 0
    if out:
        _check_apart(out, submissions, gradebook)
        overrides = overrides or _overrides_in(out)
    loaded = wiring.load_suites(suites, problem)
    book = read_gradebook(gradebook, column) if gradebook else None
    private = [path for path in (out, gradebook, overrides) if path]
    _check_reports(reports, out, [submissions, *private, *private_files(loaded)])
    with open_download(submissions, [*private, *private_files(loaded)]) as items:
        download = recognise(items, zipped=not submissions.is_dir())
        if not download.submissions:
            raise InputError(f"{submissions}: holds no submission")
        loaded = loaded or _standard_suites(download, problem, program)
        intake = take_in(
            download, loaded, gradebook=book, overrides=overrides, entry=entry, program=program
        )
    _announce(download, intake)
    if dry_run or out is None:
        console.echo("\n".join(_match(entrant, intake) for entrant in intake.entrants))
        return 0
    settings = api.Settings(**playing, private=tuple(map(str, [submissions, *private])))
    check_sandbox(settings, allow_weak=allow_weak_sandbox)
    with layout.open_folder(out) as folder, api.Judge(settings) as judge:
        examiner = Examiner(folder, loaded, judge, allow_weak=allow_weak_sandbox)
        results = _grade(intake, examiner)
        whole = api.load_results(out / layout.RESULTS) if reports.keys() - {"html"} else results
        wiring.publish(whole, reports)
    written = [layout.GRADES, *[layout.GRADEBOOK] * bool(book), layout.OVERVIEW, layout.RESULTS]
    _tell(f"In {out}: {', '.join(written)} and {layout.FEEDBACK}/")
    failed = any(student.status == "judge error" for student in results.students)
    return console.JUDGE_FAILED if failed else 0


def _check_apart(out: Path, *inputs: Path | None) -> None:
    """The run must not write over what it reads."""
    names = (layout.GRADES, layout.GRADEBOOK, layout.SOURCES, layout.FEEDBACK, layout.GAMES)
    for given in filter(None, inputs):
        path, root = Path(os.path.realpath(given)), Path(os.path.realpath(out))
        if path == root or any(path.is_relative_to(root / name) for name in names):
            raise InputError(f"{given}: --out {out} would write over it; move it, or change --out")


def _overrides_in(out: Path) -> Path | None:
    """Also under the names that editors give it: a decision must not be passed over in silence."""
    found = [path for name in layout.OVERRIDES if (path := out / name).exists()]
    if found[1:]:
        raise InputError(f"{found[0]} and {found[1]} are both there; keep one")
    return found[0] if found else None


def _check_reports(reports: dict[str, str], out: Path | None, inputs: list[Path]) -> None:
    """A report may replace the grading folder's file of its own format, and no other."""
    own = {"json": layout.RESULTS, "csv": layout.GRADES, "html": layout.OVERVIEW}
    for name, target in reports.items():
        others = {layout.STATE, layout.GRADEBOOK, *own.values()} - {own.get(name, "")}
        kept = [*inputs, *(out / other for other in others if out)]
        if os.path.realpath(target) in map(os.path.realpath, kept):
            raise InputError(f"--{name} {target}: that would overwrite a file that grading needs")


def _standard_suites(download: Download, problem: str | None, program: bool) -> list[api.Suite]:
    if program and not problem:
        raise InputError("a program needs --problem or --suite")
    problems = [problem] if problem else usual_problems(download)
    return wiring.load_suites([f"{name}/standard" for name in problems])


def _tell(text: str) -> None:
    lines = textwrap.wrap(one_line(text), WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    console.warn("\n".join(lines))


def _announce(download: Download, intake: Intake) -> None:
    suites = ", ".join(suite.path for suite in intake.suites)
    _tell(f"{count(len(download.submissions), 'submission')} ({download.layout}) on {suites}")
    if download.ignored:
        _tell(f"note: not taken for submissions: {listing(download.ignored)}")
    for warning in unfair_cases(intake.suites):
        _tell(f"warning: {warning}")
    scales = {entrant.member.points for entrant in intake.entrants if entrant.member}
    for points in sorted(filter(None, scales - {intake.max_score})):
        _tell(f"note: scores out of {intake.max_score:g} are scaled to the gradebook's {points:g}")


def _match(entrant: Entrant, intake: Intake) -> str:
    found = []
    for problem, solution in entrant.picked.solutions.items():
        helpers = [name for name in solution.files if name != solution.main]
        text = solution.path + (f" with {listing(helpers)}" if helpers else "")
        found.append(text + (f" for {problem}" if intake.problems[1:] else ""))
    if entrant.override.score is not None:
        found.append(f"score set to {entrant.override.score:g}")
    elif entrant.doubts:
        found.append(f"needs review: {'; '.join(entrant.doubts)}")
    who = entrant.label + (f" ({entrant.id})" if entrant.id not in entrant.label else "")
    who += ", late" * (entrant.submission.late or bool(entrant.member and entrant.member.late))
    return item(f"{who}: {'; '.join(found) or 'missing'}")


def _grade(intake: Intake, examiner: Examiner) -> api.Results:
    games = examiner.plan(intake.solutions)
    _tell(
        f"Playing {count(len(examiner.unplayed), 'case')} ({count(games, 'game')});"
        f" {len(examiner.stored):,} already stored"
    )
    with console.progress(games) as advance:
        examiner.play(advance)
    examiner.judge.close()
    filled = examiner.folder.path / layout.GRADEBOOK
    if filled.exists() and not intake.gradebook:
        _tell(f"warning: {filled} may be out of date, and is removed; --gradebook fills it anew")
    results, gone = write_outputs(intake, examiner)
    if gone:
        names = listing([f"{student.student} ({student.standing})" for student in gone], most=20)
        _tell(f"warning: no longer in the submissions: {names}")
    return results
