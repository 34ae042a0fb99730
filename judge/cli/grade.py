"""`judge grade`"""

from pathlib import Path
from typing import Any

import click

from judge import api
from judge.api.inputs import with_limits, with_pypy
from judge.cli import console, options, outputs, wiring
from judge.core.errors import InputError
from judge.core.text import count, listing, one_line, wrap
from judge.engine.settings import cores
from judge.grading import folder as layout
from judge.grading import gradebook_warnings, packages, preview
from judge.grading.archives import open_download
from judge.grading.assignment import keep_from_students
from judge.grading.gradebook import read_gradebook
from judge.grading.intake import Intake, take_in, usual_problems
from judge.grading.layouts import Download, recognise
from judge.grading.outputs import write_outputs
from judge.grading.playing import Examiner
from judge.reports.terminal.style import item
from judge.suites.loader import standard_suite

SPARE_JOBS = 2
"""In a class some solvers sleep until their limit, and would each leave a core idle."""


def _known_encoding(
    _context: click.Context, _option: click.Parameter, name: str | None
) -> str | None:
    try:
        "a".encode(name or "utf-8")
    except (LookupError, ValueError):
        raise click.BadParameter(f"'{name}' is no encoding; one is windows-1250.") from None
    return name


@click.command("grade")
@click.argument("submissions", type=Path)
@click.option("--out", type=Path, metavar="DIR", help="The grading folder. Keep it for regrades.")
@click.option(
    "--encoding",
    metavar="NAME",
    callback=_known_encoding,
    help="The gradebook's encoding, if it is not Unicode.",
)
@click.option(
    "--gradebook", type=Path, metavar="FILE", help="A Canvas export or Moodle worksheet to fill in."
)
@click.option("--column", metavar="TITLE", help="The gradebook's column for these grades.")
@click.option(
    "--overrides", type=Path, metavar="FILE", help="Your decisions. Default: DIR/overrides.yaml."
)
@click.option("--dry-run", is_flag=True, help="Only show who was matched to which file.")
@click.option("--allow-weak-sandbox", is_flag=True, help="Grade without full protection.")
@options.together(options.suite, options.problem, options.entry, options.program, options.plugin)
@options.together(options.limit, options.pypy)
@options.repeat()
@options.play
@options.reports
def command(
    submissions: Path,
    out: Path | None,
    gradebook: Path | None,
    column: str | None,
    encoding: str | None,
    overrides: Path | None,
    dry_run: bool,
    suites: tuple[str, ...],
    problem: str | None,
    entry: str | None,
    program: bool,
    limits: dict[str, float],
    pypy: bool,
    reports: dict[str, str],
    **playing: Any,
) -> int:
    """Grade a class, and write a gradebook and each student's feedback.

    SUBMISSIONS is a folder or a zip: a file or folder for each student, or the bulk download of
    Canvas, Moodle, Blackboard or Gradescope. Run it again to go on after an interruption, or to
    regrade: only what has changed is played.
    """
    if out is None and not dry_run:
        raise click.UsageError("Missing option '--out'.")
    if (column or encoding) and not gradebook:
        raise click.UsageError(f"--{'column' if column else 'encoding'} needs --gradebook.")
    if reports and dry_run:
        raise click.UsageError(f"--{next(iter(reports))} does not go with --dry-run.")
    loaded = wiring.load_suites(suites, problem)
    if pypy and not packages.packages_in(loaded):
        raise click.UsageError("--pypy needs a problem package after --suite.")
    loaded = packages.for_grading(with_pypy(loaded) if pypy else loaded)
    targets = [Path(target) for target in reports.values() if target != outputs.STANDARD_OUTPUT]
    packages.check_places(loaded, submissions, [*targets, *filter(None, [out])])
    overrides = overrides or (out and layout.find_overrides(out))
    private = [path for path in (gradebook, overrides, *outputs.files_of(loaded)) if path]
    if out:
        layout.check_apart(out, [submissions, *private])
        outputs.check(reports, [submissions, *private])
        outputs.check_grading_folder(reports, out)
        keep_from_students(out, loaded)
        private.append(out)
    book = read_gradebook(gradebook, column, encoding) if gradebook else None
    roster = {member.id: member.name for member in book.members.values()} if book else {}
    with open_download(submissions, private) as items:
        download = recognise(items, zipped=not submissions.is_dir(), roster=roster)
        if not download.submissions:
            raise InputError(f"{submissions}: holds no submission")
        loaded = with_limits(loaded or _standard_suites(download, problem, program), limits)
        intake = take_in(
            download, loaded, gradebook=book, overrides=overrides, entry=entry, program=program
        )
    if out and not suites:
        preview.refuse_forgotten_suites(layout.Folder(out), loaded)
    for remark in preview.remarks(download, intake):
        _tell(remark)
    if gradebook and book:
        for warning in gradebook_warnings.on_reading(gradebook, book, intake.entrants):
            _tell(warning)
    if dry_run or out is None:
        _describe_packages(loaded, dry_run=True)
        matches = (preview.match(entrant, intake, download.layout) for entrant in intake.entrants)
        console.echo("\n".join(map(item, matches)))
        return 0
    if not playing["jobs"] and not playing["cluster"]:
        playing["jobs"] = cores() + SPARE_JOBS
    settings = api.Settings(**playing, private=tuple(map(str, [submissions, *private])))
    with api.Judge(settings) as judge, layout.open_folder(out) as folder:
        prepared = [packages.prepare(suite, folder, judge) for suite in loaded]
        _describe_packages(prepared, dry_run=False)
        results = _grade(intake, Examiner(folder, prepared, judge))
        whole = api.load_results(out / layout.RESULTS) if reports.keys() - {"html"} else results
        outputs.publish(whole, reports)
    written = [layout.GRADES, *[layout.GRADEBOOK] * bool(book), layout.OVERVIEW, layout.RESULTS]
    _tell(f"In {out}: {', '.join(written)} and {layout.FEEDBACK}/")
    failed = any(student.status == "judge error" for student in results.students)
    return console.JUDGE_FAILED if failed else 0


def _standard_suites(download: Download, problem: str | None, program: bool) -> list[api.Suite]:
    if program and not problem:
        raise InputError("a program needs --problem or --suite")
    problems = [problem] if problem else usual_problems(download)
    return wiring.load_suites([standard_suite(name) for name in problems])


def _tell(text: str) -> None:
    console.warn(wrap(one_line(text)))


def _describe_packages(suites: list[api.Suite], *, dry_run: bool) -> None:
    for package in packages.packages_in(suites):
        for remark in packages.remarks(package, dry_run=dry_run):
            _tell(remark)


def _grade(intake: Intake, examiner: Examiner) -> api.Results:
    for warning in preview.rescaled_overrides(examiner.folder, intake):
        _tell(warning)
    games = examiner.plan(intake.solutions)
    for warning in preview.refused_records(examiner.folder, examiner.refused):
        _tell(warning)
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
    before = filled.read_bytes() if filled.is_file() else b""
    results, gone, upload_steps = write_outputs(intake, examiner)
    if intake.gradebook and before:
        for warning in gradebook_warnings.on_regrading(
            intake.gradebook, before, filled.read_bytes()
        ):
            _tell(warning)
    if gone:
        names = listing([f"{student.student} ({student.standing})" for student in gone], most=20)
        _tell(f"warning: no longer in the submissions: {names}")
    for step in upload_steps:
        _tell(step)
    return results
