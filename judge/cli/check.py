"""`judge check`"""

import os
import sys
from pathlib import Path
from typing import Any

import click

from judge import api
from judge.api.check_solutions import check
from judge.checks.plan import make_checklist
from judge.checks.terms import ALL, Terms
from judge.cli import console, help, options, outputs
from judge.core.text import listing, one_line
from judge.reports import github
from judge.reports.hidden import reveal

EARLIER = "Comparing with an earlier run"


@help.command(
    "check",
    {
        "Check every solution in this repository": "judge check",
        "Also fail if one does worse than in results saved with --json": (
            "judge check solutions/ --baseline earlier.json --junit report.xml"
        ),
    },
)
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=Path)
@help.option(
    EARLIER,
    "--baseline",
    metavar="RESULTS.json",
    type=Path,
    help="Fail if a solution does worse than in these results, which --json wrote.",
)
@help.option(
    EARLIER,
    "--allow-known",
    is_flag=True,
    help="Do not fail for a failure that the --baseline results have too.",
)
@options.together(options.suite, options.problem)
@help.option(
    options.SOLUTIONS,
    "--entry",
    "entries",
    metavar="Class.method",
    multiple=True,
    help="The function or method to call. Repeatable: each is judged as a solution. 'all' takes"
    " every version in a file, such as Solution2.",
)
@options.together(options.program, options.plugin)
@options.together(options.data, options.limit, options.pypy)
@options.repeat()
@options.play
@options.show_hidden
@options.reports
def command(
    paths: tuple[Path, ...],
    baseline: Path | None,
    allow_known: bool,
    suites: tuple[str, ...],
    problem: str | None,
    entries: tuple[str, ...],
    program: bool,
    data: tuple[str, ...],
    limits: dict[str, float],
    pypy: bool,
    show_hidden: bool,
    reports: dict[str, str],
    **given: Any,
) -> int:
    """Check that solutions get their expected verdicts, for CI.

    Finds the solutions under each PATH (default: the current folder). Each must be accepted,
    unless it lies in a folder named wrong_answer, time_limit_exceeded, run_time_error, rejected
    or brute_force, or a rule says otherwise. Rules go in judge.yaml, or under [tool.judge] in
    pyproject.toml. The submissions of an ICPC problem package must do what the package expects.
    """
    if allow_known and not baseline:
        raise click.UsageError("--allow-known needs --baseline, which says what is known.")
    terms = Terms(
        suites=suites or None, problem=problem, program=program or None, data=data or None
    )
    if entries := tuple(dict.fromkeys(entries)):
        is_one = len(entries) == 1 and ALL not in entries
        terms |= Terms(entry=entries[0]) if is_one else Terms(entries=entries)
    paths = paths or (Path(),)
    checklist = make_checklist(paths, terms, limits, pypy=pypy)
    if checklist.notes:
        notes = list(map(one_line, checklist.notes))
        console.warn("note: " + listing(notes, separator="\nnote: "))
    results, checklist = check(
        checklist,
        paths,
        api.Settings(**given),
        console.progress,
        baseline=baseline,
        allow_known=allow_known,
        reports=reports,
    )
    outputs.publish(results, reports, show_hidden=show_hidden)
    if os.environ.get("GITHUB_ACTIONS") == "true":
        taken = outputs.STANDARD_OUTPUT in reports.values()
        _tell_github(reveal(results) if show_hidden else results, err=taken)
    # A package that cannot be checked is reported as JE, also where the package is at fault.
    errors = sum(each.verdict is api.Verdict.JE for each in results.solutions)
    bad_packages = sum(not refusal.judge_failed for refusal in checklist.refusals)
    if errors and errors == bad_packages:
        return console.BAD_INPUT
    return outputs.status(results, fell_short=any(each.unmet for each in results.solutions))


def _tell_github(results: api.Results, *, err: bool) -> None:
    """Not through `console.echo`, which defuses commands. The runner reads both streams."""
    stream = sys.stderr if err else sys.stdout
    stream.flush()
    stream.buffer.write(github.annotations(results, os.environ.get("GITHUB_WORKSPACE")).encode())
    stream.flush()
    if target := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            with open(target, "ab") as file:
                used = os.path.getsize(target)
                file.write(github.summary(results, github.LARGEST_SUMMARY - used).encode())
        except OSError as error:
            console.warn(f"warning: no step summary: {one_line(target)}: {error.strerror}")
