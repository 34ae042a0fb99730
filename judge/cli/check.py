"""`judge check`"""

import os
import sys
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from judge import api
from judge.checks.baseline import Baseline
from judge.checks.model import Plan
from judge.checks.plan import make_plan
from judge.checks.playing import play_checks, prepared, refused
from judge.checks.terms import ALL, Terms
from judge.cli import console, options, outputs, wiring
from judge.core.text import listing, one_line
from judge.reports import github
from judge.reports.hidden import reveal
from judge.running.session import count_games, pair


@click.command("check")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=Path)
@click.option(
    "--baseline",
    metavar="RESULTS.json",
    type=Path,
    help="Fail if a solution does worse than in these results.",
)
@click.option(
    "--allow-known", is_flag=True, help="With --baseline: fail only for what is worse than it."
)
@options.together(options.suite, options.problem)
@click.option(
    "--entry",
    "entries",
    metavar="Class.method",
    multiple=True,
    help="The entry point to call. Several, or 'all', are each judged as a solution.",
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
    """Hold solution folders to their expected verdicts, for CI.

    Finds the solutions under each PATH (default: the current folder). Each must be accepted,
    unless it lies in a folder named wrong_answer, time_limit_exceeded, run_time_error, rejected
    or brute_force, or a rule in judge.yaml or [tool.judge] says otherwise. The submissions of a
    problem package are held to the package's own expectations.
    """
    if allow_known and not baseline:
        raise click.UsageError("--allow-known needs --baseline, which says what is known.")
    terms = Terms(
        suites=suites or None, problem=problem, program=program or None, data=data or None
    )
    if entries := tuple(dict.fromkeys(entries)):
        is_one = len(entries) == 1 and ALL not in entries
        terms |= Terms(entry=entries[0]) if is_one else Terms(entries=entries)
    plan = make_plan(paths or [Path()], terms, limits, pypy=pypy)
    if plan.notes:
        console.warn("note: " + listing(list(map(one_line, plan.notes)), separator="\nnote: "))
    settings = api.Settings(**given)
    inputs = (file for c in plan.checks for file in outputs.files_of(c.suites, [c.solution]))
    outputs.check(reports, [baseline, *inputs])
    earlier = Baseline(baseline, plan.checks, settings, known=allow_known) if baseline else None
    if earlier:
        plan = plan._replace(left_out=(*plan.left_out, *earlier.dropped(plan, paths or [Path()])))
    with api.Judge(settings) as judge:
        plan = prepared(judge, plan)
        results = _play(judge, plan, earlier)
    outputs.publish(results, reports, show_hidden=show_hidden)
    if os.environ.get("GITHUB_ACTIONS") == "true":
        taken = outputs.STANDARD_OUTPUT in reports.values()
        _tell_github(reveal(results) if show_hidden else results, err=taken)
    bad_input = sum(not refusal.judge_failed for refusal in plan.refusals)
    if 0 < bad_input == sum(each.verdict is api.Verdict.JE for each in results.solutions):
        return console.BAD_INPUT
    return wiring.status(results, fell_short=any(each.unmet for each in results.solutions))


def _play(judge: api.Judge, plan: Plan, baseline: Baseline | None) -> api.Results:
    checks = plan.checks
    games = sum(count_games(pair([c.solution], c.suites), judge.settings) for c in checks)
    with console.progress(games) as advance:
        solutions = play_checks(judge, checks, advance)
    if baseline:
        solutions = list(map(baseline.hold, checks, solutions))
    suites = {suite.path: suite for check in checks for suite in check.suites}
    results = judge.results("check", suites.values(), [*solutions, *map(refused, plan.refusals)])
    return replace(results, left_out=plan.left_out)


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
