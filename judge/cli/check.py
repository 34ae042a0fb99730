"""`judge check`"""

import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from judge import api
from judge.api.session import pair
from judge.checks.baseline import Baseline
from judge.checks.expectations import assess
from judge.checks.plan import Check, make_plan
from judge.checks.terms import Terms
from judge.cli import console, options, wiring
from judge.core.text import one_line
from judge.reports import github, shortfalls
from judge.reports.hidden import reveal


@click.command("check")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=Path)
@click.option(
    "--baseline",
    metavar="RESULTS.json",
    type=Path,
    help="Fail if a solution does worse than in these results.",
)
@options.together(options.suite, options.problem, options.entry, options.program, options.plugin)
@options.repeat()
@options.play
@options.show_hidden
@options.reports
def command(
    paths: tuple[Path, ...],
    baseline: Path | None,
    suites: tuple[str, ...],
    problem: str | None,
    entry: str | None,
    program: bool,
    show_hidden: bool,
    reports: dict[str, str],
    **given: Any,
) -> int:
    """Hold solution folders to their expected verdicts, for CI.

    Finds the solutions under each PATH (default: the current folder). Each must be accepted,
    unless it lies in a folder named wrong_answer, time_limit_exceeded, run_time_error or rejected,
    or a rule in judge.yaml or [tool.judge] says otherwise.
    """
    terms = Terms(suites=suites or None, problem=problem, entry=entry, program=program or None)
    plan, settings = make_plan(paths or [Path()], terms), api.Settings(**given)
    earlier = Baseline(baseline, plan.checks, settings) if baseline else None
    results = _play(plan.checks, settings, earlier)
    wiring.publish(results, reports, show_hidden=show_hidden)
    for doubt in plan.doubts.values():
        console.warn(shortfalls.wrapped(f"warning: {one_line(doubt)}"))
    if os.environ.get("GITHUB_ACTIONS") == "true":
        taken = wiring.STANDARD_OUTPUT in reports.values()
        _tell_github(reveal(results) if show_hidden else results, plan.doubts, err=taken)
    return wiring.status(results, fell_short=any(each.unmet for each in results.solutions))


def _play(
    checks: Sequence[Check], settings: api.Settings, baseline: Baseline | None
) -> api.Results:
    each = [pair([check.solution], check.suites) for check in checks]
    pairings = [pairing for own in each for pairing in own]
    games = sum(len(pairing.case.secrets) for pairing in pairings) * settings.repeat
    with api.Judge(settings) as judge, console.progress(games) as advance:
        played = dict(judge.play(pairings, advance))
        cases = (played[position] for position in range(len(played)))
        solutions = []
        for check, own in zip(checks, each, strict=True):
            result = assess(check, [next(cases) for _ in own])
            solutions.append(baseline.hold(check, result) if baseline else result)
        suites = {suite.path: suite for check in checks for suite in check.suites}
        return judge.results("check", suites.values(), solutions)


def _tell_github(results: api.Results, doubts: Mapping[Path, str], *, err: bool) -> None:
    """Not through `console.echo`, which defuses commands. The runner reads both streams."""
    stream = sys.stderr if err else sys.stdout
    workspace = os.environ.get("GITHUB_WORKSPACE")
    commands = [github.annotations(results, workspace)]
    commands += (github.warning(str(path), 1, doubt, workspace) for path, doubt in doubts.items())
    stream.flush()
    stream.buffer.write("".join(commands).encode())
    stream.flush()
    if target := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            with open(target, "ab") as file:
                used = os.path.getsize(target)
                file.write(github.summary(results, github.LARGEST_SUMMARY - used).encode())
        except OSError as error:
            console.warn(f"warning: no step summary: {one_line(target)}: {error.strerror}")
