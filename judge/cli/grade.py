"""`judge grade`"""

import os
from collections.abc import Mapping, Sequence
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
from judge.grading import gradebook_warnings, override_files, packages, preview, regrades
from judge.grading.assignment import Assignment, keep_from_students
from judge.grading.gradebook import read_gradebook
from judge.grading.hand_ins import KeptClass, kept_contents
from judge.grading.intake import Intake, take_in, usual_problems
from judge.grading.layouts import Download
from judge.grading.outputs import write_outputs
from judge.grading.playing import Examiner
from judge.grading.policy import Policy
from judge.grading.whole_class import open_class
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
@click.argument("submissions", type=Path, required=False)
@click.option("--out", type=Path, metavar="DIR", help="The grading folder. Keep it for regrades.")
@click.option(
    "--assignment", type=Path, metavar="DIR", help="Take suites and rules from its assignment.yaml."
)
@click.option("--add", is_flag=True, help="Add these submissions to the class that is in --out.")
@click.option(
    "--encoding",
    metavar="NAME",
    callback=_known_encoding,
    help="The gradebook's encoding, if it is not Unicode.",
)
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
def command(
    submissions: Path | None,
    out: Path | None,
    assignment: Path | None,
    add: bool,
    gradebook: Path | None,
    column: str | None,
    encoding: str | None,
    overrides: Sequence[Path],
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
    regrade: only what has changed is played. Without SUBMISSIONS, the class in --out is regraded.
    """
    _check_usage(click.get_current_context().params, reports)
    loaded, policy = _suites_and_policy(assignment, suites, problem, pypy)
    overrides = override_files.files_to_read(overrides, out)
    private = [*filter(None, [gradebook]), *overrides, *outputs.files_of(loaded)]
    if assignment:
        private += [Assignment(assignment).file, *Assignment(assignment).plugins]
    _check_places(submissions, out, reports, loaded, private)
    private += filter(None, [out])
    book = read_gradebook(gradebook, column, encoding) if gradebook else None
    contents = kept_contents(out) if out else set()
    with open_class(submissions, out, add, private, book) as whole:
        first, *added = whole.batches
        loaded = with_limits(loaded or _standard_suites(first, problem, program), limits)
        intake = take_in(
            first,
            loaded,
            added=added,
            gradebook=book,
            overrides=overrides,
            out=out,
            entry=entry,
            program=program,
            policy=policy,
        )
        sources = layout.Sources(
            os.path.realpath(assignment) if assignment else "",
            tuple(map(os.path.realpath, overrides)),
        )
        cautions = list(preview.policy_warnings(intake))
        if whole.replaced:
            cautions.append(regrades.replaced_additions(whole.replaced))
        if out:
            if not suites and not assignment:
                regrades.refuse_forgotten_suites(layout.Folder(out), loaded)
            cautions += regrades.warnings(layout.Folder(out), intake, sources)
        _tell(*preview.remarks(whole.size, whole.ignored, intake))
        if add:
            _tell(regrades.additions(intake, whole.added_batch, whole.known))
        if gradebook and book:
            _tell(*gradebook_warnings.on_reading(gradebook, book, intake.entrants))
        if dry_run or out is None:
            _describe_packages(loaded, dry_run=True)
            console.echo("\n".join(item(preview.match(own, intake)) for own in intake.entrants))
            _tell(*cautions)
            return 0
        if not playing["jobs"] and not playing["cluster"]:
            playing["jobs"] = cores() + SPARE_JOBS
        closed = tuple(str(path) for path in [submissions, *private] if path)
        with (
            api.Judge(api.Settings(**playing, private=closed)) as judge,
            layout.open_folder(out) as folder,
        ):
            regrades.refuse_changed_class(out, contents)
            kept = KeptClass(out, whole.batches)
            prepared = [packages.prepare(suite, folder, judge) for suite in loaded]
            _describe_packages(prepared, dry_run=False)
            results, next_steps = _grade(intake, Examiner(folder, prepared, judge), sources)
            kept.finish()
            saved = api.load_results(out / layout.RESULTS) if reports.keys() - {"html"} else results
            outputs.publish(saved, reports, folder=out)
    _tell(_written(out), *next_steps, *cautions)
    failed = any(student.status == "judge error" for student in results.students)
    return console.JUDGE_FAILED if failed else 0


def _check_usage(given: Mapping[str, Any], reports: Mapping[str, str]) -> None:
    if not given["submissions"] and (given["add"] or not given["out"]):
        raise click.UsageError("Missing argument 'SUBMISSIONS'.")
    if not given["out"] and (given["add"] or not given["dry_run"]):
        raise click.UsageError("Missing option '--out'.")
    for option in ("column", "encoding"):
        if given[option] and not given["gradebook"]:
            raise click.UsageError(f"--{option} needs --gradebook.")
    if reports and given["dry_run"]:
        raise click.UsageError(f"--{next(iter(reports))} does not go with --dry-run.")
    if given["assignment"] and (given["suites"] or given["problem"]):
        raise click.UsageError("--assignment names the suites; leave out --suite and --problem.")


def _suites_and_policy(
    assignment: Path | None, suites: Sequence[str], problem: str | None, pypy: bool
) -> tuple[list[api.Suite], Policy]:
    loaded = Assignment(assignment).load() if assignment else wiring.load_suites(suites, problem)
    if pypy and not packages.packages_in(loaded):
        raise click.UsageError("--pypy needs a problem package after --suite.")
    policy = Assignment(assignment).policy() if assignment else Policy()
    return packages.for_grading(with_pypy(loaded) if pypy else loaded), policy


def _check_places(
    submissions: Path | None,
    out: Path | None,
    reports: Mapping[str, str],
    suites: Sequence[api.Suite],
    private: Sequence[Path],
) -> None:
    """Nothing may be written over what the run reads, or where students would find it."""
    targets = [Path(target) for target in reports.values() if target != outputs.STANDARD_OUTPUT]
    if source := submissions or out:
        packages.check_places(suites, source, [*targets, *filter(None, [out])])
    if out:
        inputs = [*filter(None, [submissions]), *private]
        layout.check_apart(out, inputs)
        outputs.check(reports, inputs)
        outputs.check_grading_folder(reports, out)
        keep_from_students(out, suites)


def _standard_suites(download: Download, problem: str | None, program: bool) -> list[api.Suite]:
    if program and not problem:
        raise InputError("a program needs --problem or --suite")
    problems = [problem] if problem else usual_problems(download)
    return wiring.load_suites([standard_suite(name) for name in problems])


def _written(out: Path) -> str:
    files = layout.GRADES, layout.GRADEBOOK, layout.OVERVIEW, layout.RESULTS
    files_and_pages = *files, layout.NAMED_LEADERBOARD, layout.LEADERBOARD
    names = ", ".join(name for name in files_and_pages if (out / name).exists())
    return f"In {out}: {names} and {layout.FEEDBACK}/"


def _tell(*paragraphs: str) -> None:
    for text in paragraphs:
        console.warn(wrap(one_line(text)))


def _describe_packages(suites: list[api.Suite], *, dry_run: bool) -> None:
    for package in packages.packages_in(suites):
        _tell(*packages.remarks(package, dry_run=dry_run))


def _grade(
    intake: Intake, examiner: Examiner, sources: layout.Sources
) -> tuple[api.Results, list[str]]:
    """The results, and what the instructor has to do next."""
    games = examiner.plan(intake.solutions)
    _tell(*preview.refused_records(examiner.folder, examiner.refused))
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
    results, gone, next_steps = write_outputs(intake, examiner, sources)
    if intake.gradebook and before:
        _tell(*gradebook_warnings.on_regrading(intake.gradebook, before, filled.read_bytes()))
    if gone:
        names = listing([f"{student.student} ({student.standing})" for student in gone], most=20)
        next_steps.append(f"warning: no longer in the submissions: {names}")
        if any(student.handed_in_as for student in gone):
            next_steps.append(
                "To have them back, grade the whole download again, and each later batch with --add"
            )
    return results, next_steps
